"""Rebuilds a damaged database from the backups, and keeps the damaged one aside."""

import shutil
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from bridge.store import database
from bridge.store.backups import backups_of, folders_of_backups
from bridge.store.restoring import Restored, restore_latest
from bridge.store.salvage import salvage
from bridge.store.store import Store
from rules.core.errors import RefusalError
from rules.core.game import AnyGame


class Recovery(Struct, frozen=True):
    aside: Path | None
    """Where the damaged database now is, if there was one."""
    restored: list[Restored]
    unreadable: list[Path]
    """The folders in which no backup could be read."""
    links: int
    """How many links were salvaged."""


async def recover(folder: Path, games: Mapping[str, AnyGame]) -> Recovery:
    """Rebuilds the database from backups, in a scratch folder, so that it can be interrupted."""
    restored, unreadable = [], []
    try:
        with closing(database.lock_folder(folder)), _scratch_folder(folder) as scratch:
            salvaged = salvage(folder / database.FILE_NAME)
            with closing(Store(scratch)) as store:
                for kept in folders_of_backups(folder):
                    found = await restore_latest(store, folder, kept.name, games, salvaged.seated)
                    if found:
                        restored.append(found)
                    elif backups_of(folder, kept.name):
                        unreadable.append(kept)
                links = salvaged.links([each.table for each in restored])
                await store.write([*links, *salvaged.settings_and_flags()])
            # A log is left only if the disk had no room to fold it in.
            if database.log_of(store.path).exists():
                raise RefusalError("disk_full")
            aside = _set_aside(folder)
            store.path.rename(folder / database.FILE_NAME)
    except OSError:
        raise RefusalError("folder_unwritable", folder=str(folder)) from None
    return Recovery(aside, restored, unreadable, len(links))


def keep_copy(path: Path) -> None:
    """Copies the whole database, before replacing a table too damaged to be backed up."""
    aside = _aside_folder(path.parent)
    try:
        database.copy_into(path, aside)
    except OSError as error:
        raise RefusalError("backup_failed", detail=error.strerror or str(error)) from error
    except sqlite3.Error:
        shutil.rmtree(aside, ignore_errors=True)
        raise


@contextmanager
def _scratch_folder(folder: Path) -> Iterator[Path]:
    """An empty folder. Its name is fixed, so that the next run clears an interrupted one."""
    scratch = folder / "recovering"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _set_aside(folder: Path) -> Path | None:
    # The database itself goes first: without its log it might pass for sound, and be out of date.
    files = sorted(folder.glob(f"{database.FILE_NAME}*"))
    if not files:
        return None
    aside = _aside_folder(folder)
    aside.mkdir()
    for path in files:
        path.rename(aside / path.name)
    return aside


def _aside_folder(folder: Path) -> Path:
    return folder / f"damaged-{datetime.now():%Y-%m-%d_%H-%M-%S_%f}"
