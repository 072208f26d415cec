"""What an installed bridge must do, wherever it came from."""

import io
import json
import re
import shutil
import sys
import zipfile
from types import SimpleNamespace
from urllib.parse import urljoin

import aiohttp
import pytest

from bridge.client import connect
from bridge.games import GAMES
from bridge.protocol.links import Link
from bridge.store.formats import FORMAT
from bridge.web.packages import FILE_NAMES
from tests.support.party import bearer, roll, send, stored_entries
from tests.support.process import ROOT

MARKS = [
    # On one worker, so that the wheel is built once.
    pytest.mark.xdist_group("install"),
    pytest.mark.skipif(sys.platform == "win32", reason="These tests need a Unix shell."),
]


def started(process):
    said = ""
    for line in process.stdout:
        said += line
        if found := re.search(r"http://\S+#\S+", line):
            link = Link.parse(found[0])
            lobby = str(Link(link.address, link.secret))
            return SimpleNamespace(said=said, link=found[0], address=link.address, lobby_link=lobby)
    pytest.fail(said)


async def assert_serves_the_demo(bridge):
    async with (
        aiohttp.ClientSession(bridge.address, raise_for_status=True) as http,
        connect(bridge.lobby_link) as owner,
    ):
        page = await (await http.get("/")).text()
        scripts = re.findall(r'(?:src|href)="([^"]+\.js)"', page)
        code = [await (await http.get(urljoin("/", each))).text() for each in scripts]
        assert "customElements" in "".join(code)
        for host in FILE_NAMES:
            package = await (await http.get(f"/modules/{host}")).read()
            assert zipfile.ZipFile(io.BytesIO(package)).namelist()
        assert [table.game for table in owner.lobby.tables] == list(GAMES)
        for table in owner.lobby.tables:
            async with connect(bridge.link, table=table.id) as gm:
                one, other, *_ = (character.id for character in gm.table.characters)
                await send(gm, "act", actor=one, action=gm.welcome.game.attack, targets=[other])
                assert gm.table.log[-1].results
                image = f"/tables/{table.id}/images/{gm.table.board.scenes[0].map.image}"
                assert await (await http.get(image, headers=bearer(bridge.link))).read()


EARLIER_FORMATS = range(1, FORMAT)
TABLE_FILES = {1: ("clans.nocturne", "soleil_nocturne.nocturne"), 2: ("table.nocturne",)}
"""By format, the files that hold the same tables as its stored database."""


class EarlierVersion:
    """An earlier version's folder beside a new one, with a campaign that its options name."""

    def __init__(self, new, format_):
        stored = ROOT / f"tests/bridge/store/format_{format_}"
        folder = new.with_name(f"nocturne-bridge-0.{format_}.0")
        self.data = folder / "Mes campagnes"
        shutil.copytree(stored if format_ == 1 else stored / "data", self.data)
        options = '--no-browser --port 0\n--data "Mes campagnes"\n'
        (folder / "options.txt").write_text(options, encoding="utf-8")
        shutil.copy(ROOT / "launchers/options.txt", new)
        self.tables = {}
        for file in TABLE_FILES[format_]:
            with zipfile.ZipFile(stored / file) as zipped:
                lines = map(json.loads, zipped.read("journal.jsonl").splitlines())
                name = json.loads(zipped.read("table.json"))["name"]
                self.tables[name] = [line["entry"]["id"] for line in lines]

    async def assert_goes_on_in(self, bridge):
        async with connect(bridge.lobby_link) as owner:
            tables = {each.name: each.id for each in owner.lobby.tables}
        assert tables.keys() == self.tables.keys()
        for name, id_ in tables.items():
            async with connect(bridge.link, table=id_) as gm:
                entry = await roll(gm)
            assert stored_entries(self.data, id_) == [*self.tables[name], entry]
