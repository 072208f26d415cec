"""The websocket route."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from bridge.hub.connection import Connection
from bridge.protocol import limits
from bridge.web.keys import CONNECTIONS, HUB
from bridge.web.outbox import SocketOutbox

CLOSING_SECONDS = 10
HEARTBEAT_SECONDS = 30


async def serve_socket(request: web.Request) -> web.WebSocketResponse:
    # A frame somewhat over the limit is still read, so that it can be refused in words.
    socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, max_msg_size=4 * limits.FRAME_BYTES)
    await socket.prepare(request)
    outbox = SocketOutbox(request, socket)
    connection = Connection(request.app[HUB], outbox)
    _drop_oldest_unseated(request.app[CONNECTIONS])
    request.app[CONNECTIONS][connection] = outbox
    deadline = asyncio.get_running_loop().call_later(
        limits.HELLO_SECONDS, connection.dismiss_if_unseated
    )
    try:
        async for frame in socket:
            if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                await connection.receive(frame.data)
                # Frames already read would otherwise be served without a pause for anyone else.
                await asyncio.sleep(0)
    finally:
        deadline.cancel()
        connection.end()
        request.app[CONNECTIONS].pop(connection, None)
        with suppress(TimeoutError):
            await asyncio.wait_for(outbox.close(), CLOSING_SECONDS)
    return socket


def _drop_oldest_unseated(connections: dict[Connection, SocketOutbox]) -> None:
    """Limits the connections that have shown no link, so idle ones cannot keep players out."""
    unseated = [connection for connection in connections if not connection.seated]
    if len(unseated) >= limits.UNSEATED_CONNECTIONS:
        unseated[0].dismiss_if_unseated()
        del connections[unseated[0]]
