"""Documents: a title, a text and a picture, which are the GM's alone until they are shown."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from bridge.protocol import limits
from bridge.protocol.base import Command, Id, Name, Query, SeatIds, Values
from bridge.protocol.queries import Answer
from bridge.protocol.views import DocumentView

SomeSeats = Annotated[SeatIds, Meta(min_length=1)]


class SaveDocument(Command, frozen=True, kw_only=True, tag="save_document"):
    """Make a document, or change what is given of one. Those who have it get the change."""

    document: Id | None = None
    """The document to edit. Left out, the receipt's `created` holds a new one's id."""
    title: Name | UnsetType = UNSET
    """A new document needs one."""
    text: Annotated[str, Meta(max_length=limits.DOCUMENT_LENGTH)] | UnsetType = UNSET
    image: Id | UnsetType | None = UNSET
    replaces: Values = {}
    """The `title`, `text` and `image` that the edit started from. If one has changed since, the
    edit is refused."""


class ShowDocument(Command, frozen=True, kw_only=True, tag="show_document"):
    """Give a document to players, who keep it. It opens for them, even if they had it already."""

    document: Id
    to: SomeSeats | None = None
    """Left out, everyone gets it, including those who join the table later."""


class WithdrawDocument(Command, frozen=True, kw_only=True, tag="withdraw_document"):
    """Take a document back from players."""

    document: Id
    seats: SomeSeats | None = None
    """Left out, from everyone."""


class MoveDocument(Command, frozen=True, kw_only=True, tag="move_document"):
    document: Id
    before: Id | None = None
    """The document that it goes in front of. Left out, it goes last."""


class DeleteDocument(Command, frozen=True, kw_only=True, tag="delete_document"):
    document: Id


class GetDocuments(Query, frozen=True, kw_only=True, tag="get_documents"):
    """The documents that this seat has, with their text."""

    only: Annotated[tuple[Id, ...], Meta(max_length=limits.DOCUMENTS)] | None = None


class DocumentText(DocumentView, frozen=True, kw_only=True):
    text: str


class Documents(Answer, frozen=True, kw_only=True, tag="documents"):
    documents: tuple[DocumentText, ...]
