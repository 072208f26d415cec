"""A table at one moment: its journaled state, and the seats and board kept beside it."""

from collections.abc import Iterable

from msgspec import Struct, field
from msgspec.structs import replace

from bridge.protocol.base import BUILTIN_SCENE, Kind, Role
from bridge.protocol.views import MapView
from bridge.table.state import State
from rules.core.game import AnyGame
from rules.core.status import Status


class Seat(Struct, frozen=True, kw_only=True):
    name: str
    role: Role
    characters: tuple[str, ...] = ()
    key: str | None = None
    links: int = 0


class Token(Struct, frozen=True, kw_only=True):
    scene: str
    x: float
    y: float
    hidden: bool
    character: str | None = None
    floor: int = 0
    fogged: bool = False
    """It is in the fog, and nothing else hides it. `fog.py` decides whether it is `hidden`."""
    present: bool = True
    """False once deleted in a tabletop. It is remembered, since that can be undone there."""


class Scene(Struct, frozen=True, kw_only=True):
    """A scene of the built-in table. Its tokens are those that bear its id."""

    name: str = ""
    map: MapView = MapView()
    archived: bool = False


class ActiveScenes(Struct, frozen=True, kw_only=True):
    """The scenes on which the game is being played."""

    shown: str = BUILTIN_SCENE
    """The built-in table's scene that is on show."""
    current: tuple[str, ...] | None = None
    """The scenes where the players are. None until a scene is shown or reported."""


class Table(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    game: AnyGame
    state: State
    seats: dict[str, Seat] = {}
    tokens: dict[str, Token] = {}
    scenes: dict[str, Scene] = field(default_factory=lambda: {BUILTIN_SCENE: Scene()})
    active_scenes: ActiveScenes = ActiveScenes()
    statuses: dict[str, Status] = {}
    """Each character's gauges and conditions."""
    visible: frozenset[str] = frozenset()
    """The characters that every player knows of."""
    elsewhere: frozenset[str] = frozenset()
    """The characters whose tokens are all on scenes where the players are not."""

    @property
    def map(self) -> MapView:
        """The map of the scene on show."""
        return self.scenes[self.active_scenes.shown].map

    def is_off_show(self, scene: str) -> bool:
        """Whether this is a scene of the built-in table that only GMs may see."""
        return scene in self.scenes and scene != self.active_scenes.shown

    def current_scenes(self) -> tuple[str, ...]:
        """The scenes where the players are. Until told, the one on show and every tabletop's."""
        if self.active_scenes.current is not None:
            return self.active_scenes.current
        reported = {token.scene for token in self.tokens.values()} - self.scenes.keys()
        return (self.active_scenes.shown, *sorted(reported))

    def current_tokens(self) -> list[Token]:
        """The tokens of the scenes where the players are, hidden ones included."""
        current = set(self.current_scenes())
        return [token for token in self.tokens.values() if token.present and token.scene in current]

    def images_in_use(self) -> set[str]:
        portraits = (character.portrait for character in self.state.characters.values())
        maps = (scene.map.image for scene in self.scenes.values())
        pictures = (document.image for document in self.state.documents.values())
        return set(filter(None, (*maps, *portraits, *pictures)))

    def derived(self) -> "Table":
        """The table with `statuses`, `visible` and `elsewhere` worked out from the rest."""
        return replace(self._with_presence(), statuses=self._statuses(self.state.characters))

    def derived_from(self, before: "Table", characters: list[str], tokens: list[str]) -> "Table":
        """The same as `derived`, given that only these characters and tokens have changed."""
        stale = any(before.flags(id_) != self.flags(id_) for id_ in characters) or any(
            _unplaced(before.tokens.get(id_)) != _unplaced(self.tokens.get(id_)) for id_ in tokens
        )
        table = (
            self._with_presence() if stale or self.active_scenes != before.active_scenes else self
        )
        return replace(table, statuses=self._statuses(characters))

    def flags(self, id_: str) -> object:
        """The fields of a character that bear on who sees it. None if there is no such one."""
        found = self.state.characters.get(id_)
        return found and (found.kind, found.archived, found.revealed, found.open)

    def _statuses(self, changed: Iterable[str]) -> dict[str, Status]:
        statuses = self.statuses.copy()
        for id_ in changed:
            if character := self.state.characters.get(id_):
                statuses[id_] = self.game.status(character.sheet)
            else:
                del statuses[id_]
        return statuses

    def _with_presence(self) -> "Table":
        current = self.current_tokens()
        placed = {each.character for each in self.tokens.values() if each.present}
        away = placed - {token.character for token in current}
        elsewhere = frozenset(id_ for id_ in self.state.characters if id_ in away)
        return replace(self, visible=self._visible(current), elsewhere=elsewhere)

    def _visible(self, tokens: list[Token]) -> frozenset[str]:
        # A token left behind on the built-in board must not betray one hidden in a tabletop.
        in_tabletop = {token.character for token in tokens if token.scene not in self.scenes}
        shown = {
            token.character
            for token in tokens
            if not token.hidden
            and (token.scene not in self.scenes or token.character not in in_tabletop)
        }
        return frozenset(
            id_
            for id_, character in self.state.characters.items()
            if character.in_play
            and (character.kind is Kind.PC or character.revealed or id_ in shown)
        )


def _unplaced(token: Token | None) -> Token | None:
    """A token without its position, which has no bearing on who sees it."""
    return token and replace(token, x=0, y=0)
