"""A second start on a data folder that is in use, which opens the running bridge's page.

It makes its own owner's link, by writing to the database. The running bridge grants
nothing on request: through a tunnel, every visitor seems to come from this computer.
"""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import aiohttp
import msgspec
from msgspec import Struct

from bridge.hub.randomness import new_secret
from bridge.protocol.links import Link
from bridge.store import statements
from bridge.store.database import FILE_NAME
from bridge.table.audience import OWNER_SEAT

NOTICE_NAME = "running.json"
STARTING_SECONDS = 10
POLL_SECONDS = 0.2


class Notice(Struct, frozen=True):
    """Where the bridge that holds a data folder listens. It has no secret."""

    url: str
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
    """A new owner's link; None if the folder's bridge does not answer on this computer."""
    try:
        url, secret = asyncio.run(asyncio.wait_for(_find(folder), STARTING_SECONDS)), new_secret()
        with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
            database.execute(*statements.secret(secret, None, OWNER_SEAT))
    except (TimeoutError, sqlite3.Error):
        return None
    return str(Link(url, secret))


async def _find(folder: Path) -> str:
    """Waits for the bridge, which may still be starting. A killed one leaves a stale notice."""
    async with aiohttp.ClientSession() as http:
        while True:
            with suppress(OSError, ValueError, aiohttp.ClientError):
                notice = msgspec.json.decode((folder / NOTICE_NAME).read_bytes(), type=Notice)
                # A certificate does not name loopback; the instance is what tells the bridge.
                async with http.get(f"{notice.url}health", ssl=False) as reply:
                    if notice.instance in await reply.text():
                        return notice.url
            await asyncio.sleep(POLL_SECONDS)
