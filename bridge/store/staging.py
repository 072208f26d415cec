"""Writes and deletes large data in many small commits, so that other tables are not kept waiting.

Staged rows are listed in `leftovers`, and belong to no table until the last commit. What is still
listed there after a failure or a kill is deleted, at the latest at the next start.
"""

import asyncio
import shutil
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, suppress

from bridge.store import statements
from bridge.store.images import Image
from bridge.store.statements import Leftover
from bridge.store.store import Store
from bridge.store.writer import Statement
from bridge.table.journal import Logged
from rules.core.errors import RefusalError

BYTES_A_COMMIT = 256 * 1024


class StagedWrite:
    """Journals and images that are written in several commits, and take effect at the last."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._last: list[Statement] = []
        self.leftovers: list[Leftover] = []
        """The rows to delete at the end: the staged ones, or those that the commit replaced."""

    async def add_journal(self, journal: str, entries: Iterator[Logged]) -> None:
        """Writes a new journal. The entries are read in a thread."""
        await self._begin(Leftover(journal))
        while batch := await asyncio.to_thread(_next_batch, journal, entries):
            await self._store.write(batch)

    async def add_image(self, table: str, id_: str, image: Image, uploader: str = "") -> None:
        await self._begin(Leftover(table, id_))
        for part in statements.image_parts(table, id_, image):
            await self._store.write([part])
        self._last.append(statements.image(table, id_, image, uploader))

    async def commit(
        self, also: Iterable[Statement] = (), replaced: Iterable[Leftover] = ()
    ) -> None:
        """Makes the staged rows take effect, in one commit with the statements in `also`."""
        dropped = list(replaced)
        kept = map(statements.unlist_leftover, self.leftovers)
        await self._store.write([*self._last, *also, *kept, *statements.discard(dropped)])
        self.leftovers = dropped

    async def _begin(self, rows: Leftover) -> None:
        await self._store.write(statements.discard([rows]))
        self.leftovers.append(rows)


@asynccontextmanager
async def staging(store: Store) -> AsyncIterator[StagedWrite]:
    staged = StagedWrite(store)
    try:
        yield staged
    finally:
        await _delete(store, staged.leftovers)


async def clear_leftovers(store: Store) -> None:
    """Deletes what interrupted work left behind. No staged write may be under way."""
    await _delete(store, store.read.leftovers())
    # Where format 1 kept a table file while it was restored.
    for upload in store.folder.glob("tmp????????/upload"):
        shutil.rmtree(upload.parent, ignore_errors=True)


async def _delete(store: Store, leftovers: Iterable[Leftover]) -> None:
    # Deleting needs room on the disk too. Without any, it can wait for the next start.
    with suppress(RefusalError, sqlite3.Error):
        for leftover in leftovers:
            for remains, delete_some in statements.deletions(leftover):
                while store.read.finds(remains):
                    await store.write([delete_some])
            await store.write([statements.unlist_leftover(leftover)])


def _next_batch(journal: str, entries: Iterator[Logged]) -> list[Statement]:
    batch, size = [], 0
    for logged in entries:
        rows = statements.logged_entry(journal, logged)
        batch += rows
        size += sum(len(value) for _, row in rows for value in row if isinstance(value, bytes))
        if size >= BYTES_A_COMMIT or len(batch) >= statements.ROWS_A_COMMIT:
            break
    return batch
