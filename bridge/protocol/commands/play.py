"""Rolls, and taking them back."""

from typing import Annotated

from msgspec import Meta

from bridge.protocol import limits
from bridge.protocol.base import Command, Coordinate, Faces, Id, Part, Secrecy, Values

TargetIds = Annotated[tuple[Id, ...], Meta(max_length=limits.TARGETS)]
Label = Annotated[str, Meta(max_length=limits.LABEL_LENGTH, description="The reason for the roll.")]


class Point(Part, frozen=True, kw_only=True):
    """A spot on the ground, in cells."""

    scene: Id
    x: Coordinate
    y: Coordinate
    floor: Annotated[int, Meta(ge=0, le=limits.COORDINATE)] = 0


class Area(Part, frozen=True, kw_only=True):
    """A circle around either a token or a point."""

    token: Id | None = None
    point: Point | None = None
    cells: Annotated[float, Meta(ge=0, le=limits.COORDINATE)]
    """Its radius."""


class Act(Command, frozen=True, kw_only=True, tag="act"):
    """Have a character do one of the game's actions."""

    actor: Id
    action: Id
    targets: TargetIds = ()
    options: Values = {}
    dice: Faces = {}
    secrecy: Secrecy | None = None
    """Who sees the roll. By default, the action decides."""
    area: Area | None = None
    """Where it explodes. Those there whom the seat cannot see are hit too, for the GM's eyes.
    With an area, there may be no target."""
    label: Label = ""


class JointAct(Part, frozen=True, kw_only=True):
    actor: Id
    action: Id
    targets: TargetIds = ()
    options: Values = {}
    dice: Faces = {}
    fallbacks: TargetIds = ()
    """Whom to attack if the target has fallen to an earlier act: the first who is standing."""


class ActTogether(Command, frozen=True, kw_only=True, tag="act_together"):
    """Roll several acts in order, all or nothing, as one entry with one card."""

    acts: Annotated[tuple[JointAct, ...], Meta(min_length=1, max_length=limits.JOINT_ACTS)]
    secrecy: Secrecy | None = None
    """Who sees the card. By default it is blind if any of the actions is."""
    label: Label = ""


class Roll(Command, frozen=True, kw_only=True, tag="roll"):
    """Roll a dice expression. Typed faces go under `roll`, `roll.2`... for each group of dice."""

    expression: str
    """It may hold a reason too, after `#` or in plain words."""
    actor: Id | None = None
    dice: Faces = {}
    secrecy: Secrecy = Secrecy.PUBLIC
    label: Label = ""


class AskRoll(Command, frozen=True, kw_only=True, tag="ask_roll"):
    """Ask the players of these characters for a roll, on the GM's terms."""

    characters: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=limits.TARGETS)]
    action: Id
    options: Values = {}
    secrecy: Secrecy | None = None
    label: Label = ""


class AnswerRoll(Command, frozen=True, kw_only=True, tag="answer_roll"):
    request: Id
    dice: Faces = {}
    defence: Id | None = None
    """Against a waiting attack, one of the choices of `get_defences`. By default, the best."""
    options: Values = {}
    """Otherwise, those of one of the choices of `get_asked_roll`, such as a talent."""


class CancelRoll(Command, frozen=True, kw_only=True, tag="cancel_roll"):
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
