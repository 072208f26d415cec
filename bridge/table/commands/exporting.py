"""A sheet or an evening's log, written out from the same views as are sent to the seat."""

from collections.abc import Callable
from datetime import timedelta, timezone
from functools import partial

import msgspec

from bridge.exchange.document import Record, write_document
from bridge.exchange.writing.markups import MARKUPS
from bridge.exchange.writing.page import sheet_page
from bridge.exchange.writing.post import sheet_post
from bridge.exchange.writing.recap import RecapWriter
from bridge.exchange.writing.translator import Translator
from bridge.protocol.base import Kind, Values
from bridge.protocol.exchange import GetLogExport, GetSheetExport, LogExport, SheetExport
from bridge.table.audience import PUBLIC
from bridge.table.commands.log import find_entry
from bridge.table.context import Context
from bridge.table.edits import without_ids
from bridge.table.evenings import Evening, logged_evening, told_evening
from bridge.table.values import fields_of
from bridge.table.view.sight import known_rules
from rules.core.fields import RowsField
from rules.core.forms import Form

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
        record = Record(
            name=name,
            kind=character.kind,
            public_name=character.public_name if context.audience.gm else "",
            public_description=character.public_description,
            gm_notes=notes,
            sheet=values,
        )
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
    find = told_evening if query.recap else logged_evening
    evening = find(context.table, audience, context.env.journal, query.before)
    return partial(_written, context, query, evening, gm=audience.gm)


def _written(context: Context, query: GetLogExport, evening: Evening, *, gm: bool) -> LogExport:
    translator, markup = Translator(context.game, query.language), MARKUPS[query.format]
    zone, moments = timezone(timedelta(minutes=query.utc_offset)), evening.moments
    writer = RecapWriter(translator, markup, zone, dice=query.dice)
    if query.recap:
        characters = context.state.characters.items()
        party = frozenset(id_ for id_, each in characters if each.kind is Kind.PC)
        blocks = writer.story(moments, party)
    else:
        blocks = writer.cards(each.card for each in moments if each.card)
    version = "gm" if gm else "players" if query.public else "own"
    file = f"export-file-{'recap' if query.recap else 'log'}-{version}"
    day = writer.time_of(moments[0].at) if moments else None
    return LogExport(
        id=query.id,
        file_name=translator.file_name(file, f"{day:%Y-%m-%d}" if day else "", markup.extension),
        content=writer.post(context.table.name, version, day, blocks),
        earlier=evening.earlier,
    )
