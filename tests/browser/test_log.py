"""The log: undoing, secrets, free rolls and older pages."""

import asyncio

from playwright.async_api import expect

from tests.browser.surface import cards, open_sheet, option, show_tab

MARKUP = "<img src=x onerror=alert(1)><b>Zoé</b>"


async def wound(table, attacker, target, damage):
    dice = {"attack": [1], "dodge": [10], "damage": [damage], "soak": [10]}
    actor, targets = table.id(attacker), [table.id(target)]
    await table.send("act", actor=actor, action="attack", targets=targets, dice=dice)


async def test_undo_offers_to_go_back_past_what_stands_in_its_way(empty):
    await empty.create("Anna")
    await empty.create("Bruno", "npc", strength=10, resistance=5, courage=20)
    unhurt = await empty.gauges("Bruno")
    await wound(empty, "Anna", "Bruno", 2)
    await wound(empty, "Anna", "Bruno", 3)
    wounded = await empty.gauges("Bruno")
    gm = await empty.gm()
    undone = gm.locator("nb-log article.undone")

    await cards(gm).first.get_by_role("button", name="Annuler").click()
    offer = gm.locator("nb-toasts").get_by_role("alert")
    await expect(offer.get_by_role("listitem")).to_contain_text(["Bruno"])
    assert await empty.gauges("Bruno") == wounded
    await expect(offer.get_by_role("button", name="Tout annuler jusque-là")).to_be_focused()
    await gm.keyboard.press("Enter")
    await expect(undone).to_have_count(2)
    assert await empty.gauges("Bruno") == unhurt

    await gm.keyboard.press("Control+Shift+Z")
    await expect(undone).to_have_count(0)
    await gm.keyboard.press("Control+z")
    await expect(undone).to_have_count(1)
    await undone.get_by_role("button", name="Rétablir").click()
    await expect(undone).to_have_count(0)
    assert await empty.gauges("Bruno") == wounded


async def test_a_secret_roll_is_revealed_and_a_hidden_attacker_is_someone(empty):
    await empty.create("Anna")
    await empty.create("Bruno", "npc")
    gm, player = await empty.gm(), await empty.player("Anna")
    await show_tab(player, "log")
    box = gm.locator("nb-composer")

    await option(box, "note").fill("/r 2d")
    await gm.keyboard.press("Enter")
    await expect(gm.locator("nb-toasts").get_by_role("alert")).to_contain_text("2d")
    await expect(option(box, "note")).to_have_value("/r 2d")
    await option(box, "note").fill("")
    await option(box, "readers").select_option("gms")
    await option(box, "dice").click()
    for sides in (4, 6, 8, 10, 12, 20, 100):
        await box.get_by_role("button", name=f"d{sides}", exact=True).click()
    await box.get_by_role("button", name="Lancer").click()
    outlines = cards(gm, "roll").locator(".die .outline")
    await expect(outlines).to_have_count(7)
    assert await outlines.evaluate_all("(all) => new Set(all.map((p) => p.outerHTML)).size") == 7

    await wound(empty, "Bruno", "Anna", 1)
    await expect(cards(player).locator(".title")).to_contain_text("Quelqu’un")
    await expect(cards(player, "roll")).to_have_count(0)
    await expect(cards(player).locator("button:not(.rule)")).to_have_count(0)
    await cards(gm, "roll").get_by_role("button", name="Révéler").click()
    await expect(cards(player, "roll").locator(".die")).to_have_count(7)


async def test_older_cards_come_a_page_at_a_time(empty):
    gm = await empty.gm()
    await show_tab(gm, "log")
    await expect(gm.locator("nb-log")).to_contain_text("choisissez un attaquant")
    for tens in range(0, 70, 10):
        await asyncio.gather(*(empty.send("roll", expression=f"d6+{tens + n}") for n in range(10)))
    await expect(cards(gm, "roll").last).to_contain_text("69")
    await expect(cards(gm, "roll").last).to_be_in_viewport()
    await expect(cards(gm, "roll")).to_have_count(50)

    await gm.reload()
    await show_tab(gm, "log")
    older = gm.get_by_role("button", name="plus anciennes")
    await older.click()
    await expect(cards(gm, "roll")).to_have_count(70)
    await expect(older).to_have_count(0)


async def test_markup_in_names_stays_text(empty):
    await empty.create(MARKUP, at=(4.5, 3.5), skills=[{"name": MARKUP}], notes=MARKUP)
    await empty.create("Bruno", "npc")
    await wound(empty, MARKUP, "Bruno", 1)
    gm = await empty.gm()
    await expect(cards(gm)).to_contain_text([MARKUP])
    sheet = await open_sheet(gm, MARKUP)
    await sheet.locator("[data-anchor='skills.0']").click()
    await expect(gm.locator("nb-latest-card .title")).to_contain_text(f"{MARKUP} · ")
    await expect(gm.locator("img[src=x]")).to_have_count(0)
