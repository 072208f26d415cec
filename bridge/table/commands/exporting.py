"""A sheet or an evening's log, written out from the same views as are sent to the seat."""

from collections.abc import Callable, Iterable
from datetime import timedelta, timezone
from functools import partial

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
from bridge.protocol.queries import GetSheet, Sheet
from bridge.table.audience import PUBLIC
from bridge.table.commands.log import find_entry
from bridge.table.commands.sheets import get_sheet
from bridge.table.context import Context
from bridge.table.edits import without_ids
from bridge.table.values import fields_of
from bridge.table.view.cards import cards_for
from rules.core.fields import RowsField

PAUSE_MS = 6 * 60 * 60 * 1000
"""The longest gap between two entries of one evening."""
CARDS = 2000
_EXTENSIONS = {"bbcode": "txt", "json": "json", "html": "html"}


def export_sheet(context: Context, query: GetSheetExport) -> SheetExport:
    character = context.character(query.character)
    seen = get_sheet(context, GetSheet(id=query.id, character=query.character))
    translator, name = Translator(context.game, query.language), character.name
    if query.format == "json":
        notes = seen.gm_notes or ""
        record = Record(name=name, kind=character.kind, gm_notes=notes, sheet=_portable(seen))
        content = write_document(context.game.id, [record])
    else:
        write = sheet_post if query.format == "bbcode" else sheet_page
        content = write(translator, name, character.sheet, seen.form)
    file_name = translator.file_name("export-file-sheet", name, _EXTENSIONS[query.format])
    return SheetExport(id=query.id, file_name=file_name, content=content)


def _portable(sheet: Sheet) -> Values:
    """A sheet's values for a file, where the ids of rows would mean nothing."""
    rows = [id_ for id_, field in fields_of(sheet.form).items() if isinstance(field, RowsField)]
    return sheet.values | {id_: without_ids(sheet.values[id_]) for id_ in rows}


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
