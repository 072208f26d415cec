"""A table's allowance of images, and each player's share of it."""

from collections.abc import Mapping
from functools import reduce
from heapq import nlargest
from math import ceil

from bridge.protocol import limits
from bridge.store.journal_reader import JournalReader
from bridge.table.audience import Audience
from bridge.table.commands.undo import REDO_MARGIN
from bridge.table.table import Table
from rules.core.errors import RefusalError
from rules.core.text import Text, say, verbatim

_MB = 2**20
_LARGEST_NAMED = 5


def images_to_drop(table: Table, journal: JournalReader, sender: Audience, size: int) -> list[str]:
    """The images to delete to make room for a new one. Undo and redo cannot need them."""
    stored = journal.images()
    sizes = {id_: image.size for id_, image in stored.items()}
    in_use = table.images_in_use()
    in_use |= journal.images_of_latest(limits.UNDO_DEPTH + REDO_MARGIN + 1)
    unused = [id_ for id_ in stored if id_ not in in_use]
    own = {id_: sizes[id_] for id_ in stored if stored[id_].uploader == sender.seat}
    dropped = [] if sender.gm else _make_room(own, unused, size, limits.SEAT_IMAGES_BYTES)
    if dropped is None:
        raise RefusalError("too_many_own_images", megabytes=limits.SEAT_IMAGES_BYTES // _MB)
    for id_ in dropped:
        del sizes[id_]
    if (more := _make_room(sizes, unused, size, limits.TABLE_IMAGES_BYTES)) is None:
        kept = {id_: _counted(each) for id_, each in sizes.items() if id_ in in_use}
        advice = _usage(table, kept) if sender.gm else say("images-ask-the-gm")
        megabytes = limits.TABLE_IMAGES_BYTES // _MB
        raise RefusalError("too_many_images", megabytes=megabytes, advice=advice)
    return dropped + more


def _make_room(
    sizes: Mapping[str, int], unused: list[str], size: int, limit: int
) -> list[str] | None:
    """The unused images to delete, oldest first, for one of `size` to fit. None if it cannot."""
    excess, dropped = sum(map(_counted, sizes.values())) + _counted(size) - limit, []
    for id_ in unused:
        if excess > 0 and id_ in sizes:
            excess -= _counted(sizes[id_])
            dropped.append(id_)
    return None if excess > 0 else dropped


def _usage(table: Table, sizes: Mapping[str, int]) -> Text:
    """What takes the room: the total of each kind of image, and the largest by name."""
    state = table.state
    uses = {
        **{it.portrait: ("portraits", it.name) for it in table.people.values()},
        **{it.portrait: ("portraits", it.name) for it in state.characters.values()},
        **{it.image: ("documents", it.title) for it in state.documents.values()},
        **{it.map.image: ("maps", it.name) for it in table.scenes.values()},
    }
    totals = dict.fromkeys(("maps", "documents", "portraits", "undo"), 0)
    for id_, size in sizes.items():
        totals[uses[id_][0] if id_ in uses else "undo"] += size
    largest = [
        say("images-one", kind=uses[id_][0], name=uses[id_][1] or "1", size=ceil(sizes[id_] / _MB))
        for id_ in nlargest(_LARGEST_NAMED, filter(uses.__contains__, sizes), sizes.__getitem__)
    ]
    return say(
        "images-usage",
        largest=reduce(lambda a, b: say("log-pair", first=a, second=b), largest or [verbatim("—")]),
        **{kind: ceil(total / _MB) for kind, total in totals.items()},
    )


def _counted(size: int) -> int:
    """The size that an image is charged for. Its minimum bounds the number of images."""
    return max(size, limits.TABLE_IMAGES_BYTES // limits.TABLE_IMAGES)
