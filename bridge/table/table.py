"""A table at one moment: its journaled state, and the seats and board kept beside it."""

from collections.abc import Iterable

from msgspec import Struct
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
    present: bool = True
    """False once deleted in a tabletop. It is remembered, since that can be undone there."""


class Table(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    game: AnyGame
    state: State
    seats: dict[str, Seat] = {}
    tokens: dict[str, Token] = {}
    map: MapView = MapView()
    statuses: dict[str, Status] = {}
    """Each character's gauges and conditions."""
    visible: frozenset[str] = frozenset()
    """The characters that every player knows of."""

    def images_in_use(self) -> set[str]:
        portraits = (character.portrait for character in self.state.characters.values())
        return set(filter(None, (self.map.image, *portraits)))

    def derived(self) -> "Table":
        """The table with `statuses` and `visible` worked out from the rest."""
        return replace(
            self, statuses=self._statuses(self.state.characters), visible=self._visible()
        )

    def derived_from(self, before: "Table", characters: list[str], tokens: list[str]) -> "Table":
        """The same as `derived`, given that only these characters and tokens have changed."""
        stale = any(before.flags(id_) != self.flags(id_) for id_ in characters) or any(
            _unplaced(before.tokens.get(id_)) != _unplaced(self.tokens.get(id_)) for id_ in tokens
        )
        visible = self._visible() if stale else before.visible
        return replace(self, statuses=self._statuses(characters), visible=visible)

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

    def _visible(self) -> frozenset[str]:
        tokens = [token for token in self.tokens.values() if token.present]
        # A token left behind on the built-in board must not betray one hidden in a tabletop.
        elsewhere = {token.character for token in tokens if token.scene != BUILTIN_SCENE}
        shown = {
            token.character
            for token in tokens
            if not token.hidden
            and (token.scene != BUILTIN_SCENE or token.character not in elsewhere)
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
