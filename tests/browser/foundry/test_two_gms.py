"""Several GM tabs: everything happens once, and play goes on when one closes."""

import asyncio
from collections import Counter

from playwright.async_api import expect

from bridge.protocol.cards import ActionCard
from tests.browser.foundry import world as foundry
from tests.browser.foundry.cast import DOCTOR, GUARD, GUARD_LIFE, HERO, SURE_HIT
from tests.browser.foundry.world import ASSISTANT, CAMILLE, CELLAR, GM


async def test_two_tabs_and_a_second_gm_apply_everything_once(world, table):
    first = world.gm
    await world.give(HERO, CAMILLE)
    await world.add_npc(GUARD)
    second = await world.join(GM, beside=first)
    # This one has no link: it is relayed, with a GM's rights, and views another scene.
    assistant, player = await world.join(ASSISTANT), await world.join(CAMILLE)
    await assistant.evaluate("(id) => game.scenes.get(id).view()", CELLAR)
    hero, guard = await world.place(HERO, 7, 2), await world.place(GUARD, 9, 2)
    below = await world.place(GUARD, 9, 2, scene=CELLAR)
    await assistant.evaluate("void Actor.create({ name: 'Anne', type: 'pc' })")
    await foundry.expect_bar(assistant, below, (GUARD_LIFE, GUARD_LIFE))
    await foundry.type_in_bar(assistant, below, "-3")
    await foundry.expect_bar(assistant, below, (GUARD_LIFE - 3, GUARD_LIFE))
    await foundry.expect_bar(player, guard, (4, 4))

    # Quick hits from three places: each takes its toll from what the last one left.
    copy = await world.character_of(guard)
    await table.edit(HERO, strength=0)
    await table.send("edit_character", character=copy.id, values={"resistance": 0})
    life = (await world.character_of(guard)).gauges[0]
    hit = {"actor": table.id(HERO), "targets": [copy.id], **SURE_HIT}
    hit["dice"] = {"attack": [1], "damage": [2]}
    await asyncio.gather(
        foundry.attack(player, hero, guard),
        foundry.attack(second, hero, guard),
        table.send("act", **hit),
        table.send("act", **hit),
    )
    await table.send("start_fight")
    for page in (first, second, assistant, player):
        await expect(foundry.messages(page).locator("nb-card")).to_have_count(4)
        await foundry.expect_value(page, "game.combats.size", 1)
    damage = sum(
        each.results[0].damage or 0
        for each in (await table.catch_up()).log
        if isinstance(each, ActionCard)
    )
    assert damage > 0
    await foundry.expect_bar(second, guard, (life.value - damage, life.maximum))

    # The writing tab closes just as something happens.
    world.gm = second
    await asyncio.gather(first.close(), table.send("roll", expression="1d6"))
    await expect(foundry.messages(player)).to_have_count(5)
    # An attack is refused between two relays. A later card proves that the player has the next.
    await table.send("roll", expression="1d8")
    await expect(foundry.messages(player).locator("nb-card")).to_have_count(6)
    await foundry.attack(player, hero)
    await expect(foundry.messages(player).locator("nb-card")).to_have_count(7)

    view = await table.catch_up()
    copies = [copy.name, (await world.character_of(below)).name]
    assert Counter(each.name for each in view.characters) == Counter(
        [HERO, DOCTOR, GUARD, "Anne", *copies]
    )
    assert sorted(seat.name for seat in view.seats) == ["Bruno", "Camille", "Foundry VTT"]
    await foundry.expect_value(second, "[game.actors.size, game.messages.size]", [4, 7])

    await world.update(f"User.{ASSISTANT}", {"role": 1})
    await expect(assistant.locator("nb-panel [data-tab=table]")).to_have_count(0)
