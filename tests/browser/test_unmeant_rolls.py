"""Looking rolls nothing, and what was chosen for one roll does not serve for the next."""

from playwright.async_api import expect

from tests.browser.board import click_crosshair, crosshair, disc
from tests.browser.surface import cards, more_options, option, show_tab
from tests.browser.tools import button, entry

STURDY = {"strength": 20, "resistance": 20, "courage": 20}


async def attacks(table):
    return [card for card in (await table.catch_up()).log if getattr(card, "action", 0) == "attack"]


async def test_on_an_npcs_turn_only_a_crosshair_attacks(empty):
    fighters = [
        {"character": await empty.create(name, kind, at=(4.5 + 3 * rank, 3.5)), "face": 3 - rank}
        for rank, (name, kind) in enumerate((("Anna", "pc"), ("Garde", "npc"), ("Chef", "npc")))
    ]
    await empty.send("start_fight", fighters=fighters)
    gm = await empty.gm()
    actor = gm.locator("nb-actions .name")

    await gm.keyboard.press("n")
    await expect(actor).to_have_text("Garde")
    await disc(gm, "Anna").dblclick()
    await expect(gm.locator("nb-sheet h2")).to_have_text("Anna")

    await show_tab(gm, "characters")
    await gm.keyboard.press("n")
    await expect(actor).to_have_text("Chef")
    await entry(gm, "Anna").locator(".pick").click()
    await expect(actor).to_have_text("Anna")

    await button(gm, "Attaquer avec Chef").click()
    await entry(gm, "Anna").locator(".pick").click()
    await expect(gm.locator("nb-actions [name=target] option:checked")).to_have_text("Anna")
    assert await attacks(empty) == []
    await button(entry(gm, "Anna"), "Prendre pour cible").click()
    await expect(gm.locator("nb-latest-card .title b")).to_have_text("Chef")


async def test_a_secrecy_and_a_groups_weapon_serve_once(empty):
    await empty.create("Anna", at=(4.5, 3.5), **STURDY)
    await empty.create("Garde", "npc", at=(8.5, 3.5), weapon="rifle")
    await empty.create("Chef", "npc", at=(8.5, 6.5), weapon="handgun")
    gm = await empty.gm()
    bar = gm.locator("nb-actions")

    await disc(gm, "Garde").click()
    await disc(gm, "Chef").click(modifiers=["Shift"])
    weapon = option(bar, "weapon")
    await expect(weapon.locator("option:checked")).to_have_text("Selon chacun")
    await weapon.select_option("bare_hands")
    await more_options(bar)
    await option(bar, "secrecy").select_option("blind")
    await crosshair(gm, "Anna").click()
    await expect(cards(gm)).to_have_count(1)
    await expect(weapon.locator("option:checked")).to_have_text("Selon chacun")

    await gm.keyboard.press("Escape")
    await disc(gm, "Chef").click()
    await expect(weapon).to_have_value("handgun")
    await click_crosshair(gm, "Anna")
    await expect(cards(gm)).to_have_count(2)
    assert [card.secrecy for card in await attacks(empty)] == ["blind", "public"]


async def test_a_player_rolls_for_the_character_that_they_tapped(empty):
    await empty.create("Anna", at=(4.5, 3.5))
    player = await empty.player("Anna")
    await show_tab(player, "characters")
    await player.locator("[name=roster-new-pc]").click()
    await player.locator("nb-roster [name=name]").fill("Berthe")
    await player.keyboard.press("Enter")
    await player.locator("nb-sheet [data-save]").click()
    await expect(player.locator("nb-sheet h2")).to_have_text("Berthe")

    await disc(player, "Anna").click()
    await player.locator("nb-sheet [data-action=characteristic]").first.click()
    await expect(player.locator("nb-latest-card .title b")).to_have_text("Anna")
