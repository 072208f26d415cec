"""Wording for a value that breaks one of a schema's limits."""

import re

from bridge.protocol import limits
from rules.core.action import MINUTES_A_DAY
from rules.core.text import Text, say

_BOUND = re.compile(r"Expected `(\w+)`(?: of length)? ([<>])(=?) (\S+) - at ")
_FIELD = re.compile(r" - at `\$\S*\.(\w+)(?:\[[^\]]*\])*`$")
_KINDS = {"int": "number", "float": "number", "str": "text"}
_LABELLED = frozenset(
    {
        *("name", "gm_notes", "count", "minutes", "value", "date", "columns", "metres_per_cell"),
        *("targets", "characters", "fighters", "tokens", "x", "y"),
    }
)
"""The fields of requests that a person fills in. Others go by their name in the protocol."""


def broken_limit(detail: str, label: Text | None = None) -> Text | None:
    """The limit that msgspec's message is about. None for any other fault, such as a type."""
    place = _FIELD.search(detail)
    if place is None:
        return None
    name = place[1][: limits.ID_LENGTH]
    field = label or (say(f"field-{name.replace('_', '-')}") if name in _LABELLED else name)
    if bound := _BOUND.match(detail):
        return _bound(name, field, *bound.groups())
    if detail.startswith("Expected `str` matching regex '\\\\S'"):
        return say("limit-blank", field=field)
    if detail.startswith("Invalid enum value"):
        return say("limit-choice", field=field)
    if detail.startswith("Invalid RFC3339"):
        return say("limit-date", field=field)
    return None


def _bound(name: str, field: Text | str, type_: str, side: str, equal: str, figure: str) -> Text:
    limit = figure.removesuffix(".0")
    if not equal:
        return say("limit-under" if side == "<" else "limit-over", field=field, limit=limit)
    if name == "minutes" and limit == str(limits.CLOCK_MINUTES):
        return say("limit-clock", years=limits.CLOCK_MINUTES // (366 * MINUTES_A_DAY))
    kind = _KINDS.get(type_, "list")
    if side == ">" and kind != "number" and limit == "1":
        return say("limit-blank", field=field)
    return say(f"limit-{kind}-{'most' if side == '<' else 'least'}", field=field, limit=limit)
