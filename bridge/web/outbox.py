"""The sending side of one websocket, which never waits for its reader."""

import asyncio

from aiohttp import web
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

from bridge.protocol import limits

COMPRESSED_FROM_BYTES = 8 * 1024
"""The size from which a frame is compressed. Compressing all of them would halve the speed."""


class SocketOutbox:
    """Writes frames straight to the connection's buffer.

    aiohttp's own sending must be awaited, so each socket would need a queue and a task.
    """

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._request = request
        self._socket = socket
        self._closing: asyncio.Task[bool] | None = None

    def send(self, frame: bytes) -> None:
        transport, window = self._request.transport, int(self._socket.compress)
        if self._closing or self._socket.closed or transport is None or transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
            # The client has stopped reading. If it comes back, it starts from a snapshot.
            transport.abort()
            return
        extensions = [_deflate(window)] if window and len(frame) >= COMPRESSED_FROM_BYTES else None
        transport.write(Frame(Opcode.TEXT, frame).serialize(mask=False, extensions=extensions))

    def close(self) -> asyncio.Task[bool]:
        """Closes the socket after the frames already sent. The task ends when it is closed."""
        self._closing = self._closing or asyncio.create_task(self._socket.close())
        return self._closing

    def abort(self) -> None:
        if transport := self._request.transport:
            transport.abort()


def _deflate(window_bits: int) -> PerMessageDeflate:
    return PerMessageDeflate(
        remote_no_context_takeover=True,
        local_no_context_takeover=True,
        remote_max_window_bits=window_bits,
        local_max_window_bits=window_bits,
    )
