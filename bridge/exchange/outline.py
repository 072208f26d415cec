"""What is worth telling of a sheet, field by field, in the order of its form."""

from collections.abc import Container, Iterator, Mapping
from functools import reduce
from typing import Any

import msgspec
from msgspec import Struct

from bridge.protocol.base import Values
from rules.core.fields import (
    ChoiceField,
    ChoicesField,
    Field,
    FigureField,
    FlagField,
    NumberField,
    RowsField,
    TextField,
)
from rules.core.forms import Form, Section
from rules.core.game import AnyGame, notation_of
from rules.core.notation import Listing
from rules.core.text import Text, say, verbatim


class Told(Struct, frozen=True):
    field: Field
    texts: tuple[Text, ...]
    """One, or one for each row."""

    @property
    def is_prose(self) -> bool:
        return isinstance(self.field, TextField) and self.field.multiline


def outline(
    game: AnyGame, form: Form, values: Values, also: Container[str] = ()
) -> Iterator[tuple[Section, list[Told]]]:
    """Scores, the figures that people copy, and whatever differs from a blank sheet."""
    notation, blank = notation_of(game), msgspec.to_builtins(game.sheet_type())
    for section in form.sections:
        told = [
            Told(field, _texts(notation.listing, field, values.get(field.id)))
            for field in section.fields
            if field.id in (*notation.scores, *notation.figures)
            or field.id in also
            or (game.notation is None and isinstance(field, NumberField | FigureField))
            or values.get(field.id) != blank.get(field.id)
        ]
        if told:
            yield section, told


def gauges(game: AnyGame, sheet: Any) -> list[tuple[Text, str]]:
    pairs = zip(game.gauges, game.status(sheet).gauges, strict=True)
    return [(kind.label, f"{gauge.value}/{gauge.maximum}") for kind, gauge in pairs]


def _texts(listing: Listing | None, field: Field, value: Any) -> tuple[Text, ...]:
    if not isinstance(field, RowsField):
        return (_value(field, value),)
    if listing and listing.field == field.id:
        return tuple(_row(listing, field, row) for row in value)
    return tuple(_joined(_cells(field, row)) for row in value)


def _cells(field: RowsField, row: Mapping[str, Any]) -> list[Text]:
    """A row's cells, without those that are blank, zero or unticked. A number has its label."""
    cells = []
    for column in (each for each in field.columns if row[each.id]):
        value = _value(column, row[column.id])
        if isinstance(column, NumberField):
            value = say("export-pair", label=column.label, value=value)
        cells.append(column.label if isinstance(column, FlagField) else value)
    return cells or [verbatim("—")]


def _joined(texts: list[Text]) -> Text:
    return reduce(lambda first, second: say("log-pair", first=first, second=second), texts)


def _value(field: Field, value: Any) -> Text:
    match field:
        case FigureField():
            return field.value
        case FlagField():
            return say("log-yes" if value else "log-no")
        case ChoiceField():
            return next((c.label for c in field.choices if c.value == value), verbatim(value))
        case ChoicesField():
            return _joined([c.label for c in field.choices if c.value in value] or [verbatim("—")])
        case _:
            return verbatim(value)


def _row(listing: Listing, field: RowsField, row: Mapping[str, Any]) -> Text:
    columns = {column.id: column for column in field.columns}
    named = columns.pop(listing.name)
    name = _value(named, row[named.id]) if row[named.id] else named.label
    if listing.detail and row[columns.pop(listing.detail).id]:
        name = say("export-bracketed", text=name, more=row[listing.detail])
    text = say("export-pair", label=name, value=verbatim(row[columns.pop(listing.level).id]))
    more = []
    for place, column in enumerate(columns.values()):
        if column.id not in listing.expected and row[column.id] == column.default:
            continue
        value = _value(column, row[column.id])
        if isinstance(column, FlagField):
            value = column.label
        elif place:
            value = say("export-pair", label=column.label, value=value)
        more.append(value)
    return say("export-bracketed", text=text, more=_joined(more)) if more else text
