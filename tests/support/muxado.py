"""The server's side of muxado, the protocol that carries ngrok's streams on one connection.

It follows the `muxado` crate of ngrok/ngrok-rust, flow control included.
"""

import asyncio
import itertools
import struct

RESET, DATA, WINDOW, GO_AWAY = range(4)
END, START = 1, 2
WINDOW_BYTES = 256 * 1024
HEADER = struct.Struct("!II")


class Stream:
    def __init__(self, session, id_, *, ours):
        self.incoming = asyncio.StreamReader()
        self._session, self._id = session, id_
        self._flags = START if ours else 0
        self._window = WINDOW_BYTES
        self._widened = asyncio.Event()

    async def write(self, data):
        while data:
            while not self._window:
                self._widened.clear()
                await self._widened.wait()
            part, data = data[: self._window], data[self._window :]
            self._window -= len(part)
            self._session.send(DATA, self._flags, self._id, part)
            self._flags = 0

    def end(self):
        self._session.send(DATA, END, self._id, b"")

    def receive(self, kind, flags, body):
        if kind == WINDOW:
            self._window += int.from_bytes(body)
            self._widened.set()
        elif kind == DATA and body:
            self.incoming.feed_data(body)
            self._session.send(WINDOW, 0, self._id, len(body).to_bytes(4))
        if kind == RESET or flags & END:
            self.incoming.feed_eof()


class Session:
    def __init__(self, reader, writer):
        self._reader, self._writer = reader, writer
        self._streams = {}
        self._ids = itertools.count(2, 2)

    def open(self):
        id_ = next(self._ids)
        self._streams[id_] = Stream(self, id_, ours=True)
        return self._streams[id_]

    async def accept(self):
        """Yields each stream that the agent opens, until the connection ends."""
        try:
            while True:
                head, id_ = HEADER.unpack(await self._reader.readexactly(HEADER.size))
                kind, flags, body = (
                    head >> 4 & 15,
                    head & 15,
                    await self._reader.readexactly(head >> 8),
                )
                if kind == GO_AWAY:
                    return
                if kind == DATA and flags & START:
                    self._streams[id_] = Stream(self, id_, ours=False)
                    yield self._streams[id_]
                self._streams[id_].receive(kind, flags, body)
        except (asyncio.IncompleteReadError, OSError):
            return
        finally:
            self.cut()
            for stream in self._streams.values():
                stream.incoming.feed_eof()

    def send(self, kind, flags, id_, body):
        if not self._writer.is_closing():
            self._writer.write(HEADER.pack(len(body) << 8 | kind << 4 | flags, id_) + body)

    def cut(self):
        self._writer.transport.abort()
