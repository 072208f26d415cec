"""What a rule returns: every die, score and margin as data, and the sheets that changed."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Generic, TypeVar

from msgspec import Struct

from rules.core.dice import Die
from rules.core.text import Text, say

SheetT = TypeVar("SheetT", bound=Struct)


class Reveals(StrEnum):
    """Whose figures a line gives away. A seat gets the line only if it may see them."""

    NOBODY = "nobody"
    ACTOR = "actor"
    TARGET = "target"
    BOTH = "both"


class Tone(StrEnum):
    """How a verdict went, from the actor's side."""

    SUCCESS = "success"
    PARTIAL = "partial"
    FAILURE = "failure"
    NEUTRAL = "neutral"


class Term(Struct, frozen=True):
    label: Text
    value: int


def add_up(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def unless_zero(label: Text, value: int) -> tuple[Term, ...]:
    return (Term(label, value),) if value else ()


class Line(Struct, frozen=True, omit_defaults=True):
    """One step of the arithmetic: a roll under `score`, or a sum that comes to `total`."""

    id: str
    label: Text
    reveals: Reveals
    dice: tuple[Die, ...] = ()
    terms: tuple[Term, ...] = ()
    """What adds up to the score; or, with the dice, to the total."""
    score: int | None = None
    total: int | None = None
    margin: int | None = None
    success: bool | None = None
    note: Text | None = None


def gain_line(label: Text, offered: Term, gained: int, reveals: Reveals) -> Line:
    """What a gauge really gains of the points that it is offered, since it stops when full."""
    terms = (offered, *unless_zero(say("gauge-full"), gained - offered.value))
    return Line("gain", label, reveals, terms=terms, total=gained)


class Verdict(Struct, frozen=True):
    """The result at a glance. Anyone who sees the card sees it, so it holds no secret figure."""

    id: str
    text: Text
    tone: Tone


class Result(Struct, frozen=True, omit_defaults=True):
    """What an action did to one target."""

    target: str
    verdict: Verdict
    lines: tuple[Line, ...] = ()
    damage: int | None = None
    """Net damage, which counts as one of the target's figures."""


class Outcome(Struct, Generic[SheetT], frozen=True):
    sheets: dict[str, SheetT]
    """The sheets afterwards, by character id. Those that did not change may be left out."""
    lines: tuple[Line, ...] = ()
    """The actor's part. Here `TARGET` and `BOTH` cover every target."""
    verdict: Verdict | None = None
    results: tuple[Result, ...] = ()
    """One for each target."""
