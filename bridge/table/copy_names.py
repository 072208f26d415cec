"""The names of copies: "Soldat 1", "Soldat 2"."""

import re
from collections.abc import Set
from itertools import count, islice

from bridge.protocol import limits

_NUMBERED = re.compile(r"(.*\S)\s+([1-9][0-9]{0,3})")
_STEM_LENGTH = limits.NAME_LENGTH - len(" 9999")


def split_number(name: str, taken: Set[str]) -> tuple[str, int | None]:
    """A name's stem, and the number that tells it from its copies.

    A number that follows no series at the table is part of the name: "Agent 47" has none.
    """
    if found := _NUMBERED.fullmatch(name):
        stem, number = found[1], int(found[2])
        series = {stem, *(f"{stem} {each}" for each in (1, number - 1, number + 1))}
        if number <= 2 or not taken.isdisjoint(series):
            return stem, number
    return name, None


def numbered_names(name: str, taken: Set[str], how_many: int) -> list[str]:
    """Free names for copies. They count on from the original, and never start again below it."""
    stem, number = split_number(name, taken)
    first = number or (2 if stem in taken else 1)
    names = (f"{stem[:_STEM_LENGTH]} {each}" for each in count(first))
    return list(islice((each for each in names if each not in taken), how_many))
