"""Starting again from the backups after damage, without destroying what was damaged."""

import shutil
import sqlite3
import tempfile
from collections.abc import Mapping
from contextlib import closing
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from bridge.store import database
from bridge.store.backups import backups_of, folders_of_backups
from bridge.store.store import Store
from bridge.store.table_file import Restoration, TableFile
from rules.core.errors import RefusalError
from rules.core.game import AnyGame


class Recovery(Struct, frozen=True):
    aside: Path | None
    """Where the damaged file now is, if there was one."""
    restored: list[tuple[str, datetime]]
    """Each table's name, and its backup's date."""
    unreadable: list[Path]
    """The folders in which no backup could be read."""


async def recover(folder: Path, games: Mapping[str, AnyGame]) -> Recovery:
    """Rebuilds the database from backups, in a draft, so that an interrupted run can be redone."""
    restored, unreadable = [], []
    try:
        with (
            closing(database.lock_folder(folder)),
            tempfile.TemporaryDirectory(dir=folder) as scratch,
        ):
            with closing(Store(Path(scratch))) as store:
                for kept in folders_of_backups(folder):
                    backups = backups_of(folder, kept.name)
                    if found := await _restore_latest(store, kept.name, backups, games):
                        restored.append(found)
                    elif backups:
                        unreadable.append(kept)
            # A log is left only if the disk had no room to fold it in.
            if database.log_of(store.path).exists():
                raise RefusalError("disk_full")
            aside = _set_aside(folder)
            store.path.rename(folder / database.FILE_NAME)
    except OSError:
        raise RefusalError("folder_unwritable", folder=str(folder)) from None
    return Recovery(aside, restored, unreadable)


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


async def _restore_latest(
    store: Store, id_: str, backups: Mapping[Path, datetime], games: Mapping[str, AnyGame]
) -> tuple[str, datetime] | None:
    for path, made in backups.items():
        file = TableFile(path)
        try:
            table = file.table(id_, games)
            await store.write(Restoration(file, table))
        except RefusalError as refusal:
            if refusal.code not in ("bad_table_file", "not_an_image"):
                raise
        else:
            return table.name, made
    return None


def _set_aside(folder: Path) -> Path | None:
    # The file itself goes first: without its log it might pass for sound, and be out of date.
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
