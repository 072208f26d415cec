"""Starting and stopping a bridge."""

import asyncio
import ipaddress
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path

from aiohttp import web
from msgspec import Struct

from bridge.games import GAMES
from bridge.hub.access import Server
from bridge.hub.address import Address
from bridge.hub.hub import Hub
from bridge.online.listener import Listener, bind
from bridge.online.network import network_address
from bridge.protocol import limits
from bridge.store.staging import clear_leftovers
from bridge.store.store import Store
from bridge.web.app import create_app
from rules.core.errors import RefusalError

SHUTDOWN_SECONDS = 5


class Options(Struct, frozen=True):
    host: str = "127.0.0.1"
    port: int = 0
    tls: ssl.SSLContext | None = None
    rate_limit: int = limits.REQUESTS_A_SECOND


class Running(Struct, frozen=True):
    hub: Hub
    local_url: str
    """The address at which this computer's own browser reaches the bridge."""


@asynccontextmanager
async def running(folder: Path, options: Options) -> AsyncIterator[Running]:
    with closing(Store(folder)) as store, bind(options.host, options.port) as bound:
        local_url, address = _addresses(bound, "https" if options.tls else "http")
        await clear_leftovers(store)
        hub = Hub(store, GAMES, address, options.rate_limit)
        # No access log: a tabletop on the same host name sends its cookies along.
        runner = web.AppRunner(create_app(hub), access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
        await runner.setup()
        assert runner.server is not None
        listen = partial(Listener, protocol=runner.server, tls=options.tls)
        listener, port = listen(bound), bound.getsockname()[1]
        copying = asyncio.create_task(hub.second_folder.watch())
        try:
            hub.access.start(Server(local_url, lambda host: listen(bind(host, port))))
            yield Running(hub, local_url)
        finally:
            copying.cancel()
            await hub.access.stop()
            await listener.close()
            await runner.cleanup()
            await hub.forecasts.close()


def tls_context(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        # With a password given, a protected key fails instead of prompting.
        context.load_cert_chain(certificate, key, password="")
    except OSError as error:
        detail = error.strerror or str(error)
        raise RefusalError("bad_certificate", file=str(certificate), detail=detail) from None
    return context


def _addresses(listener: socket.socket, scheme: str) -> tuple[str, Address]:
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    if not bound.is_unspecified:
        url = _url(scheme, host, port)
        return url, Address(url, "computer" if bound.is_loopback else "network")
    local = _url(scheme, "127.0.0.1" if bound.version == 4 else "::1", port)
    # A socket for IPv6 takes no IPv4, so it goes by the computer's name.
    name = (network_address() if bound.version == 4 else None) or socket.gethostname()
    return local, Address(_url(scheme, name, port), "network")


def _url(scheme: str, host: str, port: int) -> str:
    return f"{scheme}://[{host}]:{port}/" if ":" in host else f"{scheme}://{host}:{port}/"
