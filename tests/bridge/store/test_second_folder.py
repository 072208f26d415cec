"""The copy in a second folder, and a new computer that has nothing else."""

import asyncio
import errno
import shutil
from unittest.mock import Mock

import pytest

from bridge.client import BridgeError, connect
from bridge.hub import second_folder
from bridge.store import backups
from bridge.store.backups import backups_of, images_folder
from bridge.store.second_folder import COPY_NAME
from bridge.store.table_file import TableFile
from tests.support.campaign import local_bridge
from tests.support.command import contents
from tests.support.party import invite, logged, roll, send


@pytest.fixture
def stick(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(second_folder, "LOOK_SECONDS", 0.01)
    return tmp_path_factory.mktemp("Clé USB")


@pytest.fixture
def new_computer(tmp_path_factory):
    return local_bridge(tmp_path_factory.mktemp("new"))


async def until(owner, state):
    async with asyncio.timeout(30):
        while owner.lobby.second_folder.state != state:  # noqa: ASYNC110 - it is polled
            await asyncio.sleep(0.01)
    return owner.lobby.second_folder


async def choose(bridge, folder):
    async with connect(bridge.link()) as owner:
        await send(owner, "set_second_folder", path=str(folder))
        return await until(owner, "ready")


async def state(bridge):
    async with connect(bridge.link()) as owner:
        return owner.lobby.second_folder.state


async def refusal(bridge, type_, path):
    async with connect(bridge.link()) as owner:
        with pytest.raises(BridgeError) as caught:
            await send(owner, type_, path=str(path))
    return caught.value.code


async def play(bridge, table, rolls=1):
    async with connect(bridge.link(table)) as gm:
        return [await roll(gm) for _ in range(rolls)]


def latest_entry(stick, table):
    backup = next(iter(backups_of(stick / COPY_NAME, table)))
    return [each.entry.id for each in TableFile(backup).journal()][-1]


async def test_it_is_offered_after_a_real_evening_until_the_owner_answers(tmp_path):
    async with local_bridge(tmp_path) as bridge, connect(bridge.link()) as owner:
        table = (await send(owner, "create_table", name="A", game="clans", demo=True)).created[0]
        await play(bridge, table, second_folder.EVENING_ROLLS)
        assert await state(bridge) == "none"
        async with connect(bridge.link(table)) as gm:
            await invite(gm, "Anne")
        assert await state(bridge) == "offered"
        await send(owner, "set_second_folder", path="")
    async with local_bridge(tmp_path) as bridge:
        assert await state(bridge) == "none"


async def test_that_folder_alone_brings_every_table_back(bridge, campaign, stick, new_computer):
    async with connect(bridge.link()) as owner:
        other = next(each.id for each in owner.lobby.tables if each.id != campaign.table)
        await send(owner, "archive_table", table=other)
    await choose(bridge, stick)
    cards = campaign.cards + await play(bridge, campaign.table)
    await bridge.back_up()
    assert not any(bridge.secret.encode() in each for each in contents(stick).values())

    async with new_computer as new, connect(new.link()) as owner:
        listed = await send(owner, "get_folders", path=str(stick))
        assert [each.name for each in listed.folders] == [COPY_NAME]
        assert [each.present for each in listed.tables] == [False, False]
        receipt = await send(owner, "restore_folder", path=listed.folders[0].path)
        assert receipt.missing_images == 0
        assert (await until(owner, "ready")).path == str(stick / COPY_NAME)
        archived = {each.id: each.archived for each in owner.lobby.tables}
        assert archived == {campaign.table: False, other: True}
        assert len((await send(owner, "get_backups", table=campaign.table)).backups) == 2
        async with connect(new.link(campaign.table)) as gm:
            assert logged(gm) == cards
            map_ = f"tables/{campaign.table}/images/{gm.table.board.scenes[0].map.image}"
        assert await new.http("GET", map_) == await bridge.http("GET", map_)
        assert await refusal(new, "restore_folder", stick) == "nothing_to_restore"

        # The old computer, started once more, does not put its stale table first.
        (latest,) = await play(new, campaign.table)
        await new.back_up()
        await bridge.back_up()
        assert latest_entry(stick, campaign.table) == latest


async def test_a_folder_that_is_away_is_not_made_again_and_catches_up(bridge, campaign, stick):
    before = await choose(bridge, stick)
    async with connect(bridge.link()) as owner:
        (stick / COPY_NAME).rename(stick / "taken out")
        await until(owner, "away")
        (latest,) = await play(bridge, campaign.table)
        await bridge.back_up()
        assert [each.name for each in stick.iterdir()] == ["taken out"]
        assert (await until(owner, "away")).copied == before.copied
        (stick / "taken out").rename(stick / COPY_NAME)
        assert (await until(owner, "ready")).copied > before.copied
    assert latest_entry(stick, campaign.table) == latest


async def test_a_full_folder_is_said_so_and_keeps_what_it_had(bridge, campaign, stick, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left")

    before, held = await choose(bridge, stick), contents(stick)
    await play(bridge, campaign.table)
    monkeypatch.setattr("bridge.store.second_folder.write_whole", full)
    async with connect(bridge.link()) as owner:
        await send(owner, "back_up")
        view = await until(owner, "failing")
    assert ("No space left" in view.problem, view.copied) == (True, before.copied)
    assert contents(stick) == held


async def test_what_is_cut_short_in_the_copy_is_copied_again(bridge, campaign, stick):
    await choose(bridge, stick)
    whole, copy = contents(stick), stick / COPY_NAME
    for path in (next(images_folder(copy).iterdir()), *backups_of(copy, campaign.table)):
        path.write_bytes(path.read_bytes()[:100])
    await bridge.back_up()
    assert contents(stick) == whole


async def test_the_copy_is_rotated_and_its_latest_is_first_whatever_the_numbers(
    bridge, campaign, stick, monkeypatch
):
    monkeypatch.setattr(backups, "KEPT_LATEST", 1)
    await choose(bridge, stick)
    for _ in range(4):
        shutil.rmtree(campaign.folder / "backups")
        (latest,) = await play(bridge, campaign.table)
        await bridge.back_up()
        assert latest_entry(stick, campaign.table) == latest
    assert len(backups_of(stick / COPY_NAME, campaign.table)) == 2


async def test_a_damaged_copy_gives_what_it_can_and_names_the_rest(
    bridge, campaign, stick, new_computer
):
    await choose(bridge, stick)
    await play(bridge, campaign.table)
    await bridge.back_up()
    copy = stick / COPY_NAME
    for kept in backups.folders_of_backups(copy):
        next(iter(backups_of(copy, kept.name))).write_bytes(b"not yet synchronised")
    shutil.rmtree(images_folder(copy))
    async with new_computer as new, connect(new.link()) as owner:
        listed = await send(owner, "get_folders", path=f'"{stick}"')
        assert (len(listed.tables), len(listed.problems)) == (1, 1)
        assert (await send(owner, "restore_folder", path=str(stick))).missing_images > 1
        async with connect(new.link(campaign.table)) as gm:
            assert logged(gm) == campaign.cards


async def test_the_list_starts_at_home_and_knows_a_cloud_folder(bridge, stick, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(stick))
    for name in ("OneDrive/Jeux", ".cache", "bureau"):
        (stick / name).mkdir(parents=True)
    async with connect(bridge.link()) as owner:
        home = await send(owner, "get_folders")
        assert [each.name for each in home.folders] == ["bureau", "OneDrive"]
        assert [each.path for each in home.places[:2]] == [str(stick), str(stick / "OneDrive")]
        in_cloud = await send(owner, "get_folders", path="~/OneDrive/Jeux")
    assert (home.same_disk, in_cloud.same_disk) == (True, False)


async def test_a_folder_that_will_not_do_is_refused_in_words(bridge, campaign, stick, monkeypatch):
    (stick / "file").touch()
    for path in (stick / "absent", stick / "file", "relative", "/nul\0"):
        assert await refusal(bridge, "set_second_folder", path) == "unknown_folder"
    for path in (campaign.folder, campaign.folder / "backups"):
        assert await refusal(bridge, "set_second_folder", path) == "second_folder_is_first"
    (stick / COPY_NAME).touch()
    assert await refusal(bridge, "set_second_folder", stick) == "copy_failed"
    assert await refusal(bridge, "restore_folder", stick) == "nothing_to_restore"
    monkeypatch.setattr("bridge.hub.folders.folders_in", Mock(side_effect=PermissionError))
    assert await refusal(bridge, "get_folders", stick) == "folder_unreadable"
    assert await state(bridge) == "none"
