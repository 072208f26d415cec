"""The formats of the database and of table files, and the migration from each to the next.

A new database starts at format 1 and is migrated like any other, so the two cannot differ.
"""

import sqlite3
from typing import Any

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
)


def migrate_database(connection: sqlite3.Connection) -> None:
    """Brings a database of format 1 to the present format, in one transaction."""
    with connection:
        connection.execute("BEGIN")
        for statement in SCHEMA_CHANGES_2:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {FORMAT}")


def migrate_contents(contents: dict[str, Any]) -> dict[str, Any]:
    """A table file's `table.json` of format 1, in the present format."""
    return contents | {"format": FORMAT, "scenes": {"builtin": {}}, "whereabouts": {}}
