"""Migrating a database of format 1. `test_format_1.py` checks that the campaign is then whole."""

import io
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from bridge.store import formats
from bridge.store.database import BEFORE_MIGRATION_NAME, FILE_NAME
from bridge.store.store import Store
from rules.core.errors import RefusalError
from tests.support.campaign import local_bridge

RELEASED = Path(__file__).with_name("format_1") / FILE_NAME


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


def schema(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.execute("SELECT name, sql FROM sqlite_master"))


@pytest.fixture
def released(tmp_path):
    """What the released database holds. A copy of it is in the data folder."""
    shutil.copy(RELEASED, tmp_path)
    return dump(tmp_path / FILE_NAME)


async def test_the_database_is_copied_aside_then_migrated_once(tmp_path, released):
    for _ in range(2):
        Store(tmp_path).close()
        assert dump(tmp_path / FILE_NAME)[0] == formats.FORMAT
        assert dump(tmp_path / BEFORE_MIGRATION_NAME / FILE_NAME) == released


async def test_a_migrated_database_has_the_schema_of_a_new_one(tmp_path, released):
    Store(tmp_path).close()
    Store(tmp_path / "new").close()
    assert schema(tmp_path / FILE_NAME) == schema(tmp_path / "new" / FILE_NAME)
    assert not (tmp_path / "new" / BEFORE_MIGRATION_NAME).exists()


async def test_a_migration_that_fails_changes_nothing(tmp_path, released, monkeypatch):
    failing = (*formats.SCHEMA_CHANGES_2, "DELETE FROM entries", "DROP TABLE no_such_table")
    with monkeypatch.context() as patch:
        patch.setattr(formats, "SCHEMA_CHANGES_2", failing)
        with pytest.raises(RefusalError, match="storage_failed"):
            Store(tmp_path)
    assert dump(tmp_path / FILE_NAME) == released
    Store(tmp_path).close()
    assert dump(tmp_path / FILE_NAME)[0] == formats.FORMAT


async def test_nothing_is_migrated_without_its_copy(tmp_path, released):
    (tmp_path / BEFORE_MIGRATION_NAME).write_bytes(b"a file in the folder's place")
    with pytest.raises(RefusalError, match="folder_unwritable"):
        Store(tmp_path)
    assert dump(tmp_path / FILE_NAME) == released


async def test_a_stored_photo_loses_its_position_in_the_migration(tmp_path, released):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (8, 4)).save(photo := io.BytesIO(), "JPEG", exif=exif)
    with closing(sqlite3.connect(tmp_path / "campaigns.sqlite3")) as database, database:
        changed = database.execute(
            "UPDATE images SET content = ?, media_type = 'image/jpeg' RETURNING table_id, id",
            [photo.getvalue()],
        )
        table, image = changed.fetchall()[0]
    async with local_bridge(tmp_path) as bridge:
        _, served = await bridge.http("GET", f"tables/{table}/images/{image}")
    assert dict(Image.open(io.BytesIO(served)).getexif()) == {ExifTags.Base.Orientation: 6}
