"""A bridge in the test's own process, and a data folder that has seen some play."""

from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import pytest
from msgspec import Struct

from bridge.client import connect
from bridge.hub.hub import Hub
from bridge.hub.new_tables import ensure_demos
from bridge.protocol.links import Link
from bridge.store.database import FILE_NAME
from bridge.web.server import Options, running
from tests.support.party import bearer, invite, roll, send, through


class Local(Struct):
    hub: Hub
    address: str
    secret: str

    def link(self, table=None):
        return str(Link(self.address, self.secret, table))

    def seat(self, link):
        return connect(through(self.address, link))

    async def back_up(self):
        await self.hub.backups.back_up_all(lambda refusal: pytest.fail(refusal.code))

    async def http(self, method, path, content=None):
        """The status, and the body: decoded, if it is JSON."""
        url, headers = self.address + path, bearer(self.link())
        async with aiohttp.request(method, url, data=content, headers=headers) as reply:
            is_json = reply.content_type == "application/json"
            return reply.status, await (reply.json() if is_json else reply.read())


@asynccontextmanager
async def local_bridge(folder):
    async with running(folder, Options(rate_limit=1_000_000)) as bridge:
        yield Local(bridge.hub, bridge.local_url, bridge.hub.owner_secret)


class Campaign(Struct):
    folder: Path
    table: str
    player: str
    """A link."""
    backed_up: list[str]
    """The cards in the latest backup. One more was played after it."""
    cards: list[str]

    @property
    def file(self):
        return self.folder / FILE_NAME


async def play_campaign(folder):
    async with local_bridge(folder) as bridge:
        table = await ensure_demos(bridge.hub, "en")
        async with connect(bridge.link(table)) as gm:
            player = await invite(gm, "Anne", gm.table.characters[0].id)
            cards = [(await send(gm, "start_fight")).entry, await roll(gm)]
            await bridge.back_up()
            return Campaign(folder, table, player, cards, [*cards, await roll(gm)])
