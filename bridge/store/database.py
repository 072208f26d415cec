"""Opening the database: its checks, its migration, and the lock that keeps a second bridge out."""

import os
import re
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bridge.store.formats import FORMAT, SCHEMA_1, migrate_database
from rules.core.errors import RefusalError

FILE_NAME = "campaigns.sqlite3"
BACKUPS_NAME = "backups"
BEFORE_MIGRATION_NAME = f"before-format-{FORMAT}"
LOCK_NAME = "bridge.lock"
APPLICATION_ID = int.from_bytes(b"Noct")
PAGE_BYTES = 4096
_LOG_BYTES = 32 * 1024 * 1024
_PARTIAL_NAME = "draft.sqlite3"


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Locks the data folder, with SQLite's lock: it works everywhere and ends with the process."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / LOCK_NAME, timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error):
        raise RefusalError("folder_unwritable", folder=str(folder)) from None
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
            raise refusal_for(error) from None
        busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        code = "folder_in_use" if busy else "folder_unwritable"
        raise RefusalError(code, folder=str(folder)) from None
    return lock


def inspect(path: Path, check_up_to: int) -> bool:
    """Refuses a foreign, newer or damaged database, untouched. True if all of it was checked."""
    try:
        size = path.stat().st_size
    except FileNotFoundError:
        if _size(log_of(path)) or any(path.parent.glob(f"{BACKUPS_NAME}/*/*")):
            raise RefusalError("file_missing", file=FILE_NAME, folder=str(path.parent)) from None
        return True
    except OSError:
        raise RefusalError("file_unwritable", file=FILE_NAME) from None
    # SQLite would give its side files the same rights, and they would keep them.
    if not os.access(path, os.R_OK | os.W_OK):
        raise RefusalError("file_unwritable", file=FILE_NAME)
    # SQLite would take an emptied file for a new one and delete its log, and would pad a last page
    # that is cut short. With a log, that page may only be waiting for room on the disk.
    if size < PAGE_BYTES or (size % PAGE_BYTES and not _size(log_of(path))):
        raise damaged()
    try:
        with closing(open_for_reading(path)) as connection:
            sql = "SELECT * FROM pragma_application_id, pragma_user_version"
            application, version = connection.execute(sql).fetchall()[0]
    except UnicodeError:
        raise damaged() from None
    except sqlite3.Error as error:
        raise refusal_for(error) from None
    if application != APPLICATION_ID:
        raise damaged()
    if version > FORMAT:
        raise RefusalError("format_too_new", file=FILE_NAME, format=version)
    if version == FORMAT and size > check_up_to and not _suspicion(path).exists():
        return False
    if not is_sound(path):
        raise damaged()
    with suppress(OSError):
        _suspicion(path).unlink()
    return True


def suspect(path: Path) -> None:
    """Marks the database for a full check when it is next opened, however large it is."""
    with suppress(OSError):
        _suspicion(path).touch()


def is_sound(path: Path) -> bool:
    try:
        with closing(open_for_reading(path)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except UnicodeError:
        # SQLite's complaint quotes the damaged bytes.
        return False
    except sqlite3.Error as error:
        if (refusal := refusal_for(error)).code != "file_damaged":
            raise refusal from None
        return False


def open_for_writing(path: Path) -> sqlite3.Connection:
    """A connection that writes to the database, which is created or migrated if need be."""
    try:
        if not path.exists():
            _create(path)
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            # On macOS, a plain fsync leaves the data in the drive's cache.
            connection.execute("PRAGMA fullfsync = ON")
            # The log grows during a migration or a slow download, and would stay that large.
            connection.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES}")
            if connection.execute("PRAGMA user_version").fetchall()[0][0] < FORMAT:
                copy_into(path, path.with_name(BEFORE_MIGRATION_NAME))
                migrate_database(connection)
        except BaseException:
            connection.close()
            raise
    except sqlite3.Error as error:
        raise refusal_for(error) from None
    except OSError:
        raise RefusalError("folder_unwritable", folder=str(path.parent)) from None
    return connection


def open_for_reading(path: Path) -> sqlite3.Connection:
    """A connection that reads the database, from one thread at a time."""
    # SQLite refuses file://server/share, and takes a network path as file:////server/share.
    uri = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())
    return sqlite3.connect(
        f"{uri}?mode=ro", uri=True, isolation_level=None, check_same_thread=False
    )


def copy_into(path: Path, folder: Path) -> None:
    """Copies the whole database into a folder, where it appears only once it is complete."""
    folder.mkdir(exist_ok=True)
    partial = folder / _PARTIAL_NAME
    partial.unlink(missing_ok=True)
    try:
        with closing(open_for_reading(path)) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
        partial.replace(folder / FILE_NAME)
    finally:
        partial.unlink(missing_ok=True)


def refusal_for(error: sqlite3.Error) -> RefusalError:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return RefusalError("disk_full")
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return damaged()
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
            return RefusalError("file_unwritable", file=FILE_NAME)
        case _:
            return RefusalError("storage_failed", detail=str(error))


def damaged() -> RefusalError:
    return RefusalError("file_damaged", file=FILE_NAME)


def _create(path: Path) -> None:
    """Creates the database in one step, so that an empty file is always a damaged one."""
    partial = path.with_name(_PARTIAL_NAME)
    partial.unlink(missing_ok=True)
    with closing(sqlite3.connect(partial, isolation_level=None)) as connection:
        connection.executescript(
            f"PRAGMA page_size = {PAGE_BYTES}; PRAGMA fullfsync = ON; BEGIN; {SCHEMA_1}"
            f"INSERT INTO meta VALUES ('epoch', '{secrets.token_hex(8)}');"
            f"PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
        )
        migrate_database(connection)
        connection.execute("PRAGMA journal_mode = WAL")
    partial.replace(path)


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def _suspicion(path: Path) -> Path:
    return path.with_name(f"{path.name}-suspect")


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
