"""A table at one moment: its journaled state, and the seats and board kept beside it."""

import math
from collections.abc import Callable, Iterable

from msgspec import Struct, field
from msgspec.structs import replace

from bridge.protocol.base import BUILTIN_SCENE, Kind, Role
from bridge.protocol.commands.board import Position, TokenSize
from bridge.protocol.fog import Fog
from bridge.protocol.views import MapView, PersonView
from bridge.table.fog import covers
from bridge.table.state import State
from rules.core.game import AnyGame
from rules.core.status import Status

BLANK_MAP_SHAPE = 2 / 3
"""The height of a map that has no image, over its width."""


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
    """Only another tabletop's fog hides it. `tabletop_fog.py` decides whether it is `hidden`."""
    present: bool = True
    """False once deleted in a tabletop. It is remembered, since that can be undone there."""
    size: TokenSize = 1


class Scene(Struct, frozen=True, kw_only=True):
    """A scene of the built-in table. Its tokens are those that bear its id."""

    name: str = ""
    map: MapView = MapView()
    archived: bool = False
    fog: Fog = ()
    arrival: Position | None = None


class MapImage(Struct, frozen=True):
    """What a table needs to know of a stored image to use it as a map."""

    width: int
    height: int
    """In pixels, as it is seen upright."""
    lossy: bool
    divisible: bool
    """It can be cut into pieces within the memory that images are allowed."""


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
    people: dict[str, PersonView] = {}
    """The NPCs that the players have met, as they last saw them."""
    watched: bool = False
    """A player was connected at the last command, so `people` has all those in sight."""
    statuses: dict[str, Status] = {}
    """Each character's gauges and conditions."""
    visible: frozenset[str] = frozenset()
    """The characters that every player knows of."""
    elsewhere: frozenset[str] = frozenset()
    """The characters whose tokens are all on scenes where the players are not."""
    under_fog: frozenset[str] = frozenset()
    """The tokens whose centre is under the fog of a built-in scene."""
    map_images: dict[str, MapImage] = {}
    """The scenes' images, by id. One that is missing or damaged is left out."""

    def map_image(self, scene: str) -> MapImage | None:
        return self.map_images.get(self.scenes[scene].map.image or "")

    def rows(self, scene: str) -> float:
        """How many cells a scene's map is high."""
        columns, image = self.scenes[scene].map.columns, self.map_image(scene)
        return float(
            columns * image.height / image.width if image else math.ceil(columns * BLANK_MAP_SHAPE)
        )

    def with_map_images(self, find: Callable[[str], MapImage | None]) -> "Table":
        """The table with `map_images` filled in, from the store."""
        ids = {scene.map.image for scene in self.scenes.values()}
        found = {id_: self.map_images.get(id_) or find(id_) for id_ in ids if id_}
        return replace(self, map_images={id_: image for id_, image in found.items() if image})

    def is_covered(self, token: str) -> bool:
        """Whether fog keeps a token from the players. It never does a player character's."""
        if token not in self.under_fog:
            return False
        character = self.state.characters.get(self.tokens[token].character or "")
        return character is None or character.kind is not Kind.PC

    def is_concealed(self, token: str) -> bool:
        """Whether a token is hidden, or covered by fog."""
        return self.tokens[token].hidden or self.is_covered(token)

    def is_off_show(self, scene: str) -> bool:
        """Whether this is a scene of the built-in table that only GMs may see."""
        return scene in self.scenes and scene != self.active_scenes.shown

    def current_scenes(self) -> tuple[str, ...]:
        """The scenes where the players are. Until told, the one on show and every tabletop's."""
        if self.active_scenes.current is not None:
            return self.active_scenes.current
        reported = {token.scene for token in self.tokens.values()} - self.scenes.keys()
        return (self.active_scenes.shown, *sorted(reported))

    def current_tokens(self) -> dict[str, Token]:
        """The tokens of the scenes where the players are, concealed ones included."""
        current = set(self.current_scenes())
        return {
            id_: token
            for id_, token in self.tokens.items()
            if token.present and token.scene in current
        }

    def images_in_use(self) -> set[str]:
        portraits = (character.portrait for character in self.state.characters.values())
        maps = (scene.map.image for scene in self.scenes.values())
        faces = (person.portrait for person in self.people.values())
        pictures = (document.image for document in self.state.documents.values())
        return set(filter(None, (*maps, *portraits, *pictures, *faces)))

    def derived(self) -> "Table":
        """The table with `statuses`, `under_fog`, `visible` and `elsewhere` worked out."""
        table = replace(self, under_fog=self._under_fog(self.tokens))
        return replace(table._with_presence(), statuses=self._statuses(self.state.characters))

    def derived_from(self, before: "Table", characters: list[str], tokens: list[str]) -> "Table":
        """The same as `derived`, given that only these characters and tokens have changed."""
        table = self._with_fog_from(before, tokens)
        stale = any(before.flags(id_) != self.flags(id_) for id_ in characters) or any(
            _unplaced(before.tokens.get(id_)) != _unplaced(self.tokens.get(id_)) for id_ in tokens
        )
        if stale or table is not self or self.active_scenes != before.active_scenes:
            table = table._with_presence()
        return replace(table, statuses=self._statuses(characters))

    def flags(self, id_: str) -> object:
        """The fields of a character that bear on who sees it, and as whom. None if it is gone."""
        found = self.state.characters.get(id_)
        return found and (found.kind, found.archived, found.revealed, found.open, found.public_name)

    def _statuses(self, changed: Iterable[str]) -> dict[str, Status]:
        statuses = self.statuses.copy()
        for id_ in changed:
            if character := self.state.characters.get(id_):
                statuses[id_] = self.game.status(character.sheet)
            else:
                del statuses[id_]
        return statuses

    def _with_fog_from(self, before: "Table", tokens: list[str]) -> "Table":
        """The table with `under_fog` brought up to date. It is the same object if that was so."""
        if self.scenes is not before.scenes:
            edited = {id_ for id_, each in self.scenes.items() if each != before.scenes.get(id_)}
            tokens = tokens + [id_ for id_, each in self.tokens.items() if each.scene in edited]
        covered = self._under_fog(tokens)
        if covered == self.under_fog.intersection(tokens):
            return self
        return replace(self, under_fog=self.under_fog.difference(tokens) | covered)

    def _under_fog(self, tokens: Iterable[str]) -> frozenset[str]:
        return frozenset(
            id_
            for id_ in tokens
            if (token := self.tokens.get(id_))
            and (scene := self.scenes.get(token.scene))
            and covers(scene.fog, token.x, token.y)
        )

    def _with_presence(self) -> "Table":
        current = self.current_tokens()
        placed = {each.character for each in self.tokens.values() if each.present}
        away = placed - {token.character for token in current.values()}
        elsewhere = frozenset(id_ for id_ in self.state.characters if id_ in away)
        return replace(self, visible=self._visible(current), elsewhere=elsewhere)

    def _visible(self, tokens: dict[str, Token]) -> frozenset[str]:
        # A token left behind on the built-in board must not betray one hidden in a tabletop.
        in_tabletop = {each.character for each in tokens.values() if each.scene not in self.scenes}
        shown = {
            token.character
            for id_, token in tokens.items()
            if not self.is_concealed(id_)
            and (token.scene not in self.scenes or token.character not in in_tabletop)
        }
        return frozenset(
            id_
            for id_, character in self.state.characters.items()
            if character.in_play
            and (character.kind is Kind.PC or character.revealed or id_ in shown)
        )


def _unplaced(token: Token | None) -> Token | None:
    """A token without its position, which bears on who sees it only through the fog."""
    return token and replace(token, x=0, y=0)
