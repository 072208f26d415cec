"""A real bridge inside the test's own process, and bare sockets to it."""

import json
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from bridge.client import new_id
from bridge.protocol import PROTOCOL_VERSION
from bridge.protocol.links import Link
from bridge.web.server import Options, running

PATIENCE = 30


class Socket:
    """Speaks JSON, so that it can say what the client library never would."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    async def hear(self):
        """The next message; None once the bridge has closed the connection."""
        frame = await self.socket.receive(timeout=PATIENCE)
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return None
        self.heard.append(json.loads(frame.data))
        return self.heard[-1]

    async def until(self, *types):
        while (message := await self.hear()) and message["type"] not in types:
            pass
        return message

    async def send(self, type_, /, **fields):
        """The reply; or the error with which the connection ends."""
        request = {"type": type_, "id": new_id(), **fields}
        await self.socket.send_json(request)
        while message := await self.hear():
            if message.get("id") == request["id"] or message["type"] == "error":
                break
        return message

    async def make(self, type_, /, **fields):
        return (await self.send(type_, **fields))["created"][0]

    async def invite(self, **seat):
        """A new seat, and the secret of its link."""
        id_ = await self.make("add_seat", **{"name": "Anne"} | seat)
        return id_, Link.parse((await self.send("invite", seat=id_))["link"]).secret


class Live:
    def __init__(self, bridge, http, stack):
        self.hub, self.address = bridge.hub, bridge.local_url
        self.http = http
        self._stack = stack

    @property
    def owner(self):
        return self.hub.owner_secret

    async def stranger(self):
        connecting = self.http.ws_connect(f"{self.address}ws", max_msg_size=0)
        return Socket(await self._stack.enter_async_context(connecting))

    async def sit(self, secret, **hello):
        socket = await self.stranger()
        greeting = {"type": "hello", "protocol": PROTOCOL_VERSION, "secret": secret}
        await socket.socket.send_json(greeting | hello)
        socket.first = await socket.until("snapshot", "lobby", "error")
        return socket

    async def new_table(self, game="soleil_nocturne", *, demo=False):
        """The owner's socket at it, with the table's id as `table`."""
        lobby = await self.sit(self.owner)
        table = await lobby.make("create_table", name="Table", game=game, demo=demo)
        await lobby.socket.close()
        socket = await self.sit(self.owner, table=table)
        socket.table = table
        return socket

    def request(self, method, path, secret=None, **options):
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        return self.http.request(method, self.address + path, headers=headers, **options)


@asynccontextmanager
async def live_bridge(folder, **options):
    async with AsyncExitStack() as stack:
        bridge = await stack.enter_async_context(running(folder, Options(**options)))
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        http = await stack.enter_async_context(session)
        yield Live(bridge, http, stack)
