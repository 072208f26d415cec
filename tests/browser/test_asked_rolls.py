from playwright.async_api import expect

from bridge.protocol.base import Secrecy
from tests.browser.tools import NARROW, assert_usable, button, tool, type_dice


async def test_the_gm_asks_and_nothing_waits_on_the_absent(empty):
    stealth = {"name": "Discrétion", "level": 3, "characteristic": "dexterity"}
    await empty.create("Anne", skills=[stealth])
    await empty.create("Paul")
    await empty.create("Luc")
    gm, anne = await empty.gm(), await empty.player("Anne", **NARROW)
    ask = await tool(gm, "characters", "nb-ask-roll")
    waiting, hers = gm.locator("nb-requests"), anne.locator("nb-requests")

    await button(ask, "Demander un jet").click()
    await ask.locator("[name=test]").select_option(label="Discrétion")
    await ask.locator("[name=modifier]").fill("-10")
    await expect(ask.locator(".chance")).to_have_text(["60 %", "30 %", "30 %"])
    await expect(ask.locator("li", has_text="absent de sa fiche")).to_contain_text(["Paul", "Luc"])
    await assert_usable(gm)
    await button(ask, "Demander 3 jets").click()

    await expect(hers.locator("li")).to_contain_text(["Discrétion"])
    await expect(hers.get_by_label("Dés réels")).to_have_count(0)
    await assert_usable(anne)
    await button(hers, "Lancer").dblclick()
    await expect(waiting.locator("li")).to_contain_text(["Paul", "Luc"])
    await expect(waiting.locator("li")).to_have_count(2)
    card = (await empty.catch_up()).log[-1]
    assert (card.actor.name, card.author, card.lines[0].score) == ("Anne", "Camille", 60)
    await button(waiting, "Annuler la demande à Luc").click()
    await expect(waiting.locator("li")).to_have_count(1)
    await button(waiting, "Lancer").click()
    await expect(waiting.locator("li")).to_have_count(0)
    card = (await empty.catch_up()).log[-1]
    assert (card.actor.name, card.lines[0].score) == ("Paul", 30)

    await empty.send("edit_settings", page="table", values={"players_type_dice": True})
    await button(ask, "Demander un jet").click()
    await ask.locator("[name=secrecy]").select_option("blind")
    await button(ask, "Demander 3 jets").click()
    await expect(hers).to_contain_text("à l’aveugle")
    await button(waiting, "Tout lancer").click()
    await expect(waiting.locator("li")).to_have_count(0)
    assert [each.secrecy for each in (await empty.catch_up()).log[-3:]] == [Secrecy.BLIND] * 3

    await button(ask, "Demander un jet").click()
    await ask.get_by_role("checkbox", name="Tout le monde").uncheck()
    await ask.get_by_role("checkbox", name="Anne").check()
    await button(ask, "Demander le jet").click()
    await hers.get_by_label("Dés réels").check()
    await button(hers, "Lancer").click()
    await type_dice(anne, check=[7])
    for requests in (hers, waiting):
        await expect(requests.locator("li")).to_have_count(0)
    assert (await empty.catch_up()).log[-1].lines[0].dice[0].face == 7
