"""The handshake, and what the bridge sends of its own accord or in reply to a command."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from bridge.protocol.base import Id, Language, Message, Role
from bridge.protocol.cards import Card
from bridge.protocol.second_folder import SecondFolderView
from bridge.protocol.views import (
    BoardView,
    CharacterView,
    DocumentView,
    FightView,
    PersonView,
    QuestionView,
    SeatView,
    TableView,
    TokenView,
)
from rules.core.dice import Throw
from rules.core.fields import Choice, SimpleField
from rules.core.forms import OptionValue
from rules.core.status import ConditionKind, GaugeKind
from rules.core.text import Text


class Hello(Message, frozen=True, kw_only=True, tag="hello"):
    """A client's first frame."""

    protocol: int
    secret: Annotated[str, Meta(max_length=200)]
    language: Language = "fr"
    table: Id | None = None
    """For the owner: the table to sit at. With none, the owner gets the lobby."""
    as_seat: Id | None = None
    """For a GM: a player's seat, or `public`, to have exactly its rights and view."""
    digest: Annotated[str, Meta(max_length=64)] | None = None
    """That of an earlier welcome, whose catalogue and style the client has kept."""


class Ping(Message, frozen=True, kw_only=True, tag="ping"):
    """Tests a quiet connection, for clients that cannot send a websocket ping."""


class Pong(Message, frozen=True, kw_only=True, tag="pong"):
    pass


class GameView(Struct, frozen=True, kw_only=True):
    id: str
    label: Text
    gauges: tuple[GaugeKind, ...]
    conditions: tuple[ConditionKind, ...]
    attack: str
    secret_actions: tuple[str, ...]
    """The actions that are blind, unless a command says otherwise."""
    templates: tuple[Choice, ...]
    portraits: tuple[str, ...]
    """The images of the game's gallery."""
    entry_fields: tuple[SimpleField, ...]
    initiative_throw: Throw
    initiative_each_round: bool
    regimen_fields: tuple[SimpleField, ...]
    night_regimen: dict[str, OptionValue]
    """What to send as each character's regimen for a night's sleep."""
    style: str
    """CSS that gives the module the game's look."""
    line_order: tuple[str, ...] = ()
    """The order in which to show the lines of an attack on one target, by id."""
    gifts: tuple[str, ...] = ()
    """The actions that give something."""
    harm: bool = False
    """It has harm from the world, and healing by a number."""


class Welcome(Message, frozen=True, kw_only=True, tag="welcome"):
    """The bridge's first frame. A snapshot follows, or the lobby."""

    protocol: int
    version: str
    epoch: str
    """Changes when a backup is restored: unanswered commands must then be dropped."""
    seat: str
    name: str
    role: Role
    game: GameView | None
    catalogue: str
    """The Fluent messages that word every text, in the language asked for."""
    digest: str = ""
    """Names the catalogue and the game's style. Both are blank if `hello` gave this digest."""


class Snapshot(Message, frozen=True, kw_only=True, tag="snapshot"):
    """All that the seat sees. It replaces whatever the client held."""

    table: TableView
    clock: str
    """An ISO 8601 date and time, without a zone."""
    characters: tuple[CharacterView, ...]
    tokens: tuple[TokenView, ...]
    board: BoardView
    fight: FightView | None
    requests: tuple[QuestionView, ...]
    """The questions that this seat may answer."""
    seats: tuple[SeatView, ...]
    documents: tuple[DocumentView, ...]
    people: tuple[PersonView, ...]
    """The NPCs whom the players have met and lost sight of. Those in sight are in `characters`."""
    log: tuple[Card, ...]
    """The latest cards, oldest first."""
    more_log: bool


class Update(Message, frozen=True, kw_only=True, omit_defaults=True, tag="update"):
    """What one command changed for the seat. It comes before that command's receipt."""

    characters: tuple[CharacterView, ...] = ()
    """The characters that are new or have changed, if only on their sheets."""
    gone_characters: tuple[str, ...] = ()
    tokens: tuple[TokenView, ...] = ()
    gone_tokens: tuple[str, ...] = ()
    requests: tuple[QuestionView, ...] = ()
    gone_requests: tuple[str, ...] = ()
    lapsed_requests: tuple[QuestionView, ...] = ()
    """Those of the gone that were never answered: they were withdrawn, or lost their cause."""
    card: Card | None = None
    """What has just happened."""
    log: tuple[Card, ...] = ()
    """Earlier cards that were undone, redone or revealed. `at` gives their place."""
    table: TableView | UnsetType = UNSET
    """The table's name and the seat's rights. It is also sent when the rules' settings change,
    since sheets depend on them; and to a GM, when the table's do."""
    clock: str | UnsetType = UNSET
    board: BoardView | UnsetType = UNSET
    fight: FightView | UnsetType | None = UNSET
    seats: tuple[SeatView, ...] | UnsetType = UNSET
    documents: tuple[DocumentView, ...] | UnsetType = UNSET
    people: tuple[PersonView, ...] | UnsetType = UNSET


class BoardPing(Message, frozen=True, kw_only=True, tag="board_ping"):
    """Someone is pointing at a scene that this seat sees."""

    scene: str
    x: float
    y: float
    author: str | None
    """The name of the player's seat; none for a GM."""
    focus: bool
    """Everyone's view is to move to the spot."""


class Presence(Message, frozen=True, kw_only=True, tag="presence"):
    """Who is connected. It is sent to GMs, and again when the address in invitations changes."""

    online: tuple[str, ...]
    """The seats that are connected."""
    desk: str | None
    writer: bool
    """This connection is first in that desk's queue."""


class TableSummary(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    game: str
    archived: bool
    restored: int | None = None
    """For a table made from a table file or a second folder: when, in milliseconds since 1970."""


class Lobby(Message, frozen=True, kw_only=True, tag="lobby"):
    """The list of tables, for the owner away from any table; sent again whenever it changes."""

    games: tuple[Choice, ...]
    tables: tuple[TableSummary, ...]
    second_folder: SecondFolderView


class Receipt(Message, frozen=True, kw_only=True, omit_defaults=True, tag="receipt"):
    """The command is stored."""

    id: str
    entry: str | None = None
    created: tuple[str, ...] = ()
    """The ids of the characters, token, seat, requests or table that it made."""
    link: str | None = None
    """An invitation, or the owner's new link. It is not stored: a repeat's receipt has none."""
    missing_images: int = 0
    """After a restore, how many images could not be found."""
    repeat: bool = False


class Error(Message, frozen=True, kw_only=True, omit_defaults=True, tag="error"):
    """A refusal. Nothing has changed."""

    code: str
    message: str
    """The cause and the cure, in the connection's language."""
    id: str | None = None
    """The request that is refused, if it could be read."""
    conflicts: tuple[Card, ...] = ()
    """For an undo or a redo, the entries that stand in the way."""
    final: bool = False
    """The connection is closing, and the same link will not do better by trying again."""
