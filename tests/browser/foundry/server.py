"""The server of the stand-in for Foundry VTT: it orders writes, and delivers queries.

As Foundry does, it sends every document to every browser, names a query's sender itself, and
passes a query to each tab of its recipient.
"""

import io
import json
import mimetypes
import zipfile
from collections import defaultdict
from contextlib import suppress

from aiohttp import web

from bridge.web.packages import package
from tests.support.process import ROOT

STAND_IN = ROOT / "vtt-module/tests/hosts/foundry/stand-in"
SYSTEM = "nocturne-bridge"


class Server:
    def __init__(self):
        self.history = []
        self.received = defaultdict(list)
        """Every frame sent to each user."""
        self.world = "maquis"
        self._tabs = {}
        self._scenes = {}
        self._queries = {}
        self.query_length = None
        """If set, the line is so slow that a longer query outlasts its timeout."""
        self._system = zipfile.ZipFile(io.BytesIO(package("foundry")))
        self.app = web.Application()
        self.app.router.add_get("/game", self._page)
        self.app.router.add_get("/world.json", self._world)
        self.app.router.add_get(f"/systems/{SYSTEM}/{{path:.*}}", self._system_file)
        self.app.router.add_get("/socket", self._socket)
        self.app.router.add_static("/stand-in", STAND_IN)
        self.app.on_shutdown.append(self._hang_up)

    def seed(self, type_, **document):
        self.history.append(
            {"kind": "write", "action": "create", "type": type_, "items": [document]}
        )

    async def _hang_up(self, _):
        tabs, self._tabs = self._tabs, {}
        for tab in tabs:
            await tab.close()

    async def _page(self, _):
        return web.FileResponse(STAND_IN / "index.html")

    async def _world(self, _):
        return web.json_response({"id": self.world, "system": SYSTEM})

    async def _system_file(self, request):
        path = request.match_info["path"]
        if path not in self._system.namelist():
            raise web.HTTPNotFound
        return web.Response(
            body=self._system.read(path), content_type=mimetypes.guess_type(path)[0]
        )

    async def _socket(self, request):
        tab, user = web.WebSocketResponse(compress=False), request.query["user"]
        await tab.prepare(request)
        if user not in self._tabs.values():
            await self._broadcast({"kind": "presence", "user": user, "active": True})
        self._tabs[tab] = user
        online = {each: self._scenes.get(each) for each in self._tabs.values()}
        try:
            await self._send(tab, {"kind": "join", "history": self.history, "online": online})
            async for message in tab:
                await self._handle(tab, json.loads(message.data) | {"user": user})
        finally:
            self._tabs.pop(tab, None)
            if user not in self._tabs.values():
                await self._broadcast({"kind": "presence", "user": user, "active": False})
        return tab

    async def _handle(self, tab, frame):
        match frame["kind"]:
            case "write" | "setting":
                self.history.append(frame)
                await self._broadcast(frame)
            case "activity":
                self._scenes[frame["user"]] = frame["scene"]
                await self._broadcast(frame)
            case "query":
                if self.query_length and len(json.dumps(frame)) > self.query_length:
                    return
                reply = frame.pop("ack")
                self._queries[reply] = tab
                await self._broadcast(frame | {"reply": reply}, to=frame["to"])
            case "answer" if (asker := self._queries.pop(frame["reply"], None)) is not None:
                await self._send(asker, frame | {"ack": frame["reply"]})

    async def _broadcast(self, frame, to=None):
        for tab, user in list(self._tabs.items()):
            if to in (None, user):
                await self._send(tab, frame)

    async def _send(self, tab, frame):
        if tab in self._tabs and not tab.closed:
            text = json.dumps(frame, ensure_ascii=False)
            self.received[self._tabs[tab]].append(text)
            with suppress(ConnectionError):
                await tab.send_str(text)
