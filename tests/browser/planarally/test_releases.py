"""What differs from one PlanarAlly to the next, on the stand-in: hooks, disposal, initiative."""

import pytest
from playwright.async_api import expect

from tests.browser.contract.checks import BANDS, GUARD, GUARD_LIFE, HERO, eventually, figures
from tests.browser.planarally.stand_in import RELEASES


@pytest.fixture
async def campaign(cast, stand_in):
    return await (await stand_in(cast)).begin()


async def expect_no_figure(campaign, typed):
    """The GM's bars hold none, and the one that is typed in them reaches nobody."""
    gm = campaign.gm_tab
    await gm.expect_life(campaign.guard, (2, BANDS))
    await gm.edit_bar(campaign.guard, typed, name="Vie (?)")
    # What PlanarAlly passed on before this line has arrived by the time that it has.
    await gm.call(campaign.guard, "properties.setName", "Dernier")
    await eventually(lambda: _has_heard(campaign.player_tab, "Dernier"), True)
    assert not figures(await campaign.written_for_player()) & {typed, 29, GUARD_LIFE}
    assert (await campaign.table.gauges(GUARD))["life"] == 29


async def _has_heard(tab, text):
    return any(text in frame for frame in tab.heard)


@pytest.mark.parametrize("release", RELEASES)
async def test_bars_menus_and_initiative_work_again_after_the_dashboard(campaign):
    table, gm = campaign.table, campaign.gm_tab
    await gm.edit_bar(campaign.guard, 41)
    await gm.expect_life(campaign.guard, (41, GUARD_LIFE))

    first = await gm.window.element_handle()
    await gm.page.evaluate("leaveAndReturn()")
    await gm.page.wait_for_function("(left) => !left.isConnected", arg=first)
    await gm.seated()
    await gm.expect_life(campaign.guard, (41, GUARD_LIFE))
    await gm.edit_bar(campaign.guard, "-12")
    await gm.expect_life(campaign.guard, (29, GUARD_LIFE))
    await gm.click(campaign.hero, "right")
    await expect(gm.menu_entries().filter(has_text="Ouvrir la fiche")).to_have_count(1)
    await gm.expect_sockets(2)
    await table.send("start_fight", fighters=[{"character": table.id(HERO)}])
    await eventually(gm.initiative, [[campaign.hero], 0])
    assert not figures(await campaign.written_for_player()) & {41}

    await gm.window.locator("[data-forget]").click()
    await gm.window.get_by_role("button", name="Oublier le lien").click()
    await expect_no_figure(campaign, 37)


@pytest.mark.parametrize("release", ["2026.2.0"])
async def test_where_edits_cannot_be_intercepted_no_secret_figure_is_written(campaign):
    gm = campaign.gm_tab
    await gm.edit_bar(campaign.guard, 29)
    await gm.expect_life(campaign.guard, (29, GUARD_LIFE))
    await gm.page.goto(f"{gm.page.url}&second-campaign")
    await expect(gm.window.locator("[data-notice=pa-bars-locked]")).to_be_visible()
    await expect_no_figure(campaign, 37)
    await expect(gm.window.locator("nb-toasts")).to_contain_text("Rechargez la page")

    await gm.page.evaluate("loadMod({ initGame: true })")
    await gm.expect_life(campaign.guard, (29, GUARD_LIFE))
    await expect(gm.window.locator("[data-notice=pa-bars-locked]")).to_have_count(0)


async def test_a_mod_that_is_switched_off_leaves_nothing_and_a_new_one_asks_for_a_reload(campaign):
    gm = campaign.gm_tab
    await gm.page.evaluate("unloadMod()")
    assert await gm.window.count() == 0
    assert (await gm.shown(campaign.guard)).bars == ((BANDS, BANDS),)
    await gm.expect_sockets(0)

    await gm.page.evaluate("loadMod({ folder: 'newer', initGame: true })")
    await gm.window.get_by_role("button", name="Recharger la page").click()
    await gm.expect_life(campaign.guard, (GUARD_LIFE, GUARD_LIFE))
