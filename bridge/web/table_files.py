"""Downloading a whole table as one file, and restoring one."""

import asyncio
import io
import tempfile
from pathlib import Path

from aiohttp import web

from bridge.hub.lobby import restore_file
from bridge.protocol import limits
from bridge.store.backups import export
from bridge.store.table_file import SUFFIX, TableFile
from bridge.web.auth import require_owner, seat_of
from bridge.web.keys import HUB
from rules.core.errors import RefusalError


async def export_table(request: web.Request) -> web.Response:
    room, audience = seat_of(request)
    if not audience.gm:
        raise RefusalError("gm_only")
    hub, file = request.app[HUB], io.BytesIO()
    await asyncio.to_thread(export, hub.store.path, room.table.id, hub.games, file)
    headers = {
        "Content-Disposition": f'attachment; filename="table{SUFFIX}"',
        "Cache-Control": "no-store",
    }
    return web.Response(body=file.getvalue(), content_type="application/zip", headers=headers)


async def restore_table(request: web.Request) -> web.Response:
    require_owner(request)
    too_large = RefusalError("table_file_too_large", megabytes=limits.TABLE_FILE_BYTES // 2**20)
    if (request.content_length or 0) > limits.TABLE_FILE_BYTES:
        raise too_large
    try:
        with tempfile.TemporaryDirectory(dir=request.app[HUB].store.folder) as scratch:
            path = Path(scratch, "upload")
            with await asyncio.to_thread(path.open, "wb") as file:
                async for chunk in request.content.iter_any():
                    await asyncio.to_thread(file.write, chunk)
                    if file.tell() > limits.TABLE_FILE_BYTES:
                        raise too_large
            table = await restore_file(request.app[HUB], TableFile(path))
    except OSError as error:
        raise RefusalError("storage_failed", detail=error.strerror or str(error)) from error
    return web.json_response({"table": table}, status=201)
