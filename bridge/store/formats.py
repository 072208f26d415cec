"""The formats of the database and of table files, and the migration from each to the next.

A new database starts at format 1 and is migrated like any other, so the two cannot differ.
"""

import sqlite3
from collections.abc import Iterator
from typing import Any

from bridge.store import statements
from bridge.store.images import trusted_image
from bridge.store.journal_reader import JournalReader
from bridge.store.writer import Statement

FORMAT = 2

SCHEMA_1 = """
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE tables (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL, epoch TEXT NOT NULL,
    demo INTEGER NOT NULL, archived INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, table_id TEXT NOT NULL, id TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0, revealed INTEGER NOT NULL DEFAULT 0, body BLOB NOT NULL
);
CREATE INDEX entries_in_order ON entries (table_id, seq);
CREATE UNIQUE INDEX entries_by_id ON entries (table_id, id);
CREATE TABLE snapshots (table_id TEXT PRIMARY KEY, seq INTEGER NOT NULL, body BLOB NOT NULL);
CREATE TABLE records (
    table_id TEXT NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (table_id, kind, id)
);
CREATE TABLE receipts (
    table_id TEXT NOT NULL, seat TEXT NOT NULL, id TEXT NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (table_id, seat, id)
) WITHOUT ROWID;
CREATE TABLE secrets (hash BLOB PRIMARY KEY, table_id TEXT, seat TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE images (
    table_id TEXT NOT NULL, id TEXT NOT NULL, media_type TEXT NOT NULL, content BLOB NOT NULL,
    PRIMARY KEY (table_id, id)
);
"""

SCHEMA_CHANGES_2: tuple[str, ...] = (
    # A table's one map becomes its first scene.
    "UPDATE records SET kind = 'scene', id = 'builtin',"
    """ body = CAST('{"map":' || CAST(body AS TEXT) || '}' AS BLOB) WHERE kind = 'map'""",
    # The `table_id` of a table's entries. Restoring a backup writes a journal under a new one.
    "ALTER TABLE tables ADD COLUMN journal TEXT NOT NULL DEFAULT ''",
    "UPDATE tables SET journal = id",
    "ALTER TABLE tables ADD COLUMN restored INTEGER",
    """CREATE TABLE entry_readers (
        table_id TEXT NOT NULL, reader TEXT NOT NULL, seq INTEGER NOT NULL,
        PRIMARY KEY (table_id, reader, seq)
    ) WITHOUT ROWID""",
    """CREATE TABLE entry_images (
        table_id TEXT NOT NULL, image TEXT NOT NULL, seq INTEGER NOT NULL,
        PRIMARY KEY (table_id, image, seq)
    ) WITHOUT ROWID""",
    "ALTER TABLE images RENAME TO images_1",
    """CREATE TABLE images (
        table_id TEXT NOT NULL, id TEXT NOT NULL, media_type TEXT NOT NULL, size INTEGER NOT NULL,
        shape REAL, uploader TEXT NOT NULL, PRIMARY KEY (table_id, id)
    )""",
    """CREATE TABLE image_parts (
        table_id TEXT NOT NULL, image TEXT NOT NULL, number INTEGER NOT NULL, content BLOB NOT NULL,
        PRIMARY KEY (table_id, image, number)
    )""",
    """CREATE TABLE leftovers (
        table_id TEXT NOT NULL, image TEXT NOT NULL, PRIMARY KEY (table_id, image)
    ) WITHOUT ROWID""",
)


def migrate_database(connection: sqlite3.Connection) -> None:
    """Brings a database of format 1 to the present format, in one transaction."""
    with connection:
        connection.execute("BEGIN")
        for statement in SCHEMA_CHANGES_2:
            connection.execute(statement)
        for step in (_move_images, _index_journals):
            for sql, parameters in step(connection):
                connection.execute(sql, parameters)
        connection.execute(f"PRAGMA user_version = {FORMAT}")


def migrate_contents(contents: dict[str, Any]) -> dict[str, Any]:
    """A table file's `table.json` of format 1, in the present format."""
    return contents | {"format": FORMAT, "scenes": {"builtin": {}}, "whereabouts": {}}


def _move_images(connection: sqlite3.Connection) -> Iterator[Statement]:
    """Stores each image in parts, and without its metadata."""
    select = "SELECT table_id, id, CAST(content AS BLOB) FROM images_1 WHERE rowid = ?"
    for row in connection.execute("SELECT rowid FROM images_1 ORDER BY rowid").fetchall():
        [(table, id_, content)] = connection.execute(select, row).fetchall()
        yield "DELETE FROM images_1 WHERE rowid = ?", row
        yield from statements.whole_image(table, id_, trusted_image(content))
    yield "DROP TABLE images_1", ()


def _index_journals(connection: sqlite3.Connection) -> Iterator[Statement]:
    for (table,) in connection.execute("SELECT id FROM tables").fetchall():
        for logged in JournalReader(connection, table, table).readable():
            yield from statements.indexed_entry(table, logged)
