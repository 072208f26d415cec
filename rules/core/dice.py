"""Where faces come from. Rules ask a `Dice` for them and never roll on their own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from rules.core.errors import RefusalError
from rules.core.text import Text


class Die(Struct, frozen=True, omit_defaults=True):
    sides: int
    face: int
    minus: bool = False
    """Its face is taken away from the total."""
    typed: bool = False
    """Someone read it off a real die."""


class Throw(Struct, frozen=True):
    """Dice that an action may need, announced beforehand so that their faces can be typed in."""

    purpose: str
    label: Text
    count: int
    sides: int
    target: int | None = None
    """The index of the target who throws them; none for the actor's own dice."""


class Dice(Protocol):
    def roll(self, purpose: str, count: int, sides: int) -> tuple[Die, ...]: ...


def total(dice: Sequence[Die]) -> int:
    return sum(die.face for die in dice)


def numbered(purpose: str, index: int) -> str:
    """A purpose that comes once per target or per term: `soak`, `soak.2`, `soak.3`."""
    return f"{purpose}.{index + 1}" if index else purpose


def unnumbered(purpose: str) -> str:
    return purpose.partition(".")[0]


class RandomDice:
    """Dice drawn from `below(n)`, which returns an integer from 0 to n - 1."""

    def __init__(self, below: Callable[[int], int]) -> None:
        self._below = below

    def roll(self, purpose: str, count: int, sides: int) -> tuple[Die, ...]:
        return tuple([Die(sides, self._below(sides) + 1) for _ in range(count)])


class TypedDice:
    """Faces read off real dice, each throw used once; `rest` rolls whatever was left blank.

    Faces are checked here, before any rule runs: a refusal that came only when a die was reached
    would tell how far the action went.
    """

    def __init__(
        self, faces: Mapping[str, Sequence[int]], throws: Sequence[Throw], rest: Dice
    ) -> None:
        expected = {throw.purpose: throw for throw in throws}
        for purpose, typed in faces.items():
            throw = expected.get(purpose)
            if throw is None:
                raise RefusalError("unknown_dice", purpose=purpose)
            if len(typed) != throw.count or not all(1 <= face <= throw.sides for face in typed):
                raise RefusalError(
                    "bad_faces", label=throw.label, count=throw.count, sides=throw.sides
                )
        self._faces = dict(faces)
        self._rest = rest

    def roll(self, purpose: str, count: int, sides: int) -> tuple[Die, ...]:
        typed = self._faces.pop(purpose, None)
        if typed is None:
            return self._rest.roll(purpose, count, sides)
        return tuple(Die(sides, face, typed=True) for face in typed)
