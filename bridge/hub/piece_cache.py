"""The encoded pieces of the maps on show. They are made when first asked for, and never stored."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path

from bridge.store.cutting import cut
from bridge.store.images import forget_decoded, with_decoded
from bridge.store.reader import Reader
from bridge.table.pieces import Piece

CACHE_BYTES = 32 * 1024 * 1024
KEEP_DECODED_SECONDS = 20 * 60
"""How long a map stays decoded after its last piece, so that the next room shows at once."""

Key = tuple[str, str]
"""The ids of a table and of a piece."""


class PieceCache:
    def __init__(self, database: Path) -> None:
        self._database = database
        self._encoded: OrderedDict[Key, bytes] = OrderedDict()
        """The least recently used first."""
        self._waiting: dict[Key, asyncio.Future[bytes]] = {}
        self._idle: asyncio.TimerHandle | None = None

    async def get(self, table: str, piece: Piece, others: Iterable[Piece]) -> bytes:
        """A piece as a WebP file. If it has to be made, so are the `others` of its map.

        They are queued together, so that two tables never take turns at decoding their maps.
        """
        key = table, piece.id
        if key in self._encoded:
            self._encoded.move_to_end(key)
            return self._encoded[key]
        for each in (piece, *others):
            self._queue(table, each)
        return await asyncio.shield(self._waiting[key])

    def _queue(self, table: str, piece: Piece) -> None:
        key = table, piece.id
        if key not in self._encoded and key not in self._waiting:
            content = partial(self._read, table, piece.image)
            work = with_decoded((table, piece.image), content, partial(cut, piece=piece))
            self._waiting[key] = asyncio.ensure_future(work)
            self._waiting[key].add_done_callback(partial(self._keep, key))

    def _keep(self, key: Key, made: asyncio.Future[bytes]) -> None:
        del self._waiting[key]
        if made.cancelled() or made.exception():
            return
        self._encoded[key] = made.result()
        excess = sum(map(len, self._encoded.values())) - CACHE_BYTES
        while excess > 0:
            excess -= len(self._encoded.popitem(last=False)[1])
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(KEEP_DECODED_SECONDS, forget_decoded)

    def _read(self, table: str, image: str) -> bytes:
        """An image's file. It runs in the decoder's thread, and so opens the database anew."""
        with closing(Reader(self._database)) as reader:
            return b"".join(reader.journal(table).image_parts(image))
