"""The formats of the database and of table files, and the migration from each to the next.

A new database starts at format 1 and is migrated like any other, so the two cannot differ.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec

from bridge.store import statements
from bridge.store.document_migration import (
    HAND_OUT_MARK,
    notebook_change,
    shown_entry,
    with_documents,
)
from bridge.store.images import trusted_image
from bridge.store.journal_reader import JournalReader
from bridge.store.writer import Statement

FORMAT = 3

Json = dict[str, Any]
_UNREADABLE = (msgspec.DecodeError, UnicodeError, LookupError, TypeError, AttributeError)
_PAGE = 1000
_RENAMED_SETTINGS = {"players_choose_defence": "players_set_target_options"}
_GALLERY_PLACES = {
    "soldier": 1,
    "officer": 2,
    "sergeant": 3,
    "gestapo_agent": 4,
    "militiaman": 5,
    "gendarme": 5,
    "maquisard": 6,
    "civilian": 7,
    "zombie": 3,
    "zombie_runner": 4,
    "zombie_hulk": 5,
    "warrior": 6,
    "hunter": 7,
    "druid": 8,
}
_PORTRAITS = {f"template-{name}": f"portrait-{n}" for name, n in _GALLERY_PLACES.items()}
"""A template's portrait was named after it. It is now a place in its game's gallery."""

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

IMAGES_3 = """CREATE TABLE images (
    table_id TEXT NOT NULL, id TEXT NOT NULL, media_type TEXT NOT NULL, size INTEGER NOT NULL,
    width INTEGER NOT NULL, height INTEGER NOT NULL, divisible INTEGER NOT NULL,
    uploader TEXT NOT NULL, PRIMARY KEY (table_id, id)
)"""


def migrate_database(connection: sqlite3.Connection) -> None:
    """Brings a database of an earlier format to the present one, in one transaction."""
    [(version,)] = connection.execute("PRAGMA user_version").fetchall()
    steps: list[Callable[[sqlite3.Connection], Iterator[Statement]]] = [
        _measure_images,
        _migrate_tables,
        _void_owner_links,
    ]
    if version < 2:
        # The indexes come last, since they are made from entries in the present format.
        steps = [_change_schema, *steps, _move_images, _index_journals]
    with connection:
        connection.execute("BEGIN")
        for step in steps:
            for sql, parameters in step(connection):
                connection.execute(sql, parameters)
        connection.execute(f"PRAGMA user_version = {FORMAT}")


def migrate_contents(contents: Json, journal: Iterable[bytes]) -> Json:
    """A table file's `table.json` of an earlier format, in the present one, given its journal."""
    if contents["format"] < 2:
        contents |= {"scenes": {"builtin": {"map": contents["map"]}}, "whereabouts": {}}
    state = _migrated_state(contents["state"], contents["tokens"])
    lines = (line for line in journal if HAND_OUT_MARK in line)
    state = with_documents(state, map(msgspec.json.decode, lines))
    return contents | {"format": FORMAT, "state": state}


def migrate_entry(logged: Json, tokens: Json) -> Json:
    """A `Logged`'s entry of an earlier format, in the present one. `tokens` are its table's."""
    entry, changes = dict(shown_entry(logged)), []
    for path, before, after in map(_with_gallery_ids, entry.get("changes", ())):
        match path:
            case ["requests" | "attacks" as part, id_]:
                old, new = (
                    _waiting(part, id_, each, tokens) if each else {} for each in (before, after)
                )
                changes += [[[name, id_], old.get(name), new.get(name)] for name in old | new]
                if part == "attacks" and not _is_withdrawal(entry):
                    entry["act"] = id_
            case ["gm_notes"]:
                changes.append(notebook_change(before, after))
            case ["rules", "weapons"]:
                changes.append([path, _common_weapons(before), _common_weapons(after)])
            case ["settings", name]:
                changes.append([["settings", _RENAMED_SETTINGS.get(name, name)], before, after])
            case _:
                changes.append([path, before, after])
    if changes:
        entry["changes"] = changes
    if card := entry.get("card"):
        entry["card"] = _migrated_card(card)
    return entry


def _with_gallery_ids(change: list[Any]) -> list[Any]:
    match change:
        case [["characters", _, "portrait"] as path, *portraits]:
            return [path, *(_PORTRAITS.get(each, each) for each in portraits)]
        case [["characters", _] as path, *characters]:
            return [path, *(each and _with_gallery_id(each) for each in characters)]
    return change


def _with_gallery_id(character: Json) -> Json:
    portrait = _PORTRAITS.get(character.get("portrait", ""))
    return character | {"portrait": portrait} if portrait else character


def _is_withdrawal(entry: Json) -> bool:
    return "card" in entry and entry["card"]["title"]["key"] == "log-roll-cancelled"


def _migrated_state(state: Json, tokens: Json) -> Json:
    settings = {_RENAMED_SETTINGS.get(name, name): on for name, on in state["settings"].items()}
    state = state | {"settings": settings, "acts": {}, "questions": {}}
    if "weapons" in (rules := state["rules"]):
        state["rules"] = rules | {"weapons": _common_weapons(rules["weapons"])}
    state["characters"] = {id_: _with_gallery_id(each) for id_, each in state["characters"].items()}
    for part in ("requests", "attacks"):
        for id_, value in state.pop(part, {}).items():
            for name, migrated in _waiting(part, id_, value, tokens).items():
                state[name][id_] = migrated
    return state


def _common_weapons(weapons: list[Json]) -> list[Json]:
    """Weapons could not be secret, so those that were stored stay known to all."""
    return [{"common": True} | weapon for weapon in weapons]


