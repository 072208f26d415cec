from playwright.async_api import expect

from tests.browser import board
from tests.browser.tools import NARROW, assert_usable, button, choose, entry, gauge, tool


async def test_npcs_are_made_shown_copied_and_put_away(empty):
    gm, player = await empty.gm(), await empty.player(**NARROW)
    roster = await tool(gm, "characters", "nb-roster")
    theirs = await tool(player, "characters", "nb-roster")
    await expect(roster).to_contain_text("La table est vide")
    await expect(theirs).to_contain_text("Vous n’avez pas encore de personnage")
    await expect(button(theirs, "PNJ")).to_have_count(0)

    await button(roster, "PNJ").click()
    await roster.locator("[name=model]").select_option(label="Milicien")
    await expect(roster).to_contain_text("Modèle maison")
    await roster.locator("[name=count]").fill("6")
    await assert_usable(gm)
    await button(roster, "Ajouter 6 PNJ").dblclick()
    names = roster.locator("[data-group=npcs] .name")
    await expect(names).to_have_text([f"Milicien {number}" for number in range(1, 7)])
    await board.place_in_the_middle(gm)
    await expect(board.token(gm, "Milicien 6")).to_be_visible()
    tokens = (await empty.catch_up()).tokens
    assert len({(each.x, each.y) for each in tokens if each.hidden}) == 6

    await choose(entry(gm, "Milicien 2"), "Montrer aux joueurs")
    await expect(theirs.locator(".name")).to_have_text(["Milicien 2"])
    await expect(board.token(player, "Milicien 2")).to_be_attached()
    await expect(entry(player, "Milicien 2").locator("[data-gauge]")).to_have_text(["Indemne"])
    await choose(entry(gm, "Milicien 2"), "Dévoiler ses chiffres")
    await expect(gauge(player, "Milicien 2", "life")).to_have_text("7/7")
    await assert_usable(player)
    await choose(entry(gm, "Milicien 2"), "Cacher aux joueurs")
    await expect(theirs.locator(".name")).to_have_count(0)

    await empty.edit("Milicien 2", resistance=7)
    await choose(entry(gm, "Milicien 2"), "En faire un modèle")
    await button(roster.locator("[data-group=templates]"), "Utiliser").click()
    await roster.locator("[name=name]").fill("<b>Chef</b>")
    await roster.get_by_label("Poser sur la carte").uncheck()
    await roster.get_by_label("Montrer aux joueurs").check()
    await button(roster, "Ajouter 1 PNJ").click()
    await expect(theirs.locator(".name")).to_have_text(["<b>Chef</b>"])
    assert await empty.gauges("<b>Chef</b>") == await empty.gauges("Milicien 2")
    assert empty.token("<b>Chef</b>") is None
    await choose(entry(gm, "<b>Chef</b>"), "Poser sur la carte")
    await board.place_in_the_middle(gm)
    await player.get_by_role("tab", name="Carte").click()
    await expect(board.token(player, "<b>Chef</b>")).to_be_visible()

    for name in ("Milicien 3", "Milicien 4"):
        await empty.send("set_gauge", character=empty.id(name), gauge="life", value=-50)
    await button(roster, "Archiver les 2 PNJ morts").click()
    await expect(names).to_have_count(5)
    await roster.get_by_text("Archives (2)").click()
    await button(entry(gm, "Milicien 3"), "Remettre en jeu").click()
    await expect(button(roster, "Archiver le PNJ mort")).to_be_visible()
    await assert_usable(gm)


async def test_an_attack_needs_neither_map_nor_mouse(empty):
    await empty.create("Anne")
    await empty.create("Garde", "npc")
    gm = await empty.gm()
    await tool(gm, "characters", "nb-roster")
    await entry(gm, "Anne").locator(".pick").press("Enter")
    await expect(entry(gm, "Anne").locator(".pick")).to_have_attribute("aria-current", "true")
    await button(entry(gm, "Garde"), "Prendre pour cible").focus()
    await expect(gm.locator("nb-actions [data-chance]").first).to_be_visible()
    await gm.keyboard.press("Enter")
    await expect(gauge(gm, "Anne", "fatigue")).to_have_text("7/8")
    card = (await empty.catch_up()).log[-1]
    assert (card.action, card.actor.name, card.results[0].target.name) == (
        "attack",
        "Anne",
        "Garde",
    )
