"""A limit is refused with its usual code, in words that a GM can act on."""

import json

import pytest

from bridge.protocol import limits
from bridge.protocol.codec import decode
from bridge.resources.translation import translate
from tests.support.skirmish import Skirmish, refused

ACT = {"type": "act", "actor": "a", "action": "attack"}


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ({"type": "advance_clock", "minutes": limits.CLOCK_MINUTES + 1}, "20 ans au plus"),
        ({"type": "advance_clock", "minutes": 0}, "« Durée en minutes » : 1 au moins"),
        ({"type": "create_character", "name": "x" * 81}, "« Nom » : 80 caractères au plus"),
        ({"type": "create_character", "name": " "}, "« Nom » ne peut pas rester vide"),
        ({"type": "create_character", "name": "x", "count": 51}, "« Nombre » : 50 au plus"),
        ({"type": "create_character", "name": "x", "kind": "dieu"}, "un des choix"),
        ({"type": "set_map", "metres_per_cell": 0}, "« Mètres par case » : 0.1 au moins"),
        ({"type": "set_map", "columns": 5000}, ": 1000 au plus"),
        ({"type": "set_clock", "date": "hier"}, "attend une date"),
        ({"type": "ask_roll", "characters": [], "action": "a"}, "ne peut pas rester vide"),
        ({"type": "edit_character", "character": "a", "name": ""}, "« Nom » ne peut pas"),
        (
            ACT | {"area": {"point": {"scene": "s", "x": 1e12, "y": 0}, "cells": 1}},
            "« Position horizontale »",
        ),
        (ACT | {"label": "x" * 121}, "120 caractères au plus"),
        (ACT | {"targets": ["a"] * 51}, "« Cibles » : 50 éléments au plus"),
        ({"type": "get_log_export", "format": "markdown", "utc_offset": 9999}, "utc_offset"),
    ],
)
def test_a_limit_of_the_protocol_is_worded(request_, expected):
    with refused("malformed") as caught:
        decode(json.dumps({"id": "1", **request_}))
    french, english = (translate(caught.value.text, language) for language in ("fr", "en"))
    assert expected in french.replace("\N{NO-BREAK SPACE}", " ")
    assert not {"`", "{"} & set(french + english)
    assert "limit-" not in english
    assert "field-" not in english


def test_a_limit_of_a_sheet_is_worded():
    table = Skirmish()
    with refused("bad_value") as caught:
        table.send("edit_character", character=table.alice, values={"skills": [{}] * 5000})
    assert translate(caught.value.text, "en", "soleil_nocturne").startswith("“Skills”: at most")
