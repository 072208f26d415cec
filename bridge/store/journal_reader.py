"""Reading one table's journal, receipts and images."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from bridge.images import Image, shape_of
from bridge.protocol.stream import Receipt
from bridge.table.journal import Entry, Logged
from rules.core.errors import RefusalError

Row = tuple[Any, ...]

PAGE = 64
_decode_entry = msgspec.json.Decoder(Entry).decode
_COLUMNS = "SELECT seq, body, undone, revealed FROM entries WHERE table_id = ?"
_BEFORE = f"{_COLUMNS} AND seq < ? ORDER BY seq DESC LIMIT {PAGE}"
_AFTER = f"{_COLUMNS} AND seq > ? ORDER BY seq LIMIT {PAGE}"
_END = 2**63 - 1


class JournalReader:
    def __init__(self, connection: sqlite3.Connection, table: str) -> None:
        self._connection = connection
        self._table = table

    def find(self, entry: str) -> Logged | None:
        row = self._one(f"{_COLUMNS} AND id = ?", entry)
        return _logged(row) if row else None

    def before(self, entry: str | None) -> Iterator[Logged]:
        return map(_logged, self._rows(_BEFORE, _END if entry is None else self._seq(entry)))

    def after(self, entry: str) -> Iterator[Logged]:
        return self.after_seq(self._seq(entry))

    def after_seq(self, seq: int) -> Iterator[Logged]:
        return map(_logged, self._rows(_AFTER, seq))

    def readable(self) -> Iterator[Logged]:
        """The whole journal, less any entry that is damaged."""
        for row in self._rows(_AFTER, 0):
            with suppress(RefusalError):
                yield _logged(row)

    def latest_id(self) -> str:
        row = self._one("SELECT id FROM entries WHERE table_id = ? ORDER BY seq DESC LIMIT 1")
        return str(row[0]) if row else ""

    def receipt(self, seat: str, command: str) -> Receipt | None:
        sql = "SELECT body FROM receipts WHERE table_id = ? AND seat = ? AND id = ?"
        row = self._one(sql, seat, command)
        return msgspec.json.decode(row[0], type=Receipt) if row else None

    def has_image(self, image: str) -> bool:
        return bool(self._one("SELECT 1 FROM images WHERE table_id = ? AND id = ?", image))

    def image(self, id_: str) -> Image | None:
        row = self._one("SELECT media_type, content FROM images WHERE table_id = ? AND id = ?", id_)
        return Image(*row) if row else None

    def image_shape(self, image: str) -> float | None:
        found = self.image(image)
        return shape_of(found) if found else None

    def image_sizes(self) -> dict[str, int]:
        sql = "SELECT id, length(content) FROM images WHERE table_id = ?"
        return dict(self._connection.execute(sql, (self._table,)).fetchall())

    def _seq(self, entry: str) -> int:
        return int(self._one("SELECT seq FROM entries WHERE table_id = ? AND id = ?", entry)[0])

    def _one(self, sql: str, *parameters: object) -> Row:
        rows = self._connection.execute(sql, (self._table, *parameters)).fetchall()
        return rows[0] if rows else ()

    def _rows(self, sql: str, seq: int) -> Iterator[Row]:
        # Each page is fetched whole: a cursor left open would freeze what this connection sees.
        while rows := self._connection.execute(sql, (self._table, seq)).fetchall():
            yield from rows
            seq = rows[-1][0]


def _logged(row: Row) -> Logged:
    try:
        entry = _decode_entry(row[1])
    except (msgspec.DecodeError, UnicodeError, TypeError) as error:
        raise RefusalError("table_damaged") from error
    if entry.card and entry.card.edits:
        # Format 1 marked an edit as the GM's by its label's key alone.
        edits = tuple(
            replace(edit, gm_only=True) if edit.label.key.startswith("log-gm-") else edit
            for edit in entry.card.edits
        )
        entry = replace(entry, card=replace(entry.card, edits=edits))
    return Logged(entry, bool(row[2]), bool(row[3]))
