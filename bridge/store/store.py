"""An open data folder: its lock, and the reader and writer of its database."""

import asyncio
import sqlite3
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from bridge.store import database
from bridge.store.reader import Reader
from bridge.store.writer import Statement, Writer

CHECKED_AT_ONCE_BYTES = 8 * 1024 * 1024
"""The largest database that is checked at start-up. A larger one is, once play has begun."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / database.FILE_NAME
        with ExitStack() as opened:
            opened.callback(database.lock_folder(folder).close)
            self._checked = database.inspect(self.path, CHECKED_AT_ONCE_BYTES)
            self._writer = Writer(database.open_for_writing(self.path))
            self._opened = opened.pop_all()
        self._damaged = False
        try:
            self.read = Reader(self.path)
        except sqlite3.Error:
            with self._opened:
                self._writer.close()
            raise

    def close(self) -> None:
        with self._opened:
            # A writer that closes last folds the write-ahead log into the database.
            for part in (self._writer, self.read) if self._damaged else (self.read, self._writer):
                part.close()

    async def write(self, statements: Iterable[Statement]) -> None:
        """Commits all of the statements or none. They may be iterated twice."""
        if self._damaged:
            raise database.damaged()
        try:
            await self._writer.write(statements)
        except sqlite3.Error as error:
            refusal = database.refusal_for(error)
            if refusal.code == "file_damaged":
                self._mark_damaged()
            raise refusal from error

    async def check(self) -> None:
        """Checks the database, once. If it proves damaged, nothing more is written to it."""
        if not self._checked:
            if not await asyncio.to_thread(database.is_sound, self.path):
                self._mark_damaged()
            self._checked = True
        if self._damaged:
            raise database.damaged()

    def _mark_damaged(self) -> None:
        self._damaged = True
        database.suspect(self.path)
