from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.tools import NARROW, assert_usable, button, choose, entry, tool

PLAIN_HTTP = "Object.defineProperty(navigator, 'clipboard', { value: undefined })"


async def pasted(page):
    field = page.get_by_label("Nom de la table")
    await field.fill("")
    await field.press("ControlOrMeta+v")
    return await field.input_value()


async def test_a_player_is_invited_watched_and_sent_away(empty, visitors, bridge):
    await empty.create("Anne")
    await empty.create("Paul")
    gm = await empty.gm(**NARROW)
    seats = await tool(gm, "table", "nb-seats")
    await expect(seats).to_contain_text("ne s’ouvrent que sur cet ordinateur")
    await expect(seats).to_contain_text("Ouvrir aux joueurs")

    await button(seats, "Inviter").click()
    await seats.get_by_label("Prénom").fill("Léa")
    await seats.get_by_label("Anne").check()
    await seats.get_by_label("Prénom").press("Enter")
    lea = seats.locator("nb-seat").first
    link = lea.locator("[name=link]")
    await expect(button(lea, "Copier")).to_be_focused()
    await assert_usable(gm)
    first = await link.input_value()
    await gm.evaluate(PLAIN_HTTP)
    await button(lea, "Copier").click()
    await expect(gm.locator("nb-toasts")).to_contain_text("Lien copié")
    assert await pasted(gm) == first
    await expect(lea).to_contain_text("Hors ligne")

    player = await visitors.open(bridge.address)
    prompt = player.locator("nb-link-prompt")
    for text, fault in (("bonjour", "n’est pas un lien"), (first[:-3], "manque ou est abîmé")):
        await prompt.get_by_role("textbox").fill(text)
        await button(prompt, "Rejoindre").click()
        await expect(prompt.get_by_role("alert")).to_contain_text(fault)
    assert await violations(player) == []
    await prompt.get_by_role("textbox").fill(f"Voici ton lien : <{first}>.")
    await prompt.get_by_role("textbox").press("Enter")
    await expect(lea).to_contain_text("En ligne")

    await tool(player, "characters", "nb-roster")
    await choose(lea, "Modifier")
    await lea.get_by_label("Anne").uncheck()
    await lea.get_by_label("Paul").check()
    await button(lea, "Enregistrer").click()
    await expect(button(entry(player, "Paul"), "Ouvrir la fiche")).to_be_visible()
    await expect(button(entry(player, "Anne"), "Ouvrir la fiche")).to_have_count(0)

    await button(lea, "Nouveau lien").click()
    await expect(lea).to_contain_text("2 liens")
    await expect(link).not_to_have_value(first)
    await choose(lea, "Révoquer")
    await expect(button(lea, "Annuler")).to_be_focused()
    await button(lea, "Révoquer").click()
    await expect(lea).to_contain_text("aucun lien")
    await expect(link).to_have_count(0)
    await expect(entry(player, "Paul")).to_have_count(0)

    await button(lea, "Voir ce que voit").click()
    await expect(gm.get_by_text("Vous voyez la table comme Léa")).to_be_visible()
    await expect(gm.locator("[data-tab=table]")).to_have_count(0)


async def test_a_gm_link_opens_this_table_until_its_seat_is_removed(empty):
    gm = await empty.gm()
    seats = await tool(gm, "table", "nb-seats")
    await button(seats, "Lien de MJ").click()
    other = await empty.visit(await seats.locator("[name=link]").input_value())
    await expect(other.locator("[data-tab=table]")).to_be_visible()
    await button(seats, "Lien de MJ").click()
    await expect(seats.locator("nb-seat")).to_contain_text(["2 liens"])

    await choose(seats.locator("nb-seat"), "Retirer de la table")
    await button(seats, "Retirer de la table").click()
    await expect(seats.locator("nb-seat")).to_have_count(0)
    await expect(other.locator("[data-tab=table]")).to_have_count(0)
