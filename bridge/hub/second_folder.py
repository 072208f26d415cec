"""Keeps the copy in the second folder up to date, and knows how it stands."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bridge.protocol.base import Language
from bridge.protocol.cards import ActionCard, RollCard
from bridge.protocol.second_folder import CopyState, SecondFolderView
from bridge.resources.translation import translate
from bridge.store.files import write_whole
from bridge.store.reader import TableRow
from bridge.store.second_folder import is_there, update_copy
from bridge.store.store import Store
from bridge.table.audience import OWNER
from rules.core.errors import RefusalError

FILE_NAME = "second-folder.json"
LOOK_SECONDS = 5
EVENING_ROLLS = 20
"""The rolls that make a real evening, among a table's latest `EVENING_ENTRIES`."""
EVENING_ENTRIES = 300


class Choice(Struct, frozen=True):
    """The owner's answer to the offer. It has a file of its own, which outlives the database."""

    path: str
    """The copy's folder; blank if the owner wants none."""
    copied: int | None = None


class SecondFolder:
    """Nothing that goes wrong here stops play or the backups: it shows in `view`."""

    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self.choice = _load(store.folder)
        self._store = store
        self._on_change = on_change
        self._away = False
        self._problem: RefusalError | None = None
        self._copying = asyncio.Lock()
        self._thread_lock = threading.Lock()
        """The copying thread's lock. That thread goes on if the waiting task is cancelled."""
        self._wanted = asyncio.Event()
        self._backups_failure: RefusalError | None = None

    def view(self, language: Language) -> SecondFolderView:
        choice, state = self.choice or Choice(""), self._state()
        problem = self._problem if state == "failing" else None
        return SecondFolderView(
            state=state,
            path=choice.path,
            copied=choice.copied,
            problem=translate(problem.text, language) if problem else None,
        )

    def choose(self, copy: Path | None) -> None:
        choice = Choice(str(copy) if copy else "")
        try:
            _save(self._store.folder, choice)
        except OSError:
            raise RefusalError("cannot_write", file=str(self._store.folder / FILE_NAME)) from None
        self.choice, self._away, self._problem = choice, False, None

    def note_backups(self, failure: RefusalError | None) -> None:
        """Takes how the latest round of backups went: a copy of stale ones is not up to date."""
        self._backups_failure = failure

    def update_soon(self) -> None:
        self._wanted.set()

    async def watch(self) -> None:
        """Until cancelled, copies when asked, and notices the folder leave and come back."""
        while True:
            choice, wanted = self.choice, self._wanted.is_set()
            if choice and choice.path:
                away = not await asyncio.to_thread(is_there, Path(choice.path))
                wanted |= away != self._away
            if wanted:
                self._wanted.clear()
                await self.update()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wanted.wait(), LOOK_SECONDS)

    async def update(self) -> RefusalError | None:
        """Copies the latest backups, if the folder is there. Returns what kept it from doing so."""
        failure = None
        # The backups report a database that cannot be read.
        with suppress(sqlite3.Error):
            async with self._copying:
                failure = await self._update()
            if self.choice and self.choice.path:
                self._on_change()
        return failure

    async def _update(self) -> RefusalError | None:
        choice = self.choice
        if not (choice and choice.path):
            return None
        copy, failure = Path(choice.path), None
        if there := await asyncio.to_thread(is_there, copy):
            self._on_change()
            try:
                await asyncio.to_thread(self._copy, copy, list(self._store.read.tables().values()))
            except RefusalError as refusal:
                failure = refusal
        if choice is not self.choice:
            # Another folder was chosen meanwhile.
            return None
        self._away, self._problem = not there, failure or self._backups_failure
        if there and not self._problem:
            self.choice = replace(choice, copied=time.time_ns() // 1_000_000)
            with suppress(OSError):
                _save(self._store.folder, self.choice)
        return failure

    def _copy(self, copy: Path, tables: list[TableRow]) -> None:
        with self._thread_lock:
            update_copy(self._store.folder, copy, tables)

    def _state(self) -> CopyState:
        if self.choice is None:
            played = any(map(self._has_had_an_evening, self._store.read.tables().values()))
            return "offered" if played else "none"
        if not self.choice.path:
            return "none"
        if self._copying.locked() or self._wanted.is_set():
            return "copying"
        return "away" if self._away else "failing" if self._problem else "ready"

    def _has_had_an_evening(self, row: TableRow) -> bool:
        """Trying a demo alone is no evening."""
        read = self._store.read
        with suppress(RefusalError, msgspec.DecodeError, UnicodeError):
            latest = islice(read.journal(row.id).before(None, OWNER), EVENING_ENTRIES)
            return bool(not row.demo or read.seats(row.id)) and (
                sum(isinstance(each.entry.card, ActionCard | RollCard) for each in latest)
                >= EVENING_ROLLS
            )
        return False


def _load(folder: Path) -> Choice | None:
    """None if the owner has not answered, or the answer is lost: the offer is then made again."""
    with suppress(OSError, ValueError):
        return msgspec.json.decode((folder / FILE_NAME).read_bytes(), type=Choice)
    return None


def _save(folder: Path, choice: Choice) -> None:
    write_whole(folder / FILE_NAME, [msgspec.json.encode(choice)])
