"""How long a second table has to wait while the bridge serves its heaviest requests."""

import asyncio
import base64
import multiprocessing
import time
import zipfile
from contextlib import asynccontextmanager, contextmanager
from statistics import median

from bridge.client import BridgeError, connect, new_id
from bridge.protocol import PROTOCOL_VERSION, limits
from bridge.protocol.commands.play import Roll
from bridge.protocol.links import Link
from bridge.protocol.stream import Hello
from tests.benchmarks.battle import GM
from tests.benchmarks.campaigns import play_in_secret, set_tables
from tests.benchmarks.load import Seat
from tests.benchmarks.servers import RATE_LIMIT
from tests.support.party import send, stored_entries
from tests.support.pictures import noise, photo
from tests.support.process import BridgeProcess
from tests.support.sheets import SCORES
from tests.support.transfers import (
    back_up,
    download,
    new_table,
    restore_file,
    restore_latest_backup,
    upload,
)

ENTRIES = 100_000
BLANK_LINES = 200_000_000
PORTRAITS, MAPS = 200, 5
READINGS = 12
WARM_UP_SECONDS = IDLE_SECONDS = 3
SHEET = f"Nom : Anne\n{SCORES}Description\n" + "Elle a grandi à Lyon, au bord de la Saône.\n" * 55
"""As many of these as a file may hold come close to its greatest size."""


class SecondTable:
    """A GM who rolls dice without a pause, from a process of their own."""

    def __init__(self, pipe):
        self._pipe = pipe
        self.waits = {}
        """In seconds, by what was going on."""

    @asynccontextmanager
    async def during(self, name):
        self._pipe.send("start")
        self._pipe.recv()
        yield
        self._pipe.send("stop")
        self.waits[name] = self._pipe.recv()


def stalls(folder):
    data = folder / "stalls"
    battle = asyncio.run(play_in_secret(data, ENTRIES))
    (other,) = asyncio.run(set_tables(data, [20]))
    with (
        BridgeProcess(data, "--rate-limit", str(RATE_LIMIT)) as process,
        _second_table(process.port, other.secrets[GM]) as second,
    ):
        asyncio.run(_disturb(process, battle, second, folder / "stalls.nocturne"))
        assert not process.errors(), process.errors()
    del second.waits["warm_up"]
    idle = 1000 * median(second.waits["idle"])
    worst = {f"stall_{name}_ms": 1000 * max(waits) for name, waits in second.waits.items()}
    disturbed = max(wait for name, wait in worst.items() if name != "stall_idle_ms")
    return worst | {"stall_idle_median_ms": idle, "stall_ratio": disturbed / idle}


async def _disturb(process, battle, second, file):
    for name, seconds in (("warm_up", WARM_UP_SECONDS), ("idle", IDLE_SECONDS)):
        async with second.during(name):
            await asyncio.sleep(seconds)
    gm_link, player_link = (str(Link(process.address, each)) for each in battle.secrets[:2])
    async with connect(gm_link) as gm, connect(player_link) as player:
        table = gm.table.table.id
        await _look_back(gm, player, battle.foes[1], stored_entries(process.folder, table), second)
        await _read_sheets(player, gm_link, second, file)
    await _restore_journal(process, table, second, file)
    await _restore_images(process, second, file)


async def _look_back(gm, player, foe, entries, second):
    secret = entries[-ENTRIES:]
    assert not {card.id for card in player.table.log} & set(secret)
    async with second.during("open_figures"):
        await send(gm, "edit_character", character=foe, open=True)
    # Every other entry is an edit of the same field, and the last one is.
    oldest, furthest = secret[1], secret[1 - limits.UNDO_DEPTH]
    async with second.during("undo_refused"):
        assert await _refusal(gm, "undo", entry=oldest) == "undo_too_old"
        assert await _refusal(gm, "undo", entry=oldest, through=True) == "undo_too_old"
        assert await _refusal(gm, "undo", entry=furthest) == "undo_conflict"
    async with second.during("undo"):
        undo = await send(gm, "undo", entry=furthest, through=True)
    async with second.during("redo"):
        await send(gm, "redo", entry=undo.entry)
    async with second.during("log_export"):
        await send(gm, "get_log_export", format="bbcode")


async def _read_sheets(player, gm_link, second, file):
    content = base64.b64encode(SHEET.encode() * limits.IMPORTED)
    image = (await upload(gm_link, player.table.table.id, photo("PNG")))["image"]
    async with second.during("readings"):
        readings = asyncio.gather(
            *(_refusal(player, "get_reading", content=content.decode()) for _ in range(READINGS))
        )
        await download(gm_link, f"tables/{player.table.table.id}/images/{image}", file)
        assert None in await readings


async def _restore_journal(process, table, second, file):
    async with second.during("export"):
        await download(process.link, f"tables/{table}/export", file)
    async with second.during("restore_file"):
        await restore_file(process.link, file)
    await back_up(process, table)
    async with second.during("restore_backup"):
        await restore_latest_backup(process.link, table)
    with zipfile.ZipFile(file) as zipped:
        contents = zipped.read("table.json")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("table.json", contents)
        zipped.writestr("journal.jsonl", b"\n" * BLANK_LINES)
    async with second.during("restore_padded"):
        await restore_file(process.link, file)


async def _restore_images(process, second, file):
    link = await new_table(process)
    portraits = [noise(200_000, seed) for seed in range(PORTRAITS)]
    maps = [noise(limits.IMAGE_BYTES, seed) for seed in range(MAPS)]
    maps += [photo(format_, (4000, 3000)) for format_ in ("JPEG", "WEBP")]
    async with connect(link) as gm, second.during("uploads"):
        table = gm.table.table.id
        for content in portraits:
            character = (await send(gm, "create_character", name="PNJ", kind="npc")).created[0]
            image = (await upload(link, table, content, "portrait"))["image"]
            await send(gm, "edit_character", character=character, portrait=image)
        for content in maps:
            scene = (await send(gm, "create_scene", name="Carte")).created[0]
            image = (await upload(link, table, content))["image"]
            await send(gm, "set_map", scene=scene, image=image)
    backup = await back_up(process, table)
    async with second.during("restore_images"):
        await restore_latest_backup(link, table)
        # In place, the table still has its images. As a new table, it needs a copy of each.
        await restore_file(link, backup)
        await download(link, f"tables/{table}/export", file)
        await restore_file(link, file)


async def _refusal(client, type_, /, **fields):
    try:
        await send(client, type_, **fields)
    except BridgeError as error:
        return error.code
    return None


@contextmanager
def _second_table(port, secret):
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_roll_when_told, args=(port, secret, theirs))
    process.start()
    theirs.close()
    try:
        yield SecondTable(ours)
    finally:
        process.kill()


def _roll_when_told(port, secret, pipe):
    while pipe.recv():
        seat, waits = Seat(port, "/ws"), []
        with seat.socket:
            seat.ask(Hello(protocol=PROTOCOL_VERSION, secret=secret), "snapshot")
            pipe.send("started")
            while not (waits and pipe.poll()):
                began = time.perf_counter()
                seat.ask(Roll(id=new_id(), expression="2d6"), "receipt")
                waits.append(time.perf_counter() - began)
                seat.heard.clear()
        pipe.recv()
        pipe.send(waits)
