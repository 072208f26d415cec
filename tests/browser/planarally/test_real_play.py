"""An evening's play in a real PlanarAlly. Each game leaves its pictures in `test-results/`."""

import pytest
from playwright.async_api import expect

from tests.browser.contract.checks import eventually
from tests.browser.planarally.real import needs_planarally
from tests.browser.surface import DOUBLE_CLICK_MS
from tests.support.process import ROOT

pytestmark = needs_planarally

GAMES = {
    "soleil_nocturne": ("Simone Vasseur", "Soldat Weiss", "Soldat Hartmann", "Herr Vogel"),
    "clans": ("Moira", "Zombie 1", "Zombie 2", "Colosse"),
}
AREAS = {"soleil_nocturne": "explosion", "clans": "grenade"}


@pytest.mark.parametrize("game", GAMES)
async def test_a_gm_and_a_player_fight_from_the_map(game, new_table, real):
    table = await new_table(game, demo=True)
    hero, foe, neighbour, distant = GAMES[game]
    for name in GAMES[game]:
        await table.send("remove_token", token=table.token(name).id)
    campaign = await real(table)
    await campaign.sit(await table.invite(name="MJ", role="gm"), await table.invite(hero))
    gm, player = campaign.gm_tab, campaign.player_tab
    places = {hero: (5.5, 5.5), foe: (8.5, 5.5), neighbour: (9.5, 6.5), distant: (14.5, 9.5)}
    tokens = {name: await campaign.token_for(name, *at) for name, at in places.items()}
    await gm.grant(tokens[hero], campaign.player_user)
    count = 0

    async def expect_card(actor, targets):
        nonlocal count
        count += 1
        await player.expect_chat(count)
        card = (await table.catch_up()).log[-1]
        assert (card.actor.name, {each.target.name for each in card.results}) == (actor, targets)
        return card

    async def lives():
        return {name: await gm.shown(token) for name, token in tokens.items()}

    async def undo(card, before):
        nonlocal count
        count += 1
        await table.send("undo", entry=card.id)
        await eventually(lives, before)

    await campaign.expect_known(distant, True)
    await player.expect_life(tokens[distant], (4, 4))
    before = await lives()

    # Three clicks, by the menu.
    await gm.click(tokens[hero])
    await gm.menu(tokens[foe], f"{hero} attaque {foe}")
    await undo(await expect_card(hero, {foe}), before)

    # Three clicks, by the action bar, with the odds on the way.
    await gm.click(tokens[foe])
    await gm.window.locator("[data-aim]").click()
    await gm.page.mouse.move(*await gm.spot(tokens[hero]))
    await expect(gm.window.locator("nb-action-panel .odds")).to_contain_text("%")
    await gm.page.screenshot(path=ROOT / f"test-results/planarally-{game}-aim.png")
    await gm.click(tokens[hero])
    await undo(await expect_card(foe, {hero}), before)

    # An explosive: round a token, then on the selection.
    await gm.page.wait_for_timeout(DOUBLE_CLICK_MS)
    await gm.click(tokens[hero])
    await gm.window.locator("select[name=action]").select_option(AREAS[game])
    await gm.window.locator("input[name=radius]").fill("3")
    await gm.click(tokens[foe])
    await gm.window.locator("[data-confirm]").click()
    await undo(await expect_card(hero, {foe, neighbour}), before)
    await gm.click(tokens[hero])
    await gm.window.locator("select[name=action]").select_option(AREAS[game])
    await gm.drag(await gm.on_screen(9.2, 11), await gm.on_screen(16, 6.2))
    await gm.window.locator("[data-confirm]").click()
    await undo(await expect_card(hero, {neighbour, distant}), before)

    await player.menu(tokens[hero], "Ouvrir la fiche")
    await player.window.locator("nb-sheet [data-action=characteristic]").first.click()
    await expect_card(hero, set())
    await player.menu(tokens[foe], f"{hero} attaque {foe}")
    card = await expect_card(hero, {foe})
    assert card.author == "Camille"

    await table.send("set_gauge", character=table.id(distant), gauge="life", value=-30)
    await table.send("start_fight")
    await player.page.evaluate("initiativeStore.show(true, true)")
    await gm.window.locator("[data-tab=fight]").click()
    await expect(gm.window.locator("nb-turns")).to_contain_text(neighbour)
    await player.window.locator("[data-tab=sheet]").click()
    for who, tab in (("gm", gm), ("player", player)):
        await tab.page.locator("#chat-title").click()
        await tab.page.evaluate("systems.position.setPan(170, -140, { updateSectors: true })")
        await tab.page.evaluate("systems.floors.invalidateAllFloors()")
        await expect(tab.mark(tokens[distant]).locator(".down")).to_be_visible()
        await tab.page.screenshot(path=ROOT / f"test-results/planarally-{game}-{who}.png")
