"""A sheet as a forum post, in a form that the reader reads back."""

from collections.abc import Iterator
from typing import Any

import msgspec

from bridge.exchange.outline import Told, gauges, outline
from bridge.exchange.writing.markups import JOINER, BBCode
from bridge.exchange.writing.translator import Translator
from rules.core.fields import RowsField
from rules.core.forms import Form
from rules.core.text import Text, say

_BB = BBCode()


def sheet_post(translator: Translator, name: str, sheet: Any, form: Form) -> str:
    game = translator.game
    blocks = [
        [_BB.title(_BB.plain(translator(game.label))), _pair(translator, say("log-name"), name)]
    ]
    for section, told in outline(game, form, msgspec.to_builtins(sheet)):
        alone = len(told) == 1 and told[0].is_prose
        lines = [line for each in told for line in _lines(translator, each)]
        blocks.append(lines if alone else [_heading(translator, section.label), *lines])
    levels = [_pair(translator, label, value) for label, value in gauges(game, sheet)]
    blocks.insert(2, [_heading(translator, say("export-gauges")), *levels])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _heading(translator: Translator, label: Text) -> str:
    return _BB.bold(f"[u]{_BB.plain(translator(label))}[/u]")


def _pair(translator: Translator, label: Text, value: str) -> str:
    return translator.key(
        "export-pair", label=_BB.bold(_BB.plain(translator(label))), value=_BB.plain(value)
    )


def _lines(translator: Translator, told: Told) -> Iterator[str]:
    if isinstance(told.field, RowsField):
        yield _BB.bullets(_BB.plain(translator(row)) for row in told.texts)
    elif told.is_prose:
        yield _BB.bold(_BB.plain(translator(told.field.label)))
        # The mark tells the reader that a line was on the player's sheet, whatever its words.
        lines = _BB.prose(translator(told.texts[0]).strip()).split("\n")
        yield "[quote]{}[/quote]".format("\n".join(line and line + JOINER for line in lines))
    else:
        yield _pair(translator, told.field.label, translator(told.texts[0]))
