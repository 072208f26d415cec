"""Writing documents, and choosing who has them."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from bridge.protocol import limits
from bridge.protocol.base import PUBLIC_SEAT, Role, Secrecy
from bridge.protocol.cards import DocumentCard, SettingsCard
from bridge.protocol.codec import encode
from bridge.protocol.documents import (
    DeleteDocument,
    Documents,
    DocumentText,
    GetDocuments,
    MoveDocument,
    SaveDocument,
    ShowDocument,
    WithdrawDocument,
)
from bridge.table.context import Context, Decision
from bridge.table.state import Document
from bridge.table.values import require_unchanged
from bridge.table.view.documents import document_views, in_order
from rules.core.errors import RefusalError
from rules.core.text import say

_EDITED = {name: say(f"field-{name}") for name in ("title", "text", "image")}
"""The fields that `save_document` sets, with the label of each."""


def save(context: Context, command: SaveDocument) -> Decision:
    id_ = command.document or context.env.new_id()
    before = _document(context, id_) if command.document else _blank(context)
    require_unchanged(before, command.replaces, _EDITED)
    given = {name: value for name in _EDITED if (value := getattr(command, name)) is not UNSET}
    after = replace(before, **given)
    after = replace(after, title=" ".join(after.title.split()))
    if not after.title:
        raise RefusalError("document_untitled")
    if after.image and after.image != before.image:
        context.require_image(after.image)
    if after == before:
        return Decision()
    documents = context.state.documents | {id_: after}
    if len(after.text) > len(before.text):
        _require_room(documents)
    if command.document:
        return _recorded(context, documents, "log-document-edited", after)
    return replace(_recorded(context, documents, "log-document-created", after), created=(id_,))


def show(context: Context, command: ShowDocument) -> Decision:
    document, to = _document(context, command.document), context.seat_ids(command.to or ())
    for_all = not to or PUBLIC_SEAT in document.readers
    readers = (PUBLIC_SEAT,) if for_all else tuple(dict.fromkeys(document.readers + to))
    documents = context.state.documents | {command.document: replace(document, readers=readers)}
    card = context.card(
        DocumentCard,
        say("log-document", title=document.title),
        document=command.document,
        to=to,
        secrecy=Secrecy.PRIVATE if to else Secrecy.PUBLIC,
    )
    return Decision(state=replace(context.state, documents=documents), card=card)


def withdraw(context: Context, command: WithdrawDocument) -> Decision:
    document, seats = _document(context, command.document), context.seat_ids(command.seats or ())
    holders = document.readers
    if PUBLIC_SEAT in holders:
        holders = tuple(
            id_ for id_, seat in context.table.seats.items() if seat.role is Role.PLAYER
        )
    readers = tuple(id_ for id_ in holders if id_ not in seats) if seats else ()
    if readers == document.readers:
        return Decision()
    documents = context.state.documents | {command.document: replace(document, readers=readers)}
    return _recorded(context, documents, "log-document-withdrawn", document)


def move(context: Context, command: MoveDocument) -> Decision:
    document, old = _document(context, command.document), in_order(context.state.documents)
    if command.before is not None:
        _document(context, command.before)
    if command.before == command.document:
        return Decision()
    new = [id_ for id_ in old if id_ != command.document]
    new.insert(new.index(command.before) if command.before else len(new), command.document)
    if new == old:
        return Decision()
    documents = context.state.documents.copy()
    for rank, id_ in enumerate(new):
        if documents[id_].rank != rank:
            documents[id_] = replace(documents[id_], rank=rank)
    return _recorded(context, documents, "log-document-moved", document)


def delete(context: Context, command: DeleteDocument) -> Decision:
    document, documents = _document(context, command.document), context.state.documents.copy()
    del documents[command.document]
    return _recorded(context, documents, "log-document-deleted", document)


def get_documents(context: Context, query: GetDocuments) -> Documents:
    stored = context.state.documents
    wanted = stored.keys() if query.only is None else set(query.only)
    documents = tuple(
        DocumentText(**asdict(view), text=stored[view.id].text)
        for view in document_views(context.table, context.audience)
        if view.id in wanted
    )
    return Documents(id=query.id, documents=documents)


def _document(context: Context, id_: str) -> Document:
    if id_ not in context.state.documents:
        raise RefusalError("unknown_document")
    return context.state.documents[id_]


def _blank(context: Context) -> Document:
    """A new document, after all the others."""
    documents = context.state.documents.values()
    if len(documents) >= limits.DOCUMENTS:
        raise RefusalError("too_many_documents", limit=limits.DOCUMENTS)
    return Document(title="", rank=max((each.rank for each in documents), default=-1) + 1)


def _require_room(documents: dict[str, Document]) -> None:
    if len(encode([each.text for each in documents.values()])) > limits.DOCUMENTS_BYTES:
        longest = max(documents.values(), key=lambda each: len(each.text))
        megabytes = limits.DOCUMENTS_BYTES // 2**20
        raise RefusalError("documents_full", megabytes=megabytes, longest=longest.title)


def _recorded(
    context: Context, documents: dict[str, Document], key: str, document: Document
) -> Decision:
    """A change to the documents, of which only GMs get a card."""
    card = context.card(SettingsCard, say(key, title=document.title))
    return Decision(state=replace(context.state, documents=documents), card=card, gm_only=True)
