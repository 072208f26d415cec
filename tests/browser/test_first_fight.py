"""A group's first evening, from the one command to every screen, by clicking."""

import pytest
from playwright.async_api import expect

from bridge.client import connect
from tests.browser.board import attack, bar, disc, token
from tests.browser.tables import Table
from tests.browser.visitors import OUTAGE
from tests.support.process import BridgeProcess

SIMONE, LUCIEN = "Simone Vasseur", "Lucien Marchal"
KRUGER, ROUSSEL, VOGEL = "Feldwebel Krüger", "Milicien Roussel", "Herr Vogel"

# These always hit, for 3d6 + 5; those never dodge or soak.
BRUTE = {"dexterity": 30, "strength": 10, "weapon": "large_blade"}
STILL = {"dexterity": 0, "resistance": 1, "protection": 0, "skills": []}
SIMONE_LIFE = 31


@pytest.fixture
def bridge(tmp_path):
    with BridgeProcess(tmp_path, "--demo") as bridge:
        yield bridge


@pytest.fixture
async def table(bridge, visitors):
    async with connect(bridge.link) as client:
        table = Table(bridge.link, client, visitors)
        for name in (KRUGER, LUCIEN):
            await table.edit(name, **BRUTE)
        await table.edit(SIMONE, **STILL, intelligence=30, courage=30)
        await table.edit(ROUSSEL, **STILL, intelligence=1)
        yield table


async def invite(gm, name, character):
    seats = gm.locator("nb-seats")
    await seats.get_by_role("button", name="Inviter quelqu’un").click()
    await seats.get_by_label("Prénom ou pseudo").fill(name)
    await seats.get_by_label(character).check()
    await seats.get_by_role("button", name="Créer son lien").click()
    return await seats.get_by_role("textbox", name=f"Lien pour {name}").input_value()


def cards(page, action):
    return page.locator(f"nb-log article[data-action={action}]")


async def expect_everywhere(pages, name, gauge, value):
    for page in pages:
        await expect(bar(page, name, gauge)).to_have_attribute("data-value", str(value))


async def expect_connection(pages, state):
    for page in pages:
        await expect(page.locator("header nb-status p")).to_have_attribute("data-state", state)


async def test_a_fight_is_played_undone_and_outlives_its_bridge(table, bridge, visitors):
    gm = await table.gm()
    await expect(gm.locator(".token:not(.npc) img")).to_have_count(4)
    await expect(gm.locator(".token.npc img")).to_have_count(6)
    await expect(gm.locator(".ground img")).to_be_visible()

    await gm.get_by_role("tab", name="Table").click()
    await expect(gm.locator("nb-seats")).to_contain_text("ne s’ouvrent que sur cet ordinateur")
    await expect(gm.locator("nb-seats")).to_contain_text("Ouvrir aux joueurs")
    camille = await table.visit(await invite(gm, "Camille", SIMONE))
    dominique = await table.visit(await invite(gm, "Dominique", LUCIEN))
    everyone = gm, camille, dominique
    await expect(gm.locator("nb-seat").get_by_text("En ligne")).to_have_count(2)
    await expect(camille.locator(".token")).to_have_count(9)
    await expect(token(camille, VOGEL)).to_have_count(0)
    for page in everyone:
        await page.evaluate("window.neverReloaded = true")
        await page.get_by_role("tab", name="Journal").click()

    # The GM attacks in two clicks.
    await attack(gm, KRUGER, SIMONE)
    for page in everyone:
        await expect(cards(page, "attack").locator("[data-verdict=hit]")).to_be_visible()
    life = (await table.gauges(SIMONE))["life"]
    assert SIMONE_LIFE - 23 <= life <= SIMONE_LIFE - 8
    await expect_everywhere(everyone, SIMONE, "life", life)
    await expect(cards(camille, "attack")).to_contain_text(f"{SIMONE_LIFE - life} dégâts")

    # A player rolls from the sheet in one click, then attacks.
    await dominique.get_by_role("tab", name="Fiche").click()
    await dominique.locator("nb-sheet [data-action=characteristic][data-anchor=dexterity]").click()
    for page in (gm, camille):
        await expect(cards(page, "characteristic")).to_contain_text(LUCIEN)
        await expect(cards(page, "characteristic").locator(".verdict.success")).to_be_visible()
    rested = await table.gauges(LUCIEN)
    await attack(dominique, LUCIEN, ROUSSEL)
    for page in everyone:
        await expect(token(page, ROUSSEL).locator("[data-mark=dead]")).to_be_visible()
    await expect_everywhere(everyone, LUCIEN, "fatigue", rested["fatigue"] - 1)
    await expect_everywhere((camille, dominique), ROUSSEL, "band", 0)
    await expect(cards(gm, "attack").last.locator(".damage")).to_be_visible()
    await expect(cards(camille, "attack").last.locator(".damage")).to_have_count(0)

    # The GM takes the whole attack back in one click.
    await cards(gm, "attack").last.get_by_role("button", name="Annuler cette action").click()
    await expect_everywhere(everyone, LUCIEN, "fatigue", rested["fatigue"])
    await expect_everywhere((camille, dominique), ROUSSEL, "band", 4)
    for page in everyone:
        await expect(token(page, ROUSSEL)).not_to_contain_class("down")

    async def attack_an_ally():
        await gm.keyboard.press("Escape")
        await disc(gm, KRUGER).click()
        await gm.locator("nb-actions [data-aim]").click()
        await disc(gm, ROUSSEL).click()

    # An attack tried while the bridge is dead is refused, and does not land when it is back.
    visitors.tolerate(OUTAGE)
    bridge.kill()
    await expect_connection(everyone, "offline")
    await attack_an_ally()
    await expect(gm.locator("nb-toasts")).to_contain_text("rien n’a été fait")
    bridge.start()
    await expect_connection(everyone, "online")
    await expect(cards(camille, "attack")).to_have_count(2)
    await attack_an_ally()
    for page in everyone:
        await expect(token(page, ROUSSEL)).to_contain_class("down")
        assert await page.evaluate("window.neverReloaded")
    await expect_everywhere(everyone, SIMONE, "life", life)
    await expect(cards(camille, "attack")).to_have_count(3)

    await cards(gm, "attack").first.get_by_role("button", name="Annuler cette action").click()
    await gm.get_by_role("button", name="Tout annuler jusque-là").click()
    await expect_everywhere(everyone, SIMONE, "life", SIMONE_LIFE)
