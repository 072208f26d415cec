"""A sheet or an evening's log, written out from the same views as are sent to the seat."""

from collections.abc import Callable, Iterable
from datetime import timedelta, timezone
from functools import partial

import msgspec

from bridge.exchange.document import Record, write_document
from bridge.exchange.writing.log import LogWriter
from bridge.exchange.writing.markups import MARKUPS
from bridge.exchange.writing.page import sheet_page
from bridge.exchange.writing.post import sheet_post
from bridge.exchange.writing.recap import RecapWriter
from bridge.exchange.writing.translator import Translator
from bridge.protocol.base import Values
from bridge.protocol.cards import Card, TurnCard
from bridge.protocol.exchange import GetLogExport, GetSheetExport, LogExport, SheetExport
from bridge.table.audience import PUBLIC
from bridge.table.commands.log import find_entry
from bridge.table.context import Context
from bridge.table.edits import without_ids
from bridge.table.values import fields_of
from bridge.table.view.cards import cards_for
from bridge.table.view.sight import known_rules
from rules.core.fields import RowsField
from rules.core.forms import Form

PAUSE_MS = 6 * 60 * 60 * 1000
"""The longest gap between two entries of one evening."""
CARDS = 2000
_EXTENSIONS = {"bbcode": "txt", "json": "json", "html": "html"}


def export_sheet(context: Context, query: GetSheetExport) -> SheetExport:
    character = context.character(query.character)
    rules = known_rules(context.table, context.audience, [query.character])
    # An NPC's own form leaves out fields that its sheet needs, should it come back as a player's.
    form = context.game.sheet_form(character.sheet, rules)
    translator, name = Translator(context.game, query.language), character.name
    if query.format == "json":
        notes, values = (
            character.gm_notes if context.audience.gm else "",
            _portable(context, character.sheet, form),
        )
        record = Record(name=name, kind=character.kind, gm_notes=notes, sheet=values)
        content = write_document(context.game.id, [record])
    else:
        write = sheet_post if query.format == "bbcode" else sheet_page
        content = write(translator, name, character.sheet, form)
    file_name = translator.file_name("export-file-sheet", name, _EXTENSIONS[query.format])
    return SheetExport(id=query.id, file_name=file_name, content=content)


def _portable(context: Context, sheet: object, form: Form) -> Values:
    """A sheet's values for a file. Its rows lose their ids, unless another value names one."""
    values: Values = msgspec.to_builtins(context.game.export_sheet(sheet, context.state.rules))
    named = [value for value in values.values() if isinstance(value, str)]
    for id_, field in fields_of(form).items():
        if isinstance(field, RowsField) and all(row.get("id") not in named for row in values[id_]):
            values[id_] = without_ids(values[id_])
    return values


def export_log(context: Context, query: GetLogExport) -> Callable[[], LogExport]:
    """Reads an evening's cards, and returns the slower work of wording them."""
    if query.before is not None:
        find_entry(context, query.before)
    audience = PUBLIC if query.public else context.audience
    entries = context.env.journal.before(query.before, audience)
    cards, more = _evening(cards_for(context.table, audience, entries))
    return partial(_written, context, query, cards, gm=audience.gm, more=more)


def _written(
    context: Context, query: GetLogExport, cards: list[Card], *, gm: bool, more: bool
) -> LogExport:
    translator, markup = Translator(context.game, query.language), MARKUPS[query.format]
    zone = timezone(timedelta(minutes=query.utc_offset))
    writer = (RecapWriter if query.recap else LogWriter)(translator, markup, zone, dice=query.dice)
    version = "gm" if gm else "players" if query.public else "own"
    kind = "recap" if query.recap else "log"
    day = f"{writer.time_of(cards[0]):%Y-%m-%d}" if cards else ""
    return LogExport(
        id=query.id,
        file_name=translator.file_name(f"export-file-{kind}-{version}", day, markup.extension),
        content=writer.post(context.table.name, version, cards),
        earlier=cards[0].id if more else None,
    )


def _evening(latest_first: Iterable[Card]) -> tuple[list[Card], bool]:
    """The latest evening's cards in order, and whether any come before them."""
    cards: list[Card] = []
    for card in latest_first:
        if card.undone or isinstance(card, TurnCard):
            continue
        if len(cards) == CARDS or (cards and cards[-1].at - card.at > PAUSE_MS):
            return cards[::-1], True
        cards.append(card)
    return cards[::-1], False
