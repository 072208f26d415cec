"""The one function that decides which images a seat may see."""

from bridge.table.audience import Audience
from bridge.table.journal import Journal
from bridge.table.people import people_views
from bridge.table.pieces import whole_image_on_show
from bridge.table.table import Table
from bridge.table.view.documents import has_document
from bridge.table.view.sight import sight_of


def may_see_image(table: Table, audience: Audience, journal: Journal, image: str) -> bool:
    """Whether a seat may fetch an image, and so also put it to a use of its own."""
    if table.game.portrait_path(image):
        return True
    uploader = journal.uploader(image)
    return uploader is not None and (
        audience.gm
        or uploader == audience.seat
        or image == whole_image_on_show(table)
        or any(
            character.portrait == image and sight_of(table, audience, id_)
            for id_, character in table.state.characters.items()
        )
        or any(person.portrait == image for person in people_views(table))
        or any(
            document.image == image and has_document(audience, document)
            for document in table.state.documents.values()
        )
    )
