"""The turn tracker and the game clock."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta

from bridge.protocol import limits
from bridge.protocol.base import Command, Id, Part, Values

Minutes = Annotated[int, Meta(ge=1, le=limits.CLOCK_MINUTES)]


class Entrant(Part, frozen=True, kw_only=True):
    character: Id
    options: Values = {}
    face: int | None = None
    """The initiative die, if it was rolled by hand."""


Entrants = Annotated[tuple[Entrant, ...], Meta(max_length=limits.FIGHTERS)]


class StartFight(Command, frozen=True, kw_only=True, tag="start_fight"):
    fighters: Entrants = ()
    """Who fights. By default, the living characters whom players know of, unless elsewhere."""
    share_initiative: bool = False
    """A house rule for this fight: copies of one NPC roll one die, and play one turn together."""


class JoinFight(Command, frozen=True, kw_only=True, tag="join_fight"):
    fighters: Entrants


class LeaveFight(Command, frozen=True, kw_only=True, tag="leave_fight"):
    character: Id


class MoveTurn(Command, frozen=True, kw_only=True, tag="move_turn"):
    turn: Id
    before: Id | None = None
    """The turn that it will precede; none for last."""


class NextTurn(Command, frozen=True, kw_only=True, tag="next_turn"):
    """Pass to the next fighter who is standing. A player may end their own turn."""

    after: Id | None = None
    """The turn that is ending. If it has ended already, this is refused rather than repeated."""


class SetTurn(Command, frozen=True, kw_only=True, tag="set_turn"):
    turn: Id


class NextRound(Command, frozen=True, kw_only=True, tag="next_round"):
    faces: dict[str, int] = {}
    """Initiative dice rolled by hand, by character."""


class EndFight(Command, frozen=True, kw_only=True, tag="end_fight"):
    pass


class AdvanceClock(Command, frozen=True, kw_only=True, tag="advance_clock"):
    minutes: Minutes
    regimens: dict[str, Values] = {}
    """By character, what differs from the regimen that the game proposes."""


class SetClock(Command, frozen=True, kw_only=True, tag="set_clock"):
    """Correct the date. No time passes for the characters."""

    date: Annotated[datetime, Meta(tz=False)]
