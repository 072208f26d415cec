"""Uploads, downloads and restores, at a bridge in a process of its own."""

import asyncio
import io
from datetime import UTC, datetime

import aiohttp

from bridge.games import GAMES
from bridge.protocol.links import Link
from bridge.store import backups
from bridge.store.database import FILE_NAME
from tests.support.party import bearer, lobby_of, send

PATIENCE = aiohttp.ClientTimeout(total=1800)


async def new_table(process):
    """The owner's link to it."""
    async with lobby_of(process.link) as owner:
        created = await send(owner, "create_table", name="Table", game="soleil_nocturne")
    return str(Link(process.address, Link.parse(process.link).secret, created.created[0]))


async def upload(link, table, content, use="map"):
    """The reply, which holds `image` or a refusal's `code`."""
    return await _post(link, f"tables/{table}/images?use={use}", io.BytesIO(content))


async def download(link, path, file):
    url = Link.parse(link).address + path
    async with aiohttp.request("GET", url, headers=bearer(link), timeout=PATIENCE) as reply:
        reply.raise_for_status()
        with file.open("wb") as output:
            async for chunk in reply.content.iter_any():
                output.write(chunk)


async def restore_file(link, file):
    """The new table's id."""
    with file.open("rb") as content:
        reply = await _post(link, "tables", content)
    assert reply.keys() == {"table"}, reply
    return reply["table"]


async def back_up(process, table):
    """The backup's file. No request makes one, so the bridge's own code runs beside it."""
    now = datetime.now(UTC)
    await asyncio.to_thread(backups.back_up, process.folder / FILE_NAME, table, GAMES, now)
    return next(iter(backups.backups_of(process.folder, table)))


async def restore_latest_backup(link, table):
    async with lobby_of(link) as owner:
        latest = (await send(owner, "get_backups", table=table)).backups[0]
        await send(owner, "restore_backup", table=table, backup=latest.id)


async def _post(link, path, body):
    url, headers = Link.parse(link).address + path, bearer(link)
    async with aiohttp.request("POST", url, data=body, headers=headers, timeout=PATIENCE) as reply:
        return await reply.json()
