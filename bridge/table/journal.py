"""What the journal keeps of a command, and how a table looks its past up."""

from collections.abc import Iterator
from typing import Protocol

from msgspec import Struct

from bridge.protocol.cards import Card
from bridge.table.audience import Audience
from bridge.table.changes import Change, images_in
from bridge.table.table import MapImage


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    at: int
    seat: str
    changes: tuple[Change, ...] = ()
    card: Card | None = None
    """The card as the GM sees it. An undo, a redo or a reveal has none, and shows on others."""
    gm_only: bool = False
    """The card is about the GM's preparation, and is never for players."""
    hidden: tuple[str, ...] = ()
    """The card's characters that players did not know of at the time."""
    public_names: dict[str, str] = {}
    """The names that players then got for the card's characters, where those had one."""
    act: str | None = None
    """The waiting act that it announces, answers or rolls, unless the GM asked for that one."""
    undoes: tuple[str, ...] = ()
    redoes: tuple[str, ...] = ()
    reveals: tuple[str, ...] = ()

    def images(self) -> set[str]:
        """The images that an undo or a redo of it puts back."""
        return set(images_in(self.changes))


class Logged(Struct, frozen=True):
    """An entry, with what later entries have made of it."""

    entry: Entry
    undone: bool = False
    revealed: bool = False


class Journal(Protocol):
    """What is stored of one table beyond its present state."""

    def find(self, entry: str) -> Logged | None: ...

    def before(self, entry: str | None, audience: Audience) -> Iterator[Logged]:
        """Earlier entries, or all of them, the latest first.

        Those that the seat cannot see may be left out, and still have to be filtered.
        """

    def after(self, entry: str) -> Iterator[Logged]:
        """Later entries, in order."""

    def uploader(self, image: str) -> str | None:
        """The seat that uploaded an image; empty if that is not known. None if it is missing."""

    def map_image(self, image: str) -> MapImage | None:
        """An image's measurements. None if it is missing or damaged."""
