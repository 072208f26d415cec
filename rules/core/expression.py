"""Dice expressions such as `2d6+3`: sums and differences of dice and whole numbers."""

import re

from msgspec import Struct
from msgspec.structs import replace

from rules.core.dice import Dice, Die, Throw, numbered, total
from rules.core.errors import RefusalError
from rules.core.text import Text

MAX_LENGTH = 100
MAX_DICE = 100
MAX_SIDES = 1000
MAX_CONSTANT = 1_000_000

# `d6`, `dé 6` or `dés à 6 faces`, in folded text.
_DIE = r"d(?:[ée]s?(?:\s*[àa]\b)?)?\s*([0-9]+|%)(?:\s*faces\b)?"
# Two dashes in a row may be one long dash, so a minus takes a second sign only after a space.
_SIGNS = r"\+\s*[+-]?|-\s+[+-]|-|"
_TERM = re.compile(rf"\s*({_SIGNS})\s*(?:([0-9]*)\s*{_DIE}|([0-9]+))\s*")

_DASHES = (0xAD, *range(0x2010, 0x2016), 0x2043, 0x2212, 0x2796, 0x2E3A, 0x2E3B, 0xFE58, 0xFE63)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_FOLDS = _FULL_WIDTH | dict.fromkeys(_DASHES, ord("-")) | {ord("İ"): ord("i")}


class Group(Struct, frozen=True):
    """Dice of one size, added (`sign` 1) or taken away (-1)."""

    sign: int
    count: int
    sides: int


class Expression(Struct, frozen=True):
    groups: tuple[Group, ...]
    constant: int

    def throws(self, purpose: str, label: Text) -> tuple[Throw, ...]:
        return tuple(
            Throw(numbered(purpose, index), label, group.count, group.sides)
            for index, group in enumerate(self.groups)
        )

    def roll(self, purpose: str, dice: Dice) -> tuple[tuple[Die, ...], int]:
        """Every die rolled, and the expression's value."""
        rolled: tuple[Die, ...] = ()
        value = self.constant
        for index, group in enumerate(self.groups):
            faces = dice.roll(numbered(purpose, index), group.count, group.sides)
            rolled += faces if group.sign > 0 else tuple(replace(d, minus=True) for d in faces)
            value += group.sign * total(faces)
        return rolled, value

    def __str__(self) -> str:
        terms = [f"{group.sign * group.count:+}d{group.sides}" for group in self.groups]
        if self.constant or not terms:
            terms.append(f"{self.constant:+}")
        return "".join(terms).removeprefix("+")


def folded(text: str) -> str:
    """The text in lower case, with one kind of dash, and just as long. `²` is not made a 2."""
    return text.translate(_FOLDS).lower()


def read_terms(source: str) -> tuple[Expression, int]:
    """The terms that a text starts with, and the position where they end."""
    text = folded(source)
    groups: list[Group] = []
    constant = position = 0
    while (term := _TERM.match(text, position)) and (term[1] or not position):
        sign = -1 if term[1].count("-") == 1 else 1
        if term[4]:
            constant += sign * int(term[4])
        else:
            groups.append(Group(sign, int(term[2] or 1), 100 if term[3] == "%" else int(term[3])))
        position = term.end()
    return Expression(tuple(groups), constant), position


def parse(source: str) -> Expression:
    if len(source) > MAX_LENGTH:
        raise RefusalError("expression_too_long", limit=MAX_LENGTH)
    expression, end = read_terms(source)
    if not 0 < end == len(source):
        raise RefusalError("bad_expression", expression=source)
    groups = expression.groups
    if (
        sum(group.count for group in groups) > MAX_DICE
        or any(group.count < 1 or not 2 <= group.sides <= MAX_SIDES for group in groups)
        or abs(expression.constant) > MAX_CONSTANT
    ):
        raise RefusalError(
            "absurd_expression",
            expression=source,
            dice=MAX_DICE,
            sides=MAX_SIDES,
            constant=MAX_CONSTANT,
        )
    return expression
