"""Reading the database. Each read is short and indexed, so the event loop does them itself."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from bridge.protocol.views import PersonView
from bridge.store import database
from bridge.store.journal_reader import JournalReader
from bridge.store.statements import Leftover, digest
from bridge.store.writer import Statement
from bridge.table.changes import forwards, put
from bridge.table.state import read_state
from bridge.table.table import ActiveScenes, Scene, Seat, Table, Token
from rules.core.errors import RefusalError
from rules.core.game import AnyGame

RecordT = TypeVar("RecordT")


class TableRow(Struct, frozen=True):
    id: str
    game: str
    name: str
    epoch: str
    demo: bool
    archived: bool
    restored: int | None
    """When it was made from a table file, in milliseconds since 1970."""


class Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection = database.open_for_reading(path)

    def close(self) -> None:
        self._connection.close()

    def begin_snapshot(self) -> None:
        """Makes all later reads see one state of the database, whatever is written meanwhile."""
        self._connection.execute("BEGIN")

    def setting(self, name: str) -> str | None:
        rows = self._connection.execute("SELECT value FROM meta WHERE name = ?", (name,)).fetchall()
        return str(rows[0][0]) if rows else None

    def tables(self) -> dict[str, TableRow]:
        sql = "SELECT id, game, name, epoch, demo, archived, restored FROM tables ORDER BY rowid"
        rows = self._connection.execute(sql).fetchall()
        return {
            id_: TableRow(id_, game, name, epoch, bool(demo), bool(archived), restored)
            for id_, game, name, epoch, demo, archived, restored in rows
        }

    def table_row(self, table: str) -> TableRow:
        row = self.tables().get(table)
        if row is None:
            raise RefusalError("unknown_table")
        return row

    def seat_of(self, secret: str) -> tuple[str, str] | None:
        """The table and the seat that a secret opens."""
        sql = "SELECT table_id, seat FROM secrets WHERE hash = ?"
        rows = self._connection.execute(sql, (digest(secret),)).fetchall()
        return rows[0] if rows else None

    def journal(self, table: str) -> JournalReader:
        sql = "SELECT journal FROM tables WHERE id = ?"
        rows = self._connection.execute(sql, (table,)).fetchall()
        return JournalReader(self._connection, table, rows[0][0] if rows else table)

    def leftovers(self) -> list[Leftover]:
        rows = self._connection.execute("SELECT table_id, image FROM leftovers").fetchall()
        return [Leftover(*row) for row in rows]

    def finds(self, query: Statement) -> bool:
        return bool(self._connection.execute(*query).fetchall())

    def load(self, row: TableRow, games: Mapping[str, AnyGame]) -> tuple[Table, int]:
        """The table, and how many entries it has since its snapshot."""
        game = games.get(row.game)
        if game is None:
            raise RefusalError("unknown_game", game=row.game)
        try:
            return self._load(row, game)
        except (msgspec.DecodeError, UnicodeError, LookupError, TypeError) as error:
            raise RefusalError("table_damaged") from error

    def seats(self, table: str) -> dict[str, Seat]:
        return self._records(table, "seat", Seat)

    def _load(self, row: TableRow, game: AnyGame) -> tuple[Table, int]:
        sql = "SELECT seq, body FROM snapshots WHERE table_id = ?"
        seq, body = self._connection.execute(sql, (row.id,)).fetchall()[0]
        since = [logged.entry for logged in self.journal(row.id).after_seq(seq)]
        values = forwards(change for entry in since for change in entry.changes)
        table = Table(
            id=row.id,
            name=row.name,
            game=game,
            state=put(game, read_state(game, msgspec.json.decode(body)), values),
            seats=self.seats(row.id),
            people=self._records(row.id, "person", PersonView),
            tokens=self._records(row.id, "token", Token),
            scenes=self._records(row.id, "scene", Scene),
            active_scenes=self._records(row.id, "whereabouts", ActiveScenes).get(
                "", ActiveScenes()
            ),
        )
        if table.active_scenes.shown not in table.scenes:
            raise RefusalError("table_damaged")
        return table.with_map_images(self.journal(row.id).map_image).derived(), len(since)

    def _records(self, table: str, kind: str, type_: type[RecordT]) -> dict[str, RecordT]:
        sql = "SELECT id, body FROM records WHERE table_id = ? AND kind = ? ORDER BY rowid"
        rows = self._connection.execute(sql, (table, kind)).fetchall()
        return {id_: msgspec.json.decode(body, type=type_) for id_, body in rows}
