"""Downloading a whole table as one file, and restoring one."""

import asyncio

from aiohttp import web

from bridge.hub.lobby import restore_file
from bridge.protocol import limits
from bridge.store.backups import export
from bridge.store.table_file import SUFFIX
from bridge.web.auth import require_owner, seat_of
from bridge.web.keys import HUB
from bridge.web.uploads import received
from rules.core.errors import RefusalError

DOWNLOAD = {
    "Content-Type": "application/zip",
    "Content-Disposition": f'attachment; filename="table{SUFFIX}"',
    "Cache-Control": "no-store",
}


async def export_table(request: web.Request) -> web.StreamResponse:
    hub, (room, audience) = request.app[HUB], seat_of(request)
    if not audience.gm:
        raise RefusalError("gm_only")
    parts = export(hub.store.path, room.table.id, hub.games)
    response = web.StreamResponse(headers=DOWNLOAD)
    # The reply begins only with the first part, so that an unreadable table is refused in words.
    while part := await asyncio.to_thread(next, parts, b""):
        await response.prepare(request)
        await response.write(part)
    return response


async def restore_table(request: web.Request) -> web.Response:
    require_owner(request)
    async with received(request, limits.TABLE_FILE_BYTES, "table_file_too_large") as file:
        table, missing = await restore_file(request.app[HUB], file)
    reply = {"table": table, "missing_images": missing} if missing else {"table": table}
    return web.json_response(reply, status=201)
