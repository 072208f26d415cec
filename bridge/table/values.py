"""Turning a request's free values into a game's structs, or into a refusal that names the field."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

import msgspec
from msgspec import Struct

from bridge.protocol.base import Values
from bridge.protocol.limits import DETAIL_LENGTH
from bridge.protocol.validation import Misfit, broken_limit, misfits
from rules.core.errors import RefusalError
from rules.core.fields import Field, NumberField, RowsField, TextField
from rules.core.forms import Form
from rules.core.text import Text

StructT = TypeVar("StructT", bound=Struct)


def fields_of(form: Form) -> dict[str, Field]:
    return {field.id: field for section in form.sections for field in section.fields}


def read(values: Values, type_: type[StructT], fields: Iterable[Field] = ()) -> StructT:
    try:
        return msgspec.convert(values, type_)
    except msgspec.ValidationError as error:
        raise _explain(str(error), misfits(values, type_), fields) from None


def amend(record: StructT, values: Values, fields: Iterable[Field] = ()) -> StructT:
    return read(msgspec.to_builtins(record) | values, type(record), fields)


def require_unchanged(record: Struct, replaces: Values, labels: Mapping[str, Text]) -> None:
    """Refuses an edit that started from values which the record no longer has."""
    expected = amend(record, replaces)
    for name in replaces:
        if not hasattr(record, name):
            raise RefusalError("bad_value", detail=name[:DETAIL_LENGTH])
        if getattr(expected, name) != getattr(record, name):
            raise RefusalError("stale_value", field=labels.get(name, name))


def labels_of(fields: Mapping[str, Field]) -> dict[str, Text]:
    return {id_: field.label for id_, field in fields.items()}


def _explain(detail: str, path: list[Misfit], fields: Iterable[Field]) -> RefusalError:
    names = [name for name, _, _ in path]
    field = next((each for each in fields if [each.id] == names[:1]), None)
    if isinstance(field, RowsField):
        field = next((column for column in field.columns if [column.id] == names[1:2]), field)
    match field:
        case NumberField():
            return RefusalError(
                "bad_number", field=field.label, minimum=field.minimum, maximum=field.maximum
            )
        case TextField():
            return RefusalError("bad_text", field=field.label, limit=field.max_length)
        case _:
            refusal = RefusalError("bad_value", detail=detail[:DETAIL_LENGTH])
            if path and (limit := broken_limit(path[-1], field.label if field else None)):
                refusal.text = limit
            return refusal
