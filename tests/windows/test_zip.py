"""The zip that `make dist-windows` built, run under wine."""

import re
import shutil
import tomllib
import zipfile
from pathlib import Path

import pytest

from bridge import __version__
from bridge.client import connect
from bridge.online import settings
from bridge.store.backups import backups_of
from bridge.store.database import FILE_NAME
from tests.install.support import EARLIER_FORMATS, EarlierVersion, assert_serves_the_demo, started
from tests.support.access import eventually
from tests.support.ngrok_edge import TOKEN, ngrok_edge
from tests.support.party import invite, logged, roll, send
from tests.support.process import ROOT
from tests.windows.wine import Wine

RELEASE = ROOT / f"dist/nocturne-bridge-{__version__}-windows.zip"


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    wine = Wine(tmp_path_factory.mktemp("wine"), RELEASE)
    yield wine
    wine.power_off()


def plain(name):
    return re.sub(r"[-_.]", "", name).lower()


def test_it_has_every_dependency_with_its_licence_and_its_bytecode():
    with zipfile.ZipFile(RELEASE) as zipped:
        names = {name.partition("/")[2] for name in zipped.namelist()}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = {plain(re.match(r"[\w.-]+", each)[0]) for each in project["dependencies"]}
    listing = "\n".join(names)
    installed = set(map(plain, re.findall(r"site-packages/([^/]+)-[^-/]+\.dist-info/", listing)))
    licensed = set(map(plain, re.findall(r"^licences/([^/]+)-[^-/]+/", listing, re.MULTILINE)))
    assert wanted < installed < licensed
    assert {"python", "openssl", "lit"} < licensed
    sources = [Path(name) for name in names if re.fullmatch(r"program/python/.*\.py", name)]
    compiled = {f"{path.parent}/__pycache__/{path.stem}.cpython-313.pyc" for path in sources}
    assert compiled < names
    # Explorer extracts no path over 260 characters, its own folders included.
    assert max(map(len, names)) < 140


async def test_the_page_an_attack_a_forecast_and_a_restart(wine):
    options = ("--data", "Mes campagnes")
    with wine.bridge("--port", "0", *options) as bridge:
        await assert_serves_the_demo(bridge)
        async with connect(bridge.link) as gm:
            side = [{"template": "soldier", "count": 1}]
            assert (await send(gm, "get_forecast", first=side, second=side)).fights > 0
            read = await send(gm, "get_reading", content="Nom : Zoé\nForce : 5".encode("cp1252"))
            assert read.characters[0].name == "Zoé"
            player, cards = await invite(gm, "Anne"), logged(gm)
    assert (wine.folder / "Mes campagnes" / FILE_NAME).exists()

    with wine.bridge("--port", bridge.address.split(":")[2].rstrip("/"), *options):
        async with connect(bridge.link) as gm, connect(player) as anne:
            assert logged(gm) == cards
            assert await roll(anne) == logged(anne)[-1]


@pytest.mark.parametrize("format_", EARLIER_FORMATS)
async def test_extracted_beside_an_earlier_version_it_goes_on_with_its_campaign(wine, format_):
    earlier = EarlierVersion(wine.folder, format_)
    try:
        with wine.bridge() as bridge:
            await earlier.assert_goes_on_in(bridge)
    finally:
        shutil.rmtree(earlier.data.parent)
        shutil.copy(ROOT / "launchers/options.txt", wine.folder)


async def test_a_second_folder_on_another_drive(wine):
    stick = wine.prefix / "stick"
    stick.mkdir()
    (wine.prefix / "dosdevices/e:").symlink_to(stick)
    with wine.bridge("--port", "0", "--data", r"C:\first") as bridge:
        async with connect(bridge.lobby_link) as owner:
            assert "E:\\" in [each.path for each in (await send(owner, "get_folders")).places]
            await send(owner, "set_second_folder", path="E:\\")
            await eventually(lambda: owner.lobby.second_folder.copied)
            tables = {each.id for each in owner.lobby.tables}
    with wine.bridge("--port", "0", "--data", r"C:\second") as bridge:
        async with connect(bridge.lobby_link) as owner:
            assert set((await send(owner, "restore_folder", path="E:\\")).created) == tables


async def test_a_data_folder_on_a_network_path(wine):
    share = wine.prefix / "dosdevices/unc/nas/jeux"
    share.mkdir(parents=True)
    with wine.bridge("--port", "0", "--data", r"\\nas\jeux\campagnes") as bridge:
        await assert_serves_the_demo(bridge)
    assert (share / "campagnes" / FILE_NAME).exists()


async def test_a_console_event_stops_the_bridge_after_a_backup(wine):
    serve = ("serve", "--demo", "--no-browser", "--port", "0", "--data", r"C:\closed")
    with wine.start(wine.python, Path(__file__).with_name("close_console.py"), *serve) as process:
        async with connect(started(process).link) as gm:
            await roll(gm)
        said = process.communicate("\n", timeout=60)[0]
    assert process.returncode == 0, said
    assert backups_of(wine.drive / "closed", gm.table.table.id)


def test_an_error_keeps_the_window_open(wine):
    with wine.launch("--port", "huit") as process:
        said = process.communicate("\n", timeout=60)[0]
    assert process.returncode == 1
    assert re.search(r"The value of --port .*Press any key", said, re.DOTALL)


async def test_a_player_comes_through_the_tunnel(wine, monkeypatch):
    monkeypatch.setenv("NGROK_AUTHTOKEN", TOKEN)
    async with ngrok_edge() as edge:
        with wine.bridge("--port", "0", "--online", "--data", r"C:\online") as bridge:
            await eventually(lambda: settings.load(wine.drive / "online").address)
            async with connect(bridge.link) as gm:
                link = await invite(gm, "Anne")
                assert link.startswith(edge.url())
                async with connect(link) as anne:
                    assert [await roll(anne)] == logged(anne)
                await send(gm, "set_access", tunnel=False)
                await eventually(lambda: not edge.agents)
