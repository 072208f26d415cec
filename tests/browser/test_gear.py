"""A monster, its loot and a trap, by clicking alone."""

from playwright.async_api import expect

from bridge.protocol.cards import ActionCard
from tests.browser.axe import violations
from tests.browser.board import disc
from tests.browser.surface import cards, show_tab
from tests.browser.tools import button, tool


async def from_menu(page, name, item):
    await disc(page, name).click(button="right")
    await page.get_by_role("menuitem", name=item).click()


async def test_a_monster_strikes_by_name_is_looted_and_a_player_pays(new_table):
    table = await new_table("clans")
    await table.create("Moïra", at=(3, 3), cash=5)
    await table.create("Nuckelavee", "npc", at=(6, 3), cash=40, possessions="Clé de fer, algues")
    gm, player = await table.gm(), await table.player("Moïra", phone=True)

    await from_menu(gm, "Nuckelavee", "fiche")
    await gm.locator("nb-sheet [data-edit]").click()
    editor = gm.locator("nb-sheet-editor")
    await editor.locator("[name=fixed_life]").fill("60")
    await button(editor, "Ajouter une attaque").click()
    await editor.locator("[data-field=own_weapons] [name=name]").fill("Sabots")
    await expect(editor.locator("[data-field=own_weapons]")).to_contain_text("dégâts 6")
    await expect(editor.locator("[data-budget], [name=income]")).to_have_count(0)
    await button(editor, "Enregistrer").click()
    await expect(editor).to_have_count(0)
    assert await table.gauges("Nuckelavee") == {"life": 60}
    await disc(gm, "Nuckelavee").click(button="right")
    await gm.keyboard.press("Escape")
    await from_menu(gm, "Nuckelavee", "Sabots")
    await disc(gm, "Moïra").click()
    await expect(cards(player).last).to_contain_text("Sabots")

    await table.send("set_gauge", character=table.id("Nuckelavee"), gauge="life", value=0)
    await from_menu(gm, "Nuckelavee", "Donner…")
    give = gm.locator("nb-give dialog")
    await button(give, "Clé de fer").click()
    await give.locator("[name=recipient]").select_option(label="Moïra")
    assert await violations(gm) == []
    await give.locator("[data-confirm]").dblclick()
    await expect(give).to_have_count(0)
    await expect(cards(player).last).to_contain_text("Butin : Clé de fer")
    await expect(cards(player)).to_have_count(2)

    await show_tab(player, "sheet")
    await player.locator("[data-give]").click()
    give = player.locator("nb-give dialog")
    await button(give, "Argent").click()
    await give.locator("[name=recipient]").select_option(label="Quelqu’un qui n’a pas de fiche")
    await give.locator("[name=to]").fill("le passeur")
    await give.locator("[data-confirm]").click()
    await expect(give.get_by_role("alert")).to_contain_text("ne suffit pas")
    await give.locator("[name=pounds]").fill("2.6")
    await expect(give.locator("[name=pounds]")).to_have_value("3")
    await give.locator("[data-confirm]").click()
    await expect(give).to_have_count(0)
    await gm.locator("nb-panel [data-tab=log]").click()
    await expect(cards(gm).last).to_contain_text("Donne : 3 livres → le passeur")


async def test_a_trap_is_one_card_and_a_lost_interrogation_is_red(empty):
    anne = await empty.create("Anne", courage=20)
    await empty.create("Paul", courage=20)
    agent = await empty.create("Agent", "npc", at=(2, 2))
    gm, player = await empty.gm(), await empty.player("Anne")
    await button(await tool(gm, "characters", "nb-roster"), "Dégâts ou soins…").click()
    harm = gm.locator("nb-harm dialog")
    await expect(harm.locator("[name=damage]")).to_be_focused()
    await gm.keyboard.type("3")
    await harm.get_by_label("Protection et encaissement").uncheck()
    await harm.get_by_label("Tout le groupe").check()
    await harm.get_by_label("Motif").fill("gaz")
    await gm.keyboard.press("Enter")
    await expect(cards(player)).to_contain_text(["Dégâts · gaz"])
    assert [(await empty.gauges(name))["life"] for name in ("Anne", "Paul")] == [5, 5]
    await expect(harm).to_have_count(0)

    dice = {"check": [1], "opposing": [10]}
    await empty.send("act", actor=agent, action="opposed", targets=[anne], dice=dice)
    await expect(cards(player).locator(".failure[data-verdict=won]")).to_have_text("A le dessous")


async def test_harm_is_not_kept_for_when_the_connection_is_back(empty, visitors):
    visitors.tolerate("ERR_INTERNET_DISCONNECTED")
    await empty.create("Anne")
    gm = await empty.gm()
    await button(await tool(gm, "characters", "nb-roster"), "Dégâts ou soins…").click()
    harm = gm.locator("nb-harm dialog")
    await harm.get_by_label("Anne").check()
    await harm.locator("[name=damage]").fill("3")
    await gm.context.set_offline(True)
    await expect(harm).to_contain_text("Hors ligne")
    await harm.locator("[name=damage]").press("Enter")
    await gm.context.set_offline(False)
    await expect(harm).not_to_contain_text("Hors ligne")
    await harm.get_by_label("Motif").fill("chute")
    await gm.keyboard.press("Enter")
    await expect(harm).to_have_count(0)
    log = (await empty.catch_up()).log
    assert [card.label for card in log if isinstance(card, ActionCard)] == ["chute"]


async def test_a_table_starts_from_another_and_takes_its_templates(new_table, bridge, visitors):
    old = await new_table("clans", demo=True, name="Le vieux donjon")
    await old.create("Kelpie", "template")
    gm = await visitors.open(bridge.lobby_link)
    lobby = gm.locator("nb-lobby")
    await lobby.get_by_label("Clans").check()
    await lobby.locator("[name=copy_from]").select_option(old.view.table.id)
    await lobby.get_by_label("Modèles de PNJ").uncheck()
    await lobby.locator("form button.primary").first.click()
    await expect(gm.locator("nb-board")).to_be_visible()
    roster = await tool(gm, "characters", "nb-roster")
    await expect(roster).to_contain_text("Le vieux donjon")
    await expect(roster).not_to_contain_text("Kelpie")
    await roster.locator("[name=roster-new-npc]").click()
    await button(roster, "Modèles d’une autre table").click()
    await roster.locator("[name=source]").select_option(old.view.table.id)
    await expect(roster.get_by_label("Kelpie", exact=True)).to_be_checked()
    await button(roster, "Reprendre 1 modèle").click()
    await expect(roster.locator("[name=model] :checked")).to_have_text("Kelpie")
