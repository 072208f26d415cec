"""What the reader's stages hand on: lines, then labelled values, then characters and remarks."""

from enum import Enum

from msgspec import Struct

from bridge.protocol.base import Kind, Values
from bridge.protocol.exchange import Remark
from rules.core.game import AnyGame
from rules.core.text import Text, say

QUOTED_LENGTH = 60
REMARKS = 100
Arg = str | int | Text

Role = Enum(
    "Role", "NAME KIND NUMBER DERIVED CHOICE FLAG TEXT PROSE MARK SKILLS STORY SECRET HEADING OTHER"
)
"""What a label introduces. When it has several meanings, they are tried in this order."""
NUMERIC = (Role.NUMBER, Role.DERIVED)


class Line(Struct, frozen=True):
    """A line of text without its markup, or a spreadsheet's row with tabs between its cells."""

    number: int
    text: str
    cells: tuple[str, ...] = ()
    lead: str = ""
    """Its first words, if they are in bold or the like."""
    rule: bool = False
    quoted: str | None = None
    """In a `[quote]`, the line word for word."""
    role: Role | None = None
    """What its markup or its column says it is, whatever its words: a secret, say."""
    numbers: tuple[int, ...] = ()
    """The line of each cell, if it was a column of a table that lay sideways."""

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


class Source(Struct, frozen=True):
    """A piece of the file."""

    line: int
    text: str

    @property
    def quoted(self) -> str:
        text = " ".join(self.text[: 2 * QUOTED_LENGTH].split())
        return text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}…"


class Meaning(Struct, frozen=True):
    role: Role
    id: str = ""

    def of(self, text: str, source: Source, doubt: str = "") -> "Value":
        return Value(self.role, text, source, self.id, doubt)


class Value(Struct, frozen=True):
    """A piece of text, and what its label, column or heading says it is."""

    role: Role
    text: str
    source: Source
    id: str = ""
    doubt: str = ""
    """The key of a message, if its role is not certain."""


class Found(Struct, frozen=True):
    """One character: the values that the file gives, all valid, and where each was typed."""

    name: str
    values: Values
    kind: Kind | None
    gm_notes: str
    remarks: tuple[Remark, ...]
    sources: dict[str, Source] = {}


class Findings(Struct, frozen=True):
    game: AnyGame
    characters: tuple[Found, ...]
    remarks: tuple[Remark, ...] = ()


class Remarks:
    """The remarks on one sheet, and the lines that go to its notes."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self.all: list[Remark] = []
        self._noted: dict[Source, int] = {}

    def doubt(self, source: Source, why: str, field: str | None, **args: Arg) -> None:
        """A point to check. `why` is a message, which quotes the source as `text`."""
        self.all.append(Remark(source.line, say(why, text=source.quoted, **args), True, field))

    def note(self, source: Source, why: str = "", field: str | None = None, **args: Arg) -> None:
        """Puts a source in the notes, once. With a reason, that is a point to check too."""
        text = say(why or "reading-kept", text=source.quoted, **args)
        if source not in self._noted:
            self._noted[source] = len(self.all)
            self.notes.append(source.text)
            self.all.append(Remark(source.line, text, bool(why), field))
        elif not self.all[self._noted[source]].doubt:
            self.all[self._noted[source]] = Remark(source.line, text, bool(why), field)

    def figure(self, source: Source, field: str, value: int, book: range, *, alone: bool) -> None:
        """The one rule for a figure that is kept: no doubt if alone, and in the book's range."""
        if not alone:
            self.note(source, "reading-first-number", field, value=value)
        elif value not in book:
            self.doubt(source, "reading-unusual", field, value=value, low=book[0], high=book[-1])

    def sorted(self) -> tuple[Remark, ...]:
        """In the file's order. If there are too many, doubts are the last to go."""
        shown = sorted(self.all, key=lambda remark: not remark.doubt)[:REMARKS]
        shown.sort(key=lambda remark: remark.line or 0)
        more = say("reading-more", count=len(self.all) - REMARKS)
        return (*shown, Remark(None, more, doubt=False)) if self.all[REMARKS:] else tuple(shown)
