"""Automatic backups: a folder of table files for each table, and one folder of their images.

These functions take a while, so they run in a thread, each with a connection of its own.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from bridge.store.database import BACKUPS_NAME
from bridge.store.files import write_whole
from bridge.store.journal_reader import JournalReader
from bridge.store.reader import Reader
from bridge.store.table_file import SUFFIX, TableFile, contents_of, images_of, table_file
from rules.core.errors import RefusalError
from rules.core.game import AnyGame

KEPT_LATEST = 10
KEPT_DAYS = 10
KEPT_MONTHS = 12
KEPT_BEFORE_RESTORES = 10
_STAMP = "%Y-%m-%d_%H-%M-%S_%f"
_BEFORE_RESTORE = "_before-restore"
_NAME = re.compile(rf"(?:(?P<number>[0-9]+)_)?(?P<stamp>[0-9_-]+)(?:{_BEFORE_RESTORE})?")
"""A backup's file name. Its number, which format 1 lacks, orders it whatever the clock does."""
_DIGEST = re.compile(r"[0-9a-f]{64}")


def images_folder(folder: Path) -> Path:
    """The folder of the images of all backups. Each is kept once, named after its SHA-256."""
    return folder / BACKUPS_NAME / "images"


def folders_of_backups(folder: Path) -> list[Path]:
    """The folder of each table's backups, named after the table's id."""
    return sorted(set((folder / BACKUPS_NAME).glob("*")) - {images_folder(folder)})


def backups_of(folder: Path, table: str) -> dict[Path, datetime]:
    """A table's backups and when each was made, the latest first."""
    found = {}
    for path in (folder / BACKUPS_NAME / table).glob(f"*{SUFFIX}"):
        if name := _NAME.fullmatch(path.stem):
            with suppress(ValueError):
                found[path] = datetime.strptime(name["stamp"], _STAMP).replace(tzinfo=UTC)
    return dict(sorted(found.items(), key=lambda each: (number_of(each[0]), each[1]), reverse=True))


def name_of(number: int, made: datetime, before_restore: bool) -> str:
    mark = _BEFORE_RESTORE if before_restore else ""
    return f"{number:06}_{made.astimezone(UTC):{_STAMP}}{mark}{SUFFIX}"


def number_of(backup: Path) -> int:
    name = _NAME.fullmatch(backup.stem)
    return int(name["number"] or 0) if name else 0


def precedes_a_restore(backup: Path) -> bool:
    return backup.stem.endswith(_BEFORE_RESTORE)


def export(database: Path, table: str, games: Mapping[str, AnyGame]) -> Iterator[bytes]:
    """Yields a table file with its images, in parts. It shows the table as it was at the start."""
    with closing(Reader(database)) as reader:
        reader.begin_snapshot()
        loaded, _ = reader.load(reader.table_row(table), games)
        yield from filter(None, table_file(loaded, reader.journal(table)))


def back_up(
    database: Path,
    table: str,
    games: Mapping[str, AnyGame],
    now: datetime,
    before_restore: bool = False,
) -> None:
    """Backs a table up, unless its latest backup is up to date and whole and no restore follows."""
    folder = database.parent
    with closing(Reader(database)) as reader:
        reader.begin_snapshot()
        loaded, _ = reader.load(reader.table_row(table), games)
        journal, latest = reader.journal(table), next(iter(backups_of(folder, table)), None)
        fingerprint = contents_of(loaded) + journal.latest_id().encode("utf-8")
        mark = hashlib.sha256(fingerprint).hexdigest().encode("ascii")
        name = name_of(number_of(latest) + 1 if latest else 1, now, before_restore)
        try:
            _repair_images(folder, table, journal)
            if latest and not before_restore and _has_mark(latest, mark):
                return
            digests = {id_: _keep_image(folder, journal, id_) for id_ in images_of(loaded, journal)}
            path = folder / BACKUPS_NAME / table / name
            _write(path, table_file(loaded, journal, digests, mark))
        except OSError as error:
            raise RefusalError("backup_failed", detail=error.strerror or str(error)) from error


def prune(folder: Path, table: str) -> None:
    existing = backups_of(folder, table)
    kept = worth_keeping(existing.values())
    before_restores = list(filter(precedes_a_restore, existing))[:KEPT_BEFORE_RESTORES]
    for backup, made in existing.items():
        if made not in kept and backup not in before_restores:
            with suppress(OSError):
                backup.unlink()


def prune_images(folder: Path) -> None:
    """Deletes the images that no backup needs. While any backup cannot be read, none goes."""
    with suppress(OSError, RefusalError):
        needed: set[str] = set()
        for kept in filter(Path.is_dir, folders_of_backups(folder)):
            for backup in (each for each in kept.iterdir() if each.suffix == SUFFIX):
                needed.update(TableFile(backup).digests().values())
        for image in images_folder(folder).iterdir():
            if _DIGEST.fullmatch(image.name) and image.name not in needed:
                image.unlink()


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


def _has_mark(backup: Path, mark: bytes) -> bool:
    with suppress(RefusalError):
        return TableFile(backup).mark() == mark
    return False


def _repair_images(folder: Path, table: str, journal: JournalReader) -> None:
    """Copies again each image of any backup that is missing or cut short, if the table has it.

    Only sizes are compared. A table's present images are read through when it is backed up.
    """
    digests: dict[str, str] = {}
    for backup in backups_of(folder, table):
        with suppress(RefusalError):
            digests |= TableFile(backup).digests()
    for id_, image in journal.images().items():
        if id_ in digests:
            copy = images_folder(folder) / digests[id_]
            if not copy.exists() or copy.stat().st_size != image.size:
                _keep_image(folder, journal, id_)


def _keep_image(folder: Path, journal: JournalReader, id_: str) -> str:
    """Copies an image into the backups, unless a sound copy is there. Returns its digest."""
    digest = hashlib.sha256()
    for part in journal.image_parts(id_):
        digest.update(part)
    path = images_folder(folder) / digest.hexdigest()
    with suppress(FileNotFoundError), path.open("rb") as copy:
        if hashlib.file_digest(copy, "sha256").digest() == digest.digest():
            return path.name
    _write(path, journal.image_parts(id_))
    return path.name


def _write(path: Path, parts: Iterable[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, parts)
