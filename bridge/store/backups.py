"""Automatic backups: a folder of table files for each table, pruned as they age.

These functions take a while, so they run in a thread, each with a connection of its own.
"""

import hashlib
import os
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO

from bridge.store.database import BACKUPS_NAME
from bridge.store.reader import Reader
from bridge.store.table_file import SUFFIX, TableFile, contents_of, write_table
from rules.core.errors import RefusalError
from rules.core.game import AnyGame

KEPT_LATEST = 10
KEPT_DAYS = 10
KEPT_MONTHS = 12
_SECOND = timedelta(seconds=1)
_STAMP = "%Y-%m-%d_%H-%M-%S_%f"


def folders_of_backups(folder: Path) -> list[Path]:
    """The folder of each table's backups, named after the table's id."""
    return sorted((folder / BACKUPS_NAME).glob("*"))


def backups_of(folder: Path, table: str) -> dict[Path, datetime]:
    """A table's backups and when each was made, the latest first."""
    found = {}
    for path in sorted((folder / BACKUPS_NAME / table).glob(f"*{SUFFIX}"), reverse=True):
        with suppress(ValueError):
            found[path] = datetime.strptime(path.stem, _STAMP).replace(tzinfo=UTC)
    return found


def export(database: Path, table: str, games: Mapping[str, AnyGame], file: IO[bytes]) -> None:
    with closing(Reader(database)) as reader:
        reader.begin_snapshot()
        loaded, _ = reader.load(reader.table_row(table), games)
        write_table(file, loaded, reader.journal(table))


def back_up(database: Path, table: str, games: Mapping[str, AnyGame], now: datetime) -> None:
    """Backs a table up, unless its latest backup is up to date and whole."""
    folder = database.parent
    with closing(Reader(database)) as reader:
        reader.begin_snapshot()
        loaded, _ = reader.load(reader.table_row(table), games)
        journal = reader.journal(table)
        fingerprint = contents_of(loaded) + journal.latest_id().encode("utf-8")
        mark = hashlib.sha256(fingerprint).hexdigest().encode("ascii")
        if mark == _latest_mark(folder, table):
            return
        # If the computer's clock has gone back, this one must still count as the latest.
        made = max([now, *(date + _SECOND for date in backups_of(folder, table).values())])
        path = folder / BACKUPS_NAME / table / f"{made.astimezone(UTC):{_STAMP}}{SUFFIX}"
        partial = path.with_name("partial")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with partial.open("wb") as file:
                write_table(file, loaded, journal, mark)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        except OSError as error:
            raise RefusalError("backup_failed", detail=error.strerror or str(error)) from error
        finally:
            with suppress(OSError):
                partial.unlink()


def prune(folder: Path, table: str) -> None:
    existing = backups_of(folder, table)
    kept = worth_keeping(existing.values())
    for old in (each for each, made in existing.items() if made not in kept):
        with suppress(OSError):
            old.unlink()


def worth_keeping(latest_first: Iterable[datetime]) -> set[datetime]:
    """The dates of the backups to keep. Days and months without play do not count."""
    dates = list(latest_first)
    kept = set(dates[:KEPT_LATEST])
    for period, count in (("%Y-%m-%d", KEPT_DAYS), ("%Y-%m", KEPT_MONTHS)):
        last_of: dict[str, datetime] = {}
        for date in dates:
            last_of.setdefault(date.strftime(period), date)
        kept.update(list(last_of.values())[:count])
    return kept


def _latest_mark(folder: Path, table: str) -> bytes | None:
    latest = next(iter(backups_of(folder, table)), None)
    with suppress(RefusalError):
        return TableFile(latest).mark() if latest else None
    return None
