"""Periodic backups of every table, after a check of the database."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Mapping
from datetime import UTC, datetime

from bridge.store import backups
from bridge.store.database import refusal_for
from bridge.store.store import Store
from rules.core.errors import RefusalError
from rules.core.game import AnyGame

CHECK_SECONDS = 2
FIRST_ROUND_SECONDS = 60
ROUND_SECONDS = 20 * 60


class BackupScheduler:
    def __init__(self, store: Store, games: Mapping[str, AnyGame]) -> None:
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
        try:
            tables = self._store.read.tables()
        except sqlite3.Error as error:
            warn(refusal_for(error))
            return
        failures = {}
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
        for failure in failures.values():
            warn(failure)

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

    def _prune_images(self) -> None:
        with self._lock:
            backups.prune_images(self._store.folder)
