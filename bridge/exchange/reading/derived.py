"""Gauges and figures copied onto a sheet, compared with what the rules make of its scores."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from bridge.exchange.reading.found import Source
from bridge.exchange.reading.jottings import Jottings
from bridge.exchange.reading.lexicon import Lexicon, Meaning, Role
from bridge.exchange.reading.numbers import Number
from bridge.protocol.base import Values
from bridge.translation import translate
from rules.core.fields import FigureField
from rules.core.text import say


class Claim(Struct, frozen=True):
    meaning: Meaning
    number: Number
    source: Source


def settle(
    lexicon: Lexicon,
    claims: Iterable[Claim],
    values: Values,
    sources: dict[str, Source],
    jottings: Jottings,
) -> None:
    """Only `7/10` sets a gauge: a lone 7 may be a wound as well as a miscounted maximum."""
    game = lexicon.game
    sheet = msgspec.convert(values, game.sheet_type)
    expected = _worked_out(lexicon, sheet) if claims else {}
    seen: dict[Meaning, Claim] = {}
    for claim in claims:
        number, source, due = claim.number, claim.source, expected.get(claim.meaning)
        first = seen.setdefault(claim.meaning, claim)
        stated = number.value if number.maximum is None else number.maximum
        if str(stated) != due or number.value > stated:
            jottings.keep(source, say("reading-differs", text=source.quoted, value=due or "—"))
        elif first.number.value != number.value:
            jottings.keep(
                source, say("reading-twice", text=source.quoted, line=str(first.source.line))
            )
        elif claim.meaning.role is Role.GAUGE and number.value != stated:
            before, sheet = sheet, game.set_gauge(sheet, claim.meaning.id, number.value)
            for id_, value in msgspec.to_builtins(sheet).items():
                if getattr(before, id_) != getattr(sheet, id_):
                    values[id_], sources[id_] = value, source
        if number.rest:
            jottings.keep(source)


def _worked_out(lexicon: Lexicon, sheet: Any) -> dict[Meaning, str]:
    game = lexicon.game
    figures = {
        Meaning(Role.FIGURE, field.id): translate(field.value, "en", game.id)
        for section in game.sheet_form(sheet, lexicon.settings).sections
        for field in section.fields
        if isinstance(field, FigureField) and field.id in lexicon.notation.figures
    }
    return figures | {Meaning(Role.GAUGE, g.id): str(g.maximum) for g in game.status(sheet).gauges}
