"""The preview of an import, where a person finishes what the reader could not."""

import re

from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.test_exchange import button, open_import

SCORES = "INT 6, SAV 5, RES 4, HAB 7, CHA 2, COU 8"


async def test_each_value_is_beside_its_line_and_is_corrected_in_place(empty):
    gm = await empty.gm()
    dialog = await open_import(gm)
    text = f"Nom : Odile\n{SCORES}\nForce : trois\nVie : 2/8\nCompétences\nRadio 1\nTir 2\nLatin 3"
    await dialog.locator("textarea").first.fill(text)
    # The text outlives its tab.
    closed, gm = gm, await gm.context.new_page()
    await closed.close()
    await gm.goto(closed.url)
    dialog = await open_import(gm)
    doubts = dialog.locator("[data-section=exchange-doubts]")
    values = dialog.locator("[data-section=exchange-values]")
    await expect(values.locator("[data-field=courage]")).to_contain_text(re.compile("2.*COU 8"))
    await expect(dialog.locator("[data-section]").first).to_contain_text("À vérifier")
    assert await violations(gm) == []

    await doubts.locator("[name=strength]").fill("3")
    await button(doubts, "Retirer la ligne 1").click()
    latin = doubts.locator(".record", has_text="Latin 3")
    await expect(latin.locator("[name=name]")).to_have_value("Latin")
    await latin.locator("[name=characteristic]").select_option("knowledge")
    await dialog.locator("[name='@life']").fill("5")
    await button(dialog, "Créer ce personnage").click()

    await expect(dialog).to_have_count(0)
    assert (await empty.gauges("Odile"))["life"] == 5
    sheet = (await empty.send("get_sheet", character=empty.id("Odile"))).values
    assert sheet["strength"] == 3
    skills = {each["name"]: each["characteristic"] for each in sheet["skills"]}
    assert skills == {"Tir": "dexterity", "Latin": "knowledge"}


async def test_a_typed_name_follows_its_sheet_and_a_corrected_file_has_the_last_word(empty):
    gm = await empty.gm()
    dialog = await open_import(gm)
    first, second = f"{SCORES}, FOR 3", "INT 1, SAV 2, RES 3, HAB 4, CHA 5, COU 6, FOR 7"
    names, text = dialog.get_by_label("Nom", exact=True), dialog.locator("textarea").first
    await text.fill(f"{first}\n\n{second}")
    await names.nth(1).fill("Otto")
    await text.fill(f"{second.replace('FOR 7', 'FOR 8')}\n\n{first}")
    await expect(names.first).to_have_value("Otto")
    await expect(names.nth(1)).to_have_value("?")

    async def load(kind):
        content = f"Nom : Judas\n{kind}\n{first}".encode()
        file = {"name": "judas.txt", "mimeType": "text/plain", "buffer": content}
        await dialog.locator("input[type=file]").set_input_files(file)

    await load("")
    await expect(names).to_have_count(1)
    await dialog.get_by_label("Rôle").select_option("pc")
    await load("Type : PNJ")
    await expect(dialog.get_by_label("Rôle")).to_have_value("npc")
