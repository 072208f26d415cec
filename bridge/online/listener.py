"""A listening socket that survives its clients' faults, and can be closed with its connections."""

import asyncio
import errno
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakSet

from rules.core.errors import RefusalError

PAUSE_SECONDS = 0.05
_WSAEADDRINUSE = 10048

ProtocolFactory = Callable[[], asyncio.BaseProtocol]


def bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, _WSAEADDRINUSE):
            raise RefusalError("port_in_use", port=str(port)) from None
        raise RefusalError("cannot_listen", host=host, port=str(port)) from None


class Listener:
    """Accepts connections on a bound socket.

    It stands in for asyncio's own server, which on Windows stops listening for good when a client
    resets its connection before it is accepted: https://github.com/python/cpython/issues/93821.
    """

    def __init__(
        self, bound: socket.socket, protocol: ProtocolFactory, tls: ssl.SSLContext | None
    ) -> None:
        bound.setblocking(False)
        self._socket = bound
        self._protocol = protocol
        self._tls = tls
        self._sockets = WeakSet[socket.socket]()
        self._tasks = {asyncio.create_task(self._accept())}

    async def close(self) -> None:
        """Stops listening. The connections that it accepted go on."""
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        self._socket.close()

    def disconnect_all(self) -> None:
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    async def _accept(self) -> None:
        while True:
            try:
                connection, _ = await asyncio.get_running_loop().sock_accept(self._socket)
            except OSError:
                # The cause may last, as when the process has too many files open.
                await asyncio.sleep(PAUSE_SECONDS)
                continue
            self._sockets.add(connection)
            task = asyncio.create_task(self._serve(connection))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _serve(self, connection: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        try:
            await loop.connect_accepted_socket(self._protocol, connection, ssl=self._tls)
        except OSError:
            connection.close()
