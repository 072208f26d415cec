"""A stand-in for PlanarAlly, which serves the real package and tells browsers what it would."""

import io
import json
import secrets
import zipfile
from pathlib import Path

from aiohttp import web

from tests.browser.planarally.tab import EVERYWHERE, Tab

RELEASES = ("2026.1.2", "2026.2.0", "2026.3.0")
"""The last stands for the code that followed 2026.2."""

PAGE = """<!doctype html><html lang="en"><title>Stand-in</title><link rel="icon" href="data:,">
<script type="importmap">
{"imports": {"vue": "data:text/javascript,export const shallowRef = (value) => ({ value })"}}
</script>
<div id="layers" style="position: fixed; inset: 0"><canvas></canvas></div>
<div id="ui" style="position: fixed; inset: auto 0 0"><div id="chat"></div>
<ul class="ContextMenu"></ul></div>
<script type="module" src="/stand_in.js"></script></html>"""


class StandIn:
    def __init__(self, package, release):
        self._release = release
        self._package = zipfile.ZipFile(io.BytesIO(package))
        self._history = []
        self._sockets = {}
        self.app = web.Application()
        self.app.router.add_get("/", self._page)
        self.app.router.add_get("/stand_in.js", self._script)
        self.app.router.add_get("/api/version", self._version)
        self.app.router.add_get("/static/mods/{folder}/{name}", self._mod)
        self.app.router.add_get("/socket", self._socket)
        self.app.on_shutdown.append(self._hang_up)

    async def _page(self, _):
        return web.Response(text=PAGE, content_type="text/html")

    async def _script(self, _):
        return web.FileResponse(
            Path(__file__).with_suffix(".js"), headers={"Content-Type": "text/javascript"}
        )

    async def _version(self, _):
        return web.json_response({"release": self._release})

    async def _mod(self, request):
        body = self._package.read(request.match_info["name"])
        return web.Response(body=body, content_type="text/javascript", charset="utf-8")

    async def _socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        gm = request.query["user"] == "gm"
        async for frame in socket:
            change = json.loads(frame.data)
            if change[0] == "load":
                for each in [*self._history, ["loaded", None]]:
                    await _tell(socket, gm, each)
                self._sockets[socket] = gm
                continue
            if change[0] != "say":
                self._history.append(change)
            for other, other_is_gm in list(self._sockets.items()):
                if other is not socket and not other.closed:
                    await _tell(other, other_is_gm, change)
        self._sockets.pop(socket, None)
        return socket

    async def _hang_up(self, _):
        for socket in list(self._sockets):
            await socket.close()


async def _tell(socket, gm, change):
    """A player is spared a private tracker; but, as in PlanarAlly, not the changes made to it."""
    match change:
        case ["add", _, {"visible": False}] if not gm:
            return
        case ["create", *shape, trackers] if not gm:
            change = ["create", *shape, [each for each in trackers if each["visible"]]]
    await socket.send_json(change)


class StandInTab(Tab):
    async def new_token(self, x, y, text="X", trackers=()):
        await self.page.wait_for_function("window.state?.game.raw.boardInitialized")
        token = secrets.token_hex(8)
        values = [token, {"x": x * 50, "y": y * 50}, text, list(trackers)]
        await self.page.evaluate("(values) => change('create', 0, values)", values)
        return token

    async def paste(self, token):
        self._clipboard = await self.trackers(token)
        return await self.take_back_deletion()

    async def take_back_deletion(self):
        """As in PlanarAlly, the shape and its trackers come back under new ids."""
        count = await self.page.evaluate("idMap.size")
        trackers = [each | {"uuid": secrets.token_hex(8)} for each in self._clipboard]
        return await self.new_token(1.5 + count, 7.5, trackers=trackers)

    async def move(self, token, x, y):
        await self._change("move", token, {"x": x * 50, "y": y * 50})

    async def remove(self, token):
        self._clipboard = await self.trackers(token)
        await self._change("drop", token)

    async def edit_bar(self, token, value, name="Vie"):
        (bar,) = (each for each in await self.trackers(token) if each["name"] == name)
        await self.page.evaluate("(args) => quickEdit(...args)", [token, bar["uuid"]])
        await self.page.locator("#answer-row input").fill(str(value))
        await self.page.keyboard.press("Enter")

    async def _change(self, kind, token, *values):
        await self.page.evaluate(
            f"([kind, token, values]) => change(kind, getLocalId(token), values, {EVERYWHERE})",
            [kind, token, values],
        )
