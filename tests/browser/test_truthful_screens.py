"""What a screen must not pass over: typed dice, secrets that are none, and who is out of play."""

from playwright.async_api import expect

from bridge.protocol.limits import FORECAST_SIDE
from tests.browser.board import crosshair, disc, token
from tests.browser.surface import cards, more_options, open_sheet, option, show_tab, type_dice
from tests.browser.tools import button


async def test_real_dice_serve_every_roll_and_are_marked(empty):
    anna = await empty.create("Anna", at=(4.5, 3.5))
    bruno = await empty.create("Bruno", at=(6.5, 3.5))
    await empty.send("roll", expression="1d20")
    gm = await empty.gm()
    await disc(gm, "Anna").click()
    await more_options(gm.locator("nb-actions"))
    await option(gm.locator("nb-actions"), "real-dice").check()

    await option(gm, "note").fill("2d6+1")
    await gm.keyboard.press("Enter")
    await type_dice(gm, roll=[6, 5])
    await expect(cards(gm, "roll").nth(1)).to_contain_text("12 dés saisis")
    await expect(cards(gm, "roll").first).not_to_contain_text("saisi")

    fighters = [{"character": anna, "face": 2}, {"character": bruno, "face": 1}]
    await empty.send("start_fight", fighters=fighters)
    bar = gm.locator("nb-turn-bar")
    await button(bar, "Tour suivant").click()
    await expect(bar).to_contain_text("Bruno")
    await bar.get_by_role("button", name="Tour suivant").press("Enter")
    await expect(gm.locator("nb-dice-prompt dialog")).to_be_visible()
    for name, face in (("Anna", "1"), ("Bruno", "3")):
        await (
            gm.locator("nb-dice-prompt").get_by_role("group", name=name).locator("input").fill(face)
        )
    await gm.keyboard.press("Enter")
    await expect(cards(gm, "fight").last).to_contain_text("Round 2")
    await expect(cards(gm, "fight").last.locator(".die.typed")).to_have_text(["d10 3", "d10 1"])


async def test_the_gm_is_told_what_players_will_and_will_not_see(empty):
    await empty.create("Anna", at=(2.5, 3.5))
    await empty.create("Garde", "npc", at=(9.5, 3.5))
    spy = await empty.create("Espion", "npc")
    await empty.send("place_token", character=spy, x=10.5, y=3.5, hidden=True)
    await empty.send("roll", expression="1d6", actor=spy, secrecy="blind")
    gm, player = await empty.gm(), await empty.player("Anna")
    await expect(cards(gm, "roll")).to_contain_text("ne montrerait rien aux joueurs")

    await show_tab(player, "log")
    await disc(player, "Anna").click()
    await option(player.locator("nb-actions"), "weapon").select_option("explosive")
    await disc(player, "Garde").click()
    await player.locator("nb-actions [data-confirm]").click()
    await expect(cards(player)).to_contain_text("Garde")
    await expect(cards(player)).not_to_contain_text("Espion")
    await expect(cards(gm).locator(".victim", has_text="Espion")).to_contain_text("Caché")

    await empty.send("edit_character", character=empty.id("Garde"), archived=True)
    await expect(disc(gm, "Garde")).to_have_accessible_name("Garde, Archivé")
    await expect(token(gm, "Garde").locator(".bar")).to_have_count(0)

    sheet = await open_sheet(gm, "Anna")
    await expect(crosshair(gm, "Garde")).to_have_count(0)
    await button(sheet, "Autres options").click()
    await option(sheet, "secrecy").select_option("blind")
    await expect(sheet.locator("[data-blind]")).to_contain_text("jauges")


async def test_a_conflict_and_a_forecast_leave_once_they_are_untrue(empty):
    anna = await empty.create("Anna")
    await empty.create("Garde", "npc", at=(9.5, 3.5))
    await empty.send("act", actor=anna, action="attack", targets=[empty.id("Garde")])
    later = await empty.send("set_gauge", character=anna, gauge="fatigue", value=3)
    gm = await empty.gm()
    await button(cards(gm), "Annuler cette action").click()
    conflict = button(gm, "Tout annuler jusque-là")
    await empty.send("roll", expression="1d6")
    await expect(cards(gm, "roll")).to_have_count(1)
    await expect(conflict).to_be_visible()
    await empty.send("undo", entry=later.entry)
    await expect(conflict).to_have_count(0, timeout=5000)

    await show_tab(gm, "fight")
    forecast = gm.locator("nb-forecast")
    await forecast.get_by_text("Prévoir un combat").click()
    await forecast.get_by_label("Adversaires en plus").select_option(index=1)
    for typed, kept in (("99", str(FORECAST_SIDE)), ("99", str(FORECAST_SIDE)), ("0", "1")):
        await option(forecast, "count").fill(typed)
        await option(forecast, "count").blur()
        await expect(option(forecast, "count")).to_have_value(kept)
    await button(forecast, "Lancer la prévision").click()
    result = forecast.get_by_role("region", name="Prévision")
    await expect(result).to_be_visible()
    await empty.edit("Anna", dexterity=9)
    await expect(result).to_have_count(0)
    await expect(forecast).to_contain_text("relancez la prévision")
