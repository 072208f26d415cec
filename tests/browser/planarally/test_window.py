"""The panel, the link and what can go wrong: on the stand-in, and in a real PlanarAlly."""

import re

from playwright.async_api import expect

from bridge.client import connect
from bridge.online import settings
from bridge.protocol.links import Link
from tests.browser.axe import violations
from tests.browser.contract.checks import HERO
from tests.browser.visitors import OUTAGE
from tests.support.access import eventually
from tests.support.ngrok_edge import TOKEN, ngrok_edge
from tests.support.party import invite
from tests.support.process import BridgeProcess


async def test_each_fault_is_named_with_its_cure(cast, new_campaign, bridge, visitors):
    campaign = await new_campaign(cast)
    gm = campaign.gm_tab
    await gm.paste_link("bonjour")
    await expect(gm.window.locator("nb-link-prompt .warning")).to_be_visible()

    await gm.paste_link(str(Link(bridge.address, "A" * 22)))
    await expect(gm.window.locator("nb-status [data-state=refused]")).to_contain_text("lien")

    await gm.paste_link(bridge.lobby_link)
    await expect(gm.window.locator("[data-notice=pa-lobby]")).to_be_visible()

    player_link = await cast.invite(HERO)
    await gm.paste_link(player_link)
    await gm.seated()
    await expect(gm.window.locator("nb-toasts [role=alert]")).to_have_count(0)
    await gm.window.locator("[data-notice=pa-player-link] button").click()
    await gm.expect_sockets(0)

    visitors.tolerate(OUTAGE)
    bridge.kill()
    await gm.paste_link(cast.link)
    await expect(gm.window.locator("nb-status")).to_contain_text("Vérifiez que Nocturne Bridge")
    bridge.start()
    await gm.seated()
    await expect(gm.window.locator("nb-link-prompt")).to_have_count(0)
    await gm.expect_sockets(2)

    later = {"release": "2027.1.0", "env": "2027.1.0"}
    await gm.page.route("**/api/version", lambda route: route.fulfill(json=later))
    await gm.page.add_init_script("localStorage.setItem('last-version', '2027.1.0')")
    await gm.page.reload()
    notice = gm.window.locator("[data-notice=pa-untested]")
    await expect(notice).to_contain_text(re.compile(r"2027\.1\.0.*version 2026\.1\.2"))
    await gm.seated()
    await notice.get_by_role("button").click()
    await expect(notice).to_have_count(0)

    await gm.page.evaluate("systems.trackers.remove = undefined")
    await expect(gm.window.locator("[data-notice=pa-broken]")).to_contain_text("trackers.remove")


async def test_the_panel_moves_folds_and_remembers(campaign):
    gm, page = campaign.gm_tab, campaign.gm
    frame = gm.window.get_by_role("region", name="Nocturne Bridge")
    assert await violations(page, "nb-planarally") == []
    start = await frame.bounding_box()
    await page.mouse.move(start["x"] + 50, start["y"] + 15)
    await page.mouse.down()
    await page.mouse.move(start["x"] - 50, start["y"] + 45, steps=2)
    await page.mouse.up()
    await frame.locator(".grip").press("ArrowLeft")
    await frame.get_by_role("button", name="Replier le panneau").click()
    await gm.window.locator("[data-language]").click()

    await gm.reload()
    moved = await frame.bounding_box()
    assert (moved["x"], moved["y"]) == (start["x"] - 120, start["y"] + 30)
    await expect(gm.window.locator("nb-panel")).to_be_hidden()
    await gm.menu(campaign.hero, "Open the sheet")
    await expect(gm.window.locator("nb-sheet")).to_contain_text(HERO)

    await gm.window.locator("[data-forget]").click()
    await gm.window.get_by_role("button", name="Forget the link").click()
    await gm.expect_sockets(0)
    assert "#" not in await page.evaluate("Object.values(localStorage).join()")


async def test_a_folded_panel_shows_the_turn_and_a_roll_and_gives_the_keys_back(campaign):
    table, player = campaign.table, campaign.player_tab
    await player.window.get_by_role("button", name="Replier le panneau").click()
    await player.page.wait_for_function("document.activeElement === document.body")
    await table.send("start_fight", fighters=[{"character": table.id(HERO)}])
    await table.send("ask_roll", characters=[table.id(HERO)], action="will")
    await expect(player.window.get_by_text("À vous de jouer")).to_be_visible()
    await player.window.locator("nb-requests button.choice").click()
    await player.expect_chat(1)
    await expect(player.window.locator("nb-panel")).to_be_hidden()


async def test_the_keys_that_cannot_do_what_is_expected_say_so(campaign):
    gm, toasts = campaign.gm_tab, campaign.gm_tab.window.locator("nb-toasts")
    await campaign.attack(campaign.hero, campaign.guard)
    await gm.expect_chat(1)
    await gm.click(campaign.hero)
    await gm.page.keyboard.press("x")
    await expect(toasts).to_contain_text("suit sa vie")
    await gm.page.keyboard.press("Control+z")
    await expect(toasts).to_contain_text("Ctrl+Z annule sur la carte")


async def test_a_player_behind_the_tunnels_warning_page_is_told_the_cure(
    tmp_path, stand_in, visitors, monkeypatch
):
    visitors.tolerate(OUTAGE)
    monkeypatch.setenv("NGROK_AUTHTOKEN", TOKEN)
    async with ngrok_edge() as edge:
        with BridgeProcess(tmp_path, "--demo", "--online") as bridge:
            await eventually(lambda: settings.load(tmp_path).address)
            async with connect(bridge.link) as gm:
                link = await invite(gm, "Anne")
            player = (await stand_in(None)).player_tab
            await player.paste_link(link)
            await expect(player.window.locator("nb-status")).to_contain_text("Visit Site")

            other_tab = await player.page.context.new_page()
            await other_tab.goto(edge.url())
            await other_tab.get_by_role("button", name="Visit Site").click()
            await player.seated()
