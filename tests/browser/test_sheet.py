"""Playing from a sheet."""

from playwright.async_api import expect

from tests.browser.board import bar
from tests.browser.surface import open_sheet, option, percent, show_tab
from tests.support.process import ROOT

FORGERY = {"name": "Faux papiers", "level": 2, "characteristic": "dexterity"}


async def test_a_player_rolls_in_one_click_on_a_phone(empty):
    await empty.create("Anna", at=(4.5, 3.5), intelligence=6, dexterity=5, skills=[FORGERY])
    phone = await empty.player("Anna", phone=True)
    await phone.get_by_role("tab", name="Fiche").tap()
    sheet = phone.locator("nb-sheet")
    skill = sheet.locator("[data-anchor='skills.0']")
    outcome = phone.locator("nb-latest-card article")

    await expect(sheet.locator("[data-anchor=intelligence]")).to_contain_text(percent(60))
    await expect(skill).to_contain_text(percent(70))
    await option(sheet, "modifier").fill("-25")
    await expect(skill).to_contain_text(percent(45))
    await skill.tap()
    await expect(outcome).to_contain_text("sous 45")
    await expect(outcome).to_be_in_viewport(ratio=0.99)
    await expect(skill).to_contain_text(percent(70))
    await expect(phone.locator("[data-announcer]")).to_contain_text("Faux papiers")

    await sheet.locator("[data-anchor='gauge.will']").tap()
    await expect(outcome.locator(".die")).to_have_attribute("data-sides", "20")
    await empty.send("roll", expression="1d4")
    await expect(phone.locator("[data-announcer]")).to_contain_text("1d4")
    await expect(outcome.locator(".die")).to_have_attribute("data-sides", "20")
    await expect(sheet.locator("nb-gauge input, nb-gm-corner")).to_have_count(0)
    assert await sheet.locator(".page").evaluate("(page) => page.scrollWidth") <= 390

    await empty.create("Bruno", "npc", at=(8.5, 3.5))
    await sheet.locator("[data-action=attack]").tap()
    await option(sheet, "target").select_option(label="Bruno")
    await sheet.locator("[data-confirm]").tap()
    await expect(outcome).to_contain_text("Bruno")


async def test_the_gm_keeps_an_npc_from_its_sheet(empty):
    await empty.create("Bruno", "npc", at=(8.5, 3.5), strength=5, resistance=5)
    gm = await empty.gm()
    sheet = await open_sheet(gm, "Bruno")
    life = option(sheet, "life")

    await life.fill("4")
    await empty.send("set_gauge", character=empty.id("Bruno"), gauge="life", value=7)
    await expect(bar(gm, "Bruno", "life")).to_have_attribute("data-value", "7")
    await expect(life).to_have_value("4")
    await life.press("Enter")
    await expect(gm.locator("nb-toasts").get_by_role("alert")).to_be_visible()
    await expect(life).to_have_value("7")
    await life.fill("=-1")
    await life.press("Enter")
    await sheet.get_by_role("button", name="Stabiliser").click()
    await expect(sheet.locator("header .chip")).to_contain_text(["Sans connaissance"])

    await sheet.locator("[data-other-actions]").click()
    await sheet.locator("[data-action=stimulant]").click()
    await option(sheet, "gain").fill("3")
    await sheet.locator("[data-confirm]").click()
    await expect(sheet.locator("nb-offer-form")).to_have_count(0)

    await sheet.get_by_role("button", name="Changer le portrait").click()
    await option(sheet, "portrait").set_input_files(ROOT / "rules/soleil_nocturne/demo/agent.webp")
    await expect(sheet.locator("img.portrait")).to_be_visible()
    await option(sheet, "gm_notes").fill("Agent double")
    await empty.edit("Bruno", courage=9)
    await expect(sheet.locator("[data-field=courage] .value")).to_have_text("9")
    await option(sheet, "open").click()
    await sheet.locator("[data-archive]").click()
    await expect(sheet).to_contain_text("aux archives")

    await show_tab(gm, "log")
    stored = await empty.send("get_sheet", character=empty.id("Bruno"))
    bruno = empty.character("Bruno")
    assert (stored.gm_notes, bruno.open, bruno.archived) == ("Agent double", True, True)
    assert "stimulated" in bruno.conditions


async def test_a_skill_shows_its_characteristic_even_the_one_proposed(empty):
    radio = {"name": "Radio", "characteristic": "intelligence"}
    await empty.create("Anna", at=(4.5, 3.5), skills=[radio])
    sheet = await open_sheet(await empty.gm(), "Anna")
    await expect(sheet.locator("[data-field=skills] .remarks")).to_contain_text("Intelligence")
