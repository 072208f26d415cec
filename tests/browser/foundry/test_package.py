"""The system's package, against the manifest that Foundry's API documents."""

import io
import json
import re
import zipfile
from typing import Literal
from xml.etree import ElementTree

import msgspec
import pytest

from bridge import __version__
from bridge.games import GAMES
from bridge.web.packages import FILE_NAMES, package


class Strict(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, rename="camel"):
    pass


class Compatibility(Strict):
    minimum: str = ""
    verified: str = ""
    maximum: str = ""


class Language(Strict):
    lang: str
    name: str
    path: str


class Grid(Strict):
    type: int = 1
    distance: float = 1
    units: str = ""
    diagonals: int = 0


class Manifest(Strict, kw_only=True):
    """The fields of `SystemManifestData` that a system without packs can use."""

    id: str
    type: Literal["system"]
    title: str
    version: str
    media: list[dict]
    description: str = ""
    manifest: str = ""
    download: str = ""
    compatibility: Compatibility
    esmodules: list[str] = []
    styles: list[str] = []
    languages: list[Language] = []
    document_types: dict[Literal["Actor", "Item"], dict[str, dict]] = {}
    grid: Grid
    primary_token_attribute: str = ""
    secondary_token_attribute: str = ""


@pytest.fixture(scope="module")
def system():
    return zipfile.ZipFile(io.BytesIO(package("foundry")))


@pytest.fixture
def manifest(system):
    return msgspec.json.decode(system.read("system.json"), type=Manifest)


def keys(tree):
    return {(group, key) for group, texts in tree.items() for key in texts}


def test_the_manifest_has_only_documented_fields_and_names_files_that_exist(system, manifest):
    assert re.fullmatch(r"[a-z0-9-]+", manifest.id)
    assert manifest.version == __version__
    assert manifest.compatibility == Compatibility(minimum="14", maximum="14")
    named = {*manifest.esmodules, *manifest.styles, *(each.path for each in manifest.languages)}
    assert named <= set(system.namelist())


def test_both_languages_word_every_type_and_every_key_given_to_foundry(system, manifest):
    french, english = (json.loads(system.read(each.path)) for each in manifest.languages)
    assert keys(french) == keys(english)
    used = set(re.findall(r"NOCTURNE\.(\w+)", system.read("main.js").decode("utf-8")))
    for catalogue in (french, english):
        assert catalogue["NOCTURNE"].keys() == used
        assert catalogue["TYPES"]["Actor"].keys() == manifest.document_types["Actor"].keys()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_condition_has_an_icon_with_a_size(system, game):
    for kind in game.conditions:
        icon = ElementTree.fromstring(system.read(f"icons/{game.id}/{kind.id}.svg"))
        assert icon.get("width") == icon.get("height") == "256"
        assert icon[-1].get("d") == kind.icon


async def test_foundry_installs_and_updates_from_the_manifests_address(bridge, visitors):
    http = (await visitors.context()).request
    address = f"{bridge.address}modules/foundry/system.json"
    served = msgspec.json.decode(await (await http.get(address)).body(), type=Manifest)
    assert served.manifest == address

    download = await http.get(served.download)
    installed = zipfile.ZipFile(io.BytesIO(await download.body())).read("system.json")
    assert msgspec.json.decode(installed, type=Manifest) == served
    assert f'"{served.id}.zip"' in download.headers["content-disposition"]
    assert FILE_NAMES["foundry"] == f"{served.id}.zip"
