"""A player's grenade, and the hidden NPC who stands in its blast."""

import msgspec
import pytest

from bridge.games import GAMES
from rules.core.forms import Targets
from tests.support.skirmish import refused
from tests.support.table import MemoryTable


def throw(table, cells=3, centre=None):
    table.allow(players_type_dice=True)
    return table.send(
        "act",
        by=table.anne,
        actor=table.alice,
        action="explosion",
        targets=[table.guard],
        area={"token": table.tokens[centre or table.guard], "cells": cells},
        dice={"attack": [1]},
    )


def victims(card):
    return [(result.target.name, result.unseen) for result in card.results]


def test_a_hidden_npc_in_the_blast_is_resolved_for_the_gm_alone(table):
    before = table.table.state
    thrown = throw(table)

    assert victims(table.card(thrown)) == [("Garde", False), ("Tireur", True)]
    assert table.table.state.characters[table.sniper] != before.characters[table.sniper]
    assert b"Tireur" not in b"".join(table.broadcast()[table.anne])
    table.send("undo", entry=thrown.entry)
    assert table.table.state.characters == before.characters


@pytest.mark.parametrize(("cells", "caught"), [(4.9, 1), (5, 2)])
def test_the_blast_stops_at_its_radius(table, cells, caught):
    table.send("move_token", token=table.tokens[table.sniper], x=4, y=5)
    assert len(table.card(throw(table, cells)).results) == caught


def test_the_blast_stays_on_its_floor(table):
    tokens = [
        {"id": "below", "x": 0, "y": 0, "hidden": False},
        {"id": "above", "x": 0, "y": 0, "hidden": True, "floor": 1},
    ]
    table.send("report_tokens", scene="tower", tokens=tokens)
    table.send("link_token", token="below", character=table.guard)
    table.send("link_token", token="above", character=table.sniper)
    table.tokens[table.guard] = "below"
    assert victims(table.card(throw(table))) == [("Garde", False)]


def test_a_hidden_token_is_no_centre(table):
    with refused("unknown_token"):
        throw(table, centre=table.sniper)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", GAMES)
def test_players_receive_the_same_whether_or_not_someone_hides_in_the_blast(game, seed):
    def received(x):
        table = MemoryTable(game, demo=True, seed=seed)
        thrower, friend = list(table.table.state.characters)[:2]
        seat, lurker = table.seat("Anne", thrower), table.create("Rôdeur", "npc")
        [centre] = table.send("place_token", character=friend, x=500, y=0).created
        table.send("place_token", character=lurker, x=x, y=0, hidden=True)
        [action] = (each.id for each in table.table.game.actions if each.targets is Targets.MANY)
        area = {"token": centre, "cells": 2}
        receipt = table.send(
            "act", by=seat, actor=thrower, action=action, targets=[friend], area=area
        )
        return len(table.card(receipt).results), msgspec.json.encode(table.update(seat))

    (near, with_lurker), (far, without) = received(501), received(600)
    assert (near, far) == (2, 1)
    assert with_lurker == without
