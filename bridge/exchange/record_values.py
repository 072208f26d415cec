"""An exported sheet's values, as they are at the table that imports it."""

from typing import Any

import msgspec

from bridge.exchange.document import Record
from bridge.protocol.base import Values
from bridge.protocol.limits import DETAIL_LENGTH
from rules.core.errors import RefusalError
from rules.core.fields import ChoiceField, ChoicesField, Field
from rules.core.game import AnyGame, notation_of
from rules.core.text import Text, say, verbatim


def record_values(game: AnyGame, settings: Any, record: Record) -> tuple[Values, dict[str, Text]]:
    """The values, and a doubt for each field that was missing or could not be kept.

    An id that a table gave to something of its own, such as a weapon, may name another thing here.
    So a choice is kept only if every table has it, or the sheet itself defines it.
    """
    sheet = _sheet(game, settings, record)
    here, anywhere = (_fields(game, sheet, each) for each in (settings, game.settings_type()))
    values, doubts, blank = dict(record.sheet), {}, msgspec.to_builtins(game.sheet_type())
    for id_, field in here.items():
        usual = anywhere.get(id_)
        if id_ in notation_of(game).scores and id_ not in values:
            doubts[id_] = say("reading-missing", what=field.label, value=getattr(sheet, id_))
        elif id_ in values and isinstance(field, ChoiceField | ChoicesField):
            labels = {each.value: each.label for each in field.choices}
            valid = labels.keys() & {each.value for each in getattr(usual, "choices", ())}
            one = isinstance(field, ChoiceField)
            if lost := [
                each for each in ([values[id_]] if one else values[id_]) if each not in valid
            ]:
                values[id_] = blank[id_] if one else [each for each in values[id_] if each in valid]
                kept = labels[values[id_]] if one else verbatim("—")
                key = "reading-foreign" if lost[0] in labels else "reading-lacking"
                doubts[id_] = say(key, what=field.label, text=", ".join(lost), value=kept)
    sheet = _sheet(game, settings, msgspec.structs.replace(record, sheet=values))
    old, new = (msgspec.to_builtins(each) for each in (sheet, game.import_sheet(sheet, settings)))
    return values | {id_: value for id_, value in new.items() if value != old[id_]}, doubts


def _sheet(game: AnyGame, settings: Any, record: Record) -> Any:
    try:
        sheet = msgspec.convert(record.sheet, game.sheet_type)
    except msgspec.ValidationError as error:
        detail = f"{record.name}: {error}"[:DETAIL_LENGTH]
        raise RefusalError("file_bad_value", detail=detail) from None
    return game.accept_sheet(sheet, sheet, settings)


def _fields(game: AnyGame, sheet: Any, settings: Any) -> dict[str, Field]:
    sections = game.sheet_form(sheet, settings).sections
    return {field.id: field for section in sections for field in section.fields}
