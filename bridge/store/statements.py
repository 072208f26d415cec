"""The SQL that stores each kind of change."""

import hashlib
from collections.abc import Mapping

from bridge.images import Image
from bridge.protocol.codec import encode
from bridge.protocol.stream import Receipt
from bridge.store.writer import Statement
from bridge.table.audience import OWNER_SEAT
from bridge.table.changes import changed_keys
from bridge.table.journal import Logged
from bridge.table.table import Table
from bridge.table.transaction import Transaction

PUBLIC_URL = "public_url"
NO_TABLE = ""
"""Where the receipts of the owner's own commands are filed."""


def digest(secret: str) -> bytes:
    """The stored form of a secret. With 128 random bits, a slow hash would add nothing."""
    return hashlib.sha256(secret.encode("utf-8")).digest()


def for_transaction(transaction: Transaction) -> list[Statement]:
    before, after, table = transaction.before, transaction.after, transaction.after.id
    statements = [_receipt(table, transaction.seat, transaction.receipt)]
    if transaction.entry:
        statements.append(logged_entry(table, Logged(transaction.entry)))
    for logged in transaction.revised:
        sql = "UPDATE entries SET undone = ?, revealed = ? WHERE table_id = ? AND id = ?"
        statements.append((sql, (logged.undone, logged.revealed, table, logged.entry.id)))
    if after.name != before.name:
        statements.append(("UPDATE tables SET name = ? WHERE id = ?", (after.name, table)))
    if transaction.revoke:
        sql = "DELETE FROM secrets WHERE table_id = ? AND seat = ?"
        statements.append((sql, (table, transaction.revoke)))
    if after.whereabouts != before.whereabouts:
        statements.append(_record(table, "whereabouts", "", after.whereabouts))
    statements += _records(table, "scene", before.scenes, after.scenes)
    statements += _records(table, "seat", before.seats, after.seats)
    return statements + _records(table, "token", before.tokens, after.tokens)


def new_table(table: Table, epoch: str, *, demo: bool) -> list[Statement]:
    sql = (
        "INSERT INTO tables (id, game, name, epoch, demo) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET name = excluded.name, epoch = excluded.epoch"
    )
    return [
        (sql, (table.id, table.game.id, table.name, epoch, demo)),
        snapshot(table),
        _record(table.id, "whereabouts", "", table.whereabouts),
        *_records(table.id, "scene", {}, table.scenes),
        *_records(table.id, "seat", {}, table.seats),
        *_records(table.id, "token", {}, table.tokens),
    ]


def forget_contents(table: str) -> list[Statement]:
    """Empties a table. Its secrets stay, and its receipts, so that no command runs twice."""
    names = ("entries", "records", "images")
    return [(f"DELETE FROM {name} WHERE table_id = ?", (table,)) for name in names]


def logged_entry(table: str, logged: Logged) -> Statement:
    return (
        "INSERT INTO entries (table_id, id, undone, revealed, body) VALUES (?, ?, ?, ?, ?)",
        (table, logged.entry.id, logged.undone, logged.revealed, encode(logged.entry)),
    )


def public_url(url: str) -> Statement:
    return "INSERT OR REPLACE INTO meta VALUES (?, ?)", (PUBLIC_URL, url)


def forget_owner_secrets() -> Statement:
    return "DELETE FROM secrets WHERE table_id IS NULL", ()


def forget_image(table: str, id_: str) -> Statement:
    return "DELETE FROM images WHERE table_id = ? AND id = ?", (table, id_)


def archived(table: str, value: bool) -> Statement:
    return "UPDATE tables SET archived = ? WHERE id = ?", (value, table)


def snapshot(table: Table) -> Statement:
    """Stores the state after the table's latest entry."""
    return (
        "INSERT OR REPLACE INTO snapshots"
        " SELECT ?, coalesce(max(seq), 0), ? FROM entries WHERE table_id = ?",
        (table.id, encode(table.state), table.id),
    )


def owner_receipt(receipt: Receipt) -> Statement:
    return _receipt(NO_TABLE, OWNER_SEAT, receipt)


def secret(value: str, table: str | None, seat: str) -> Statement:
    return "INSERT INTO secrets VALUES (?, ?, ?)", (digest(value), table, seat)


def image(table: str, id_: str, value: Image) -> Statement:
    return "INSERT INTO images VALUES (?, ?, ?, ?)", (table, id_, value.media_type, value.content)


def _receipt(table: str, seat: str, receipt: Receipt) -> Statement:
    return "INSERT INTO receipts VALUES (?, ?, ?, ?)", (table, seat, receipt.id, encode(receipt))


def _records(
    table: str, kind: str, before: Mapping[str, object], after: Mapping[str, object]
) -> list[Statement]:
    return [_record(table, kind, id_, after.get(id_)) for id_ in changed_keys(before, after)]


def _record(table: str, kind: str, id_: str, value: object) -> Statement:
    """Stores a seat, a token, a scene or the whereabouts; or deletes it, for None."""
    if value is None:
        return "DELETE FROM records WHERE table_id = ? AND kind = ? AND id = ?", (table, kind, id_)
    sql = (
        "INSERT INTO records VALUES (?, ?, ?, ?)"
        " ON CONFLICT (table_id, kind, id) DO UPDATE SET body = excluded.body"
    )
    return sql, (table, kind, id_, encode(value))
