"""A file that is damaged or too new is refused in words, and left as it is."""

import asyncio
import os
import random
import sqlite3
import subprocess
from contextlib import closing

import pytest

from bridge.client import BridgeError, connect
from bridge.games import GAMES
from bridge.protocol.links import Link
from bridge.store.backups import backups_of
from bridge.store.database import FILE_NAME, PAGE_BYTES, open_for_reading
from bridge.store.recovery import recover
from bridge.store.store import CHECKED_AT_ONCE_BYTES, Store
from rules.core.errors import RefusalError
from tests.support.campaign import local_bridge, play_campaign
from tests.support.command import ENGLISH, contents, refusal, serve_command
from tests.support.party import logged, roll, send, stored_entries, tamper
from tests.support.process import ROOT, BridgeProcess
from tests.support.skirmish import refused

NOISE = random.Random(0).randbytes(16 * PAGE_BYTES)


@pytest.fixture
async def campaign(tmp_path):
    return await play_campaign(tmp_path)


def overwrite(path, start, length):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(NOISE[:length])


def spoil_page(path, of="receipts"):
    with closing(open_for_reading(path)) as connection:
        sql = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(sql, (of,)).fetchone()
    overwrite(path, (page - 1) * PAGE_BYTES, PAGE_BYTES)


def another_programs(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def enlarge(folder):
    sql = "INSERT INTO image_parts VALUES ('', '', 0, zeroblob(?))"
    tamper(folder, sql, CHECKED_AT_ONCE_BYTES)


DAMAGE = {
    "garbage": lambda path: path.write_bytes(NOISE),
    "emptied": lambda path: path.write_bytes(b""),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "one byte left": lambda path: os.truncate(path, 1),
    "half left": lambda path: os.truncate(path, path.stat().st_size // 2),
    "a page short": lambda path: os.truncate(path, path.stat().st_size - PAGE_BYTES),
    "a byte short": lambda path: os.truncate(path, path.stat().st_size - 1),
    "bad schema": lambda path: overwrite(path, PAGE_BYTES - 600, 100),
    "another program's": another_programs,
}


@pytest.mark.parametrize("large", [False, True], ids=["small", "large"])
@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_file_is_refused_untouched(campaign, damage, large):
    if large:
        enlarge(campaign.folder)
    DAMAGE[damage](campaign.file)
    before = contents(campaign.folder)
    with refused("file_damaged"):
        Store(campaign.folder)
    assert contents(campaign.folder) == before


@pytest.mark.parametrize(("loss", "code"), [("emptied", "damaged"), ("deleted", "missing")])
async def test_a_log_that_has_lost_its_file_is_kept(tmp_path, loss, code):
    (tmp_path / f"{FILE_NAME}-wal").write_bytes(NOISE)
    if loss == "emptied":
        (tmp_path / FILE_NAME).touch()
    with refused(f"file_{code}"):
        Store(tmp_path)
    assert contents(tmp_path) == {f"{FILE_NAME}-wal": NOISE}


async def test_a_creation_that_was_cut_short_is_done_again(tmp_path):
    (tmp_path / "draft.sqlite3").write_bytes(NOISE)
    assert (await play_campaign(tmp_path)).cards


async def test_a_bad_page_is_told_in_one_sentence_then_recovered_from(campaign):
    spoil_page(campaign.file)
    before = contents(campaign.folder)
    assert "is damaged and was left as it is" in refusal(campaign.folder)
    assert contents(campaign.folder) == before

    with BridgeProcess(campaign.folder, "--recover") as bridge:
        async with connect(bridge.lobby_link, table=campaign.table) as gm:
            assert logged(gm) == campaign.backed_up
            assert [(seat.name, seat.links) for seat in gm.table.seats] == [("Anne", 1)]
            assert await roll(gm)
    (kept,) = campaign.folder.glob(f"damaged-*/{FILE_NAME}")
    assert kept.read_bytes() == before[FILE_NAME]


async def test_a_bad_page_in_a_large_file_stops_play_and_the_next_start(campaign):
    enlarge(campaign.folder)
    spoil_page(campaign.file, of="entries_by_id")
    before = contents(campaign.folder)
    async with local_bridge(campaign.folder) as bridge:
        warnings = asyncio.Queue()
        watch = asyncio.create_task(bridge.hub.backups.watch(warnings.put_nowait))
        assert (await warnings.get()).code == "file_damaged"
        watch.cancel()
        async with connect(bridge.link(campaign.table)) as gm:
            with pytest.raises(BridgeError) as caught:
                await send(gm, "rename_table", name="Not stored")
            assert caught.value.code == "file_damaged"
        await bridge.hub.backups.back_up_all(warnings.put_nowait)
    with refused("file_damaged"):
        Store(campaign.folder)
    after = contents(campaign.folder)
    assert after == before


async def test_recover_checks_a_large_file_through(campaign):
    enlarge(campaign.folder)
    spoil_page(campaign.file)
    with BridgeProcess(campaign.folder, "--recover"):
        assert stored_entries(campaign.folder, campaign.table) == campaign.backed_up


async def test_recover_leaves_a_sound_file_alone(campaign):
    with BridgeProcess(campaign.folder, "--recover"):
        assert stored_entries(campaign.folder, campaign.table) == campaign.cards
    assert not [*campaign.folder.glob("damaged-*"), *campaign.folder.glob("*-suspect")]


async def test_a_missing_file_is_not_taken_for_a_first_start(campaign):
    campaign.file.unlink()
    with refused("file_missing"):
        Store(campaign.folder)
    assert (await recover(campaign.folder, GAMES)).aside is None
    assert stored_entries(campaign.folder, campaign.table) == campaign.backed_up


async def test_recovery_passes_over_damaged_backups_and_says_what_it_could_not_read(campaign):
    async with local_bridge(campaign.folder) as bridge:
        await bridge.back_up()
        (other,) = bridge.hub.store.read.tables().keys() - {campaign.table}
    for table in (campaign.table, other):
        latest = next(iter(backups_of(campaign.folder, table)))
        overwrite(latest, latest.stat().st_size // 2, 100)
    DAMAGE["garbage"](campaign.file)
    recovery = await recover(campaign.folder, GAMES)
    assert (len(recovery.restored), [path.name for path in recovery.unreadable]) == (1, [other])
    assert stored_entries(campaign.folder, campaign.table) == campaign.backed_up


async def test_a_recovery_that_fails_changes_nothing(campaign):
    DAMAGE["garbage"](campaign.file)
    before = contents(campaign.folder)
    with refused("unknown_game"):
        await recover(campaign.folder, {"clans": GAMES["clans"]})
    assert contents(campaign.folder) == before


def answer_the_prompt(folder, answer):
    """What it prints, up to the owner's link if it starts."""
    pty = pytest.importorskip("pty", reason="There are no pseudo-terminals here.")
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{answer}\n".encode())
    streams = {"stdin": terminal, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    said = ""
    with subprocess.Popen(serve_command(folder), cwd=ROOT, env=ENGLISH, **streams) as process:
        while "http" not in said and (line := process.stdout.readline()):
            said += line.decode()
        process.kill()
    os.close(keyboard)
    os.close(terminal)
    return said


async def test_at_a_terminal_it_asks_first(campaign):
    DAMAGE["emptied"](campaign.file)
    before = contents(campaign.folder)
    assert answer_the_prompt(campaign.folder, "").endswith("[y/N] ")
    assert contents(campaign.folder) == before
    said = answer_the_prompt(campaign.folder, "oui")
    assert said.count("Table restored") == len(GAMES)
    assert "new link" in said
    assert stored_entries(campaign.folder, campaign.table) == campaign.backed_up


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE entries SET body = substr(body, 1, 20) WHERE table_id = ?",
        "UPDATE entries SET body = 7 WHERE table_id = ?",
        "UPDATE snapshots SET body = x'7b22ff223a317d' WHERE table_id = ?",
        "DELETE FROM snapshots WHERE table_id = ?",
    ],
)
async def test_a_damaged_table_spares_the_others_and_is_restored_with_its_links(campaign, sql):
    tamper(campaign.folder, sql, campaign.table)
    async with local_bridge(campaign.folder) as bridge, connect(bridge.link()) as owner:
        with pytest.raises(BridgeError) as caught:
            async with bridge.seat(campaign.player):
                pass
        assert caught.value.code == "table_damaged"
        other = next(table.id for table in owner.lobby.tables if table.id != campaign.table)
        async with connect(str(Link(bridge.address, bridge.secret, other))) as gm:
            assert await roll(gm)
        with pytest.raises(RefusalError):
            await bridge.hub.backups.back_up(campaign.table)

        (backup,) = (await send(owner, "get_backups", table=campaign.table)).backups
        await send(owner, "restore_backup", table=campaign.table, backup=backup.id)
        async with bridge.seat(campaign.player) as anne:
            assert logged(anne) == campaign.backed_up
    (aside,) = campaign.folder.glob("damaged-*")
    assert stored_entries(aside, campaign.table) == campaign.cards


async def test_a_bad_old_entry_costs_its_card_and_nothing_more(campaign, monkeypatch):
    monkeypatch.setattr("bridge.hub.room.SNAPSHOT_EVERY", 1)
    async with local_bridge(campaign.folder) as bridge, bridge.seat(campaign.player) as anne:
        latest = await roll(anne)
    tamper(campaign.folder, "UPDATE entries SET body = x'00' WHERE id = ?", campaign.cards[0])
    async with local_bridge(campaign.folder) as bridge, connect(bridge.link()) as owner:
        await bridge.back_up()
        backup = (await send(owner, "get_backups", table=campaign.table)).backups[0]
        await send(owner, "restore_backup", table=campaign.table, backup=backup.id)
        async with bridge.seat(campaign.player) as anne:
            assert logged(anne) == [*campaign.cards[1:], latest]
            assert anne.table.fight


@pytest.mark.parametrize("options", [(), ("--recover",)])
async def test_a_file_from_a_newer_version_is_refused_untouched(campaign, options):
    tamper(campaign.folder, "PRAGMA user_version = 99")
    before = contents(campaign.folder)
    assert "comes from a newer version (format 99)" in refusal(campaign.folder, *options)
    assert contents(campaign.folder) == before
