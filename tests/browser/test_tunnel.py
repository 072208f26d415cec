"""Opening the bridge to players, with ngrok's real SDK and a stand-in for its edge."""

import sys

import pytest
from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.board import attack, token
from tests.browser.tools import NARROW, button, tool
from tests.browser.visitors import OUTAGE
from tests.support.ngrok_edge import OTHER_TOKEN, TOKEN, ngrok_edge
from tests.support.process import BridgeProcess

SIMONE, ROUSSEL = "Simone Vasseur", "Milicien Roussel"
WIFI = "127.0.0.2"
WITH_LOOPBACK_AS_WIFI = f"""
from bridge.cli.main import main
from bridge.hub import access
from bridge.online import tunnel
access.network_address = lambda: "{WIFI}"
tunnel.RETRY_SECONDS = (0.2,)
main()
"""


@pytest.fixture
async def edge():
    async with ngrok_edge() as edge:
        yield edge


@pytest.fixture
def bridge(edge, tmp_path):
    with BridgeProcess(tmp_path, command=(sys.executable, "-c", WITH_LOOPBACK_AS_WIFI)) as bridge:
        yield bridge


def summary(gm):
    return gm.locator("nb-access [data-state]")


async def open_screen(gm):
    await summary(gm).click()
    return gm.get_by_role("dialog", name="Ouvrir aux joueurs")


async def paste(screen, text):
    await screen.get_by_label("Collez ce jeton").fill(text)
    await button(screen, "Enregistrer et ouvrir").click()


async def expect_link_test(screen, words):
    await button(screen, "Tester mon lien").click()
    await expect(screen.locator("nb-link-test")).to_contain_text(words)


async def invite(gm, name, character):
    seats = await tool(gm, "table", "nb-seats")
    await button(seats, "Inviter quelqu’un").click()
    await seats.get_by_label("Prénom").fill(name)
    await seats.get_by_label(character).check()
    await button(seats, "Créer son lien").click()
    return seats.locator("nb-invitation")


async def test_a_player_plays_through_the_tunnel_across_a_cut_and_a_restart(
    edge, bridge, demo, visitors
):
    visitors.tolerate(f"{OUTAGE}|status of 404 .*{edge.port}/health|400 .*/tunnel/token")
    gm = await demo.gm()
    screen = await open_screen(gm)
    await expect(screen).to_contain_text("ngrok peut la lire")
    assert await violations(gm) == []
    await paste(screen, "bonjour")
    await expect(screen.get_by_role("alert")).to_contain_text("jeton")
    await paste(screen, TOKEN[::-1])
    await expect(screen.get_by_role("alert")).to_contain_text("ngrok refuse ce jeton")
    await paste(screen, f"ngrok config add-authtoken {TOKEN}")
    await expect(summary(gm)).to_have_text("Ouvert sur Internet")
    await expect_link_test(screen, "Le lien fonctionne")
    await gm.keyboard.press("Escape")

    invitation = await invite(gm, "Camille", SIMONE)
    link = await invitation.locator("[name=link]").input_value()
    assert link.startswith(f"{edge.url()}#")
    message = await invitation.get_by_label("Invitation pour Camille").input_value()
    assert link in message
    assert "Visit Site" in message
    await expect(invitation.get_by_role("img", name="Code QR")).to_be_visible()
    await gm.get_by_role("tab", name="Journal").click()

    player = await visitors.open(link)
    await button(player, "Visit Site").click()
    await expect(token(player, SIMONE).locator("img")).to_be_visible()
    await expect(player.locator("nb-access")).to_have_count(0)
    await attack(player, SIMONE, ROUSSEL)
    await expect(gm.locator("nb-log article[data-action=attack]")).to_have_count(1)

    # The GM's line is cut. What the player clicks meanwhile is not rolled later.
    edge.cut()
    await expect(player.locator("nb-status")).to_contain_text("l’ordinateur du MJ est éteint")
    await expect(summary(gm)).to_have_attribute("data-state", "problem")
    roll = "nb-sheet [data-action=characteristic][data-anchor=dexterity]"
    rolls = gm.locator("nb-log article[data-action=characteristic]")
    await player.locator(roll).click()
    edge.reachable = True
    await expect(player.locator("nb-status [data-state=online]")).to_be_attached()
    await player.locator(roll).click()
    await expect(rolls).to_have_count(1)
    await expect(summary(gm)).to_have_attribute("data-state", "open")

    bridge.kill()
    await expect(player.locator("nb-status")).to_contain_text("se reconnectera toute seule")
    bridge.start()
    await expect(player.locator("nb-status [data-state=online]")).to_be_attached()
    await player.locator(roll).click()
    await expect(rolls).to_have_count(2)

    await button(gm, "Fermer le tunnel").click()
    await expect(summary(gm)).to_have_text("Ouvrir aux joueurs")
    await expect(player.locator("nb-status")).to_contain_text("l’ordinateur du MJ est éteint")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no 127.0.0.2.")
async def test_the_wifi_a_spent_quota_and_a_changed_tunnel_address(
    edge, bridge, shared_bridge, demo, visitors, unused_tcp_port
):
    visitors.tolerate(f"{OUTAGE}|CORS policy|/health")
    gm = await demo.gm(**NARROW)
    invitation = await invite(gm, "Camille", SIMONE)
    await expect(invitation).to_contain_text("ne s’ouvrira que sur cet ordinateur")
    screen = await open_screen(gm)
    await screen.get_by_label("Ouvrir au même Wi-Fi").check()
    await expect_link_test(screen, "Le pont répond à cette adresse")
    link = await invitation.locator("[name=link]").input_value()
    assert link.startswith(f"http://{WIFI}:{bridge.port}/#")
    await (await demo.visit(link, phone=True)).close()

    await screen.get_by_text("Votre propre tunnel ou proxy").click()
    for port, fault in (
        (shared_bridge.port, "un autre Nocturne Bridge"),
        (edge.port, "Autre chose que le pont répond"),
        (unused_tcp_port, "Rien ne répond"),
    ):
        # Chromium itself resolves this name to loopback.
        address = f"http://partie.localhost:{port}/"
        await screen.get_by_label("Adresse publique").fill(address)
        await gm.keyboard.press("Enter")
        await expect(screen.locator("code")).to_have_text(address)
        await expect_link_test(screen, fault)

    await paste(screen, TOKEN)
    await expect(screen).to_contain_text("Tunnel ouvert")
    edge.visitor_error = 725
    await expect_link_test(screen, "ngrok répond à la place du pont")
    await expect(screen.get_by_role("alert")).to_contain_text("quota gratuit")
    assert await violations(gm) == []

    edge.visitor_error = None
    await button(screen, "Changer de jeton").click()
    await paste(screen, OTHER_TOKEN)
    await expect(screen.get_by_role("alert")).to_contain_text(edge.url(OTHER_TOKEN))
    await button(screen, "Compris").click()
    await expect(summary(gm)).to_have_attribute("data-state", "open")
