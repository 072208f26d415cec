"""Rolling under a score: the one mechanism behind tests, blows, dodges and soaks."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.dice import Dice, Throw
from rules.core.outcome import Line, Reveals, Term, add_up
from rules.core.text import Text
from rules.soleil_nocturne.settings import Settings

MAX_MODIFIER = 200
Modifier = Annotated[int, Meta(ge=-MAX_MODIFIER, le=MAX_MODIFIER)]

FAILED = -1
"""Stands for the margin of a failed roll, which has none. Any success beats it."""


def margin(score: int, face: int, settings: Settings) -> int:
    """The margin of a roll, or `FAILED`. Ruling: by default, a face equal to the score succeeds."""
    succeeds = face <= score if settings.equal_succeeds else face < score
    return score - face if succeeds else FAILED


class Roll(Struct, frozen=True):
    """A die to roll under the sum of some terms. Ruling: the sum is not capped."""

    id: str
    label: Text
    sides: int
    terms: tuple[Term, ...]
    reveals: Reveals

    @property
    def score(self) -> int:
        return add_up(self.terms)

    def throw(self) -> Throw:
        return Throw(self.id, self.label, 1, self.sides)

    def make(self, dice: Dice, settings: Settings, purpose: str | None = None) -> tuple[int, Line]:
        """The margin or `FAILED`, and the line that shows it."""
        rolled = dice.roll(purpose or self.id, 1, self.sides)
        score = self.score
        made = margin(score, rolled[0].face, settings)
        return made, Line(
            self.id,
            self.label,
            self.reveals,
            rolled,
            self.terms,
            score,
            margin=None if made == FAILED else made,
            success=made != FAILED,
        )
