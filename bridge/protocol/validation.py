"""Finds the field that msgspec refused, and words the limit that its value breaks."""

from typing import Any

import msgspec
from msgspec import Struct, inspect

from bridge.protocol import limits
from rules.core.action import MINUTES_A_DAY
from rules.core.text import Text, say

Misfit = tuple[str, Any, inspect.Type]
"""A refused field's name, value and type."""

_LABELLED = {
    *("name", "gm_notes", "count", "minutes", "value", "date", "columns", "metres_per_cell"),
    *("targets", "characters", "fighters", "tokens", "x", "y", "title", "text"),
    *("public_name", "public_description"),
}
"""The fields of requests that a person fills in. Others go by their name in the protocol."""


def misfits(values: Any, struct: type[Struct]) -> list[Misfit]:
    """The first field that does not fit; then, if it holds records, the one within, and so on."""
    for field in msgspec.structs.fields(struct) if isinstance(values, dict) else ():
        if field.name in values and not _fits(value := values[field.name], field.type):
            type_ = inspect.type_info(field.type)
            while isinstance(type_, inspect.UnionType | inspect.Metadata):
                type_ = type_.types[0] if isinstance(type_, inspect.UnionType) else type_.type
            found, part = [(field.name, value, type_)], getattr(type_, "item_type", type_)
            if isinstance(part, inspect.StructType) and not broken_limit(found[0]):
                rows = value if isinstance(value, list | tuple) else [value]
                found += misfits(next((r for r in rows if not _fits(r, part.cls)), None), part.cls)
            return found
    return []


def broken_limit(misfit: Misfit, label: Text | None = None) -> Text | None:
    """The limit that a value breaks. None for any other fault, such as a wrong type."""
    name, value, type_ = misfit
    field = label or (say(f"field-{name.replace('_', '-')}") if name in _LABELLED else name)
    match value, type_:
        case int(), inspect.IntType(le=limits.CLOCK_MINUTES) if value > limits.CLOCK_MINUTES:
            return say("limit-clock", years=limits.CLOCK_MINUTES // (366 * MINUTES_A_DAY))
        case int() | float(), object(le=int(most) | float(most)) if value > most:
            return say("limit-number-most", field=field, limit=f"{most:.15g}")
        case int(), inspect.IntType(lt=int(bound)) if value >= bound:
            return say("limit-number-most", field=field, limit=str(bound - 1))
        case int() | float(), object(ge=int(least) | float(least)) if value < least:
            return say("limit-number-least", field=field, limit=f"{least:.15g}")
        case str(), inspect.StrType(max_length=int(most)) if len(value) > most:
            return say("limit-text-most", field=field, limit=str(most))
        case [*_], inspect.CollectionType(max_length=int(most)) if len(value) > most:
            return say("limit-list-most", field=field, limit=str(most))
        case (str(), inspect.StrType()) | ([], inspect.CollectionType()):
            return say("limit-blank", field=field)
        case str(), inspect.EnumType() | inspect.LiteralType():
            return say("limit-choice", field=field)
        case str(), inspect.DateTimeType():
            return say("limit-date", field=field)
    return None


def _fits(value: object, type_: object) -> bool:
    try:
        msgspec.convert(value, type_)
    except msgspec.ValidationError:
        return False
    return True
