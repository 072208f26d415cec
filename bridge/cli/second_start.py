"""A second start on a data folder that is in use, which opens the running bridge's page.

It reads the owner's link from the data folder. The running bridge grants nothing
on request: through a tunnel, every visitor seems to come from this computer.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import msgspec
from msgspec import Struct

from bridge import __version__
from bridge.hub.owner_secret import read_owner_secret
from bridge.protocol.links import Link
from rules.core.errors import RefusalError

NOTICE_NAME = "running.json"
STARTING_SECONDS = 10
POLL_SECONDS = 0.2


class Notice(Struct, frozen=True):
    """Where the bridge that holds a data folder listens. It has no secret."""

    url: str
    instance: str


class Health(Struct, frozen=True):
    version: str
    instance: str


@contextmanager
def posted(folder: Path, notice: Notice) -> Iterator[None]:
    """Keeps the notice in the data folder. A bridge can do without it, on a full disk."""
    with suppress(OSError):
        (folder / NOTICE_NAME).write_bytes(msgspec.json.encode(notice))
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / NOTICE_NAME).unlink()


def link_to_running_bridge(folder: Path) -> str | None:
    """The owner's link; None if the folder's bridge does not answer on this computer."""
    try:
        url, version = asyncio.run(asyncio.wait_for(_find(folder), STARTING_SECONDS))
    except TimeoutError:
        return None
    if version != __version__:
        raise RefusalError("other_version_running", running=version, version=__version__)
    secret = read_owner_secret(folder)
    return secret and str(Link(url, secret))


async def _find(folder: Path) -> tuple[str, str]:
    """The bridge's address and version. It may be starting; a killed one leaves a stale notice."""
    async with aiohttp.ClientSession() as http:
        while True:
            with suppress(OSError, ValueError, aiohttp.ClientError):
                notice = msgspec.json.decode((folder / NOTICE_NAME).read_bytes(), type=Notice)
                # A certificate does not name loopback; the instance is what tells the bridge.
                async with http.get(f"{notice.url}health", ssl=False) as reply:
                    health = msgspec.json.decode(await reply.read(), type=Health)
                if health.instance == notice.instance:
                    return notice.url, health.version
            await asyncio.sleep(POLL_SECONDS)
