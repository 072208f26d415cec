import asyncio
import json

import pytest
from aiohttp import web
from websockets.asyncio.client import ClientConnection, connect

from bridge.web.outbox import SocketOutbox


@pytest.mark.parametrize("compress", [0, 15])
async def test_frames_of_every_size_arrive_whole_and_in_order(aiohttp_client, compress):
    # On each side of the lengths where the header changes; then more than a socket takes at once.
    sizes = [0, 125, 126, 2**16 - 1, 2**16, *[2**20, 3] * 7]
    texts = [chr(ord("a") + number) * size for number, size in enumerate(sizes)]

    async def talk(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        outbox = SocketOutbox(request, socket)
        for _ in range(2):
            for text in texts:
                outbox.send(text.encode())
            await socket.receive()
        outbox.close()
        outbox.send(b"too late")
        await outbox.close()
        return socket

    app = web.Application()
    app.router.add_get("/", talk)
    async with (
        asyncio.timeout(60),
        (await aiohttp_client(app)).ws_connect("/", compress=compress) as socket,
    ):
        for _ in range(2):
            assert [await socket.receive_str() for _ in texts] == texts
            await socket.send_str("more")
        assert [message async for message in socket] == []


async def test_only_large_frames_are_compressed(live):
    table = (await live.new_table(demo=True)).table
    chunks = []

    class Measured(ClientConnection):
        def data_received(self, data):
            chunks.append(data)
            super().data_received(data)

    async with connect(f"ws{live.address[4:]}ws", create_connection=Measured, proxy=None) as socket:
        hello = {"type": "hello", "protocol": 2, "secret": live.owner, "table": table}
        await socket.send(json.dumps(hello))
        welcome = await socket.recv()
        await socket.send('{"type": "ping"}')
        while await socket.recv() != '{"type":"pong"}':
            pass
    received = b"".join(chunks)
    assert len(received) < 0.8 * len(welcome)
    assert b'{"type":"pong"}' in received
