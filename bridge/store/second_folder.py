"""Copies backups to a second folder, and back from it.

The copy is a folder with a `backups` folder like the data folder's, so the same code reads both.
It may also hold tables of another computer, which are left alone. These functions run in a thread.
"""

import filecmp
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct

from bridge.store import backups
from bridge.store.backups import backups_of, images_folder, number_of
from bridge.store.database import BACKUPS_NAME
from bridge.store.files import write_whole
from bridge.store.reader import TableRow
from bridge.store.table_file import TableFile
from bridge.table.table import Table
from rules.core.errors import RefusalError
from rules.core.game import AnyGame

COPY_NAME = "Nocturne Bridge"
README_NAME = "LISEZMOI-README.txt"
_FLAGS_NAME = "flags.json"
_TABLE_ID = re.compile(r"[0-9a-f]{16}")
_PART_BYTES = 1024 * 1024


class Flags(Struct, frozen=True):
    """What the list of tables knows of a table, and its backups do not."""

    demo: bool = False
    archived: bool = False


class Copied(Struct, frozen=True):
    """A table of a copy, as its latest readable backup has it."""

    table: Table
    made: datetime
    flags: Flags


def find_copy(chosen: Path) -> Path | None:
    """The copy that this folder holds or is, or whose `backups` it is."""
    candidates = [chosen / COPY_NAME, chosen]
    if chosen.name == BACKUPS_NAME:
        candidates.append(chosen.parent)
    return next((each for each in candidates if is_there(each)), None)


def is_there(copy: Path) -> bool:
    """False while its drive is away, even if the place where that is mounted remains."""
    with suppress(OSError):
        return (copy / BACKUPS_NAME).is_dir()
    return False


def prepare_copy(chosen: Path, data: Path, readme: str) -> Path:
    """Makes the copy's folder within the chosen one, unless that is the copy itself."""
    found = find_copy(chosen)
    copy = found if found and found.name == COPY_NAME else chosen / COPY_NAME
    try:
        if copy.resolve().is_relative_to(data.resolve()):
            raise RefusalError("second_folder_is_first")
        (copy / BACKUPS_NAME).mkdir(parents=True, exist_ok=True)
        write_whole(copy / README_NAME, [readme.encode("utf-8-sig")])
    except OSError as error:
        raise copy_failed(error) from None
    return copy


def update_copy(data: Path, copy: Path, tables: Iterable[TableRow]) -> None:
    """Gives the copy each table's latest backup. One that fails does not keep the others out."""
    changed, failure = False, None
    for row in tables:
        try:
            changed |= _copy_latest(data, copy, row)
        except OSError as error:
            failure = copy_failed(error)
        except RefusalError as refusal:
            failure = refusal
    if changed:
        backups.prune_images(copy)
    if failure:
        raise failure


def tables_in(copy: Path, games: Mapping[str, AnyGame]) -> Iterator[Copied | RefusalError]:
    """Each table of a copy, or why it cannot be read."""
    for kept in backups.folders_of_backups(copy):
        if _TABLE_ID.fullmatch(kept.name) and backups_of(copy, kept.name):
            try:
                yield _read_latest(copy, kept.name, games)
            except RefusalError as refusal:
                yield refusal


def fetch_backups(copy: Path, data: Path, table: str) -> None:
    """Gives the data folder those of a table's backups that are whole, with their images."""
    try:
        for backup in filter(_is_whole, backups_of(copy, table)):
            _copy_images(backup, copy, data)
            _copy_file(backup, data / BACKUPS_NAME / table / backup.name)
    except OSError as error:
        raise copy_failed(error) from None


def copy_failed(error: OSError) -> RefusalError:
    return RefusalError("copy_failed", detail=error.strerror or str(error))


def _copy_latest(data: Path, copy: Path, row: TableRow) -> bool:
    """True if the copy did not have that backup yet."""
    latest = next(iter(backups_of(data, row.id).items()), None)
    if latest is None:
        return False
    backup, made = latest
    # The images go first, so that a backup which is there has them.
    _copy_images(backup, data, copy)
    kept = copy / BACKUPS_NAME / row.id
    target = kept / _name_in(backups_of(copy, row.id), backup, made)
    changed = not (target.exists() and filecmp.cmp(backup, target, shallow=False))
    if changed:
        backups.prune(copy, row.id)
        _copy_file(backup, target)
    if (flags := Flags(row.demo, row.archived)) != _flags_of(copy, row.id):
        write_whole(kept / _FLAGS_NAME, [msgspec.json.encode(flags)])
    return changed


def _name_in(copied: Mapping[Path, datetime], backup: Path, made: datetime) -> str:
    """A backup's name in the copy. One that is newer than the copy's latest comes first there,
    though another computer, or backups since deleted, may have taken the numbers further."""
    if twin := next((path for path, date in copied.items() if date == made), None):
        return twin.name
    first = next(iter(copied), None)
    if first and made > copied[first] and number_of(backup) <= number_of(first):
        return backups.name_of(number_of(first) + 1, made, backups.precedes_a_restore(backup))
    return backup.name


def _copy_images(backup: Path, source: Path, destination: Path) -> None:
    """Copies those that are missing or cut short. Reading them all would fetch a cloud's files."""
    for digest in TableFile(backup).digests().values():
        image, target = images_folder(source) / digest, images_folder(destination) / digest
        if _size(target) < _size(image):
            _copy_file(image, target)


def _copy_file(source: Path, target: Path) -> None:
    # Without its parents: they are missing only if the drive has just been taken out.
    target.parent.parent.mkdir(exist_ok=True)
    target.parent.mkdir(exist_ok=True)
    with source.open("rb") as file:
        write_whole(target, iter(partial(file.read, _PART_BYTES), b""))


def _read_latest(copy: Path, table: str, games: Mapping[str, AnyGame]) -> Copied:
    for backup, made in backups_of(copy, table).items():
        if _is_whole(backup):
            return Copied(TableFile(backup).table(table, games), made, _flags_of(copy, table))
    raise RefusalError("no_readable_backup", folder=str(copy / BACKUPS_NAME / table))


def _is_whole(backup: Path) -> bool:
    with suppress(RefusalError):
        return TableFile(backup).mark() is not None
    return False


def _flags_of(copy: Path, table: str) -> Flags:
    with suppress(OSError, ValueError):
        content = (copy / BACKUPS_NAME / table / _FLAGS_NAME).read_bytes()
        return msgspec.json.decode(content, type=Flags)
    return Flags()


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
