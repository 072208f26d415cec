"""The owner, opening the bridge to players and watching what comes of it."""

import asyncio
import json

from tests.support.live import PATIENCE


class Owner:
    """In the lobby of a `Live` bridge."""

    @classmethod
    async def of(cls, live, **hello):
        owner = cls()
        owner.live, owner.socket = live, await live.sit(live.owner, **hello)
        await owner.socket.until("access")
        return owner

    @property
    def access(self):
        return next(each for each in reversed(self.socket.heard) if each["type"] == "access")

    @property
    def problems(self):
        return {each["code"]: each["message"] for each in self.access["problems"]}

    @property
    def frames(self):
        return json.dumps(self.socket.heard)

    async def set(self, **fields):
        assert (await self.socket.send("set_access", **fields))["type"] == "receipt"

    async def paste(self, token):
        """Returns the status."""
        async with self.live.request("POST", "tunnel/token", self.live.owner, data=token) as reply:
            return reply.status

    async def open_tunnel(self, token):
        assert await self.paste(token) == 204
        await self.set(tunnel=True)

    async def until(self, tunnel, *problems):
        async with asyncio.timeout(PATIENCE):
            while (self.access["tunnel"], *self.problems) != (tunnel, *problems):
                await self.socket.hear()


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 - nothing signals it
            await asyncio.sleep(0.02)
