"""Someone who uploads images and restores tables during play, and remembers the replies."""

import asyncio
from contextlib import asynccontextmanager, closing, suppress

import aiohttp

from bridge.protocol.links import Link
from bridge.store.database import FILE_NAME, open_for_reading
from tests.support.party import bearer, stored_entries
from tests.support.pictures import noise
from tests.support.transfers import download, restore_file, upload

MOST_RESTORES = 150


class Uploader:
    def __init__(self, bridge, file):
        self.bridge, self.file = bridge, file
        self.images, self.copies, self.interrupted = {}, [], 0
        self._entries = stored_entries(bridge.folder, bridge.demo_table)
        self._checked = set()

    async def download_table(self):
        await download(self.bridge.link, f"tables/{self.bridge.demo_table}/export", self.file)

    @asynccontextmanager
    async def working(self):
        """One upload and one restore, which a kill may cut short."""
        tasks = [asyncio.create_task(self._attempt(work)) for work in (self._upload, self._restore)]
        yield tasks
        await asyncio.gather(*tasks)

    async def assert_nothing_lost_or_left(self):
        table, link = self.bridge.demo_table, self.bridge.link
        for id_ in self.images.keys() - self._checked:
            url = f"{Link.parse(link).address}tables/{table}/images/{id_}"
            async with aiohttp.request("GET", url, headers=bearer(link)) as reply:
                assert await reply.read() == self.images[id_]
        self._checked = set(self.images)
        with closing(open_for_reading(self.bridge.folder / FILE_NAME)) as database:
            copies = [id_ for (id_,) in database.execute("SELECT id FROM tables WHERE restored")]
            assert not database.execute("SELECT * FROM leftovers").fetchall()
        assert set(self.copies) <= set(copies)
        assert all(stored_entries(self.bridge.folder, each) == self._entries for each in copies)
        assert not list(self.bridge.folder.glob("tmp*"))

    async def _attempt(self, work):
        self.interrupted += 1
        with suppress(aiohttp.ClientError):
            await work()
            self.interrupted -= 1

    async def _upload(self):
        content = noise(500_000, len(self.images))
        reply = await upload(self.bridge.link, self.bridge.demo_table, content)
        self.images[reply["image"]] = content

    async def _restore(self):
        if len(self.copies) < MOST_RESTORES:
            self.copies.append(await restore_file(self.bridge.link, self.file))
