"""Automatic backups, and going back to one."""

import asyncio
import shutil
import threading
from datetime import UTC, datetime, timedelta

import pytest

from bridge.client import BridgeError, connect
from bridge.games import GAMES
from bridge.store import backups
from bridge.store.backups import backups_of, prune, worth_keeping
from bridge.store.recovery import recover
from bridge.store.table_file import TableFile
from tests.faults.proxy import proxy_to
from tests.support.campaign import local_bridge
from tests.support.command import contents
from tests.support.party import (
    comparable,
    invite,
    logged,
    roll,
    send,
    stored_entries,
    tamper,
    through,
)
from tests.support.pictures import noise, picture
from tests.support.transfers import upload


def kept(campaign):
    return list(backups_of(campaign.folder, campaign.table))


def entries_in(path):
    return [each.entry.id for each in TableFile(path).journal()]


def spoil(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 0xFF
    path.write_bytes(content)


async def restore(bridge, campaign, path):
    async with connect(bridge.link()) as owner:
        return await send(owner, "restore_backup", table=campaign.table, backup=path.stem)


async def test_one_is_made_only_when_something_has_changed(bridge, campaign):
    await bridge.back_up()
    await bridge.back_up()
    assert [entries_in(path) for path in kept(campaign)] == [campaign.cards, campaign.backed_up]
    async with connect(bridge.link(campaign.table)) as gm:
        await send(gm, "move_token", token=gm.table.tokens[0].id, x=3.25, y=3.25)
    await bridge.back_up()
    assert len(kept(campaign)) == 3


async def test_a_damaged_one_is_not_taken_for_up_to_date(bridge, campaign):
    await bridge.back_up()
    spoil(kept(campaign)[0])
    await bridge.back_up()
    assert len(kept(campaign)) == 3


async def test_an_image_that_was_cut_short_is_copied_again_though_nothing_changed(bridge, campaign):
    async with connect(bridge.link(campaign.table)) as gm:
        await send(gm, "set_map", image=None)
    await bridge.back_up()
    whole = contents(campaign.folder / "backups")
    for image in backups.images_folder(campaign.folder).iterdir():
        image.write_bytes(image.read_bytes()[:-1])
    await bridge.back_up()
    assert contents(campaign.folder / "backups") == whole


async def test_a_restore_says_how_many_images_it_lacks(bridge, campaign):
    async with connect(bridge.link(campaign.table)) as gm:
        image = gm.table.board.scenes[0].map.image
    backup = kept(campaign)[0]
    (backups.images_folder(campaign.folder) / TableFile(backup).digests()[image]).unlink()
    assert (await restore(bridge, campaign, backup)).missing_images == 0
    tamper(campaign.folder, f"DELETE FROM images WHERE id = '{image}'")
    (backups.images_folder(campaign.folder) / TableFile(backup).digests()[image]).write_bytes(b"")
    assert (await restore(bridge, campaign, backup)).missing_images == 1

    _, without_its_map = await bridge.http("GET", f"tables/{campaign.table}/export")
    assert (await bridge.http("POST", "tables", without_its_map))[1]["missing_images"] == 1


async def test_the_latest_stays_first_when_the_clock_goes_back(campaign):
    backups.back_up(campaign.file, campaign.table, GAMES, datetime(2001, 1, 1, tzinfo=UTC))
    assert entries_in(kept(campaign)[0]) == campaign.cards


async def test_they_are_made_and_rotated_while_the_bridge_runs(bridge, campaign, monkeypatch):
    for name in ("CHECK_SECONDS", "FIRST_ROUND_SECONDS", "ROUND_SECONDS"):
        monkeypatch.setattr(f"bridge.hub.backup_scheduler.{name}", 0.01)
    for name, count in (("KEPT_LATEST", 1), ("KEPT_DAYS", 0), ("KEPT_MONTHS", 0)):
        monkeypatch.setattr(backups, name, count)
    changed, seen = asyncio.Queue(), []

    def watched(folder, table):
        prune(folder, table)
        changed.put_nowait([entries_in(path) for path in kept(campaign)])

    monkeypatch.setattr(backups, "prune", watched)
    watch = asyncio.create_task(bridge.hub.backups.watch(seen.append))
    async with asyncio.timeout(60), bridge.seat(campaign.player) as anne:
        for _ in range(2):
            await roll(anne)
            while await changed.get() != [logged(anne)]:
                pass
    watch.cancel()
    assert not seen


async def test_one_that_is_under_way_at_a_stop_is_not_written_over(bridge, campaign, monkeypatch):
    begun, go_on, order = threading.Event(), threading.Event(), []

    def slow(*_):
        order.append("begins")
        begun.set()
        go_on.wait(60)
        order.append("ends")

    monkeypatch.setattr(backups, "back_up", slow)
    first = asyncio.create_task(bridge.hub.backups.back_up(campaign.table))
    await asyncio.to_thread(begun.wait)
    first.cancel()
    asyncio.get_running_loop().call_later(0.1, go_on.set)
    await bridge.hub.backups.back_up(campaign.table)
    assert order == ["begins", "ends"] * 2


def test_rotation_keeps_the_latest_then_evenings_then_months():
    first, left = datetime(2030, 1, 4, 20, tzinfo=UTC), []
    evenings = [first + timedelta(weeks=week) for week in range(104)]
    for evening in evenings:
        for round_ in range(12):
            left = sorted(worth_keeping([evening + timedelta(minutes=20 * round_), *left]))[::-1]
    ends = [evening + timedelta(minutes=220) for evening in evenings]
    assert left[:10] == [ends[-1] - timedelta(minutes=20 * back) for back in range(10)]
    assert left[10:19] == ends[-2:-11:-1]
    assert [(date.year, date.month) for date in left[19:]] == [(2031, m) for m in range(9, 0, -1)]


def test_rotation_leaves_other_files_alone(tmp_path):
    folder = tmp_path / "backups" / "table"
    folder.mkdir(parents=True)
    names = [f"2030-01-01_20-{minute:02}-00_000000.nocturne" for minute in range(15)]
    for name in [*names, "before the siege.nocturne"]:
        (folder / name).touch()
    prune(tmp_path, "table")
    assert {path.name for path in folder.iterdir()} == {*names[5:], "before the siege.nocturne"}


async def test_after_a_restore_clients_resync_and_drop_what_they_had_queued(bridge, campaign):
    port = int(bridge.address.rstrip("/").rpartition(":")[2])
    async with (
        proxy_to(port) as proxy,
        connect(through(proxy.address, campaign.player)) as away,
        bridge.seat(campaign.player) as present,
    ):
        epoch = present.welcome.epoch
        proxy.requests.clear()
        proxy.replies.clear()
        queued = asyncio.create_task(roll(away))
        await restore(bridge, campaign, kept(campaign)[0])
        proxy.drop()
        with pytest.raises(BridgeError) as caught:
            await queued
        assert caught.value.code == "restored"
        after = await roll(away)
        if after not in logged(present):
            async for _ in present.messages():
                if after in logged(present):
                    break
        assert present.welcome.epoch == away.welcome.epoch != epoch
        assert logged(present) == logged(away) == [*campaign.backed_up, after]
    assert stored_entries(campaign.folder, campaign.table) == [*campaign.backed_up, after]


async def test_a_restore_can_be_taken_back(bridge, campaign):
    async with connect(bridge.link(campaign.table)) as gm:
        before = comparable(gm.table)
    await restore(bridge, campaign, kept(campaign)[0])
    await restore(bridge, campaign, kept(campaign)[0])
    async with connect(bridge.link(campaign.table)) as gm:
        assert comparable(gm.table) == before


async def test_a_restore_keeps_new_links_valid_and_revoked_ones_void(bridge, campaign):
    async with connect(bridge.link(campaign.table)) as gm:
        await send(gm, "revoke", seat=gm.table.seats[0].id)
        newcomer = (await send(gm, "create_character", name="Basile")).created[0]
        link = await invite(gm, "Bruno", newcomer)
    await restore(bridge, campaign, kept(campaign)[0])
    async with bridge.seat(link) as bruno:
        assert not any(character.mine for character in bruno.table.characters)
        assert await roll(bruno)
    with pytest.raises(BridgeError) as caught:
        async with bridge.seat(campaign.player):
            pass
    assert caught.value.code == "unknown_link"


@pytest.mark.parametrize("code", ["bad_table_file", "unknown_backup"])
async def test_a_restore_that_fails_changes_nothing(bridge, campaign, code):
    await bridge.back_up()
    oldest = kept(campaign)[-1]
    if code == "bad_table_file":
        spoil(oldest)
    else:
        oldest.unlink()
    before = contents(campaign.folder / "backups")
    async with bridge.seat(campaign.player) as anne:
        epoch = anne.welcome.epoch
        with pytest.raises(BridgeError) as caught:
            await restore(bridge, campaign, oldest)
        assert caught.value.code == code
        cards = [*campaign.cards, await roll(anne)]
        assert (anne.welcome.epoch, logged(anne)) == (epoch, cards)
    assert stored_entries(campaign.folder, campaign.table) == cards
    assert contents(campaign.folder / "backups") == before


async def test_an_image_is_kept_once_and_the_folder_alone_recovers_it(bridge, campaign, tmp_path):
    content = noise(10**6)
    async with connect(bridge.link(campaign.table)) as gm:
        image = (await upload(bridge.link(), campaign.table, content))["image"]
        await send(gm, "set_map", image=image)
        for _ in range(5):
            await roll(gm)
            await bridge.back_up()
    folder = campaign.folder / "backups"
    assert len(kept(campaign)) == 6
    assert all(path.stat().st_size < len(content) / 10 for path in kept(campaign))
    assert list(contents(folder).values()).count(content) == 1

    elsewhere = tmp_path / "elsewhere"
    shutil.copytree(folder, elsewhere / "backups")
    recovery = await recover(elsewhere, GAMES)
    assert {each.missing_images for each in recovery.restored} == {0}
    async with local_bridge(elsewhere) as other:
        assert await other.http("GET", f"tables/{campaign.table}/images/{image}") == (200, content)


async def test_a_clock_that_was_a_year_ahead_costs_no_history(bridge, campaign):
    today = datetime(2031, 3, 7, 21, tzinfo=UTC)
    evenings = [today + timedelta(weeks=week) for week in range(1, 5)]
    rounds = [evening + timedelta(minutes=20 * n) for evening in evenings for n in range(6)]
    async with connect(bridge.link(campaign.table)) as gm:
        for now in (today + timedelta(days=365), *rounds):
            latest = await roll(gm)
            backups.back_up(campaign.file, campaign.table, GAMES, now)
            prune(campaign.folder, campaign.table)
    dates = list(backups_of(campaign.folder, campaign.table).values())
    assert (dates[0], entries_in(kept(campaign)[0])[-1]) == (rounds[-1], latest)
    assert {date.date() for date in dates} >= {evening.date() for evening in evenings}


async def test_restored_copies_and_the_backup_before_a_restore_are_marked(bridge, campaign):
    _, file = await bridge.http("GET", f"tables/{campaign.table}/export")
    copy = (await bridge.http("POST", "tables", file))[1]["table"]
    await restore(bridge, campaign, kept(campaign)[0])
    async with connect(bridge.link()) as owner:
        assert [table.id for table in owner.lobby.tables if table.restored] == [copy]
        listed = (await send(owner, "get_backups", table=campaign.table)).backups
    assert [(backup.number, backup.before_restore) for backup in listed] == [(2, True), (1, False)]


async def test_after_a_restore_from_a_file_an_undone_portrait_is_there(bridge, campaign):
    async with connect(bridge.link(campaign.table)) as gm:
        hero = gm.table.characters[0]
        image = (await upload(bridge.link(), campaign.table, picture()))["image"]
        changed = await send(gm, "edit_character", character=hero.id, portrait=image)
    _, file = await bridge.http("GET", f"tables/{campaign.table}/export")
    copy = (await bridge.http("POST", "tables", file))[1]["table"]
    async with connect(bridge.link(copy)) as gm:
        await send(gm, "undo", entry=changed.entry)
        assert gm.table.characters[0].portrait == hero.portrait
    assert (await bridge.http("GET", f"tables/{copy}/images/{hero.portrait}"))[0] == 200


async def test_a_recovery_keeps_the_links_and_the_address_that_it_can_read(campaign):
    async with local_bridge(campaign.folder) as bridge, connect(bridge.link()) as owner:
        await send(owner, "set_access", own_address="https://jeu.example.org/")
    tamper(campaign.folder, "DROP TABLE snapshots")
    await recover(campaign.folder, GAMES)
    async with local_bridge(campaign.folder) as bridge, bridge.seat(campaign.player) as anne:
        assert logged(anne) == campaign.backed_up
        assert bridge.hub.address.url == "https://jeu.example.org/"
