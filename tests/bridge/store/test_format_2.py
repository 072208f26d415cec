"""Every version opens a campaign of format 2 whole. Never make `format_2/` again: mend the reader.

It holds what format 1 could not: scenes, notes, markers, and backups that share their images.
"""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from bridge.client import connect
from tests.bridge.store.test_format_1 import assert_holds, whole_log
from tests.support.campaign import local_bridge
from tests.support.party import send

FIXTURES = Path(__file__).with_name("format_2")
FILE = FIXTURES / "table.nocturne"
(TABLE,) = {each.name for each in (FIXTURES / "data/backups").iterdir()} - {"images"}


@pytest.fixture
async def bridge(tmp_path):
    shutil.copytree(FIXTURES / "data", tmp_path, dirs_exist_ok=True)
    async with local_bridge(tmp_path) as bridge:
        yield bridge


@pytest.fixture(params=["campaign", "table file", "backup"])
async def table(request, bridge):
    if request.param == "table file":
        return (await bridge.http("POST", "tables", FILE.read_bytes()))[1]["table"]
    if request.param == "backup":
        async with connect(bridge.link(TABLE)) as gm:
            await send(gm, "next_round")
        async with connect(bridge.link()) as owner:
            backup = (await send(owner, "get_backups", table=TABLE)).backups[-1]
            await send(owner, "restore_backup", table=TABLE, backup=backup.id)
    return TABLE


async def test_the_table_is_all_there(bridge, table):
    with zipfile.ZipFile(FILE) as zipped:
        contents = json.loads(zipped.read("table.json"))
        lines = map(json.loads, zipped.read("journal.jsonl").splitlines())
        cards = [line["entry"]["card"] for line in lines if "card" in line["entry"]]
        images = {name: zipped.read(name) for name in zipped.namelist() if "images/" in name}
    assert (contents["format"], len(contents["scenes"]), len(images)) == (2, 2, 2)

    async with connect(bridge.link(table)) as gm:
        stored = bridge.hub.room(table).table
        for part in ("state", "tokens", "scenes"):
            assert_holds(getattr(stored, part), contents[part], part)
        assert_holds(stored.active_scenes, contents["whereabouts"])
        assert_holds(await whole_log(gm), cards)
        assert (await send(gm, "get_gm_notes")).text == "Le chef de gare ment."
        await send(gm, "undo", entry=cards[-1]["id"])
    for name, content in images.items():
        assert await bridge.http("GET", f"tables/{table}/{name}") == (200, content)
