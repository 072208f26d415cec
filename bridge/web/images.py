"""Uploading and fetching a table's images."""

import asyncio

from aiohttp import web

from bridge.hub.image_allowance import images_to_drop
from bridge.hub.randomness import new_id
from bridge.protocol import limits
from bridge.protocol.base import PUBLIC_SEAT
from bridge.resources.files import game_file
from bridge.store.images import one_at_a_time, read_image, read_portrait
from bridge.store.staging import staging
from bridge.store.statements import Leftover
from bridge.table.pieces import pieces_on_show
from bridge.table.view.images import may_see_image
from bridge.web.auth import seat_of
from bridge.web.keys import HUB
from bridge.web.uploads import received
from rules.core.errors import RefusalError

CACHED = {"Cache-Control": "private, max-age=31536000, immutable", "Vary": "Authorization"}


async def upload_image(request: web.Request) -> web.Response:
    hub, (room, audience) = request.app[HUB], seat_of(request)
    if audience.seat == PUBLIC_SEAT:
        raise RefusalError("onlooker")
    whole = audience.gm and request.query.get("use") != "portrait"
    read, table, id_ = read_image if whole else read_portrait, room.table.id, new_id()
    async with hub.uploads.turn(table, audience.seat):
        async with received(request, limits.IMAGE_BYTES, "image_too_large") as file:
            image = await one_at_a_time(lambda: read(file.read()))
        async with room.lock, staging(hub.store) as staged:
            # The link may have been revoked, or the table replaced, in the meantime.
            if seat_of(request)[0] is not room:
                raise RefusalError("table_busy")
            dropped = images_to_drop(room.table, room.journal, audience, len(image.content))
            await staged.add_image(table, id_, image, audience.seat)
            await staged.commit(replaced=[Leftover(table, each) for each in dropped])
    return web.json_response({"image": id_}, status=201)


async def get_image(request: web.Request) -> web.StreamResponse:
    room, audience = seat_of(request)
    id_, journal = request.match_info["image"], room.journal
    if path := room.table.game.portrait_path(id_):
        portrait = game_file(room.table.game.id, path).read_bytes()
        return web.Response(body=portrait, content_type="image/webp", headers=CACHED)
    if id_ in (pieces := pieces_on_show(room.table)):
        piece = await request.app[HUB].pieces.get(room.table.id, pieces[id_], pieces.values())
        return web.Response(body=piece, content_type="image/webp", headers=CACHED)
    image = journal.image(id_)
    if image is None or not may_see_image(room.table, audience, journal, id_):
        raise RefusalError("unknown_image")
    response = web.StreamResponse(headers=CACHED)
    response.content_type, response.content_length = image.media_type, image.size
    await response.prepare(request)
    left = image.size
    for part in journal.image_parts(id_):
        await response.write(part)
        await asyncio.sleep(0)
        left -= len(part)
    if left:
        # It was dropped on the way. The browser must not wait for the rest.
        response.force_close()
    return response
