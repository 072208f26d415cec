"""Notes in the log, searching the log, and the GM's page of private notes."""

from typing import Annotated, Literal

from msgspec import Meta

from bridge.protocol import limits
from bridge.protocol.base import Command, Id, Language, Query, SeatIds
from bridge.protocol.cards import Card
from bridge.protocol.queries import Answer

CardKind = Literal["note", "picture", "roll", "fight", "sheet", "clock"]
Page = Annotated[str, Meta(max_length=limits.GM_NOTES_LENGTH)]


class PostNote(Command, frozen=True, kw_only=True, tag="post_note"):
    """Write in the log. Undoing the entry withdraws the note, which its author may do too."""

    text: Annotated[str, Meta(max_length=limits.POST_LENGTH)] = ""
    image: Id | None = None
    """For a GM: an uploaded picture, handed out to the note's readers."""
    heading: bool = False
    """For a GM: the text is a scene's heading."""
    to: SeatIds | None = None
    """The seats that read it, besides its author and the GMs. Left out, everyone does."""


class GetMatches(Query, frozen=True, kw_only=True, tag="get_matches"):
    """Find the latest cards that meet all the conditions given. One request reads only so many."""

    words: Annotated[str, Meta(max_length=limits.SEARCH_LENGTH)] = ""
    """Each must be on the card, as the seat reads it, whatever its case and accents."""
    character: Id | None = None
    kind: CardKind | None = None
    language: Language = "fr"
    before: Id | None = None
    """An answer's `earlier`, to go on from there."""
    limit: Annotated[int, Meta(ge=1, le=limits.LOG_PAGE)] = 50


class Matches(Answer, frozen=True, kw_only=True, tag="matches"):
    cards: tuple[Card, ...]
    """The latest first."""
    earlier: str | None
    """The last card that was read, unless the search has reached the start of the log."""


class GetGmNotes(Query, frozen=True, kw_only=True, tag="get_gm_notes"):
    """Ask again whenever an update holds `table`."""


class GmNotes(Answer, frozen=True, kw_only=True, tag="gm_notes"):
    text: str


class EditGmNotes(Command, frozen=True, kw_only=True, tag="edit_gm_notes"):
    """Replace the table's page of notes, which only GMs read."""

    text: Page
    replaces: Page | None = None
    """The text that the edit started from. If it has changed since, the edit is refused."""
