"""The owner's one link: where its secret is kept, and replacing it."""

import io
import os
import sqlite3
import zipfile
from contextlib import closing
from shutil import copytree

import pytest

from bridge.hub.owner_secret import FILE_NAME
from bridge.protocol.links import Link
from bridge.store import database
from bridge.store.statements import digest
from tests.support.campaign import local_bridge, play_campaign
from tests.support.command import contents
from tests.support.live import live_bridge
from tests.support.process import ROOT


def unzipped(content):
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as zipped:
        return b"".join(map(zipped.read, zipped.namelist()))


async def test_it_is_the_same_at_each_start_and_in_one_private_file_alone(tmp_path):
    async with local_bridge(tmp_path) as first:
        pass
    campaign = await play_campaign(tmp_path)
    async with local_bridge(tmp_path) as bridge:
        assert bridge.secret == first.secret
        _, export = await bridge.http("GET", f"tables/{campaign.table}/export")
    files = contents(tmp_path) | {"export": export}
    forms = (first.secret.encode(), digest(first.secret))
    holders = [name for name in files if any(form in unzipped(files[name]) for form in forms)]
    assert holders == [FILE_NAME]
    assert os.name == "nt" or (tmp_path / FILE_NAME).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("content", [b"", b"short", b"\0" * 22])
async def test_a_damaged_file_opens_nothing_and_is_made_again(tmp_path, content):
    (tmp_path / FILE_NAME).write_bytes(content)
    async with live_bridge(tmp_path) as live:
        assert (await live.sit(content.decode())).first["code"] == "unknown_link"
        assert (await live.sit((tmp_path / FILE_NAME).read_text())).first["type"] == "lobby"


async def test_replacing_it_closes_its_other_connections_and_spares_the_seats(live):
    old, at_table = live.owner, await live.new_table()
    seat, secret = await at_table.invite()
    as_player = await live.sit(old, table=at_table.table, as_seat=seat)
    player, in_lobby, asker = await live.sit(secret), await live.sit(old), await live.sit(old)

    new = Link.parse((await asker.send("replace_owner_link"))["link"]).secret

    for socket in (at_table, as_player, in_lobby):
        assert (await socket.until("error"))["code"] == "owner_link_replaced"
        assert await socket.hear() is None
    assert "access" not in [each["type"] for each in as_player.heard]
    assert (await live.sit(old)).first["code"] == "unknown_link"
    async with live.request("GET", f"tables/{at_table.table}/export", old) as reply:
        assert (await reply.json())["code"] == "unknown_link"
    assert (await live.sit(new)).first["type"] == "lobby"
    assert (await player.send("roll", expression="d6"))["type"] == "receipt"
    assert (live.hub.store.folder / FILE_NAME).read_text() == new


async def test_the_links_that_earlier_versions_piled_up_are_void(tmp_path):
    folder = copytree(ROOT / "tests/bridge/store/format_2/data", tmp_path / "data")
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as connection, connection:
        connection.execute("INSERT INTO secrets VALUES (?, NULL, 'owner')", (digest("a" * 22),))
    async with live_bridge(folder) as live:
        assert (await live.sit("a" * 22)).first["code"] == "unknown_link"
        assert (await live.sit(live.owner)).first["tables"]
