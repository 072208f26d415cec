"""Rolls, and taking them back."""

from typing import Annotated

from msgspec import Meta

from bridge.protocol import limits
from bridge.protocol.base import Command, Coordinate, Faces, Id, Part, SeatIds, Secrecy, Values
from rules.core.action import NOBODY

ActorId = Annotated[
    str, Meta(max_length=limits.ID_LENGTH, description="Left out for harm, or for a GM's gift.")
]
TargetIds = Annotated[tuple[Id, ...], Meta(max_length=limits.TARGETS)]
Label = Annotated[str, Meta(max_length=limits.LABEL_LENGTH, description="The reason for the roll.")]


class Point(Part, frozen=True, kw_only=True):
    """A spot on the ground, in cells."""

    scene: Id
    x: Coordinate
    y: Coordinate
    floor: Annotated[int, Meta(ge=0, le=limits.COORDINATE)] = 0


class Area(Part, frozen=True, kw_only=True):
    """A circle on the ground."""

    point: Point
    cells: Annotated[float, Meta(ge=0, le=limits.COORDINATE)]
    """Its radius."""


class Attempt(Part, frozen=True, kw_only=True, omit_defaults=True):
    """One character doing one of the game's actions. An act is a list of these."""

    actor: ActorId = NOBODY
    action: Id
    targets: TargetIds = ()
    options: Values = {}
    dice: Faces = {}
    area: Area | None = None
    """Where it explodes. Those there whom the seat cannot see are hit too, for the GM's eyes.
    With an area, there may be no target."""
    fallbacks: TargetIds = ()
    """Whom to attack if the target has fallen meanwhile: the first who is standing."""
    nearest_foe: bool = False
    """With no `targets`, the bridge chooses them and the `fallbacks`, nearest first."""


Attempts = Annotated[tuple[Attempt, ...], Meta(min_length=1, max_length=limits.JOINT_ACTS)]


class ActTogether(Command, frozen=True, kw_only=True, tag="act_together"):
    """Roll attempts in order, all or nothing, as one entry with one card."""

    acts: Attempts
    secrecy: Secrecy | None = None
    """Who sees the card. By default it is blind if any of the actions is."""
    label: Label = ""


class Act(Command, frozen=True, kw_only=True, tag="act"):
    """The short spelling of `act_together`, for one attempt."""

    actor: ActorId | None = None
    action: Id
    targets: TargetIds = ()
    options: Values = {}
    dice: Faces = {}
    area: Area | None = None
    secrecy: Secrecy | None = None
    label: Label = ""

    @property
    def acts(self) -> tuple[Attempt]:
        attempt = Attempt(
            actor=self.actor or NOBODY,
            action=self.action,
            targets=self.targets,
            options=self.options,
            dice=self.dice,
            area=self.area,
        )
        return (attempt,)


class Roll(Command, frozen=True, kw_only=True, tag="roll"):
    """Roll a dice expression. Typed faces go under `roll`, `roll.2`... for each group of dice."""

    expression: str
    """It may hold a reason too, after `#` or in plain words."""
    actor: Id | None = None
    dice: Faces = {}
    secrecy: Secrecy = Secrecy.PUBLIC
    to: SeatIds = ()
    """Further seats that see it. With any, the roll is private."""
    label: Label = ""


class AskRoll(Command, frozen=True, kw_only=True, tag="ask_roll"):
    """Ask the players of these characters for a roll, on the GM's terms."""

    characters: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=limits.TARGETS)]
    action: Id
    options: Values = {}
    secrecy: Secrecy | None = None
    label: Label = ""


class AnswerRoll(Command, frozen=True, kw_only=True, tag="answer_roll"):
    """Answer a question. With the last answer that it waits for, the act is rolled."""

    request: Id
    options: Values = {}
    """Those of one of the choices of `get_asked_roll`. By default, the usual one."""
    dice: Faces = {}


class CancelRoll(Command, frozen=True, kw_only=True, tag="cancel_roll"):
    """Withdraw the act that a question is about. A player may only decline an opposed test."""

    request: Id


class Reveal(Command, frozen=True, kw_only=True, tag="reveal"):
    """Make a secret roll public."""

    entry: Id


class Undo(Command, frozen=True, kw_only=True, tag="undo"):
    entry: Id
    through: bool = False
    """Also undo the later entries that stand in the way."""
    listed: Annotated[tuple[Id, ...], Meta(max_length=limits.LOG_PAGE)] | None = None
    """The `conflicts` that the user was shown. If there are others by now, it is refused again."""


class Redo(Command, frozen=True, kw_only=True, tag="redo"):
    entry: Id
    """An undone entry; or an undo's own entry, to redo all that it undid."""
