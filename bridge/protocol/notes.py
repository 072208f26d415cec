"""Notes in the log, and searching the log."""

from typing import Annotated, Literal

from msgspec import Meta

from bridge.protocol import limits
from bridge.protocol.base import Command, Id, Language, Query, SeatIds
from bridge.protocol.cards import Card
from bridge.protocol.queries import Answer

CardKind = Literal["note", "document", "roll", "fight", "sheet", "clock"]


class PostNote(Command, frozen=True, kw_only=True, tag="post_note"):
    """Write in the log. Undoing the entry withdraws the note, which its author may do too."""

    text: Annotated[str, Meta(max_length=limits.POST_LENGTH)] = ""
    heading: bool = False
    """For a GM: the text is a scene's heading."""
    actor: Id | None = None
    """For a GM: the character who says it."""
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
