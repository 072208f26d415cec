"""Documents, from the GM's editor to a player's list; and NPCs as players know them."""

import re

from PIL import Image
from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.board import disc
from tests.browser.tools import assert_usable, button, tool

SIMONE = "Simone Vasseur"
TITLE = "Un <b>laissez-passer</b>"


async def test_a_document_is_written_shown_edited_and_taken_back(demo, tmp_path):
    gm, camille = await demo.gm(), await demo.player(SIMONE)
    away = await demo.invite(name="Lou")
    shelf = await tool(gm, "documents", "nb-documents")
    await button(shelf, "Nouveau document").click()
    await shelf.get_by_label("Titre").fill(TITLE)
    await shelf.get_by_label("Texte").fill("Pour sa sœur.\n\nValable un jour.")
    Image.new("RGB", (400, 600), "tan").save(picture := tmp_path / "ausweis.png")
    await shelf.locator("input[type=file]").set_input_files(picture)
    await expect(shelf.get_by_alt_text("Image")).to_be_visible()
    await gm.reload()
    await button(await tool(gm, "documents", "nb-documents"), "Brouillon").click()
    await assert_usable(gm)
    await button(shelf, "Enregistrer").click()
    row = shelf.locator("nb-document-row", has_text=TITLE)
    await expect(row).to_contain_text("MJ seul")

    await tool(camille, "log", "nb-log")
    await camille.get_by_label("Note", exact=True).press_sequentially("Je re")
    await button(row, "Montrer à…").click()
    for name in ("Lou", "Camille"):
        await button(row.locator("li", has_text=name), "Montrer").click()
    await expect(row).to_contain_text("Montré à Camille et Lou")
    await assert_usable(gm)
    large = camille.get_by_role("dialog", name=TITLE)
    await expect(large.locator("img")).to_have_js_property("naturalWidth", 400)
    assert await violations(camille) == []
    await camille.keyboard.type("garde")
    await camille.keyboard.press("Escape")
    await expect(camille.get_by_label("Note", exact=True)).to_have_value("Je regarde")
    await button(camille.locator("nb-card", has_text=TITLE), "Lire").click()

    await button(row, "Modifier").click()
    await shelf.get_by_label("Texte").fill("Pour sa sœur.\n\nValable un mois.")
    id_ = (await demo.catch_up()).documents[-1].id
    await demo.send("save_document", document=id_, text="Pour sa sœur Léa.\n\nValable un jour.")
    await expect(shelf.get_by_label("Texte")).to_have_value("Pour sa sœur Léa.\n\nValable un mois.")
    await button(shelf, "Enregistrer").click()
    await expect(large).to_contain_text("Pour sa sœur Léa. Valable un mois.")

    lou = await demo.visit(away)
    hers = await tool(lou, "documents", "nb-documents")
    await hers.get_by_label("Chercher").fill("SOEUR lea")
    await expect(hers.locator("li")).to_have_text([f"{TITLE} Non lu"])

    await button(row, "Montrer à…").click()
    await button(row.locator("li", has_text="Camille"), "Reprendre").click()
    await expect(large).to_be_hidden()
    await expect(camille.locator("nb-card")).to_contain_text("Document repris")
    await button(row, "Autres actions").click()
    await button(row, "Mettre en tête").click()
    await expect(shelf.locator("nb-document-row").first).to_contain_text(TITLE)
    await button(row, "Supprimer").click()
    await expect(hers.locator("li")).to_have_count(0)
    await button(gm.locator("nb-toasts"), "Annuler").click()
    await expect(hers.locator("li")).to_have_count(1)


async def test_an_npc_is_met_under_a_public_name_and_remembered(demo):
    gm, camille = await demo.gm(), await demo.player(SIMONE)
    await disc(gm, "Herr Vogel").click()
    sheet = await tool(gm, "sheet", "nb-sheet")
    await sheet.get_by_label("Nom public").fill("La concierge")
    await sheet.get_by_label("Description, lue").fill("Elle sait tout.")
    await button(sheet, "Changer le portrait").click()
    assert await violations(gm) == []
    await button(sheet, "Portrait 8").click()
    await expect(button(sheet, "Changer le portrait")).to_be_focused()
    vogel = demo.token("Herr Vogel").id
    await demo.send("hide_token", token=vogel, hidden=False)
    await disc(camille, "La concierge").click()
    glance = camille.locator("nb-glance aside")
    await expect(glance).to_have_text("La conciergeElle sait tout.")
    await expect(glance.locator("img")).to_be_visible()

    await tool(gm, "log", "nb-log")
    await gm.get_by_label("Qui parle").select_option(label="La concierge")
    await gm.get_by_label("Note", exact=True).fill("Essuyez vos pieds.")
    await gm.keyboard.press("Enter")
    await tool(camille, "log", "nb-log")
    await expect(glance).to_have_count(0)
    await expect(camille.locator("nb-log nb-note b")).to_have_text("La concierge")

    await demo.send("hide_token", token=vogel, hidden=True)
    await camille.reload()
    people = await tool(camille, "documents", "nb-people")
    await expect(people.locator("li", has_text="La concierge")).to_contain_text("Elle sait tout.")
    await assert_usable(camille)
    await button(await tool(gm, "documents", "nb-people"), "Retirer La concierge").click()
    await expect(people).not_to_contain_text("La concierge")


async def test_a_recap_is_edited_and_published_as_a_document(demo):
    gm, camille = await demo.gm(), await demo.player(SIMONE)
    await demo.send("post_note", text="Au [b]café[/b]", heading=True)
    await demo.send("post_note", text="Le patron ment", to=[])
    await demo.send("roll", expression="1d6 fouiller", dice={"roll": [1]})
    text = gm.get_by_role("dialog").locator("textarea")
    for edit in (True, False):
        await button(gm, "Exporter le journal").click()
        await button(gm, "Résumé de la soirée").click()
        await expect(text).to_have_value(re.compile(r"fouiller \(1d6\)"))
        if edit:
            await text.press("Control+End")
            await gm.keyboard.type("À suivre.")
            await gm.reload()
    await button(gm, "Montrer à tous comme document").dblclick()
    shown = camille.get_by_role("dialog", name="Résumé de la soirée").locator(".text")
    await expect(shown).to_contain_text("Au [b]café[/b] • MJ · fouiller (1d6) · 1 À suivre.")
    await expect(shown).not_to_contain_text("patron")
    await demo.send("post_note", text="Minuit sonne")
    await gm.reload()
    await button(gm, "Exporter le journal").click()
    await button(gm, "Résumé de la soirée").click()
    await expect(text).to_have_value(re.compile("À suivre.*Minuit sonne", re.DOTALL))
    await button(gm, "Revenir au texte d’origine").click()
    await expect(text).not_to_have_value(re.compile("À suivre"))
    assert len((await demo.catch_up()).documents) == 3


async def test_a_long_text_starts_below_its_picture(demo):
    camille, image = await demo.player(SIMONE), demo.view.board.scenes[0].map.image
    letter = await demo.send("save_document", title="Plan", text="Au nord\n" * 20, image=image)
    await demo.send("show_document", document=letter.created[0])
    large = camille.get_by_role("dialog", name="Plan")
    await expect(large.locator("img")).to_be_visible()
    await expect(large.locator(".text")).to_contain_text("Au nord")
    picture, text = [await large.locator(each).bounding_box() for each in ("img", ".text")]
    assert picture["y"] + picture["height"] <= text["y"]
