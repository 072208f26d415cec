from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.tools import button, tool

SMALL = {"width": 360, "height": 740}


async def test_help_suits_its_reader_and_a_card_leads_to_this_tables_rule(new_table):
    table = await new_table("clans")
    moira = await table.create("Moira")
    await table.send("set_gauge", character=moira, gauge="life", value=1)
    await table.send("edit_settings", page="rules", values={"first_aid_nd": 7})
    gm, player = await table.gm(), await table.player("Moira", phone=True, viewport=SMALL)
    his, hers = gm.locator("nb-help dialog"), player.locator("nb-help dialog")

    await gm.keyboard.press("?")
    await expect(his).to_contain_text("Cliquez sur l’attaquant")
    await expect(his).not_to_contain_text("Touchez")
    assert await violations(gm) == []
    await button(his, "Règles").click()
    await expect(his.locator("[data-setting=first_aid_nd]")).to_have_text("7")
    await gm.keyboard.press("Escape")
    await expect(his).to_have_count(0)
    await button(gm.locator("header"), "Aide").click()
    await expect(his).to_be_visible()
    await gm.keyboard.press("Escape")

    await table.send("act", actor=moira, action="first_aid", targets=[moira])
    log = await tool(player, "log", "nb-log")
    await log.locator("[data-line=check] button").click()
    rule = hers.locator("[aria-current=true]")
    await expect(rule).to_contain_text("Premiers soins 7", use_inner_text=True)
    await expect(rule.locator("h3")).to_be_in_viewport()
    await button(hers, "Gestes").click()
    await expect(hers).to_contain_text("Touchez")
    await expect(hers).not_to_contain_text("Cliquez")
    await expect(hers).not_to_contain_text("Le MJ, au doigt")
    tabs = [await each.bounding_box() for each in await hers.locator("nav button").all()]
    assert [(each["y"], each["height"]) for each in tabs] == [(tabs[0]["y"], 44)] * 4
    assert tabs[-1]["x"] + tabs[-1]["width"] < SMALL["width"]
