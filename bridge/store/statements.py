"""The SQL that stores each kind of change."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bridge.protocol.codec import encode
from bridge.protocol.stream import Receipt
from bridge.store.images import Image
from bridge.store.writer import Statement
from bridge.table.audience import OWNER_SEAT
from bridge.table.changes import changed_keys
from bridge.table.journal import Logged
from bridge.table.table import Table
from bridge.table.transaction import Transaction
from bridge.table.view.readers import readers_of

PUBLIC_URL = "public_url"
NO_TABLE = ""
"""Where the receipts of the owner's own commands are filed."""
IMAGE_PART_BYTES = 512 * 1024
ROWS_A_COMMIT = 256
"""How many rows a commit takes, when there are many to write or delete."""
JOURNAL_TABLES = {"entry_readers": "reader, seq", "entry_images": "image, seq", "entries": "seq"}
"""The SQL tables that hold a journal, each with what identifies a row besides `table_id`."""


class Leftover(NamedTuple):
    """Rows that no table uses: a journal's, or the parts of one of a table's images."""

    table_id: str
    image: str = ""


def digest(secret: str) -> bytes:
    """The stored form of a secret. With 128 random bits, a slow hash would add nothing."""
    return hashlib.sha256(secret.encode("utf-8")).digest()


def for_transaction(transaction: Transaction, journal: str) -> list[Statement]:
    before, after, table = transaction.before, transaction.after, transaction.after.id
    statements = [_receipt(table, transaction.seat, transaction.receipt)]
    if transaction.entry:
        statements += logged_entry(journal, Logged(transaction.entry))
    for logged in transaction.revised:
        sql = "UPDATE entries SET undone = ?, revealed = ? WHERE table_id = ? AND id = ?"
        statements.append((sql, (logged.undone, logged.revealed, journal, logged.entry.id)))
        if logged.revealed:
            statements += indexed_entry(journal, logged)
    if after.name != before.name:
        statements.append(("UPDATE tables SET name = ? WHERE id = ?", (after.name, table)))
    if transaction.revoke:
        sql = "DELETE FROM secrets WHERE table_id = ? AND seat = ?"
        statements.append((sql, (table, transaction.revoke)))
    if after.active_scenes != before.active_scenes:
        statements.append(_record(table, "whereabouts", "", after.active_scenes))
    statements += _records(table, "scene", before.scenes, after.scenes)
    statements += _renew_former_maps(before, after)
    statements += _records(table, "person", before.people, after.people)
    statements += _records(table, "seat", before.seats, after.seats)
    return statements + _records(table, "token", before.tokens, after.tokens)


def new_table(table: Table, epoch: str, journal: str, *, demo: bool) -> list[Statement]:
    sql = (
        "INSERT INTO tables (id, game, name, epoch, journal, demo) VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE"
        " SET name = excluded.name, epoch = excluded.epoch, journal = excluded.journal"
    )
    return [
        (sql, (table.id, table.game.id, table.name, epoch, journal, demo)),
        snapshot(table, journal),
        _record(table.id, "whereabouts", "", table.active_scenes),
        *_records(table.id, "scene", {}, table.scenes),
        *_records(table.id, "person", {}, table.people),
        *_records(table.id, "seat", {}, table.seats),
        *_records(table.id, "token", {}, table.tokens),
    ]


def forget_records(table: str) -> Statement:
    return "DELETE FROM records WHERE table_id = ?", (table,)


def logged_entry(journal: str, logged: Logged) -> list[Statement]:
    sql = "INSERT INTO entries (table_id, id, undone, revealed, body) VALUES (?, ?, ?, ?, ?)"
    row = (journal, logged.entry.id, logged.undone, logged.revealed, encode(logged.entry))
    return [(sql, row), *indexed_entry(journal, logged)]


def indexed_entry(journal: str, logged: Logged) -> list[Statement]:
    """Files a stored entry under those who may read it, and under its images."""
    entry, select = (
        logged.entry,
        "SELECT table_id, ?, seq FROM entries WHERE table_id = ? AND id = ?",
    )
    return [
        (f"INSERT OR IGNORE INTO {index} {select}", (key, journal, entry.id))
        for index, keys in (("entry_readers", readers_of(logged)), ("entry_images", entry.images()))
        for key in keys
    ]


def public_url(url: str) -> Statement:
    return "INSERT OR REPLACE INTO meta VALUES (?, ?)", (PUBLIC_URL, url)


def restored(table: str, at: int) -> Statement:
    return "UPDATE tables SET restored = ? WHERE id = ?", (at, table)


