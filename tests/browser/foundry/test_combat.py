"""Foundry's combat tracker, showing and driving the bridge's fight."""

from playwright.async_api import expect

from tests.browser.contract.checks import eventually
from tests.browser.foundry import world as foundry
from tests.browser.foundry.cast import DOCTOR, GUARD, HERO
from tests.browser.foundry.world import CAMILLE


async def toggle_combat(page, token):
    await (await foundry.open_hud(page, token)).locator("[data-action=combat]").click()


def control(page, name):
    return page.locator("#combat").get_by_role("button", name=name)


async def test_the_tracker_shows_the_bridges_order_without_the_hidden(world, table):
    gm = world.gm
    await world.give(HERO, CAMILLE)
    player = await world.join(CAMILLE)
    await world.add_npc(GUARD)
    hero, doctor = await world.place(HERO, 7, 1), await world.place(DOCTOR, 7, 4)
    guard, lurker = await world.place(GUARD, 7, 7), await world.place(GUARD, 5.5, 7.8, hidden=True)
    hidden = await world.character_of(lurker)
    await table.send("edit_character", character=hidden.id, name="Tireur embusqué")

    async def fight():
        return (await table.catch_up()).fight

    async def expect_order(fighters):
        async def count():
            return len({turn.fighters for turn in (await fight()).turns}) if await fight() else 0

        await eventually(count, fighters)
        known = {each.id: each.name for each in table.view.characters if not each.hidden}
        turns = [turn for turn in table.view.fight.turns if turn.fighters[0] in known]
        rows = [known[turn.fighters[0]] + " (seconde action)" * turn.second for turn in turns]
        # During a hidden fighter's turn, the next one's shows, or else the last one's.
        left = [row for row, turn in zip(rows, turns, strict=True) if not turn.played]
        active = left[:1] or rows[-1:]
        for page in (gm, player):
            await expect(page.locator(".combatant")).to_have_text(rows)
            await expect(page.locator(".combatant.active")).to_have_text(active)
        return rows

    async def press(page, name):
        before = await fight()
        await control(page, name).click()

        async def moved():
            return await fight() != before

        await eventually(moved, True)

    for count, token in enumerate((hero, guard), 1):
        await toggle_combat(gm, token)
        await expect(gm.locator(".combatant")).to_have_count(count)
    await control(gm, "rollAll").click()
    await expect(foundry.toast(gm)).to_contain_text("initiative")
    await press(gm, "startCombat")
    assert f"{HERO} (seconde action)" in await expect_order(2)
    await foundry.expect_value(gm, "game.combats.size", 1)
    initiatives = "game.combat.turns.map((each) => [each.token.uuid, each.initiative !== null])"
    assert dict(await player.evaluate(initiatives)) == {hero: True, guard: False}

    # The hero is by far the quickest: a player ends their own turn, and nobody else's.
    await press(player, "nextTurn")
    await expect_order(2)
    await press(gm, "previousTurn")
    await expect_order(2)
    await control(player, "nextRound").click()
    await expect(foundry.toast(player)).to_be_visible()

    await toggle_combat(gm, doctor)
    await expect_order(3)
    await toggle_combat(gm, lurker)
    await expect_order(4)
    await press(gm, "nextRound")
    await expect_order(4)
    await foundry.expect_value(player, "game.combat.round", 2)
    turn = next(each for each in table.view.fight.turns if hidden.id in each.fighters)
    await table.send("set_turn", turn=turn.id)
    await expect_order(4)
    await expect(gm.locator("nb-foundry-unseen [aria-current=true]")).to_contain_text("Tireur")
    assert "Tireur" not in world.documents() + world.sent_to(CAMILLE)
    assert lurker.rpartition(".")[2] not in await player.evaluate(
        "JSON.stringify(game.combat.toObject())"
    )

    await toggle_combat(gm, hero)
    assert HERO not in await expect_order(3)
    await press(gm, "endCombat")
    assert await fight() is None
    await foundry.expect_value(player, "game.combats.size", 0)
    await table.send("undo", entry=table.view.log[-1].id)
    await expect_order(3)


async def test_those_who_share_a_turn_each_have_a_row_and_are_stepped_over_together(world, table):
    gm, hero = world.gm, table.id(HERO)
    made = await table.send("create_character", name="Rat", kind="npc", count=2)
    for rat in made.created:
        await table.send("edit_character", character=rat, revealed=True)
    fighters = [{"character": id_, "face": 1} for id_ in (hero, *made.created)]
    await table.send("start_fight", fighters=fighters, share_initiative=True)
    first, *_, rats = table.view.fight.turns
    await table.send("move_turn", turn=rats.id, before=first.id)
    await table.send("set_turn", turn=first.id)
    await expect(gm.locator(".combatant")).to_contain_text(["Rat 1", "Rat 2", HERO])
    await control(gm, "previousTurn").click()
    await expect(gm.locator(".combatant.active")).to_have_text("Rat 1")
    await control(gm, "nextTurn").click()
    await expect(gm.locator(".combatant.active")).to_have_text(HERO)