def _waiting(part: str, id_: str, old: Json, tokens: Json) -> Json:
    """What one of the state's `requests` or `attacks` becomes in its `questions` and `acts`."""
    if part == "attacks":
        command = old["command"]
        replies = [
            {"kind": "defence", "character": character, "response": response}
            for character, response in old["defences"].items()
        ]
        act = {
            "attempts": [_attempt(each, tokens) for each in command.get("acts", [command])],
            "seat": old["seat"],
            "secrecy": "public",
            "label": command["label"],
            "already_down": old["falls"],
            "replies": replies,
        }
        return {"acts": act}
    character = old["character"]
    if attack := old.get("attack"):
        causes = [
            {"actor": who, "title": old["title"]["args"]["attack"]} for who in old["attackers"]
        ]
        question = {"act": attack, "kind": "defence", "character": character, "causes": causes}
        return {"questions": question}
    causes = [{"actor": character, "title": old["title"]}]
    return {
        "questions": {"act": id_, "kind": "roll", "character": character, "causes": causes},
        "acts": {
            "attempts": [{"actor": character, "action": old["action"], "options": old["options"]}],
            "seat": "owner",
            "secrecy": old["secrecy"],
            "label": old.get("label", ""),
            "asked": True,
            # Whoever was asked stays so, even if they are down.
            "already_down": {character: 1},
        },
    }


def _attempt(old: Json, tokens: Json) -> Json:
    """A waiting attack's attempt. An area around a token is centred on where that one stands."""
    names = ("actor", "action", "targets", "options", "dice", "fallbacks")
    attempt = {name: old[name] for name in names if name in old}
    if (area := old.get("area")) and (centre := area["point"] or tokens.get(area["token"])):
        point = {name: centre[name] for name in ("scene", "x", "y", "floor")}
        attempt["area"] = {"point": point, "cells": area["cells"]}
    return attempt


def _migrated_card(card: Json) -> Json:
    if "note" in card:
        return card | {"subject": "note"}
    if "edits" not in card:
        return card
    edits = []
    for edit in card["edits"]:
        key = edit["label"]["key"]
        if key == "setting-players-choose-defence":
            edits.append(edit | {"label": {"key": "setting-players-set-target-options"}})
        else:
            # Format 1 marked an edit as the GM's by its label's key alone.
            edits.append(edit | {"gm_only": True} if key.startswith("log-gm-") else edit)
    return card | {"edits": edits}


def _change_schema(connection: sqlite3.Connection) -> Iterator[Statement]:
    return ((statement, ()) for statement in SCHEMA_CHANGES_2)


def _migrate_tables(connection: sqlite3.Connection) -> Iterator[Statement]:
    """Rewrites each table's snapshot and entries. One that is damaged is left as it is."""
    decode, encode = msgspec.json.decode, msgspec.json.encode
    for table, journal in connection.execute("SELECT id, journal FROM tables").fetchall():
        tokens: Json = {}
        sql = "SELECT id, body FROM records WHERE table_id = ? AND kind = 'token'"
        with suppress(*_UNREADABLE):
            tokens = {
                id_: decode(body) for id_, body in connection.execute(sql, (table,)).fetchall()
            }
        sql = "SELECT body FROM snapshots WHERE table_id = ?"
        for (body,) in connection.execute(sql, (table,)).fetchall():
            with suppress(*_UNREADABLE):
                hand_outs = (each for _, each in _logged(connection, journal, HAND_OUT_MARK))
                state = encode(with_documents(_migrated_state(decode(body), tokens), hand_outs))
                yield "UPDATE snapshots SET body = ? WHERE table_id = ?", (state, table)
        for seq, logged in _logged(connection, journal):
            with suppress(*_UNREADABLE):
                if (new := migrate_entry(logged, tokens)) != logged["entry"]:
                    yield "UPDATE entries SET body = ? WHERE seq = ?", (encode(new), seq)


def _logged(
    connection: sqlite3.Connection, journal: str, holding: bytes = b"{"
) -> Iterator[tuple[int, Json]]:
    """A journal's readable entries whose JSON holds these bytes, each as a `Logged`, by `seq`."""
    sql = (
        "SELECT seq, body, undone, revealed FROM entries"
        " WHERE table_id = ? AND seq > ? AND instr(body, ?) ORDER BY seq LIMIT ?"
    )
    seq = 0
    while rows := connection.execute(sql, (journal, seq, holding, _PAGE)).fetchall():
        for seq, body, undone, revealed in rows:
            with suppress(*_UNREADABLE):
                entry = msgspec.json.decode(body, type=Json)
                yield seq, {"entry": entry, "undone": undone, "revealed": revealed}


def _void_owner_links(_: sqlite3.Connection) -> Iterator[Statement]:
    """Earlier formats gained an owner's link at each start. The one link is now in its own file."""
    yield "DELETE FROM secrets WHERE table_id IS NULL", ()


def _measure_images(connection: sqlite3.Connection) -> Iterator[Statement]:
    """Gives each image its size in pixels, in place of its shape."""
    yield "ALTER TABLE images RENAME TO images_2", ()
    yield IMAGES_3, ()
    sql = "SELECT table_id, id, uploader FROM images_2 ORDER BY rowid"
    for table, id_, uploader in connection.execute(sql).fetchall():
        content = b"".join(JournalReader(connection, table, table).image_parts(id_))
        yield statements.image(table, id_, trusted_image(content), uploader)
    yield "DROP TABLE images_2", ()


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
