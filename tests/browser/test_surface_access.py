"""The playing surface without a mouse, and as axe-core sees it in each game's look."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.board import click_crosshair, disc
from tests.browser.surface import cards, more_options, open_sheet, option, type_dice


async def tab_to(page, locator):
    await expect(locator).to_be_visible()
    for _ in range(60):
        if await locator.evaluate("(element) => element.matches(':focus')"):
            return
        await page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {locator}")


async def test_an_attack_and_a_test_by_keyboard_alone(empty):
    await empty.create("Anna")
    await empty.create("Bruno")
    player = await empty.player("Anna")
    bar = player.locator("nb-actions")

    await tab_to(player, bar.locator("[data-aim]"))
    await player.keyboard.press("Enter")
    await expect(option(bar, "target")).to_be_focused()
    await player.keyboard.press("ArrowDown")
    await player.keyboard.press("Tab")
    await player.keyboard.press("Enter")
    await expect(player.locator("nb-latest-card")).to_contain_text("Bruno")

    await tab_to(player, player.get_by_role("tab", name="Fiche"))
    await tab_to(player, player.locator("[data-anchor=intelligence]"))
    await player.keyboard.press("Space")
    await expect(player.locator("nb-latest-card")).to_contain_text("Intelligence")
    await player.get_by_role("tab", name="Fiche").press("ArrowLeft")
    await expect(cards(player).last).to_be_visible()


@pytest.mark.parametrize(
    ("game", "hero", "foe", "font"),
    [
        ("soleil_nocturne", "Simone Vasseur", "Soldat Weiss", "Nocturne Courier Prime"),
        ("clans", "Moira", "Colosse", "Nocturne Alegreya"),
    ],
)
async def test_each_look_is_accessible(new_table, game, hero, foe, font):
    table = await new_table(game, demo=True)
    gm = await table.gm()
    bar = gm.locator("nb-actions")
    await table.send("roll", expression="2d6", secrecy="private")
    await table.send("undo", entry=(await table.send("roll", expression="1d6")).entry)

    await disc(gm, hero).click()
    await more_options(bar)
    await option(bar, "real-dice").check()
    await click_crosshair(gm, foe)
    await expect(gm.locator("nb-dice-prompt dialog")).to_be_visible()
    assert await violations(gm) == []
    await type_dice(gm, attack=[1])
    await expect(cards(gm)).to_have_count(1)

    await disc(gm, hero).click()
    await disc(gm, foe).hover()
    await expect(bar.locator(".chart")).to_be_visible()
    assert await violations(gm) == []

    sheet = await open_sheet(gm, hero)
    await sheet.locator("[data-other-actions]").click()
    await sheet.locator(".terms .more").click()
    assert await violations(gm) == []
    await sheet.locator("[data-edit]").click()
    await expect(sheet.locator("[data-budget]").first).to_be_visible()
    assert await violations(gm) == []

    loaded = "[...document.fonts].filter((f) => f.status === 'loaded').map((f) => f.family)"
    assert [name.strip('"') for name in await gm.evaluate(loaded)] == [font]
