"""What only a real PlanarAlly has: layers, floors, locations, access, the dashboard, the keys."""

import io
import zipfile

from playwright.async_api import expect

from tests.browser.contract.checks import (
    BANDS,
    GUARD,
    GUARD_LIFE,
    HERO,
    HERO_LIFE,
    SURE_HIT,
    figures,
    set_life,
)
from tests.browser.planarally.real import needs_planarally

pytestmark = needs_planarally

SPY = "Indicateur masqué"


async def test_the_gm_layer_and_a_location_without_players_are_hidden(real_campaign):
    campaign = real_campaign
    table, gm, player = campaign.table, campaign.gm_tab, campaign.player_tab
    await gm.send_to_layer(campaign.guard, "DM")
    await campaign.expect_known(GUARD, False)

    await table.create(SPY, "npc")
    await gm.open_locations()
    await gm.found_location("Cave")
    spy = await campaign.token_for(SPY, 5.5, 6.5)
    await gm.expect_life(spy, (8, 8))
    await table.send("act", actor=table.id(SPY), targets=[table.id(HERO)], **SURE_HIT)
    assert "Quelqu’un" in (await player.expect_chat(1))[0]
    await set_life(table, HERO, 5)
    await player.expect_life(campaign.hero, (5, HERO_LIFE))
    assert SPY not in await campaign.written_for_player() + "".join(player.heard)

    await gm.go_to("start")
    await gm.expect_life(campaign.hero, (5, HERO_LIFE))
    assert len(await gm.trackers(campaign.hero)) == 4
    await expect(gm.window).to_have_count(1)
    await gm.expect_sockets(2)
    await campaign.expect_names(HERO, GUARD, SPY)
    assert len(await player.chat()) == 1

    await gm.go_to("Cave")
    await gm.bring(campaign.player_user)
    await campaign.expect_known(SPY, True)
    await player.expect_life(spy, (BANDS, BANDS))
    await gm.go_to("start")
    await gm.bring(campaign.player_user)
    await gm.go_to("Cave")
    await campaign.expect_known(SPY, False)


async def test_leaving_closes_everything_and_returning_doubles_nothing(real_campaign, mod):
    campaign = real_campaign
    table, gm, player = campaign.table, campaign.gm_tab, campaign.player_tab
    plain = await campaign.gm_user.found("Sans")
    await gm.exit()
    await gm.expect_sockets(0)
    await gm.launch("Sans")
    await gm.click(await gm.new_token(3.5, 3.5), "right")
    await expect(gm.menu_entries().first).to_be_visible()
    await expect(gm.menu_entries().filter(has_text="personnage")).to_have_count(0)
    await expect(gm.window).to_have_count(0)

    async def come_back(life):
        await gm.exit()
        await set_life(table, HERO, life)
        await gm.launch("Maquis")
        await gm.seated()
        await gm.expect_life(campaign.hero, (life, HERO_LIFE))
        await expect(gm.window).to_have_count(1)
        await gm.expect_sockets(2)
        await gm.click(campaign.hero, "right")
        await expect(gm.menu_entries().filter(has_text="Ouvrir la fiche")).to_have_count(1)

    await come_back(7)
    # A page whose first campaign has no mod never hands the mod its interface.
    await gm.enter(plain)
    await come_back(6)
    await table.send("roll", expression="1d6")
    await player.expect_chat(1)

    newer = io.BytesIO(mod)
    with zipfile.ZipFile(newer, "a") as package:
        package.writestr("newer", "")
    await gm.upload_mod(newer.getvalue())
    await expect(gm.window.locator("[data-notice=pa-second-copy]")).to_be_visible()
    await gm.expect_sockets(2)
    assert len(await player.chat()) == 1


async def test_owning_a_token_gives_no_right_at_the_bridge(real_campaign):
    campaign = real_campaign
    table, gm, player = campaign.table, campaign.gm_tab, campaign.player_tab
    await set_life(table, GUARD, 29)
    await gm.expect_life(campaign.guard, (29, GUARD_LIFE))
    for token in (campaign.hero, campaign.guard):
        await gm.grant(token, campaign.player_user)
    await gm.expect_life(campaign.guard, (2, BANDS))
    copy = await gm.paste(campaign.guard)
    await player.expect_life(copy, (BANDS, BANDS))
    await player.reload()
    await player.expect_life(campaign.guard, (2, BANDS))
    assert not figures(await campaign.written_for_player()) & {29, GUARD_LIFE}

    await player.edit_bar(campaign.hero, 99)
    await expect(player.window.locator("nb-toasts [role=alert]")).to_contain_text("MJ")
    await player.expect_life(campaign.hero, (HERO_LIFE, HERO_LIFE))
    await table.send("edit_settings", page="table", values={"players_edit_gauges": True})
    await player.edit_bar(campaign.hero, 3)
    await gm.expect_life(campaign.hero, (3, HERO_LIFE))


async def test_the_panel_keeps_its_keys_and_its_wheel_from_the_map(real_campaign):
    gm, page = real_campaign.gm_tab, real_campaign.gm
    zoom = await page.evaluate("state.position.readonly.zoom")
    await gm.menu(real_campaign.guard, "Changer de personnage…")
    search = gm.window.get_by_role("searchbox")
    await expect(search).to_be_focused()
    await page.keyboard.type("odixn")
    for key in ("Backspace", "Backspace", "Delete"):
        await page.keyboard.press(key)
    await expect(gm.window.locator("nb-token-chooser li")).to_contain_text([HERO])
    await search.hover()
    await page.mouse.wheel(0, 300)
    # The field is gone by the time that this key comes up.
    await page.keyboard.down("Backspace")
    await page.keyboard.press("Escape")
    await expect(gm.window.locator("nb-panel")).to_be_visible()
    await page.keyboard.up("Backspace")
    await gm.expect_life(real_campaign.guard, (GUARD_LIFE, GUARD_LIFE))
    assert await page.evaluate("state.position.readonly.zoom") == zoom


async def test_a_wounded_npc_pasted_in_another_location_can_stay_itself(real_campaign):
    table, gm = real_campaign.table, real_campaign.gm_tab
    await set_life(table, GUARD, 29)
    await gm.expect_life(real_campaign.guard, (29, GUARD_LIFE))
    await gm.copy(real_campaign.guard)
    await gm.open_locations()
    await gm.found_location("Cave")
    pasted = await gm.paste_again()
    await gm.window.get_by_role("button", name="C’est la même personne").click()
    await gm.expect_life(pasted, (29, GUARD_LIFE))
    await real_campaign.expect_names(HERO, GUARD)


async def test_giving_each_an_npc_spares_a_player_character(real_campaign):
    table, gm = real_campaign.table, real_campaign.gm_tab
    blank = await gm.new_token(5.5, 5.5)
    await gm.drag(await gm.on_screen(2.2, 7), await gm.on_screen(8, 2.2))
    await gm.give(blank, copy_of="Gendarme", entry="Attribuer un PNJ à chacun")
    await real_campaign.expect_names(HERO, GUARD, "Gendarme", "Gendarme 2")
    assert table.token(HERO).id == real_campaign.hero
