from playwright.async_api import expect

from tests.browser import board
from tests.browser.surface import cards
from tests.browser.tools import NARROW, assert_usable, button, choose, tool


def order(page):
    return page.locator("nb-turn-list .name")


def turn(page, name):
    return page.locator("nb-turn-list li", has_text=name).first


async def type_initiative(page, **faces):
    for name, face in faces.items():
        await page.get_by_role("group", name=name).get_by_role("spinbutton").fill(str(face))


async def test_a_fight_from_first_round_to_last(empty):
    await empty.create("Anne", dexterity=4, intelligence=4)
    await empty.create("Paul", dexterity=4, intelligence=4)
    await empty.create("Garde", "npc", at=(3.5, 3.5), dexterity=4, intelligence=4)
    await empty.create("Espion", "npc", dexterity=4, intelligence=4)
    gm, anne = await empty.gm(), await empty.player("Anne", **NARROW)
    turns = await tool(gm, "fight", "nb-turns")
    bar, her_bar = gm.locator("nb-turn-bar"), anne.locator("nb-turn-bar")

    await button(turns, "Choisir qui combat").click()
    await type_initiative(gm, Anne=2, Paul=1, Garde=10)
    await assert_usable(gm)
    await button(turns, "Commencer le combat (3)").click()
    await expect(order(gm)).to_have_text(["Garde", "Garde", "Anne", "Paul"])
    await expect(turns.locator("li").nth(1)).to_contain_text("2ᵉ action")
    await expect(her_bar.get_by_role("status")).to_contain_text("Garde")
    await expect(her_bar.get_by_role("button")).to_have_count(0)

    await button(turn(gm, "Anne"), "Déplacer").focus()
    await gm.keyboard.press("ArrowUp")
    await expect(order(gm)).to_have_text(["Garde", "Anne", "Garde", "Paul"])
    await gm.keyboard.press("ArrowDown")
    await expect(order(gm)).to_have_text(["Garde", "Garde", "Anne", "Paul"])
    await expect(button(turn(gm, "Anne"), "Déplacer")).to_be_focused()
    await button(turns.locator("li").nth(1), "Déplacer").drag_to(
        turn(gm, "Paul"), target_position={"x": 20, "y": 45}
    )
    await expect(order(gm)).to_have_text(["Garde", "Anne", "Paul", "Garde"])

    await empty.send("set_gauge", character=empty.id("Paul"), gauge="life", value=0)
    await expect(turn(gm, "Paul")).to_contain_text("passe son tour")
    await button(bar, "Tour suivant").dblclick()
    await expect(her_bar.get_by_role("status")).to_contain_text("À vous de jouer, Anne")
    await tool(anne, "fight", "nb-turns")
    await assert_usable(anne)
    await button(her_bar, "Finir mon tour").click()
    await expect(turns.locator("li").last).to_have_attribute("aria-current", "true")
    await button(bar, "Attaquer avec Garde").click()
    await expect(button(turn(gm, "Anne"), "Prendre pour cible")).to_be_visible()
    await gm.keyboard.press("Escape")

    await button(turns, "Renforts").click()
    await turns.get_by_role("checkbox", name="Espion").check()
    await type_initiative(gm, Espion=1)
    await button(turns, "Faire entrer (1)").click()
    await choose(turn(gm, "Espion"), "Lui donner la main")
    await expect(bar).to_contain_text("Espion")
    await expect(her_bar.get_by_role("status")).to_contain_text("Garde")
    await expect(order(anne)).to_have_text(["Garde", "Anne", "Paul", "Garde"])
    await assert_usable(gm)
    await choose(turn(gm, "Espion"), "Retirer du combat")
    await expect(bar).to_contain_text("Round 2")

    await button(turns, "Round aux dés réels").click()
    await type_initiative(gm, Anne=3, Paul=2, Garde=1)
    await button(turns, "Passer au round suivant").click()
    for page in (gm, anne):
        await expect(order(page)).to_have_text(["Anne", "Paul", "Garde"])
    await button(turns, "Round suivant").click()
    await expect(her_bar.get_by_role("status")).to_contain_text("Round 4")
    await button(turns, "Finir le combat").click()
    await expect(anne.locator("nb-turns")).to_contain_text("Aucun combat en cours")
    await expect(her_bar.get_by_role("status")).to_be_empty()


