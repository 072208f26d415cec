"""A short evening of each game, from creation to recovery, by clicking alone."""

from playwright.async_api import expect

from tests.browser import board
from tests.browser.surface import more_options
from tests.browser.tools import button, entry, gauge, tool, type_dice


async def welcome(table, gm):
    """The GM lets players roll real dice, and invites one, whose page this returns."""
    settings = await tool(gm, "table", "nb-settings")
    await settings.get_by_label("Saisir leurs propres dés").check()
    await button(settings, "Enregistrer").click()
    seats = gm.locator("nb-seats")
    await button(seats, "Inviter").click()
    await seats.get_by_label("Prénom").fill("Léa")
    await button(seats, "Créer son lien").click()
    return await table.visit(await seats.locator("[name=link]").input_value())


async def begin_character(page, name, **scores):
    """Someone who has no character starts on the tab where one is made."""
    roster = page.locator("nb-roster")
    await button(roster, "Personnage").click()
    await roster.get_by_label("Nom").fill(name)
    await button(roster, "Créer").click()
    editor = page.locator("nb-sheet-editor")
    for score, value in scores.items():
        await editor.locator(f"input[name={score}]").fill(str(value))
    return editor


async def meet(gm, character, template):
    """Puts a character and one NPC on the map, and starts their fight, the character first."""
    roster = await tool(gm, "characters", "nb-roster")
    await button(entry(gm, character), "Autres actions").click()
    await button(entry(gm, character), "Poser sur la carte").click()
    await board.place_in_the_middle(gm)
    await expect(board.token(gm, character)).to_be_visible()
    await button(roster, "PNJ").first.click()
    await roster.locator("[name=model]").select_option(label=template)
    await roster.get_by_label("Montrer aux joueurs").check()
    await button(roster, "Ajouter 1 PNJ").click()
    await board.place_in_the_middle(gm)
    await expect(board.token(gm, template)).to_be_visible()
    turns = await tool(gm, "fight", "nb-turns")
    await button(turns, "Choisir qui combat").click()
    for name, face in ((character, "5"), (template, "1")):
        await turns.get_by_role("group", name=name, exact=True).get_by_role("spinbutton").fill(face)
    await button(turns, "Commencer le combat").click()


async def strike(page, attacker, target, **faces):
    await page.keyboard.press("Escape")
    await board.disc(page, attacker).click()
    await more_options(page.locator("nb-actions"))
    await page.locator("nb-actions").get_by_label("Dés réels").check()
    await board.click_crosshair(page, target)
    await type_dice(page, **faces)


async def end_fight(gm):
    await button(await tool(gm, "fight", "nb-turns"), "Finir le combat").click()
    await expect(gm.locator("nb-turn-bar")).to_be_hidden()


async def test_an_evening_of_soleil_nocturne(empty):
    gm = await empty.gm()
    lea = await welcome(empty, gm)

    editor = await begin_character(lea, "Odette", strength=5, resistance=5, courage=5)
    await button(editor.locator("[data-field=skills]"), "Ajouter").click()
    await editor.locator("[data-field=skills] [name=name]").fill("Pistolet")
    await editor.locator("select[name=weapon]").select_option("handgun")
    await expect(editor.locator("[data-budget]").first).to_contain_text("31 / 31")
    await button(editor, "Enregistrer").click()

    await meet(gm, "Odette", "Milicien")
    await tool(lea, "characters", "nb-roster")
    await expect(lea.locator("nb-turn-bar")).to_contain_text("À vous de jouer, Odette")
    await strike(lea, "Odette", "Milicien", attack=[10])
    await expect(gauge(lea, "Odette", "fatigue")).to_have_text("9/10")
    await button(lea.locator("nb-turn-bar"), "Finir mon tour").click()
    await expect(gm.locator("nb-turn-bar")).to_contain_text("Milicien")
    await strike(gm, "Milicien", "Odette", attack=[1], dodge=[10], damage=[6, 5], soak=[10])
    await expect(entry(lea, "Odette")).to_contain_text("À l’agonie")
    await end_fight(gm)

    clock = await tool(gm, "time", "nb-clock")
    await button(clock, "1 heure").click()
    await expect(clock.get_by_role("alert")).to_have_text("Odette va mourir.")
    await tool(gm, "characters", "nb-roster")
    await button(entry(gm, "Odette"), "Stabiliser").click()
    await tool(gm, "time", "nb-clock")
    await expect(clock.get_by_role("alert")).to_have_count(0)
    await button(clock, "1 semaine").click()
    await button(clock, "Laisser passer").click()
    await expect(gauge(lea, "Odette", "life")).to_have_text("5/9")
    await expect(gauge(lea, "Odette", "fatigue")).to_have_text("10/10")


async def test_an_evening_of_clans(new_table):
    table = await new_table("clans")
    gm = await table.gm()
    lea = await welcome(table, gm)

    editor = await begin_character(lea, "Isla", physique=12, mental=6, presence=6)
    await button(editor.locator("[data-field=aptitudes]"), "Ajouter").click()
    await editor.locator("select[name=aptitude]").select_option("blades")
    await editor.locator("input[name=rank]").fill("5")
    await editor.locator("select[name=weapon]").select_option("sword")
    await expect(editor.locator("[data-budget]").first).to_contain_text("32 / 32")
    await button(editor, "Enregistrer").click()

    await meet(gm, "Isla", "Zombie")
    await tool(lea, "characters", "nb-roster")
    await strike(lea, "Isla", "Zombie", attack=[2])
    await button(lea.locator("nb-turn-bar"), "Finir mon tour").click()
    await strike(gm, "Zombie", "Isla", attack=[1])
    await expect(gauge(lea, "Isla", "life")).to_have_text("33/36")
    await button(gm.locator("nb-turn-bar"), "Tour suivant").click()
    await expect(lea.locator("nb-turn-bar")).to_contain_text("Round 2")
    await strike(lea, "Isla", "Zombie", attack=[2])
    await expect(entry(lea, "Zombie")).to_contain_text("À terre")
    await end_fight(gm)

    roster = await tool(gm, "characters", "nb-roster")
    await button(entry(gm, "Zombie"), "Déclarer la mort").click()
    await button(roster, "Archiver le PNJ mort").click()
    await expect(entry(lea, "Zombie")).to_have_count(0)
    ask = gm.locator("nb-ask-roll")
    await button(ask, "Demander un jet").click()
    await ask.locator("[name=test]").select_option(label="Survie")
    await button(ask, "Demander le jet").click()
    await button(lea.locator("nb-requests"), "Lancer").click()
    await type_dice(lea, check=[1])
    await expect(gm.locator("nb-latest-card")).to_contain_text("Réussite")

    clock = await tool(gm, "time", "nb-clock")
    await button(clock, "1 jour").click()
    await clock.get_by_role("group", name="Isla").get_by_label("Activité").select_option("care")
    await button(clock, "Laisser passer").click()
    await expect(gauge(lea, "Isla", "life")).to_have_text("35/36")
