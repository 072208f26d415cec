"""The frames waiting to be sent on one websocket."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from bridge.protocol import limits

COMPRESSED_FROM_BYTES = 8 * 1024
"""The size from which a frame is compressed. Compressing all of them would halve the speed."""


class SendQueue:
    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._request = request
        self._socket = socket
        self._frames: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._backlog = 0
        # aiohttp can compress a single frame, but has no public way to turn its default off.
        assert socket._writer is not None
        socket._writer.compress = 0
        self.task = asyncio.create_task(self._send_all())

    def send(self, frame: bytes) -> None:
        if self._backlog > limits.BACKLOG_BYTES:
            # The client has stopped reading. If it comes back, it starts from a snapshot.
            self.abort()
        else:
            self._backlog += len(frame)
            self._frames.put_nowait(frame)

    def close(self) -> None:
        self._frames.put_nowait(None)

    def abort(self) -> None:
        if transport := self._request.transport:
            transport.abort()

    async def _send_all(self) -> None:
        with suppress(ConnectionError):
            while (frame := await self._frames.get()) is not None:
                self._backlog -= len(frame)
                compress = self._socket.compress if len(frame) >= COMPRESSED_FROM_BYTES else None
                await self._socket.send_frame(frame, WSMsgType.TEXT, compress)
            await self._socket.close()
