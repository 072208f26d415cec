"""The owner's list of tables."""

import zipfile
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.axe import violations
from tests.support.process import BridgeProcess


@pytest.fixture
def bridge(tmp_path):
    """One that no other test has left a table on."""
    with BridgeProcess(tmp_path) as bridge:
        yield bridge


async def test_the_owner_creates_archives_and_brings_back_tables(bridge, visitors):
    page = await visitors.open(bridge.lobby_link)
    page.on("dialog", lambda dialog: dialog.accept())
    tables = page.locator("nb-lobby .open")
    await expect(page.get_by_text("Aucune table pour l’instant")).to_be_visible()

    await page.get_by_label("Nom de la table").fill("Les <Highlands>")
    await page.get_by_label("Clans").check()
    await page.get_by_label("Avec la démonstration").check()
    await page.get_by_role("button", name="Créer la table").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Les <Highlands>")
    await expect(page.locator("nb-room .subtitle")).to_have_text("Clans d’Écosse · MJ")
    await expect(page.locator(".token .bar").first).to_be_visible()
    assert await violations(page) == []
    await page.go_back()
    await page.get_by_role("button", name="Créer la table").click()
    await expect(page.get_by_role("heading", name="Préparez la table")).to_be_visible()
    await page.get_by_role("button", name="Mes tables").click()
    await expect(tables).to_have_count(2)

    await page.get_by_role("button", name="Archiver « Les <Highlands>").click()
    await expect(tables).to_contain_text(["Ma campagne"])
    await page.get_by_text("Tables archivées (1)").click()
    assert await violations(page) == []
    await page.get_by_role("button", name="Rouvrir").click()
    await expect(tables).to_have_count(2)

    await tables.filter(has_text="Highlands").click()
    await page.reload()
    await expect(page.locator("nb-room .subtitle")).to_have_text("Clans d’Écosse · MJ")


async def test_the_lobby_hands_out_each_tabletops_package(bridge, visitors):
    page = await visitors.open(bridge.lobby_link)
    for name, manifest in (("PlanarAlly", "mod.toml"), ("Foundry", "system.json")):
        await page.get_by_text(f"Installer dans {name}").click()
        async with page.expect_download() as download:
            await page.get_by_role("link", name=name).click()
        with zipfile.ZipFile(await (await download.value).path()) as package:
            assert manifest in {Path(each).name for each in package.namelist()}
