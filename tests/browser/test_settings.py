from playwright.async_api import expect

from tests.browser.tools import NARROW, assert_usable, button, tool


async def test_settings_are_saved_together_and_a_refusal_loses_nothing(new_table):
    table = await new_table("clans")
    gm = await table.gm(**NARROW)
    settings = await tool(gm, "table", "nb-settings")
    weapons = settings.locator("[data-field=weapons]")
    save = button(settings, "Enregistrer")
    await expect(weapons.get_by_text("maison", exact=True)).to_be_visible()
    await expect(save).to_be_hidden()

    await settings.get_by_label("Nom de la table").fill("Glen Coe")
    await settings.get_by_label("Voir les chiffres des PNJ").check()
    await button(weapons, "Ajouter").click()
    claymore = weapons.locator("li").last
    await claymore.locator("[name=name]").fill("Claymore")
    await claymore.locator("[name=damage]").fill("beaucoup")
    await save.click()
    await expect(gm.locator("nb-toasts")).to_contain_text("beaucoup")
    await claymore.locator("[name=damage]").fill("1d6+3")
    await assert_usable(gm)
    await save.click()
    await expect(gm.locator("nb-toasts")).to_contain_text("Réglages enregistrés")
    assert await gm.locator("nb-toasts .error").count() == 0
    await expect(save).to_be_hidden()
    await expect(claymore.locator("[name=name]")).to_have_value("Claymore")
    await expect(settings.get_by_label("Voir les chiffres des PNJ")).to_be_checked()

    permissions, rules = (await table.send("get_settings")).pages
    assert table.view.table.name == "Glen Coe"
    assert permissions.values["open_figures"]
    assert {"name": "Claymore", "damage": "1d6+3"}.items() <= rules.values["weapons"][-1].items()

    await table.send("edit_settings", page="table", values={"open_figures": False})
    await expect(settings.get_by_label("Voir les chiffres des PNJ")).not_to_be_checked()
    await claymore.locator("[name=name]").fill("Cuiller")
    await button(weapons.locator("li").first, "Retirer").click()
    await expect(weapons.locator("[name=name]").first).to_have_attribute("placeholder", "Épée")
    await button(settings, "Annuler").click()
    await expect(claymore.locator("[name=name]")).to_have_value("Claymore")
