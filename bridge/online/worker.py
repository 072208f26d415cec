"""The tunnel's process: one session of ngrok's SDK, which ends at its first fault.

The SDK can reconnect by itself, but its third attempt waits two minutes and its fourth nearly two
hours. So the bridge starts another process instead.
"""

import asyncio
import os
import re
import ssl
import sys
import threading
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import NoReturn
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import certifi
import msgspec
import ngrok

from bridge import __version__
from bridge.online.messages import Report, Setup

SERVER_VARIABLE = "NOCTURNE_TUNNEL_SERVER"
CA_VARIABLE = "NOCTURNE_TUNNEL_CA"
OPENING_SECONDS = 20
CHECK_SECONDS = 10 * 60
"""The time between checks of the address. Each spends one of the month's 20,000 free requests."""
ADDRESS_REFUSED = frozenset({307, 309, 313, 314, 316, 319, 320, 15000, 15002, 15013})
"""ngrok's errors for an address that is not, or no longer, this account's."""


def report(state: Report) -> None:
    os.write(sys.stdout.fileno(), msgspec.json.encode(state) + b"\n")


def end(error: int | None = None) -> NoReturn:
    """Reports and exits at once: the SDK's threads crash an orderly exit."""
    with suppress(OSError):
        report(Report(error=error))
    os._exit(0)


def error_number(code: object) -> int | None:
    found = re.fullmatch(r"ERR_NGROK_(\d+)", str(code))
    return int(found[1]) if found else None


def on_heartbeat(latency: int | None = None) -> None:
    """Ends the process if a heartbeat went unanswered, in which case it has no latency."""
    if latency is None:
        end()


async def connect(token: str) -> ngrok.Session:
    builder = ngrok.SessionBuilder().authtoken(token).metadata(f"Nocturne Bridge {__version__}")
    builder.handle_disconnection(lambda _server, _error: end())
    builder.handle_heartbeat(on_heartbeat)
    if server := os.environ.get(SERVER_VARIABLE):
        builder.server_addr(server)
    if authority := os.environ.get(CA_VARIABLE):
        builder.ca_cert(bytearray(await asyncio.to_thread(Path(authority).read_bytes)))
    return await builder.connect()


async def listen(session: ngrok.Session, upstream: str, domain: str | None) -> ngrok.Listener:
    """Opens the tunnel, at `domain` if the account still has it, and otherwise at its default."""
    # A bridge that serves https has a certificate for its public name, not for loopback.
    endpoint = session.http_endpoint().verify_upstream_tls(False)
    if domain:
        endpoint.domain(domain)
    try:
        return await endpoint.listen_and_forward(upstream)
    except ValueError as refusal:
        if domain and error_number(refusal.args[-1]) in ADDRESS_REFUSED:
            return await listen(session, upstream, None)
        raise


def check(address: str) -> Report:
    """Visits the public address, since a spent quota shows only there."""
    # python.org's Python for macOS has no root certificates of its own.
    tls = ssl.create_default_context()
    tls.load_verify_locations(certifi.where())
    try:
        urlopen(f"{address}health", timeout=OPENING_SECONDS, context=tls).close()
    except HTTPError as refusal:
        return Report(address, error_number(refusal.headers["ngrok-error-code"]))
    except (OSError, HTTPException) as error:
        # A lost connection is for the heartbeat to find.
        untrusted = isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError)
        return Report(address, unchecked=untrusted)
    return Report(address)


def follow_bridge(check_due: threading.Event) -> NoReturn:
    """Reads the bridge's lines. The pipe closes when the bridge ends, however it ends."""
    with suppress(OSError):
        for _ in sys.stdin.buffer:
            check_due.set()
    os._exit(0)


async def main() -> None:
    setup = msgspec.json.decode(sys.stdin.buffer.readline(), type=Setup)
    check_due = threading.Event()
    threading.Thread(target=follow_bridge, args=[check_due], daemon=True).start()
    try:
        async with asyncio.timeout(OPENING_SECONDS):
            session = await connect(setup.token)
            listener = await listen(session, setup.upstream, urlsplit(setup.address).hostname)
    except TimeoutError:
        end()
    except ValueError as refusal:
        end(error_number(refusal.args[-1]))
    address = f"{listener.url().rstrip('/')}/"
    report(Report(address))
    while True:
        check_due.clear()
        report(await asyncio.to_thread(check, address))
        await asyncio.to_thread(check_due.wait, CHECK_SECONDS)


if __name__ == "__main__":
    try:
        asyncio.run(main())
    finally:
        os._exit(1)
