"""Reads from a damaged database what backups do not hold: links, seats and settings."""

import sqlite3
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bridge.store import database
from bridge.store.statements import PUBLIC_URL, flags
from bridge.store.writer import Statement
from bridge.table.table import Seat, Table


class Salvage(Struct, frozen=True):
    secrets: list[tuple[bytes, str, str]] = []
    """Each link's hash, table and seat."""
    seats: list[tuple[str, str, bytes]] | None = None
    """Each seat's table, id and record. None unless all of them could be read."""
    settings: list[tuple[str, str]] = []
    flags: list[tuple[int, int, str]] = []
    """Whether each table is a demo and is archived, and its id."""

    def seated(self, table: Table) -> Table:
        """A table from a backup, with its latest seats and their links."""
        seats = table.seats
        if self.seats is not None:
            with suppress(msgspec.DecodeError, UnicodeError):
                own = (row for row in self.seats if row[0] == table.id)
                seats = {id_: msgspec.json.decode(body, type=Seat) for _, id_, body in own} or seats
        links = Counter(seat for _, table_id, seat in self.secrets if table_id == table.id)
        return replace(table, seats={id_: replace(s, links=links[id_]) for id_, s in seats.items()})

    def links(self, tables: list[Table]) -> list[Statement]:
        """The statements that store the links of these tables' seats."""
        seats = {(table.id, id_) for table in tables for id_ in table.seats}
        sql = "INSERT OR IGNORE INTO secrets VALUES (?, ?, ?)"
        return [(sql, row) for row in self.secrets if row[1:] in seats]

    def settings_and_flags(self) -> list[Statement]:
        return [
            *(("INSERT OR REPLACE INTO meta VALUES (?, ?)", row) for row in self.settings),
            *(flags(bool(demo), bool(archived), id_) for demo, archived, id_ in self.flags),
        ]


def salvage(path: Path) -> Salvage:
    """Reads what is still readable in a damaged database, without changing it."""
    with suppress(OSError, sqlite3.Error):
        # SQLite would take an emptied file for a new one, and delete its log.
        if path.stat().st_size >= database.PAGE_BYTES:
            with closing(database.open_for_reading(path)) as connection:
                # Without this, SQLite reads nothing from a file that is cut short.
                connection.execute("PRAGMA writable_schema = ON")
                return _read(connection)
    return Salvage()


def _read(connection: sqlite3.Connection) -> Salvage:
    def rows(sql: str, type_: Any) -> tuple[list[Any], bool]:
        """The rows up to the first damage, and whether that is all of them."""
        found = []
        with suppress(sqlite3.Error, UnicodeError, msgspec.ValidationError):
            for row in connection.execute(sql):
                found.append(msgspec.convert(row, type_))  # noqa: PERF401 - it may stop at any row
            return found, True
        return found, False

    sql = "SELECT hash, table_id, seat FROM secrets WHERE table_id IS NOT NULL"
    secrets, _ = rows(sql, tuple[bytes, str, str])
    sql = "SELECT table_id, id, body FROM records WHERE kind = 'seat' ORDER BY rowid"
    seats, all_seats = rows(sql, tuple[str, str, bytes])
    settings, _ = rows(f"SELECT name, value FROM meta WHERE name = '{PUBLIC_URL}'", tuple[str, str])
    tables, _ = rows("SELECT demo, archived, id FROM tables", tuple[int, int, str])
    return Salvage(secrets, seats if all_seats else None, settings, tables)
