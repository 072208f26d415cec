"""One connection's handler: the handshake, then each request along its route."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from bridge.hub.hub import Hub, audience_for
from bridge.hub.peer import Outbox, Peer
from bridge.hub.rate_limiter import RateLimiter
from bridge.hub.room import Room
from bridge.hub.routes import (
    ROUTES,
    BridgeRoute,
    CommandRoute,
    ConnectionRoute,
    DiskQueryRoute,
    PreparedCommandRoute,
    QueryRoute,
    SlowQueryRoute,
)
from bridge.hub.services import Caller
from bridge.protocol import PROTOCOL_VERSION
from bridge.protocol.base import Request
from bridge.protocol.codec import UnreadableError, decode, version_mismatch
from bridge.protocol.messages import ClientMessage
from bridge.protocol.stream import Hello, Ping, Pong, Receipt
from bridge.store.database import refusal_for
from bridge.store.statements import NO_TABLE
from bridge.table.audience import OWNER_SEAT
from rules.core.errors import RefusalError

ResultT = TypeVar("ResultT")

log = logging.getLogger(__name__)


class Connection:
    def __init__(self, hub: Hub, outbox: Outbox) -> None:
        self.peer = Peer(outbox)
        self._hub = hub
        self._room: Room | None = None
        self._rate_limiter: RateLimiter | None = None

    @property
    def seated(self) -> bool:
        return self._rate_limiter is not None

    async def receive(self, frame: str | bytes) -> None:
        if self.peer.dismissed:
            return
        id_ = None
        try:
            message = decode(frame)
            id_ = message.id if isinstance(message, Request) else None
            if self._rate_limiter is None:
                await self._greet(message)
                if self.peer.holder == OWNER_SEAT:
                    self._hub.admit_owner(self.peer)
            else:
                self._rate_limiter.spend()
                await self._serve(message, self._rate_limiter)
        except UnreadableError as refusal:
            if not self.seated and refusal.language == "en":
                self.peer.language = "en"
            self._refuse(refusal, refusal.id)
        except RefusalError as refusal:
            self._refuse(refusal, id_)
        except sqlite3.Error as error:
            self._refuse(refusal_for(error), id_)
        except Exception:
            log.exception("A request failed")
            self._refuse(RefusalError("internal"), id_)

    def dismiss_if_unseated(self) -> None:
        if not self.seated:
            self.peer.dismiss(RefusalError("hello_late"))

    def end(self) -> None:
        self._hub.owners.discard(self.peer)
        self._hub.lobby.discard(self.peer)
        self._hub.forecasts.cancel(self.peer)
        if self._room:
            self._room.leave(self.peer)

    def _refuse(self, refusal: RefusalError, id_: str | None) -> None:
        if self.seated:
            self.peer.refuse(refusal, id_)
        else:
            self.peer.dismiss(refusal)

    async def _greet(self, hello: ClientMessage) -> None:
        if not isinstance(hello, Hello):
            raise RefusalError("hello_first")
        peer = self.peer
        peer.language, peer.digest = hello.language, hello.digest
        if hello.protocol != PROTOCOL_VERSION:
            raise RefusalError(version_mismatch(hello.protocol))
        room, peer.holder = self._hub.identify(hello.secret, hello.table)
        if room is None:
            if hello.as_seat is not None:
                raise RefusalError("no_table")
            self._hub.enter_lobby(peer)
            self._rate_limiter = self._hub.rate_limiters["", OWNER_SEAT]
            return
        async with room.lock:
            # The link may have been revoked, or the table replaced, during the wait.
            if self._hub.identify(hello.secret, hello.table)[0] is not room:
                raise RefusalError("table_busy")
            audience = audience_for(room, peer.holder, hello.as_seat)
            rate_limiter = self._hub.rate_limiters[room.table.id, audience.seat]
            rate_limiter.spend()
            with rate_limiter.charging():
                room.enter(peer, audience)
            self._room, self._rate_limiter = room, rate_limiter

    async def _serve(self, message: ClientMessage, rate_limiter: RateLimiter) -> None:
        if isinstance(message, Hello):
            raise RefusalError("hello_twice")
        if isinstance(message, Ping):
            self.peer.send(Pong())
            return
        route, caller = ROUTES[type(message)], Caller(self._hub, self.peer, self._room)

        def charged(work: Callable[[], ResultT]) -> ResultT:
            with rate_limiter.charging():
                return work()

        match route:
            case CommandRoute():
                await caller.require_room().run(self.peer, message, route.serve)
            case PreparedCommandRoute():
                decide = await route.serve(caller, message)
                await caller.require_room().run(self.peer, message, lambda table, _: decide(table))
            case QueryRoute():
                room = caller.require_room()
                async with room.lock:
                    self.peer.send(charged(partial(route.serve, room.context(self.peer), message)))
            case SlowQueryRoute():
                room, threads = caller.require_room(), self._hub.slow_query_threads
                async with self._hub.slow_queries.turn(room.table.id, self.peer.seat):
                    async with room.lock:
                        answer = charged(partial(route.serve, room.context(self.peer), message))
                    loop = asyncio.get_running_loop()
                    self.peer.send(await loop.run_in_executor(threads, charged, answer))
            case BridgeRoute():
                self.peer.send(await self._run_bridge_command(route, caller, message))
            case DiskQueryRoute():
                self.peer.send(await route.serve(caller, message))
            case ConnectionRoute():
                if reply := route.serve(caller, message):
                    self.peer.send(reply)

    async def _run_bridge_command(
        self, route: BridgeRoute, caller: Caller, command: Request
    ) -> Receipt:
        async with self._hub.lock:
            if self.peer.dismissed:
                # The owner's link was replaced during the wait.
                raise RefusalError("revoked")
            receipts = self._hub.store.read.journal(NO_TABLE)
            if earlier := receipts.receipt(self.peer.seat, command.id):
                return replace(earlier, repeat=True)
            receipt = await route.serve(caller, command)
        self._hub.update_lobby()
        return receipt
