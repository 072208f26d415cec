"""A table that is ready to play, for a first look at a game."""

from typing import Generic

from msgspec import Struct

from rules.core.outcome import SheetT
from rules.core.text import Text


class DemoCharacter(Struct, Generic[SheetT], frozen=True, kw_only=True):
    name: str
    sheet: SheetT
    player: bool
    x: float
    y: float
    """The token's centre, in cells from the map's top left corner."""
    hidden: bool = False
    portrait: str | None = None
    """An image's path in the game's folder."""


class DemoDocument(Struct, frozen=True, kw_only=True):
    title: str
    text: str
    shown: bool = False
    """Every player has it."""


class Demo(Struct, Generic[SheetT], frozen=True, kw_only=True):
    name: Text
    map: str
    """An image's path in the game's folder."""
    columns: int
    """How many cells the map is wide."""
    characters: tuple[DemoCharacter[SheetT], ...]
    documents: tuple[DemoDocument, ...] = ()
    fog: tuple[tuple[float, float, float, float], ...] = ()
    """The covered rooms, each by its left, top, right and bottom edges, in cells."""
