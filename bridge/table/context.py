"""What a request is handled with, and what a command's handler decides."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bridge.protocol.cards import BaseCard, Card, Who
from bridge.protocol.views import PersonView, Rights
from bridge.table.audience import Audience, rights_of
from bridge.table.changes import changed_keys
from bridge.table.journal import Journal, Logged
from bridge.table.state import Character, State
from bridge.table.table import ActiveScenes, Scene, Seat, Table, Token
from bridge.table.view.images import may_see_image
from bridge.table.view.names import name_for
from bridge.table.view.sight import Sight, sight_of
from rules.core.dice import Dice
from rules.core.errors import RefusalError
from rules.core.game import AnyGame
from rules.core.text import Text

CardT = TypeVar("CardT", bound=BaseCard)


class Environment(Struct, frozen=True):
    """All that a table needs from outside."""

    journal: Journal
    dice: Dice
    new_id: Callable[[], str]
    now: Callable[[], int]
    """Milliseconds since 1970."""


class Context(Struct, frozen=True):
    table: Table
    audience: Audience
    env: Environment
    online: frozenset[str] = frozenset()
    """The seats that are connected, if only through a GM's relay."""
    watched: bool = False
    """A player is connected. A GM who looks through a player's seat is not one."""

    @property
    def game(self) -> AnyGame:
        return self.table.game

    @property
    def state(self) -> State:
        return self.table.state

    @property
    def rights(self) -> Rights:
        return rights_of(self.table, self.audience)

    def with_state(self, state: State) -> "Context":
        """The context of a further step within the same command."""
        edited = changed_keys(self.state.characters, state.characters)
        table = replace(self.table, state=state).derived_from(self.table, edited, [])
        return replace(self, table=table)

    def character(self, id_: str) -> Character:
        """A character that the seat knows of. A hidden one is refused as if it did not exist."""
        if sight_of(self.table, self.audience, id_) is Sight.NOTHING:
            raise RefusalError("unknown_character")
        return self.state.characters[id_]

    def name_of(self, id_: str) -> str:
        """A character's name as the seat knows it, for a refusal."""
        return name_for(self.character(id_), sight_of(self.table, self.audience, id_))

    def in_play(self, id_: str) -> Character:
        character = self.character(id_)
        if not character.in_play:
            raise RefusalError("not_in_play", name=self.name_of(id_))
        return character

    def scene_id(self, id_: str | None) -> str:
        """The id of a built-in scene that the seat knows of; by default, of the one on show."""
        shown = self.table.active_scenes.shown
        if id_ not in (None, shown) and not (self.audience.gm and id_ in self.table.scenes):
            raise RefusalError("unknown_scene")
        return id_ or shown

    def require_image(self, id_: str) -> None:
        """Refuses an image that the seat may not see, as if it did not exist."""
        if not may_see_image(self.table, self.audience, self.env.journal, id_):
            raise RefusalError("unknown_image")

    def seat_ids(self, ids: tuple[str, ...]) -> tuple[str, ...]:
        """These seats, each once. One that the table lacks is refused."""
        if any(id_ not in self.table.seats for id_ in ids):
            raise RefusalError("unknown_seat")
        return tuple(dict.fromkeys(ids))

    def who(self, id_: str) -> Who:
        return Who(id_, self.state.characters[id_].name)

    def card(self, kind: type[CardT], title: Text, **details: Any) -> CardT:
        return kind(
            id=self.env.new_id(),
            at=self.env.now(),
            title=title,
            author=None if self.audience.gm else self.audience.name,
            **details,
        )


class Decision(Struct, frozen=True, kw_only=True):
    """What a command changes. Whatever is left out stays as it is."""

    state: State | None = None
    card: Card | None = None
    gm_only: bool = False
    act: str | None = None
    """See `Entry.act`."""
    answers: str | None = None
    """The question that it answers. Any other that it closes has lapsed."""
    undoes: tuple[Logged, ...] = ()
    redoes: tuple[Logged, ...] = ()
    reveals: tuple[Logged, ...] = ()

    name: str | None = None
    seats: dict[str, Seat] | None = None
    tokens: dict[str, Token] | None = None
    scenes: dict[str, Scene] | None = None
    active_scenes: ActiveScenes | None = None
    people: dict[str, PersonView] | None = None

    created: tuple[str, ...] = ()
    invite: str | None = None
    """The seat that gets a new link."""
    revoke: str | None = None
    """The seat whose links end."""