def flags(demo: bool, archived: bool, table: str) -> Statement:
    return "UPDATE tables SET demo = ?, archived = ? WHERE id = ?", (demo, archived, table)


def archived(table: str, value: bool) -> Statement:
    return "UPDATE tables SET archived = ? WHERE id = ?", (value, table)


def snapshot(table: Table, journal: str) -> Statement:
    """Stores the state after the table's latest entry."""
    return (
        "INSERT OR REPLACE INTO snapshots"
        " SELECT ?, coalesce(max(seq), 0), ? FROM entries WHERE table_id = ?",
        (table.id, encode(table.state), journal),
    )


def owner_receipt(receipt: Receipt) -> Statement:
    return _receipt(NO_TABLE, OWNER_SEAT, receipt)


def secret(value: str, table: str, seat: str) -> Statement:
    return "INSERT INTO secrets VALUES (?, ?, ?)", (digest(value), table, seat)


def image(table: str, id_: str, value: Image, uploader: str = "") -> Statement:
    """Makes an image the table's, once its parts are stored."""
    measures = len(value.content), value.width, value.height, value.divisible
    row = (table, id_, value.media_type, *measures, uploader)
    return "INSERT INTO images VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row


def image_parts(table: str, id_: str, value: Image) -> Iterator[Statement]:
    for number, start in enumerate(range(0, len(value.content), IMAGE_PART_BYTES)):
        part = value.content[start : start + IMAGE_PART_BYTES]
        yield "INSERT OR REPLACE INTO image_parts VALUES (?, ?, ?, ?)", (table, id_, number, part)


def whole_image(table: str, id_: str, value: Image) -> list[Statement]:
    return [*image_parts(table, id_, value), image(table, id_, value)]


def discard(leftovers: Iterable[Leftover]) -> Iterator[Statement]:
    """Lists rows for deletion. An image is no longer the table's from then on."""
    for leftover in leftovers:
        yield "INSERT OR IGNORE INTO leftovers VALUES (?, ?)", leftover
        yield "DELETE FROM images WHERE table_id = ? AND id = ?", leftover


def unlist_leftover(leftover: Leftover) -> Statement:
    return "DELETE FROM leftovers WHERE table_id = ? AND image = ?", leftover


def deletions(leftover: Leftover) -> Iterator[tuple[Statement, Statement]]:
    """For each SQL table that it has rows in: a query that finds some, and their deletion."""
    if leftover.image:
        some = "SELECT rowid FROM image_parts WHERE table_id = ? AND image = ? LIMIT 1"
        yield (some, leftover), (f"DELETE FROM image_parts WHERE rowid IN ({some})", leftover)
        return
    for name, key in JOURNAL_TABLES.items():
        columns, journal = f"table_id, {key}", (leftover.table_id,)
        some = f"SELECT {columns} FROM {name} WHERE table_id = ? LIMIT {ROWS_A_COMMIT}"
        yield (some, journal), (f"DELETE FROM {name} WHERE ({columns}) IN ({some})", journal)


def _renew_former_maps(before: Table, after: Table) -> Iterator[Statement]:
    """Makes a map that is taken off the last image to be dropped, since undo may put it back."""
    sql = (
        "UPDATE images SET rowid = (SELECT max(rowid) + 1 FROM images)"
        " WHERE table_id = ? AND id = ?"
    )
    for id_ in changed_keys(before.scenes, after.scenes):
        old, new = before.scenes.get(id_), after.scenes.get(id_)
        if old and old.map.image and not (new and new.map.image == old.map.image):
            yield sql, (after.id, old.map.image)


def _receipt(table: str, seat: str, receipt: Receipt) -> Statement:
    return "INSERT INTO receipts VALUES (?, ?, ?, ?)", (table, seat, receipt.id, encode(receipt))


def _records(
    table: str, kind: str, before: Mapping[str, object], after: Mapping[str, object]
) -> list[Statement]:
    return [_record(table, kind, id_, after.get(id_)) for id_ in changed_keys(before, after)]


def _record(table: str, kind: str, id_: str, value: object) -> Statement:
    """Stores a seat, a token, a scene, a person or the active scenes; or deletes it, for None."""
    if value is None:
        return "DELETE FROM records WHERE table_id = ? AND kind = ? AND id = ?", (table, kind, id_)
    sql = (
        "INSERT INTO records VALUES (?, ?, ?, ?)"
        " ON CONFLICT (table_id, kind, id) DO UPDATE SET body = excluded.body"
    )
    return sql, (table, kind, id_, encode(value))
