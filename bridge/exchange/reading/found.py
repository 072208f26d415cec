"""What the reader's stages hand on: lines, the meanings of their labels, and characters."""

from enum import Enum
from textwrap import shorten

from msgspec import Struct

from bridge.protocol.base import Kind, Values
from bridge.protocol.exchange import Remark, SourceLine
from rules.core.game import AnyGame

Role = Enum(
    "Role", "NAME KIND NUMBER DERIVED CHOICE TEXT PROSE MARK SKILLS STORY SECRET HEADING OTHER"
)
"""What a label introduces. When it has several meanings, they are tried in this order."""
NUMERIC = (Role.NUMBER, Role.DERIVED)


class HiddenCell(str):
    """The text of a workbook's cell that is not on show."""


class Place(Struct, frozen=True, eq=False):
    """A line of the file, or a cell in a table of characters, as the preview shows it."""

    number: int
    text: str
    position: int  # Its line's index in the file, whose numbers start again in each tab.
    tab: str = ""
    hidden: bool = False


class Line(Struct, frozen=True):
    """A line of text without its markup, or a spreadsheet's row with tabs between its cells."""

    place: Place
    text: str
    cells: tuple[str, ...] = ()
    role: Role | None = None  # What its markup or its column says it is, whatever its words.
    lead: str = ""  # Its first words, if they are in bold or the like; for a cell, its header.
    bullet: bool = False
    rule: bool = False
    quoted: str | None = None  # In a `[quote]`, the line word for word.
    row: Place | None = None  # The character's row, if the line is one of its cells.

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Source(Struct, frozen=True):
    place: Place
    text: str  # A piece of that line.

    @property
    def quoted(self) -> str:
        return shorten(self.text[:99], 60, placeholder="…")


class Meaning(Struct, frozen=True):
    role: Role
    id: str = ""


class Found(Struct, frozen=True):
    """One character: the values that the file gives, all valid, and where each was typed."""

    name: str
    values: Values
    kind: Kind | None
    gm_notes: str
    remarks: tuple[Remark, ...]
    sources: dict[str, Source] = {}
    lines: tuple[SourceLine, ...] = ()
    public_name: str = ""
    public_description: str = ""


class Findings(Struct, frozen=True):
    game: AnyGame
    characters: tuple[Found, ...]
    remarks: tuple[Remark, ...] = ()
    starts: tuple[int, ...] = ()
