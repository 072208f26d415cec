"""Bringing sheets in, and taking sheets and the log away."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from bridge.protocol import limits
from bridge.protocol.base import Command, Id, Kind, Language, Name, Part, Query, Values
from bridge.protocol.commands.characters import Description, Notes, PublicName
from bridge.protocol.queries import Answer
from rules.core.fields import ChoiceField, Field, NumberField
from rules.core.text import Text


class GetReading(Query, frozen=True, kw_only=True, tag="get_reading"):
    """Read typed sheets, a spreadsheet (CSV) or exported JSON, in any common encoding."""

    content: bytes
    starts: Annotated[tuple[int, ...], Meta(max_length=limits.IMPORTED)] | None = None
    """Cuts typed sheets apart above these lines, each named by its `position`, and nowhere else."""


class Remark(Struct, frozen=True):
    line: int | None
    text: Text
    doubt: bool = True
    """Something is ambiguous, missing or left out. Otherwise, a line only went to the notes."""
    field: str | None = None
    """The value that it is about: a field's id, `skills.2` for a row, or `@name`, `@kind`,
    `@gm_notes`, `@life` for a gauge, and `@lines` for where the sheet starts or ends."""


class Origin(Struct, frozen=True):
    """The piece of the file that a value was read from."""

    line: int
    text: str


class SourceLine(Struct, frozen=True):
    """A line of a typed sheet, or a cell of a character's row, and what became of it."""

    number: int
    text: str
    fields: tuple[str, ...]
    """Where it went, by the paths that `Remark.field` uses; `@checked` for a figure that agrees
    with the rules. There are none for a heading, or for text that is struck out."""
    position: int | None
    """For `GetReading.starts`. None in a table of characters, which its rows divide."""
    unsure: bool
    """It could belong to the neighbouring sheet."""


class Candidate(Struct, frozen=True, kw_only=True):
    name: str
    kind: Kind | None
    """None if the file does not say."""
    values: Values
    public_name: str = ""
    public_description: str = ""
    gm_notes: str
    summary: tuple[Text, ...]
    """Its scores and its skills, worded. A score that the file lacks has a question mark."""
    remarks: tuple[Remark, ...]
    origins: dict[str, Origin] = {}
    """By the paths that `Remark.field` uses."""
    lines: tuple[SourceLine, ...] = ()
    gauges: tuple[NumberField, ...] = ()
    """Each gauge as a field whose default is the value read, for a GM to correct."""
    own_fields: tuple[ChoiceField, ...] = ()
    """In place of the reading's `fields`, where this sheet has choices of its own: its weapons."""


class Reading(Answer, frozen=True, kw_only=True, tag="reading"):
    characters: tuple[Candidate, ...]
    remarks: tuple[Remark, ...]
    """About lines that belong to no character."""
    fields: tuple[Field, ...] = ()
    """The fields of a sheet that this seat may correct before accepting."""
    starts: tuple[int, ...] = ()
    """Where typed sheets were cut apart, as `GetReading.starts` takes it."""


class Newcomer(Part, frozen=True, kw_only=True):
    name: Name
    kind: Kind = Kind.PC
    values: Values = {}
    public_name: PublicName = ""
    public_description: Description = ""
    gm_notes: Notes = ""
    gauges: dict[str, int] = {}
    """Gauges to set once `values` are applied. Only a GM's count."""


class ImportCharacters(Command, frozen=True, kw_only=True, tag="import_characters"):
    """Make characters, in one entry of the log.

    A player's are theirs, and leave out what only a GM may set: the entry's card lists it.
    """

    characters: Annotated[tuple[Newcomer, ...], Meta(min_length=1, max_length=limits.IMPORTED)]


class GetSheetExport(Query, frozen=True, kw_only=True, tag="get_sheet_export"):
    character: Id
    format: Literal["bbcode", "json", "html"]
    language: Language = "fr"


class SheetExport(Answer, frozen=True, kw_only=True, tag="sheet_export"):
    file_name: str
    content: str


class GetLogExport(Query, frozen=True, kw_only=True, tag="get_log_export"):
    """One evening of the log: the latest run of entries without a long pause."""

    format: Literal["bbcode", "markdown"]
    public: bool = False
    """Only what every player may see, rather than all that this seat sees."""
    dice: bool = True
    recap: bool = False
    """Only the story, in the order in which it was learnt, with each fight in a few lines."""
    before: Id | None = None
    """An answer's `earlier`, for the evening before that one."""
    language: Language = "fr"
    utc_offset: Annotated[int, Meta(ge=1 - 24 * 60, lt=24 * 60)] = 0
    """The minutes by which the reader's clock is ahead of UTC."""


class LogExport(Answer, frozen=True, kw_only=True, tag="log_export"):
    file_name: str
    content: str
    earlier: str | None
