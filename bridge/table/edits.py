"""How an edited sheet or page of settings reads in the log."""

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from itertools import zip_longest
from typing import Any

import msgspec
from msgspec import Struct

from bridge.protocol.cards import Edit
from rules.core.fields import (
    ChoiceField,
    ChoicesField,
    Field,
    FlagField,
    NumberField,
    RowsField,
    TextField,
)
from rules.core.text import Text, say, verbatim

NOTHING = verbatim("—")
CELLS_SHOWN = 5
LISTED = 8


def describe(fields: Mapping[str, Field], before: Struct, after: Struct) -> tuple[Edit, ...]:
    old, new = msgspec.to_builtins(before), msgspec.to_builtins(after)
    return tuple(
        edit
        for id_, field in fields.items()
        if old.get(id_) != new.get(id_)
        for edit in _edits(field, old[id_], new[id_])
    )


def _edits(field: Field, before: Any, after: Any) -> Iterator[Edit]:
    if not isinstance(field, RowsField):
        yield Edit(field.label, worded(field, before), worded(field, after))
        return
    before, after = without_ids(before), without_ids(after)
    gone = [row for row in before if row not in after]
    come = [row for row in after if row not in before]
    for old, new in zip_longest(gone, come):
        yield Edit(field.label, _row(field, old), _row(field, new))


def _row(field: RowsField, row: Mapping[str, Any] | None) -> Text:
    if row is None:
        return NOTHING
    cells = [
        column.label if isinstance(column, FlagField) else worded(column, row[column.id])
        for column in field.columns
        if row.get(column.id)
    ]
    return _joined([cell for cell in cells if cell][:CELLS_SHOWN])


def _joined(texts: list[Text]) -> Text:
    shown = texts if len(texts) <= LISTED else [*texts[:LISTED], verbatim("…")]
    return reduce(lambda a, b: say("log-pair", first=a, second=b), shown) if shown else NOTHING


def worded(field: Field, value: Any) -> Text | None:
    """A field's value as it is read. None for one that is too long for a line."""
    match field:
        case NumberField() | TextField(multiline=False):
            return NOTHING if value in (None, "") else verbatim(value)
        case FlagField():
            return say("log-yes" if value else "log-no")
        case ChoiceField():
            return next((each.label for each in field.choices if each.value == value), NOTHING)
        case ChoicesField():
            return _joined([each.label for each in field.choices if each.value in value])
        case _:
            return None


def without_ids(rows: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Rows without their identity, which only an editor needs."""
    return [{key: cell for key, cell in row.items() if key != "id"} for row in rows]
