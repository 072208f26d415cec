"""On a phone or a small laptop, what the user needs next is in view."""

import pytest
from playwright.async_api import expect

from tests.browser.board import crosshair, disc
from tests.browser.tools import button


@pytest.mark.parametrize(("width", "height"), [(360, 600), (390, 720)])
async def test_a_phone_keeps_the_turn_an_asked_roll_and_the_result_in_view(empty, width, height):
    anna = await empty.create("Anna", at=(10.5, 7.5))
    guard = await empty.create("Garde", "npc", at=(13.5, 7.5), resistance=20)
    player = await empty.player("Anna", phone=True, viewport={"width": width, "height": height})
    await player.locator("nb-actions [data-sheet]").tap()
    await expect(player.locator("nb-board")).to_be_hidden()

    fighters = [{"character": anna, "face": 9}, {"character": guard, "face": 1}]
    await empty.send("start_fight", fighters=fighters)
    await expect(disc(player, "Garde")).to_be_in_viewport(ratio=1)
    await empty.send("ask_roll", characters=[anna], action="will")
    await crosshair(player, "Garde").tap()
    result = player.locator("nb-latest-card .verdict")
    needed = (
        player.locator("nb-turn-bar").get_by_text("À vous de jouer"),
        button(player, "Finir mon tour"),
        button(player.locator("nb-requests"), "Lancer"),
        result,
    )
    await expect(result).to_be_visible()
    for top in (0, 10_000):
        await player.locator("main").evaluate("(main, top) => main.scrollTo({ top })", top)
        for each in needed:
            await expect(each).to_be_in_viewport(ratio=1)
    await needed[2].tap()
    await player.locator("main").evaluate("(main, top) => main.scrollTo({ top })", 0)
    await player.locator("nb-actions [data-aim]").tap()


async def test_the_list_of_tables_is_readable_on_a_phone(new_table, bridge, visitors):
    await new_table(name="Le réseau des bords de Loire")
    page = await visitors.open(bridge.lobby_link, phone=True)
    name = page.get_by_text("Le réseau des bords de Loire").last
    await name.scroll_into_view_if_needed()
    assert (await name.bounding_box())["width"] > 200
    assert await page.locator("nb-lobby").evaluate("(e) => e.scrollWidth - e.clientWidth") == 0


@pytest.mark.parametrize("game", ["soleil_nocturne", "clans"])
async def test_on_a_laptop_the_whole_map_is_clear_of_the_action_bar(new_table, game):
    table = await new_table(game)
    await table.create("Anna", at=(0.5, 0.5))
    await table.create("Garde", "npc", at=(12.5, 15.5))
    gm = await table.gm(viewport={"width": 1366, "height": 650})
    await button(gm, "toute la carte").click()
    await disc(gm, "Anna").click()
    await disc(gm, "Garde").hover()
    bar = gm.locator("nb-actions")
    await expect(bar).to_contain_text("%")
    lowest = await disc(gm, "Garde").bounding_box()
    assert lowest["y"] + lowest["height"] <= (await bar.bounding_box())["y"]
