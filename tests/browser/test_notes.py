"""Notes in the log, who reads them, and the log's search."""

from playwright.async_api import expect

from tests.browser.axe import violations

SIMONE = "Simone Vasseur"
FORGET_READERS = """for (const key of Object.keys(localStorage)) {
    if (key.endsWith("/readers")) localStorage.removeItem(key);
}"""


def button(root, name):
    return root.get_by_role("button", name=name, exact=True)


async def write(page, text):
    await page.get_by_label("Note", exact=True).fill(text)
    await page.get_by_label("Note", exact=True).press("Enter")
    await expect(page.get_by_label("Note", exact=True)).to_have_value("")


def readers(page):
    return page.get_by_label("Pour", exact=True)


async def show_log(*pages):
    for page in pages:
        await page.get_by_role("tab", name="Journal").click()


async def test_nothing_private_goes_public_by_accident(demo):
    gm, camille = await demo.gm(), await demo.player(SIMONE)
    lou = await demo.player(name="Lou")
    await show_log(camille, lou)
    await write(camille, "/w gm je vole la montre")
    await write(camille, "/gmroll 1d20")
    await camille.get_by_label("Note", exact=True).fill("/chut je mens")
    await camille.keyboard.press("Enter")
    await expect(camille.locator("nb-composer").get_by_role("alert")).to_contain_text("/chut")
    await readers(camille).select_option(label="MJ seul")
    await write(camille, "Je la cache.")
    await camille.reload()
    await show_log(camille)
    await write(camille, "Dans ma botte.")
    await expect(gm.locator("nb-note").last).to_contain_text("Dans ma botte.")
    await camille.evaluate(FORGET_READERS)
    await camille.reload()
    await show_log(camille)
    await expect(readers(camille)).to_have_value("gms")

    await readers(gm).select_option(label="Lou")
    await readers(gm).select_option(label="Camille")
    await gm.set_viewport_size({"width": 1900, "height": 1000})
    await write(gm, "/r 1d4")
    await expect(camille.locator("nb-card").last).to_contain_text("1d4")
    await write(gm, "/w lou On te suit.")
    await expect(lou.locator("nb-note")).to_contain_text(["On te suit."])
    await expect(lou.locator("nb-log article")).to_have_count(1)
    assert await violations(gm) == []

    stolen = gm.locator("nb-note", has_text="la montre")
    await button(stolen, "Montrer cette note à tous").click()
    await demo.send("post_note", text="Minuit sonne.")
    await expect(lou.locator("nb-note")).to_contain_text(["On te suit.", "Minuit sonne."])
    await expect(lou.locator("nb-note")).to_have_count(2)
    await button(stolen, "Oui, montrer à tous").click()
    await expect(lou.locator("nb-note").first).to_contain_text("la montre")
    await button(camille.locator("nb-note", has_text="la montre"), "Retirer cette note").click()
    await expect(lou.locator("nb-note").first).to_contain_text("Note retirée")

    await button(gm, "Exporter le journal").click()
    await button(gm, "Version du MJ").click()
    await gm.keyboard.press("Escape")
    await button(gm, "Exporter le journal").click()
    await expect(button(gm, "Version des joueurs")).to_have_attribute("aria-pressed", "true")


async def test_bookkeeping_is_left_to_the_search_where_it_can_be_undone(demo):
    gm = await demo.gm()
    await demo.create("Zoé")
    await demo.send("roll", expression="1d6", label="fouiller le bureau")
    await expect(gm.locator("nb-log article")).to_contain_text(["1d6"])
    await expect(gm.locator("nb-log article")).to_have_count(1)
    await button(gm, "Chercher dans le journal").click()
    results = gm.get_by_role("region", name="Résultats")
    await gm.get_by_label("Mots à chercher").fill("ZOE")
    await expect(results.locator("article")).to_have_count(1)
    assert await violations(gm) == []
    await results.get_by_role("button", name="Annuler").click()
    await expect(results.locator("article.undone")).to_contain_text("Nouveau personnage")