async def test_an_ambush_starts_from_the_selection(new_table):
    table = await new_table("clans")
    await table.create("Moira", at=(3.5, 3.5))
    await table.create("Duncan", at=(6.5, 3.5))
    await table.create("Zombie", "npc", at=(9.5, 3.5))
    gm = await table.gm()
    turns = await tool(gm, "fight", "nb-turns")
    await button(turns, "Avec la sélection").click()
    await expect(gm.locator("nb-toasts")).to_contain_text("Sélectionnez d’abord des pions")

    await board.disc(gm, "Moira").click()
    await button(turns, "Avec la sélection").click()
    await turns.get_by_role("checkbox", name="Zombie").check()
    await turns.locator("[data-side=npc] .side select").select_option("surprised")
    await (
        turns.get_by_role("group", name="Moira")
        .get_by_label("Surprise")
        .select_option("surprising")
    )
    await expect(turns.locator("[data-side=pc] .side option:checked")).to_have_text("Selon chacun")
    # What was ticked outlasts news from the table.
    await table.send("rename_table", name="Glen Coe")
    await expect(gm.get_by_text("Glen Coe")).to_be_visible()
    await type_initiative(gm, Moira=4, Zombie=6)
    await button(turns, "Commencer le combat (2)").click()
    await expect(order(gm)).to_have_text(["Moira", "Zombie"])
    await expect(turns.locator(".rank")).to_have_text(["14", "12"])


async def test_a_turn_takes_the_gm_two_clicks_and_finds_a_player_deep_in_their_sheet(new_table):
    table = await new_table("clans")
    for column, name in enumerate(("Goule", "Rôdeur", "Zombie")):
        await table.create(name, "npc", at=(3.5 + 3 * column, 3.5))
    await table.create("Isla", at=(6.5, 6.5))
    gm, isla = await table.gm(), await table.player("Isla", phone=True)
    turns = await tool(gm, "fight", "nb-turns")
    await button(turns, "Choisir qui combat").click()
    await type_initiative(gm, Goule=9, Rôdeur=8, Zombie=7, Isla=6)
    await button(turns, "Commencer le combat").click()
    await tool(gm, "log", "nb-log")
    await expect(cards(gm, "fight").locator(".line .step")).to_have_text(
        ["Goule", "Rôdeur", "Zombie", "Isla"]
    )
    aiming, attacks = gm.locator("nb-actions .aiming .name"), cards(gm).locator(".title b")

    await button(gm.locator("nb-turn-bar"), "Tour suivant").click()
    await expect(aiming).to_have_text("Rôdeur")
    await board.crosshair(gm, "Isla").click()
    await expect(attacks).to_have_text(["Rôdeur"])
    await gm.keyboard.press("n")
    await expect(aiming).to_have_text("Zombie")
    await board.disc(gm, "Goule").click()
    await expect(aiming).to_have_text("Goule")

    await tool(isla, "sheet", "nb-sheet")
    await button(isla, "Exporter la fiche").scroll_into_view_if_needed()
    await expect(isla.locator("nb-board")).not_to_be_in_viewport()
    await gm.keyboard.press("n")
    await expect(button(isla, "Finir mon tour")).to_be_in_viewport(ratio=1)
    await expect(aiming).to_have_count(0)
    await expect(attacks).to_have_count(1)

    # A log that was scrolled back says so, and comes back for the user's own deed alone.
    await gm.set_viewport_size({"width": 1280, "height": 500})
    await gm.locator("nb-log nb-card").first.scroll_into_view_if_needed()
    await expect(button(gm, "Dernières entrées")).to_be_visible()
    await button(isla, "Finir mon tour").click()
    await expect(gm.locator("nb-turn-bar")).to_contain_text("Round 2")
    await expect(button(gm, "Dernières entrées")).to_be_visible()
    await gm.keyboard.press("n")
    await expect(button(gm, "Dernières entrées")).to_be_hidden()

    await gm.locator("nb-actions [name=action]").select_option("first_aid")
    await board.disc(gm, "Rôdeur").hover()
    await expect(gm.locator("nb-action-panel [name=target] option:checked")).to_have_text("Rôdeur")


async def test_the_party_is_not_sent_to_fight_nobody(empty):
    await empty.create("Anne")
    await empty.create("Espion", "npc")
    guard = await empty.create("Garde", "npc")
    await empty.send("place_token", character=guard, x=3.5, y=3.5, hidden=True)
    gm = await empty.gm()
    turns = await tool(gm, "fight", "nb-turns")
    await button(turns, "Commencer le combat").click()
    await expect(gm.locator("nb-toasts")).to_contain_text("Tous les PNJ sont cachés")
    await expect(turns.get_by_role("checkbox", name="Garde")).to_be_checked()
    await expect(button(turns, "Commencer le combat (2)")).to_be_visible()
