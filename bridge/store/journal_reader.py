"""Reading one table's journal, receipts and images."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

import msgspec

from bridge.protocol.stream import Receipt
from bridge.store.images import Image
from bridge.table.audience import Audience
from bridge.table.journal import Entry, Logged
from bridge.table.table import MapImage
from bridge.table.view.readers import reader_keys
from rules.core.errors import RefusalError

Row = tuple[Any, ...]

PAGE = 64
_decode_entry = msgspec.json.Decoder(Entry).decode
_SELECT = "SELECT seq, body, undone, revealed FROM entries"
_COLUMNS = f"{_SELECT} WHERE table_id = ?"
_BEFORE = f"{_COLUMNS} AND seq < ? ORDER BY seq DESC LIMIT {PAGE}"
_AFTER = f"{_COLUMNS} AND seq > ? ORDER BY seq LIMIT {PAGE}"
_END = 2**63 - 1
_IMAGES = "SELECT id, media_type, size, uploader FROM images WHERE table_id = ?"


class StoredImage(NamedTuple):
    id: str
    media_type: str
    size: int
    uploader: str


class JournalReader:
    def __init__(self, connection: sqlite3.Connection, table: str, id_: str) -> None:
        self._connection = connection
        self._table = table
        self.id = id_
        """The journal's id in the database. It is the table's id, until a backup is restored."""

    def find(self, entry: str) -> Logged | None:
        row = self._one(f"{_COLUMNS} AND id = ?", self.id, entry)
        return _logged(row) if row else None

    def before(self, entry: str | None, audience: Audience) -> Iterator[Logged]:
        seq = _END if entry is None else self._seq(entry)
        if audience.gm:
            return map(_logged, self._rows(_BEFORE, seq))
        return self._indexed("entry_readers", "reader", reader_keys(audience), seq)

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
        sql = "SELECT id FROM entries WHERE table_id = ? ORDER BY seq DESC LIMIT 1"
        row = self._one(sql, self.id)
        return str(row[0]) if row else ""

    def receipt(self, seat: str, command: str) -> Receipt | None:
        sql = "SELECT body FROM receipts WHERE table_id = ? AND seat = ? AND id = ?"
        row = self._one(sql, self._table, seat, command)
        return msgspec.json.decode(row[0], type=Receipt) if row else None

    def image(self, id_: str) -> StoredImage | None:
        row = self._one(f"{_IMAGES} AND id = ?", self._table, id_)
        return StoredImage(*row) if row else None

    def images(self) -> dict[str, StoredImage]:
        """The table's images, the oldest first. A map counts from when it was taken off."""
        rows = self._connection.execute(f"{_IMAGES} ORDER BY rowid", (self._table,)).fetchall()
        return {row[0]: StoredImage(*row) for row in rows}

    def image_parts(self, image: str) -> Iterator[bytes]:
        sql = "SELECT content FROM image_parts WHERE table_id = ? AND image = ? AND number = ?"
        for number in count():
            if not (row := self._one(sql, self._table, image, number)):
                return
            yield row[0]

    def whole_image(self, id_: str) -> Image | None:
        sql = (
            "SELECT media_type, width, height, divisible FROM images WHERE table_id = ? AND id = ?"
        )
        row = self._one(sql, self._table, id_)
        if row is None:
            return None
        return Image(row[0], b"".join(self.image_parts(id_)), row[1], row[2], bool(row[3]))

    def map_image(self, image: str) -> MapImage | None:
        sql = (
            "SELECT width, height, media_type IN ('image/jpeg', 'image/webp'), divisible"
            " FROM images WHERE table_id = ? AND id = ? AND width"
        )
        row = self._one(sql, self._table, image)
        return MapImage(row[0], row[1], bool(row[2]), bool(row[3])) if row else None

    def uploader(self, image: str) -> str | None:
        found = self.image(image)
        return found.uploader if found else None

    def images_of_entries(self) -> set[str]:
        sql = "SELECT DISTINCT image FROM entry_images WHERE table_id = ?"
        return {image for (image,) in self._connection.execute(sql, (self.id,)).fetchall()}

    def images_of_latest(self, entries: int) -> set[str]:
        """The images that the latest entries need."""
        latest = "SELECT seq FROM entries WHERE table_id = :id ORDER BY seq DESC LIMIT :entries"
        sql = f"SELECT image FROM entry_images WHERE table_id = :id AND seq IN ({latest})"
        rows = self._connection.execute(sql, {"id": self.id, "entries": entries}).fetchall()
        return {image for (image,) in rows}

    def _indexed(self, index: str, column: str, keys: set[str], seq: int) -> Iterator[Logged]:
        """The entries before `seq` that an index files under any of these keys, latest first."""
        marks = ", ".join("?" * len(keys))
        page = (
            f"SELECT seq FROM {index} WHERE table_id = ? AND seq < ? AND {column} IN ({marks})"
            f" ORDER BY seq DESC LIMIT {PAGE}"
        )
        sql = f"{_SELECT} WHERE seq IN ({page}) ORDER BY seq DESC"
        return map(_logged, self._rows(sql, seq, *keys))

    def _seq(self, entry: str) -> int:
        sql = "SELECT seq FROM entries WHERE table_id = ? AND id = ?"
        return int(self._one(sql, self.id, entry)[0])

    def _one(self, sql: str, *parameters: object) -> Row:
        rows = self._connection.execute(sql, parameters).fetchall()
        return rows[0] if rows else ()

    def _rows(self, sql: str, seq: int, *keys: str) -> Iterator[Row]:
        # Each page is fetched whole: a cursor left open would freeze what this connection sees.
        while rows := self._connection.execute(sql, (self.id, seq, *keys)).fetchall():
            yield from rows
            seq = rows[-1][0]


def _logged(row: Row) -> Logged:
    try:
        entry = _decode_entry(row[1])
    except (msgspec.DecodeError, UnicodeError, TypeError) as error:
        raise RefusalError("table_damaged") from error
    return Logged(entry, bool(row[2]), bool(row[3]))
