"""A table's allowance of images, and each player's share of it."""

from collections.abc import Mapping

from bridge.protocol import limits
from bridge.store.journal_reader import JournalReader
from bridge.table.audience import Audience
from bridge.table.commands.undo import REDO_MARGIN
from bridge.table.table import Table
from rules.core.errors import RefusalError


def images_to_drop(table: Table, journal: JournalReader, sender: Audience, size: int) -> list[str]:
    """The images to delete to make room for a new one. Undo and redo cannot need them."""
    stored = journal.images()
    sizes = {id_: image.size for id_, image in stored.items()}
    in_use = table.images_in_use()
    in_use |= journal.images_of_latest(limits.UNDO_DEPTH + REDO_MARGIN + 1)
    unused = [id_ for id_ in stored if id_ not in in_use]
    dropped = []
    if not sender.gm:
        own = {id_: sizes[id_] for id_ in stored if stored[id_].uploader == sender.seat}
        dropped = _make_room(own, unused, size, limits.SEAT_IMAGES_BYTES, "too_many_own_images")
    for id_ in dropped:
        del sizes[id_]
    return dropped + _make_room(sizes, unused, size, limits.TABLE_IMAGES_BYTES, "too_many_images")


def _make_room(
    sizes: Mapping[str, int], unused: list[str], size: int, limit: int, refusal: str
) -> list[str]:
    """Picks unused images to delete, oldest first, until a new one of `size` fits in `limit`."""
    excess, dropped = sum(map(_counted, sizes.values())) + _counted(size) - limit, []
    for id_ in unused:
        if excess > 0 and id_ in sizes:
            excess -= _counted(sizes[id_])
            dropped.append(id_)
    if excess > 0:
        raise RefusalError(refusal, megabytes=limit // 2**20)
    return dropped


def _counted(size: int) -> int:
    """The size that an image is charged for. Its minimum bounds the number of images."""
    return max(size, limits.TABLE_IMAGES_BYTES // limits.TABLE_IMAGES)
