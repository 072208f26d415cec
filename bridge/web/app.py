"""The aiohttp application and its HTTP routes."""

from urllib.parse import urlsplit

from aiohttp import web

from bridge import __version__
from bridge.hub.hub import Hub
from bridge.protocol import PROTOCOL_VERSION
from bridge.resources.files import STATIC
from bridge.web.images import get_image, upload_image
from bridge.web.keys import CONNECTIONS, HUB
from bridge.web.packages import FILE_NAMES, foundry_manifest, package
from bridge.web.replies import add_headers, refusals
from bridge.web.table_files import export_table, restore_table
from bridge.web.tunnel import set_token
from bridge.web.websocket import serve_socket
from rules.core.errors import RefusalError


def create_app(hub: Hub) -> web.Application:
    app = web.Application(middlewares=[refusals])
    app[HUB], app[CONNECTIONS] = hub, {}
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_close_websockets)
    app.router.add_get("/", _page)
    app.router.add_get("/health", _health)
    app.router.add_get("/ws", serve_socket)
    app.router.add_post("/tunnel/token", set_token)
    app.router.add_post("/tables", restore_table)
    app.router.add_get("/tables/{table}/export", export_table)
    app.router.add_post("/tables/{table}/images", upload_image)
    app.router.add_get("/tables/{table}/images/{image}", get_image)
    app.router.add_get(f"/modules/{{host:{'|'.join(FILE_NAMES)}}}", _module)
    app.router.add_get("/modules/foundry/system.json", _foundry_manifest)
    if STATIC.is_dir():
        app.router.add_static("/static", STATIC)
    return app


async def _page(request: web.Request) -> web.FileResponse:
    page = STATIC / "builtin" / "index.html"
    if not page.is_file():
        raise RefusalError("not_bundled")
    return web.FileResponse(page)


async def _health(request: web.Request) -> web.Response:
    product = {"product": "nocturne-bridge", "version": __version__, "protocol": PROTOCOL_VERSION}
    access = request.app[HUB].access
    run = {"instance": access.instance, "ngrok": access.is_tunnel(request.host)}
    return web.json_response(product | run)


async def _module(request: web.Request) -> web.Response:
    host = request.match_info["host"]
    headers = {"Content-Disposition": f'attachment; filename="{FILE_NAMES[host]}"'}
    content = package(host, _address_used(request))
    return web.Response(body=content, content_type="application/zip", headers=headers)


async def _foundry_manifest(request: web.Request) -> web.Response:
    manifest = foundry_manifest(_address_used(request))
    return web.Response(body=manifest, content_type="application/json")


def _address_used(request: web.Request) -> str:
    """The address at which this caller reached the bridge, with a proxy's scheme and path."""
    public = request.app[HUB].address.url
    host = request.headers.get("X-Forwarded-Host", request.host)
    return public if urlsplit(public).netloc == host else f"http://{request.host}/"


async def _close_websockets(app: web.Application) -> None:
    for outbox in app[CONNECTIONS].values():
        outbox.abort()
