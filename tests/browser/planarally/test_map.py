"""Marks, names, the turn order and matching: on the stand-in, and in a real PlanarAlly."""

from playwright.async_api import expect

from tests.browser.contract.checks import GUARD, HERO, LURKER, eventually
from tests.browser.planarally.tab import INITIATIVE, ORDER


async def test_the_initiative_window_follows_the_fight_as_each_seat_sees_it(campaign):
    table, gm, player = campaign.table, campaign.gm_tab, campaign.player_tab
    await table.create(LURKER, "npc")
    hero, guard = campaign.hero, campaign.guard
    lurker = await campaign.token_for(LURKER, 8.5, 6.5, hidden=True)

    async def expect_order(tab, tokens, turn):
        await eventually(tab.initiative, [tokens, turn])

    async def add(token):
        await gm.page.evaluate(f"(it) => {INITIATIVE}.addInitiative(getLocalId(it))", token)

    await add(guard)
    fighters = [{"character": table.id(each), "face": 1} for each in (LURKER, HERO)]
    await table.send("start_fight", fighters=fighters)
    first = table.character(HERO).id in table.view.fight.turns[0].fighters
    if first:
        await table.send("next_turn")
    await expect_order(gm, [hero, lurker] if first else [lurker, hero], int(first))
    await expect_order(player, [hero], 0)
    await expect(gm.mark(lurker)).to_contain_class("current")
    await expect(player.mark(lurker)).to_have_count(0)

    await gm.page.evaluate(f"{INITIATIVE}.nextTurn()")
    await expect(gm.mark(lurker)).not_to_contain_class("current")
    await expect_order(player, [hero], 0)
    await expect(player.mark(hero)).to_contain_class("current")
    await add(guard)
    await player.page.wait_for_function(f"({ORDER})()[0].length === 2")
    assert not [each for each in player.heard if "Initiative" in each and lurker in each]

    await table.send("end_fight")
    await expect_order(gm, [guard], 0)


async def test_tokens_bear_their_names_one_bar_and_the_aim(campaign):
    gm, player = campaign.gm_tab, campaign.player_tab
    await expect(player.mark(campaign.guard)).to_have_text(GUARD)
    await eventually(lambda: player.name(campaign.guard), GUARD)

    async def bars():
        return len((await gm.shown(campaign.hero)).bars)

    assert await bars() == 1
    await gm.window.locator("[data-all-bars]").click()
    await eventually(bars, 4)

    await campaign.table.send("edit_character", character=campaign.table.id(GUARD), open=True)
    await player.window.locator("[data-aim]").click()
    await player.page.mouse.move(*await player.spot(campaign.guard))
    await expect(player.mark(campaign.guard)).to_contain_class("target")
    await expect(player.window.locator("nb-action-panel .odds")).to_contain_text("%")

    await player.window.locator("select[name=action]").select_option("explosion")
    await player.page.mouse.click(*await player.on_screen(7.5, 4.5))
    await player.window.locator("input[name=radius]").fill("3")
    await expect(player.page.locator("nb-map-marks .area")).to_have_css("width", "200px")
    await player.window.locator("[data-confirm]").click()
    assert GUARD in (await gm.expect_chat(1))[0]


async def test_a_token_is_matched_by_name_and_given_to_its_player(cast, new_campaign):
    campaign = await new_campaign(cast)
    gm, player = campaign.gm_tab, campaign.player_tab
    await player.window.locator("nb-link-prompt").wait_for()
    user = await player.page.evaluate("systems.players.getCurrentPlayer().name")
    await campaign.sit(cast.link, await cast.invite(HERO, name=user.upper()))
    hero, guard = await gm.new_token(3.5, 3.5, "odile"), await gm.new_token(6.5, 3.5, GUARD)
    await gm.new_token(8.5, 3.5, "Table")

    notice = gm.window.locator("[data-notice=pa-matches]")
    await expect(notice).to_contain_text(f"{HERO} et {GUARD}")
    await notice.get_by_role("button", name="Attribuer").click()
    await expect(player.mark(hero)).to_have_text(HERO)
    access = "([token, user]) => systems.access.getAccess(getLocalId(token), user)?.movement"
    await player.page.wait_for_function(access, arg=[hero, user])
    assert not await player.page.evaluate(access, [guard, user])


async def test_who_stands_only_on_the_built_in_board_is_out_of_the_game(cast, new_campaign):
    await cast.create(LURKER, "npc", at=(2.5, 2.5))
    assert not cast.character(LURKER).hidden
    campaign = await (await new_campaign(cast)).begin()
    await campaign.expect_known(LURKER, False)
    await campaign.gm.locator("[data-tab=fight]").click()
    await campaign.gm.get_by_role("button", name="Commencer le combat").click()
    await expect(campaign.gm.locator("nb-turn-list")).to_contain_text(GUARD)
    await expect(campaign.gm.locator("nb-turn-list")).not_to_contain_text(LURKER)
