"""Adds the headers of every HTTP reply, and turns a refusal into JSON."""

import sqlite3

from aiohttp import web
from aiohttp.typedefs import Handler

from bridge.protocol.base import Language
from bridge.resources.translation import translate
from bridge.store.database import refusal_for
from rules.core.errors import RefusalError

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "font-src 'self' data:; connect-src 'self'; manifest-src data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
WORKER_HEADERS = {
    # It may reach the public address, which it tests. The page, which holds secrets, may not.
    "/static/builtin/link-test.js": {
        "Content-Security-Policy": "default-src 'none'; connect-src http: https: ws: wss:"
    },
    # It answers for the page. The path is relative, since a proxy may add a prefix.
    "/static/builtin/away.js": {"Service-Worker-Allowed": "../../"},
}
HEADERS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Tabletops are other origins. No cookie is ever read, so any origin gains nothing by asking.
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, ngrok-skip-browser-warning",
    # Each preflight spends one of a tunnel's free requests.
    "Access-Control-Max-Age": "7200",
    "Access-Control-Allow-Private-Network": "true",
}
HASHED_SCRIPTS = "/static/builtin/scripts/"
"""The files under this path are named by their content, so a browser may keep them."""
FOREVER = "public, max-age=31536000, immutable"
STATUSES = {
    "unknown_link": 401,
    "gm_only": 403,
    "onlooker": 403,
    "owner_only": 403,
    "unknown_table": 404,
    "unknown_image": 404,
    "image_too_large": 413,
    "table_file_too_large": 413,
    "too_fast": 429,
    "too_many_uploads": 429,
    "disk_full": 507,
    "not_bundled": 503,
}


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS | WORKER_HEADERS.get(request.path, {}))
    lasting = request.path.startswith(HASHED_SCRIPTS) and response.status < 400
    response.headers.setdefault("Cache-Control", FOREVER if lasting else "no-cache")


def language_of(request: web.Request) -> Language:
    return "en" if request.query.get("language") == "en" else "fr"


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.method == "OPTIONS":
        return web.Response(status=204)
    try:
        return await handler(request)
    except ConnectionError:
        # The other end has gone, as they all have when the computer wakes from sleep.
        return web.Response(status=400)
    except RefusalError as error:
        refusal = error
    except sqlite3.Error as error:
        refusal = refusal_for(error)
    if request.writer.output_size and request.transport:
        # A download has begun. Only a cut line tells the browser that it is not whole.
        request.transport.abort()
    body = {"code": refusal.code, "message": translate(refusal.text, language_of(request))}
    return web.json_response(body, status=STATUSES.get(refusal.code, 400))
