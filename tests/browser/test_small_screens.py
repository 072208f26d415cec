"""On a phone or a small laptop, what the user needs next is in view."""

import pytest
from playwright.async_api import expect

from tests.browser.board import disc
from tests.browser.tools import button


async def test_the_list_of_tables_is_readable_on_a_phone(new_table, bridge, visitors):
    await new_table(name="Le réseau des bords de Loire")
    page = await visitors.open(bridge.lobby_link, phone=True)
    name = page.locator(".open").get_by_text("Le réseau des bords de Loire")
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
