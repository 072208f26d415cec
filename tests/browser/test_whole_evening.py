"""What an evening holds beside its fights: tests with a meaning, and cards read at a glance."""

import re

from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.board import disc, token
from tests.browser.surface import cards, more_options, open_sheet, option, show_tab
from tests.browser.tools import button

COUNT_NOTES = """() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
}"""


async def test_an_interrogation_asks_again_in_one_click_and_is_heard(empty):
    await empty.create("Anna", at=(3.5, 3.5))
    gm, anna = await empty.gm(), await empty.player("Anna")
    await anna.evaluate(COUNT_NOTES)
    await show_tab(anna, "log")
    await show_tab(gm, "characters")
    await button(gm, "Demander un jet").click()
    form = gm.locator("nb-ask-form")
    await option(form, "test").select_option(label="Autre compétence")
    await option(form, "skill").fill("Baratin")
    await option(form, "label").fill("mentir <b>")
    await gm.keyboard.press("Enter")

    banner = anna.locator("nb-requests")
    await expect(banner).to_contain_text(
        re.compile(r"Baratin.*mentir <b>.*Difficulté.*%", re.DOTALL)
    )
    assert await anna.evaluate("notes") == 2
    await button(anna, "Couper le son").click()
    await button(banner, "Lancer").click()
    await show_tab(gm, "log")
    await button(cards(gm), "Redemander").click()
    await expect(banner).to_contain_text("mentir <b>")
    assert await anna.evaluate("notes") == 2


async def test_a_player_spends_a_talent_on_an_asked_roll_and_the_gm_reads_examples(new_table):
    table = await new_table("clans")
    moira = await table.create("Moira", talent="beginners_luck", game_points=500)
    gm, player = await table.gm(), await table.player("Moira")
    await show_tab(gm, "characters")
    await button(gm, "Demander un jet").click()
    await option(gm.locator("nb-ask-form"), "nd-preset").select_option(label="Difficile")
    await expect(gm.locator("[data-examples]")).to_contain_text("falaise")
    await table.send(
        "ask_roll", characters=[moira], action="aptitude", options={"aptitude": "stealth"}
    )
    await button(player.locator("nb-requests"), "Chance du débutant").click()
    await expect(cards(gm)).to_contain_text("Chance du débutant")


async def test_an_npcs_rolls_are_two_clicks_from_its_token(empty):
    await empty.create("Anna", at=(3.5, 3.5))
    await empty.create("Inspecteur", "npc", at=(9.5, 9.5), skills=[{"name": "Filature"}])
    gm = await empty.gm()
    menu = gm.locator("nb-token-menu")
    for count, label in enumerate(("Filature", "Réaction face à Anna", "Abri"), 1):
        await disc(gm, "Inspecteur").click(button="right")
        await expect(menu.locator("button")).not_to_contain_text([label])
        await menu.get_by_role("menuitem", name="Jets").click()
        await expect(button(menu, label).first).to_be_in_viewport()
        await button(menu, label).first.click()
        await expect(cards(gm)).to_have_count(count)
    await expect(cards(gm).nth(1)).to_contain_text("Inspecteur")
    await expect(token(gm, "Inspecteur").locator("[data-mark=in_cover]")).to_be_visible()

    bar = gm.locator("nb-actions")
    await disc(gm, "Anna").click()
    await option(bar, "action").select_option("opposed")
    await disc(gm, "Inspecteur").click()
    await option(bar, "against").select_option(label="Filature")
    await more_options(bar)
    await option(bar, "label").fill("faux papiers")
    await expect(bar.locator("[data-chance=won]")).to_contain_text("%")
    assert await violations(gm) == []
    await bar.locator("[data-confirm]").click()
    await expect(cards(gm).last).to_contain_text(re.compile("Filature.*faux papiers"))
    await expect(cards(gm).first).to_have_class(re.compile("folded"))
    await cards(gm).first.locator("button.title").click()
    await expect(cards(gm).first.locator(".die")).to_be_visible()

    await bar.locator("[data-rolls]").click()
    await button(bar, "Volonté").click()
    await expect(cards(gm)).to_have_count(5)
    await expect(cards(gm).last).not_to_contain_text("faux papiers")


async def test_a_death_leads_its_card_in_the_colour_of_who_died(empty):
    anna, guard = await empty.create("Anna", at=(3.5, 3.5)), await empty.create("Garde", "npc")
    bruno = await empty.create("Bruno", dexterity=9)
    await empty.send("place_token", character=guard, x=5.5, y=3.5)
    gm = await empty.gm()
    dice = {"attack": [1], "dodge": [10], "damage": [10, 10], "soak": [10]}
    for actor, target, tone in ((guard, anna, "failure"), (bruno, guard, "success")):
        options = {"weapon": "handgun"}
        await empty.send(
            "act", actor=actor, action="attack", targets=[target], options=options, dice=dice
        )
        stamp = cards(gm).last.locator(".verdict")
        await expect(stamp).to_have_class(f"verdict fall {tone}")
        await expect(stamp).to_have_text("Sans vie")
    steps = ["Toucher", "Esquive", "Dégâts", "Encaissement", "Dégâts subis"]
    await expect(cards(gm).last.locator(".step")).to_have_text(steps)
    await expect(cards(gm).last.locator("[data-line=net_damage] .terms")).to_have_count(0)


async def test_the_log_stays_beside_the_sheet_and_skills_start_above_the_fold(demo):
    wide = await demo.gm(viewport={"width": 1920, "height": 1000})
    sheet = await open_sheet(wide, "Simone Vasseur")
    await button(sheet, "Autre compétence").click()
    await option(sheet.locator("nb-offer-form"), "skill").fill("Cuisine")
    await sheet.locator("[data-confirm]").click()
    await expect(cards(wide)).to_be_in_viewport()
    await expect(cards(wide)).to_contain_text("Cuisine")

    laptop = await demo.player("Simone Vasseur", viewport={"width": 1366, "height": 768})
    await expect(laptop.locator("[data-field=skills] li").first).to_be_attached()
    await expect(laptop.locator("[data-field=skills] li").first).to_be_in_viewport(ratio=1)
