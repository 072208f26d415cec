"""The requests that store nothing, each followed by its answer."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from bridge.protocol import limits
from bridge.protocol.access import Exposure
from bridge.protocol.base import Id, Message, Query, Values
from bridge.protocol.cards import Card, Effect
from bridge.protocol.commands.play import Attempt, Attempts
from bridge.protocol.commands.time import Minutes
from rules.core.dice import Throw
from rules.core.forms import ActionForm, Form
from rules.core.odds import Chance, Odds
from rules.core.text import Text


class Answer(Message, frozen=True, kw_only=True):
    """The reply to a query. Its type is the query's, without `get_`."""

    id: str


class GetSheet(Query, frozen=True, kw_only=True, tag="get_sheet"):
    character: Id
    draft: Values = {}
    """Unsaved edits, to see their budgets and warnings."""


class Sheet(Answer, frozen=True, kw_only=True, tag="sheet"):
    """A character's sheet, good until an update lists the character or the table."""

    character: str
    form: Form
    values: Values
    gm_notes: str | None


class GetGmActions(Query, frozen=True, kw_only=True, tag="get_gm_actions"):
    """What a GM can do with an `act` that has no actor: harm, healing and gifts."""


class GmActions(Answer, frozen=True, kw_only=True, tag="gm_actions"):
    actions: tuple[ActionForm, ...]


class GetPreviews(Query, frozen=True, kw_only=True, tag="get_previews"):
    """The dice and the odds of each of these attempts, as if it were the only one."""

    attempts: Annotated[tuple[Attempt, ...], Meta(max_length=limits.PREVIEWS)]


class Preview(Struct, frozen=True):
    targets: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()
    """The dice that this seat may type in."""
    odds: tuple[Odds | None, ...] = ()
    """One for each target, or one alone if there is none. Null where there are no odds to give,
    or where they would give a secret away."""
    refusal: Text | None = None
    """Why the attempt would be refused."""
    secret: bool = False
    """The action has odds, and some are withheld from this seat."""


class Previews(Answer, frozen=True, kw_only=True, tag="previews"):
    previews: tuple[Preview, ...]


class GetJointOdds(Query, frozen=True, kw_only=True, tag="get_joint_odds"):
    """What these attacks may do to everyone whom they may strike, if rolled as one act."""

    attempts: Attempts


class VictimOdds(Struct, frozen=True):
    target: str
    aimed: int
    """How many of the attacks are aimed at it. With none, it is struck only if another falls."""
    odds: Odds | None
    """The chance of ending down, and the life lost. Null if there are too many cases to count."""


class JointOdds(Answer, frozen=True, kw_only=True, tag="joint_odds"):
    victims: tuple[VictimOdds, ...]


class GetThrows(Query, frozen=True, kw_only=True, tag="get_throws"):
    """The dice of a free roll that this seat may type in."""

    expression: str


class Throws(Answer, frozen=True, kw_only=True, tag="throws"):
    throws: tuple[Throw, ...]


class GetAskedRoll(Query, frozen=True, kw_only=True, tag="get_asked_roll"):
    """The terms of a question, and the ways to answer it."""

    request: Id


class AnswerChoice(Struct, frozen=True):
    label: Text | None
    """Null for the roll as it was asked."""
    options: Values
    """What `answer_roll` sends to make this choice."""
    hint: Text | None
    chance: Chance | None
    """That the asked character's own roll succeeds."""
    odds: Odds | None
    """The other side's, if it makes one attempt and this seat may see its figures."""
    throws: tuple[Throw, ...]
    """The dice that this seat may type in."""


class AskedRoll(Answer, frozen=True, kw_only=True, tag="asked_roll"):
    """A player gets neither the difficulty nor the chances of a blind roll."""

    difficulty: Text | None
    choices: tuple[AnswerChoice, ...]
    """The usual one comes first."""


class GetClockPreview(Query, frozen=True, kw_only=True, tag="get_clock_preview"):
    minutes: Minutes
    regimens: dict[str, Values] = {}


class Prospect(Struct, frozen=True):
    character: str
    regimen: Values
    effect: Effect | None
    dies: bool
    notes: tuple[Text, ...] = ()
    """What the span brings that no gauge shows, such as a payment."""


class ClockPreview(Answer, frozen=True, kw_only=True, tag="clock_preview"):
    clock: str
    prospects: tuple[Prospect, ...]
    """One for each living character."""


class GetSettings(Query, frozen=True, kw_only=True, tag="get_settings"):
    pass


class SettingsPage(Struct, frozen=True):
    id: Literal["table", "rules"]
    form: Form
    values: Values


class Settings(Answer, frozen=True, kw_only=True, tag="settings"):
    pages: tuple[SettingsPage, ...]


class GetHouseValues(Query, frozen=True, kw_only=True, tag="get_house_values"):
    """The game's settings at this table, for any seat. Lists, such as weapons, are left out."""


class HouseValues(Answer, frozen=True, kw_only=True, tag="house_values"):
    values: dict[str, Text]


class GetLog(Query, frozen=True, kw_only=True, tag="get_log"):
    before: Id | None = None
    limit: Annotated[int, Meta(ge=1, le=limits.LOG_PAGE)] = 50


class Log(Answer, frozen=True, kw_only=True, tag="log"):
    cards: tuple[Card, ...]
    """Oldest first."""
    more: bool


class GetCards(Query, frozen=True, kw_only=True, tag="get_cards"):
    entries: Annotated[tuple[Id, ...], Meta(max_length=limits.LOG_PAGE)]


class Cards(Answer, frozen=True, kw_only=True, tag="cards"):
    cards: tuple[Card, ...]
    """Those of the entries that exist for this seat."""


class GetDesk(Query, frozen=True, kw_only=True, tag="get_desk"):
    """Queue to be the one GM connection that writes to a tabletop, leaving any other queue."""

    name: Id | None


class Desk(Answer, frozen=True, kw_only=True, tag="desk"):
    writer: bool
    """This connection is first in the queue. Presence messages tell of later changes."""


class GetReach(Query, frozen=True, kw_only=True, tag="get_reach"):
    pass


class Reach(Answer, frozen=True, kw_only=True, tag="reach"):
    exposure: Exposure
    """Who can open an invitation: this computer, the local network, or anyone."""
    address: str
    """What invitations start with."""
    chosen: bool
    """The GM set that address; otherwise it is the tunnel's, or where the bridge listens."""


class GetBackups(Query, frozen=True, kw_only=True, tag="get_backups"):
    table: Id


class Backup(Struct, frozen=True, omit_defaults=True):
    id: str
    number: int
    """Its rank among the table's backups, from 1. It is 0 for one of format 1."""
    at: int
    """Milliseconds since 1970."""
    before_restore: bool = False
    """It holds the table as it was just before another backup was restored."""


class Backups(Answer, frozen=True, kw_only=True, tag="backups"):
    backups: tuple[Backup, ...]
    """The latest first."""
