"""Writes that really fail: nothing is announced, and play resumes once there is room."""

import shutil
import subprocess
from contextlib import contextmanager, suppress

import aiohttp
import pytest

from bridge.client import BridgeError, connect
from bridge.store.backups import backups_of
from bridge.store.database import FILE_NAME, log_of
from tests.support.campaign import local_bridge, play_campaign
from tests.support.command import contents, refusal
from tests.support.party import (
    assert_up_to_date,
    bearer,
    invite,
    logged,
    request,
    roll,
    stored_entries,
)
from tests.support.process import BridgeProcess


@pytest.fixture
def small_disk(tmp_path):
    mount = ["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", str(tmp_path)]
    if not shutil.which("mount") or subprocess.run(mount, check=False).returncode:
        pytest.skip("Mounting a small disk takes root, on Linux.")
    yield tmp_path
    subprocess.run(["umount", "--lazy", str(tmp_path)], check=True)


@contextmanager
def filled(disk):
    with suppress(OSError):
        (disk / "film").write_bytes(bytes(shutil.disk_usage(disk).total))
    yield
    (disk / "film").unlink()


@contextmanager
def capped(bridge):
    resource = pytest.importorskip("resource", reason="This system does not limit files' sizes.")
    if not hasattr(resource, "prlimit"):
        pytest.skip("This system cannot limit a running process.")
    pid, size = bridge.process.pid, log_of(bridge.folder / FILE_NAME).stat().st_size
    # A commit gets part of the way.
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE, (size + 6000, resource.RLIM_INFINITY))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


async def play_through(bridge, outage, code):
    async with connect(bridge.link) as gm, connect(link := await invite(gm, "Anne")) as anne:
        stored, image = [await roll(gm)], gm.table.board.scenes[0].map.image
        images = f"{bridge.address}tables/{bridge.demo_table}/images"
        clock, command = gm.table.clock, request("advance_clock", minutes=60)
        with outage:
            for _ in range(2):
                with pytest.raises(BridgeError) as caught:
                    await gm.send(command)
                assert caught.value.code == code
            async with aiohttp.ClientSession(headers=bearer(bridge.link)) as http:
                picture = await (await http.get(f"{images}/{image}")).read()
                assert (await (await http.post(images, data=picture)).json())["code"] == code
            await assert_up_to_date(anne, link)
            assert (logged(gm), logged(anne), anne.table.clock) == (stored, stored, clock)
        receipt = await gm.send(command)
        assert not receipt.repeat
        stored += [receipt.entry, await roll(anne)]
        assert logged(anne) == stored
    assert stored_entries(bridge.restart().folder, bridge.demo_table) == stored
    assert bridge.errors() == ""


async def test_a_disk_that_fills_up_during_play(small_disk):
    with BridgeProcess(small_disk / "data", "--demo") as bridge:
        await play_through(bridge, filled(small_disk), "disk_full")


async def test_a_write_that_fails_half_way(tmp_path):
    with BridgeProcess(tmp_path, "--demo") as bridge:
        await play_through(bridge, capped(bridge), "storage_failed")


async def test_starting_on_a_full_disk(small_disk):
    campaign = await play_campaign(small_disk / "data")
    before = contents(campaign.folder)
    with filled(small_disk):
        assert "disk is full" in refusal(campaign.folder)
        assert contents(campaign.folder) == before
    async with local_bridge(campaign.folder) as bridge, bridge.seat(campaign.player) as anne:
        assert logged(anne) == campaign.cards


async def test_a_backup_without_room_is_reported_and_costs_no_earlier_one(small_disk):
    campaign = await play_campaign(small_disk / "data")
    before, warnings = contents(campaign.folder / "backups"), []
    async with local_bridge(campaign.folder) as bridge:
        with filled(small_disk):
            await bridge.hub.backups.back_up_all(warnings.append)
        assert [warning.code for warning in warnings] == ["backup_failed"]
        assert contents(campaign.folder / "backups") == before
        await bridge.back_up()
    assert len(backups_of(campaign.folder, campaign.table)) == 2
