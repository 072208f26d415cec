"""An async client, for scripts and bots.

async with connect(link) as client:
    receipt = await client.send(Roll(id=new_id(), expression="2d6+3"))
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from ssl import SSLContext
from typing import overload
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import WebSocketException

from bridge.protocol import PROTOCOL_VERSION, limits
from bridge.protocol.access import AccessView
from bridge.protocol.base import Command, Language, Query
from bridge.protocol.links import Link
from bridge.protocol.messages import AnyAnswer, ServerMessage
from bridge.protocol.mirror import apply_update
from bridge.protocol.queries import Answer
from bridge.protocol.stream import Error, Hello, Lobby, Receipt, Snapshot, Update, Welcome

__all__ = ["BridgeError", "Client", "connect", "new_id"]

_RETRY_SECONDS = (0.05, 0.2, 0.5, 1, 2)
_decode = msgspec.json.Decoder(ServerMessage).decode


def new_id() -> str:
    """An id for a request."""
    return secrets.token_hex(12)


class BridgeError(Exception):
    """The bridge refused, or the connection ended. `code` is stable."""

    def __init__(self, error: Error) -> None:
        super().__init__(error.message)
        self.code = error.code
        self.error = error


class Client:
    """One seat, from `connect`. It reconnects by itself, and resends what was unanswered."""

    welcome: Welcome
    table: Snapshot
    """What the seat sees, kept up to date. The owner away from any table has `lobby` instead."""
    lobby: Lobby
    access: AccessView | None = None
    """For the owner, from just after connecting: how players reach the bridge."""

    def __init__(self, link: Link, hello: Hello, ssl: SSLContext | None) -> None:
        self._link, self._hello, self._ssl = link, hello, ssl
        self._socket: ClientConnection | None = None
        self._epoch: str | None = None
        self._pending: dict[str, tuple[bytes, asyncio.Future[Receipt | AnyAnswer]]] = {}
        self._listeners: set[asyncio.Queue[ServerMessage | BridgeError]] = set()
        self._ended: BridgeError | None = None

    @overload
    async def send(self, request: Command) -> Receipt: ...
    @overload
    async def send(self, request: Query) -> AnyAnswer: ...
    async def send(self, request: Command | Query) -> Receipt | AnyAnswer:
        """Sends a command and waits, across disconnections, until `table` shows its effect."""
        if self._ended:
            raise self._ended
        if request.id in self._pending:
            return await asyncio.shield(self._pending[request.id][1])
        frame, reply = msgspec.json.encode(request), asyncio.get_running_loop().create_future()
        if len(frame) > limits.FRAME_BYTES:
            # Far past its limit, the bridge hangs up, and the request would be resent for ever.
            message = f"This request is over {limits.FRAME_BYTES // 1024} kB. Send it in parts."
            raise BridgeError(Error(code="too_large", message=message, id=request.id))
        self._pending[request.id] = frame, reply
        try:
            if self._socket:
                with suppress(WebSocketException):
                    await self._socket.send(frame, text=True)
            answer: Receipt | AnyAnswer = await reply
            return answer
        finally:
            del self._pending[request.id]

    async def messages(self) -> AsyncIterator[ServerMessage]:
        """The seat's stream from the start of the iteration on, replies aside."""
        queue: asyncio.Queue[ServerMessage | BridgeError] = asyncio.Queue()
        self._listeners.add(queue)
        try:
            while not isinstance(message := self._ended or await queue.get(), BridgeError):
                yield message
            raise message
        finally:
            self._listeners.discard(queue)

    async def _open(self) -> ClientConnection:
        address = self._link.address
        local = urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1")
        socket = await open_socket(
            f"ws{address.removeprefix('http')}ws",
            compression=None,
            max_size=None,
            proxy=None if local else True,
            **({"ssl": self._ssl} if self._ssl else {}),  # type: ignore[arg-type]
        )
        try:
            await socket.send(msgspec.json.encode(self._hello), text=True)
            while not isinstance(message := self._take(await socket.recv()), Snapshot | Lobby):
                if isinstance(message, Error):
                    raise BridgeError(message)
            self._socket = socket
            for frame, reply in list(self._pending.values()):
                if not reply.done():
                    await socket.send(frame, text=True)
        except BaseException:
            socket.transport.abort()
            raise
        return socket

    async def _run(self, socket: ClientConnection) -> None:
        while not self._ended:
            try:
                with suppress(WebSocketException):
                    async for frame in socket:
                        self._take(frame)
            finally:
                self._socket = None
                await socket.close()
            socket = await self._reopen() or socket

    async def _reopen(self) -> ClientConnection | None:
        failures = 0
        while not self._ended:
            await asyncio.sleep(_RETRY_SECONDS[min(failures, len(_RETRY_SECONDS) - 1)])
            with suppress(OSError, WebSocketException, BridgeError):
                return await self._open()
            failures += 1
        return None

    def _take(self, frame: str | bytes) -> ServerMessage | None:
        try:
            message: ServerMessage = _decode(frame)
        except msgspec.ValidationError:
            # A kind of message that a later bridge has added.
            return None
        if isinstance(message, Receipt | Answer | Error) and message.id is not None:
            self._settle(message.id, message)
            return message
        match message:
            case Welcome():
                if self._epoch not in (None, message.epoch):
                    self._fail_pending(Error(code="restored", message="A backup was restored."))
                self.welcome, self._epoch = message, message.epoch
            case Snapshot():
                self.table = message
            case Update():
                self.table = apply_update(self.table, message)
            case Lobby():
                self.lobby = message
            case AccessView():
                self.access = message
            case Error(final=True):
                self._end(message)
            case Error() if self._socket:
                self._fail_pending(message)
        for queue in self._listeners:
            queue.put_nowait(message)
        return message

    def _settle(self, id_: str, message: Receipt | AnyAnswer | Error) -> None:
        _, reply = self._pending.get(id_, (None, None))
        if reply is None or reply.done():
            return
        if isinstance(message, Error):
            reply.set_exception(BridgeError(message))
        else:
            reply.set_result(message)

    def _fail_pending(self, error: Error) -> None:
        for id_ in self._pending:
            self._settle(id_, error)

    def _end(self, error: Error) -> None:
        self._ended = self._ended or BridgeError(error)
        self._fail_pending(error)
        for queue in self._listeners:
            queue.put_nowait(self._ended)


@asynccontextmanager
async def connect(
    link: str,
    *,
    language: Language = "en",
    table: str | None = None,
    as_seat: str | None = None,
    ssl: SSLContext | None = None,
) -> AsyncIterator[Client]:
    """Take the seat that a link opens. `table` is for the owner, `as_seat` for a GM.

    Raises `OSError` if the bridge cannot be reached, and `BridgeError` if it refuses the link.
    """
    parsed = Link.parse(link)
    hello = Hello(
        protocol=PROTOCOL_VERSION,
        secret=parsed.secret,
        language=language,
        table=table or parsed.table,
        as_seat=as_seat,
    )
    client = Client(parsed, hello, ssl)
    try:
        socket = await client._open()
    except WebSocketException as error:
        # A proxy or a tunnel answers in the place of a bridge that is down.
        raise ConnectionError(f"No bridge answers at {parsed.address}: {error}") from error
    task = asyncio.create_task(client._run(socket))
    try:
        # Lets the task start, so that cancelling it closes the socket.
        await asyncio.sleep(0)
        yield client
    finally:
        client._end(Error(code="closed", message="The client is closed."))
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
