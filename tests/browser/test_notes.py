"""Notes and hand-outs in the log, its search, its recap, and the GM's notebook."""

from PIL import Image
from playwright.async_api import expect

from tests.browser.axe import violations

SIMONE = "Simone Vasseur"


def button(root, name):
    return root.get_by_role("button", name=name, exact=True)


async def write(page, text, *choices):
    await page.get_by_label("Note", exact=True).fill(text)
    for choice in choices:
        await page.locator("nb-composer").get_by_text(choice, exact=True).click()
    await page.get_by_label("Note", exact=True).press("Enter")
    await expect(page.get_by_label("Note", exact=True)).to_have_value("")


async def test_a_picture_is_handed_to_one_player_found_again_and_kept_out_of_the_recap(
    demo, tmp_path
):
    gm, camille = await demo.gm(), await demo.player(SIMONE)
    lou = await demo.player(name="Lou")
    await write(gm, "Au <b>café</b>", "Titre de scène")
    await expect(lou.locator("nb-latest-card")).to_contain_text("Au <b>café</b>")
    for page in (camille, lou):
        await page.get_by_role("tab", name="Journal").click()
    await write(camille, "Je commande un ersatz.")
    await expect(lou.get_by_role("heading", name="Au <b>café</b>")).to_be_visible()
    await demo.send("roll", expression="1d6", label="fouiller le bureau")

    Image.new("RGB", (400, 600), "tan").save(picture := tmp_path / "ausweis.png")
    await gm.locator("nb-composer input[type=file]").set_input_files(picture)
    await expect(gm.get_by_alt_text("Image jointe")).to_be_visible()
    await camille.get_by_label("Note", exact=True).press_sequentially("Je re")
    await write(gm, "Un laissez-passer", "Camille")
    large = camille.get_by_role("dialog", name="Un laissez-passer")
    await expect(large.locator("img")).to_have_js_property("naturalWidth", 400)
    assert await violations(camille) == []
    await camille.keyboard.type("garde")
    await camille.keyboard.press("Escape")
    await expect(large).to_be_hidden()
    await expect(gm.locator("nb-note").last).to_contain_text("pour Camille")
    assert await violations(gm) == []

    await button(camille.locator("nb-composer"), "MJ seul").click()
    await camille.reload()
    await camille.get_by_role("tab", name="Journal").click()
    await expect(camille.get_by_label("Note", exact=True)).to_have_value("Je regarde")
    await button(camille, "Publier la note").click()
    await expect(gm.locator("nb-note").last).to_contain_text("pour le MJ seul")
    await write(lou, "/r 2d6")
    await expect(lou.locator("nb-card")).to_have_count(2)
    await expect(lou.locator("nb-note")).to_have_count(2)

    await button(camille, "Chercher dans le journal").click()
    results = camille.get_by_role("region", name="Résultats")
    await camille.get_by_label("Mots à chercher").fill("BUREAU")
    await expect(results.locator("article")).to_contain_text(["1d6"])
    await expect(results.locator("article")).to_have_count(1)
    await camille.get_by_label("Mots à chercher").fill("")
    await camille.get_by_label("Type d’entrée").select_option("picture")
    await expect(results.locator("article")).to_have_count(1)
    assert await violations(camille) == []
    await button(results, "Voir l’image en grand").click()
    await expect(large).to_be_visible()

    await button(gm, "Exporter le journal").click()
    await button(gm, "Résumé de la soirée").click()
    await expect(gm.get_by_label("Détail des dés")).to_have_count(0)
    await expect(gm.get_by_role("dialog").locator("textarea")).to_have_attribute(
        "aria-busy", "false"
    )
    recap = await gm.get_by_role("dialog").locator("textarea").input_value()
    assert all(each in recap for each in ("café", "ersatz", "fouiller le bureau"))
    assert not any(each in recap for each in ("laissez-passer", "Je regarde", "2d6"))
    await gm.keyboard.press("Escape")

    await button(gm.locator("nb-note", has_text="laissez-passer"), "Retirer cette note").click()
    await expect(large).to_be_hidden()
    await expect(results.locator("article")).to_contain_text(["Note retirée"])


async def test_the_notebook_is_saved_on_leaving_it_and_shows_another_gms_edit(demo):
    await demo.send("edit_gm_notes", text="Le traître\n\nLe pont")
    gm = await demo.gm()
    await button(gm, "Carnet du MJ").click()
    page = gm.get_by_role("textbox", name="Carnet du MJ")
    await expect(page).to_have_value("Le traître\n\nLe pont")
    await page.fill("Le traître\n\nLe pont tient")
    await demo.send("edit_gm_notes", text="Le traître\n\nLe pont saute")
    await button(gm, "Garder les deux").click()
    both = "Le traître\n\nLe pont saute\nLe pont tient"
    await expect(page).to_have_value(both)
    await page.click()

    await gm.get_by_role("tab", name="Combat").click()

    await gm.get_by_role("tab", name="Journal").click()
    await expect(gm.get_by_text("Enregistré")).to_be_visible()
    assert (await demo.send("get_gm_notes")).text == both
    assert await violations(gm) == []
