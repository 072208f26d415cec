"""The documents that a seat has."""

from collections.abc import Mapping

from bridge.protocol.base import PUBLIC_SEAT
from bridge.protocol.views import DocumentView
from bridge.table.audience import Audience
from bridge.table.state import Document
from bridge.table.table import Table
from bridge.table.text_patch import digest_of


def has_document(audience: Audience, document: Document) -> bool:
    """The one function that decides whether a seat may read a document."""
    return audience.gm or PUBLIC_SEAT in document.readers or audience.seat in document.readers


def in_order(documents: Mapping[str, Document]) -> list[str]:
    return sorted(documents, key=lambda id_: (documents[id_].rank, id_))


def document_views(table: Table, audience: Audience) -> tuple[DocumentView, ...]:
    documents = table.state.documents
    return tuple(
        DocumentView(
            id=id_,
            title=document.title,
            image=document.image,
            revision=digest_of(document.text),
            readers=document.readers if audience.gm else (),
        )
        for id_ in in_order(documents)
        if has_document(audience, document := documents[id_])
    )
