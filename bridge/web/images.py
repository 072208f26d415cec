"""Uploading and fetching a table's maps and portraits."""

import asyncio

from aiohttp import web

from bridge.hub.randomness import new_id
from bridge.hub.room import Room
from bridge.images import read_image
from bridge.protocol import limits
from bridge.protocol.base import PUBLIC_SEAT
from bridge.store import statements
from bridge.store.writer import Statement
from bridge.table.view.parts import may_see_image
from bridge.web.auth import seat_of
from bridge.web.keys import HUB
from rules.core.errors import RefusalError


async def upload_image(request: web.Request) -> web.Response:
    room, audience = seat_of(request)
    if audience.seat == PUBLIC_SEAT:
        raise RefusalError("onlooker")
    try:
        content = await request.clone(client_max_size=limits.IMAGE_BYTES).read()
    except web.HTTPRequestEntityTooLarge:
        raise RefusalError("image_too_large", megabytes=limits.IMAGE_BYTES // 2**20) from None
    image, id_ = await asyncio.to_thread(read_image, content), new_id()
    async with room.lock:
        writes = [*_free_space(room, len(content)), statements.image(room.table.id, id_, image)]
        await request.app[HUB].store.write(writes)
    return web.json_response({"image": id_}, status=201)


def _free_space(room: Room, needed: int) -> list[Statement]:
    """Drops the images that are no longer used, if space is needed. Until then, undo has them."""
    sizes, in_use = room.journal.image_sizes(), room.table.images_in_use()
    if sum(sizes.values()) + needed <= limits.TABLE_IMAGES_BYTES:
        return []
    if (
        sum(size for id_, size in sizes.items() if id_ in in_use) + needed
        > limits.TABLE_IMAGES_BYTES
    ):
        raise RefusalError("too_many_images", megabytes=limits.TABLE_IMAGES_BYTES // 2**20)
    return [statements.forget_image(room.table.id, id_) for id_ in sizes.keys() - in_use]


async def get_image(request: web.Request) -> web.Response:
    room, audience = seat_of(request)
    id_ = request.match_info["image"]
    image = room.journal.image(id_) if may_see_image(room.table, audience, id_) else None
    if image is None:
        raise RefusalError("unknown_image")
    headers = {"Cache-Control": "private, max-age=31536000, immutable", "Vary": "Authorization"}
    return web.Response(body=image.content, content_type=image.media_type, headers=headers)
