"""The route that receives the ngrok token. It is HTTP, so that no websocket frame holds it."""

from aiohttp import web

from bridge.online.settings import parse_token
from bridge.web.auth import require_owner
from bridge.web.keys import HUB
from rules.core.errors import RefusalError

PASTED_BYTES = 1024


async def set_token(request: web.Request) -> web.Response:
    require_owner(request)
    try:
        pasted = await request.clone(client_max_size=PASTED_BYTES).read()
    except web.HTTPRequestEntityTooLarge:
        raise RefusalError("not_a_token") from None
    token = parse_token(pasted.decode("utf-8", "replace")) if pasted else ""
    hub = request.app[HUB]
    async with hub.lock:
        await hub.access.set_token(token)
    return web.Response(status=204)
