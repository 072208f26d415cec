"""Periodic backups of every table, after a check of the database, and their second copy."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from pathlib import Path

from bridge.hub.second_folder import SecondFolder
from bridge.store import backups
from bridge.store.database import refusal_for
from bridge.store.second_folder import fetch_backups
from bridge.store.store import Store
from rules.core.errors import RefusalError
from rules.core.game import AnyGame

CHECK_SECONDS = 2
FIRST_ROUND_SECONDS = 60
ROUND_SECONDS = 20 * 60


class BackupScheduler:
    def __init__(
        self, store: Store, games: Mapping[str, AnyGame], second_folder: SecondFolder
    ) -> None:
        self._second_folder = second_folder
        self._store = store
        self._games = games
        self._lock = threading.Lock()
        """The backup thread's lock. That thread goes on if the waiting task is cancelled."""
        self.in_use = asyncio.Lock()
        """The lock on the backup files, held while they are pruned or one is restored."""

    async def back_up(self, table: str, *, before_restore: bool = False) -> None:
        await self._store.check()
        try:
            await asyncio.to_thread(self._back_up, table, before_restore)
        except sqlite3.Error as error:
            raise refusal_for(error) from error

    async def back_up_all(self, warn: Callable[[RefusalError], None]) -> None:
        """Backs up each table, then copies to the second folder."""
        for failure in await self.back_up_here():
            warn(failure)
        if copy_failure := await self._second_folder.update():
            warn(copy_failure)

    async def back_up_here(self) -> list[RefusalError]:
        """Backs up each table in the data folder. Returns one failure of each kind."""
        failures: dict[str, RefusalError] = {}
        try:
            tables = self._store.read.tables()
        except sqlite3.Error as error:
            tables, failures = {}, {"": refusal_for(error)}
        for table in tables:
            try:
                await self.back_up(table)
                async with self.in_use:
                    backups.prune(self._store.folder, table)
            except RefusalError as refusal:
                failures[refusal.code] = refusal
        if not failures:
            async with self.in_use:
                await asyncio.to_thread(self._prune_images)
        self._second_folder.note_backups(next(iter(failures.values()), None))
        return list(failures.values())

    async def fetch(self, copy: Path, table: str) -> None:
        """Brings in a table's backups from a second folder."""
        await asyncio.to_thread(self._fetch, copy, table)

    async def watch(self, warn: Callable[[RefusalError], None]) -> None:
        """Backs up until cancelled. The first round is early, in case the last run was killed."""
        await asyncio.sleep(CHECK_SECONDS)
        try:
            await self._store.check()
        except RefusalError as refusal:
            warn(refusal)
        await asyncio.sleep(FIRST_ROUND_SECONDS)
        while True:
            await self.back_up_all(warn)
            await asyncio.sleep(ROUND_SECONDS)

    def _back_up(self, table: str, before_restore: bool) -> None:
        with self._lock:
            backups.back_up(self._store.path, table, self._games, datetime.now(UTC), before_restore)

    def _fetch(self, copy: Path, table: str) -> None:
        with self._lock:
            fetch_backups(copy, self._store.folder, table)

    def _prune_images(self) -> None:
        with self._lock:
            backups.prune_images(self._store.folder)
