"""What a map costs a player in bytes, and how soon an uncovered room reaches them."""

import asyncio
import math
import random
import statistics
import time

import aiohttp
import PIL.Image
import PIL.ImageChops
import PIL.ImageStat

from bridge.client import connect
from bridge.resources.files import game_file
from tests.support.party import bearer, invite, send
from tests.support.pictures import encoded, opened
from tests.support.process import BridgeProcess
from tests.support.transfers import new_table, upload

SIZE, COLUMNS = (4000, 3000), 40
GRAIN = 5
"""The levels of noise that bring the map to about 15 MB as a PNG."""
ROOMS = [
    {"x": x, "y": y, "width": 10, "height": 6} for x, y in ((2, 2), (15, 7), (27, 15), (7, 21))
]
"""Each is a twentieth of the map."""
CONNECTIONS = 6
"""As many as a browser opens."""


def maps(folder):
    picture = _detailed_map()
    content = encoded(picture, "PNG")
    with BridgeProcess(folder / "maps") as process:
        whole, seen, reveals = asyncio.run(_measure(process, content))
        assert not process.errors(), process.errors()
    encoding = statistics.median(_seconds_to_encode(picture) for _ in range(3))
    errors = PIL.ImageStat.Stat(PIL.ImageChops.difference(seen, picture)).rms
    seconds = statistics.median(seconds for _, seconds in reveals)
    return {
        "map_upload_mb": len(content) / 1e6,
        "map_share": whole / len(content),
        "map_psnr_db": 20 * math.log10(255 / max(errors)),
        "reveal_share": max(size for size, _ in reveals) / whole,
        "reveal_ms": seconds * 1000,
        "reveal_ratio": seconds / encoding,
    }


def _detailed_map():
    """The demos' maps, two of each, under a paper's grain."""
    picture = PIL.Image.new("RGB", SIZE)
    for number, game in enumerate(("soleil_nocturne", "clans", "clans", "soleil_nocturne")):
        quarter = opened(game_file(game, "demo/map.webp").read_bytes()).resize((2000, 1500))
        picture.paste(quarter, (number % 2 * 2000, number // 2 * 1500))
    noise = PIL.Image.frombytes("L", SIZE, random.Random(0).randbytes(SIZE[0] * SIZE[1]))
    return PIL.ImageChops.add(picture, noise.point(lambda each: each % GRAIN).convert("RGB"))


def _seconds_to_encode(picture):
    start = time.perf_counter()
    encoded(picture, "WEBP")
    return time.perf_counter() - start


async def _measure(process, content):
    link = await new_table(process)
    async with connect(link) as gm:
        table, player_link = gm.table.table.id, await invite(gm, "Anne")
        connector = aiohttp.TCPConnector(limit=CONNECTIONS)
        async with (
            connect(player_link) as player,
            aiohttp.ClientSession(headers=bearer(player_link), connector=connector) as http,
        ):
            browser = _Browser(player, http, f"{process.address}tables/{table}/images/")

            async def step(type_, **fields):
                """The bytes that a command makes the player fetch, and the time until they have."""
                start = time.perf_counter()
                await send(gm, type_, **fields)
                return await browser.fetch_new_pieces(), time.perf_counter() - start

            async def new_map():
                image = (await upload(link, table, content))["image"]
                return await step("set_map", image=image, columns=COLUMNS)

            whole, _ = await new_map()
            seen, reveals = browser.assembled(), []
            # Rooms are uncovered on a map that is otherwise covered, then on one that is not.
            for covered in ([{}], ROOMS):
                await send(gm, "set_fog", covered=False)
                for rectangle in covered:
                    await send(gm, "set_fog", covered=True, **rectangle)
                await new_map()
                reveals += [await step("set_fog", covered=False, **room) for room in ROOMS]
    return whole, seen, reveals


class _Browser:
    """Fetches the pieces that a player's state names, once each."""

    def __init__(self, player, http, route):
        self._player, self._http, self._route = player, http, route
        self._files = {}

    async def fetch_new_pieces(self):
        # Its answer comes after every update that was sent before.
        await send(self._player, "get_cards", entries=[])
        new = [each.id for each in self._pieces() if each.id not in self._files]
        return sum(await asyncio.gather(*map(self._fetch, new)))

    def assembled(self):
        whole, cell = PIL.Image.new("RGB", SIZE), SIZE[0] / COLUMNS
        for each in self._pieces():
            whole.paste(opened(self._files[each.id]), (round(each.x * cell), round(each.y * cell)))
        return whole

    def _pieces(self):
        return self._player.table.board.scenes[0].pieces

    async def _fetch(self, id_):
        async with self._http.get(self._route + id_, raise_for_status=True) as reply:
            self._files[id_] = await reply.read()
        return len(self._files[id_])
