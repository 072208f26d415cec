"""Two people editing at once, unsaved work that outlives the page, and Ctrl+Z."""

from playwright.async_api import expect

from bridge.protocol.cards import NoteCard
from tests.browser.board import disc, drag, token
from tests.browser.surface import open_sheet, option, show_tab
from tests.browser.tools import assert_usable, button, choose, tool


async def test_rows_merge_and_a_name_shows_both_sides(empty):
    await empty.create("Anna", skills=[{"name": "Médecine", "level": 3}])
    player = await empty.player("Anna", phone=True)
    editor = player.locator("nb-sheet-editor")
    await player.locator("nb-sheet [data-edit]").click()
    await editor.locator("[data-field=skills] .add").click()
    await option(editor.locator("[data-field=skills] .record").last, "name").fill("Radio")
    await editor.get_by_label("Nom", exact=True).fill("Anna Roche")

    values = {"skills": [{"name": "Médecine", "level": 5}]}
    await empty.send("edit_character", character=empty.id("Anna"), name="Annette", values=values)
    await expect(option(editor.locator("[data-field=skills]"), "level").first).to_have_value("5")
    await expect(editor.locator("nb-conflicts .side b")).to_have_text(["Anna Roche", "Annette"])
    await button(editor, "Prendre la nouvelle valeur").click()
    await editor.locator("[data-save]").click()
    await expect(editor).to_have_count(0)
    skills = (await empty.send("get_sheet", character=empty.id("Annette"))).values["skills"]
    assert [row["name"] for row in skills] == ["Médecine", "Radio"]
    assert skills[0]["level"] == 5


async def test_typing_stays_in_its_row_and_two_purchases_both_count(new_table):
    table = await new_table("clans")
    rows = [{"aptitude": "riding"}, {"aptitude": "language"}, {"aptitude": "singing"}]
    moira = await table.create("Moira", at=(4.5, 3.5), aptitudes=rows, cash=700)
    gm, player = await table.gm(), await table.player("Moira")
    await open_sheet(gm, "Moira")
    for page in (gm, player):
        await page.locator("nb-sheet [data-edit]").click()
        await option(page.locator("nb-sheet-editor"), "cash").fill("-20")
    theirs, mine = (page.locator("[data-field=aptitudes] .record") for page in (gm, player))
    await option(mine.nth(1), "speciality").press_sequentially("Ang")
    await button(theirs.first, "Retirer").click()
    await gm.locator("[data-field=aptitudes] .add").click()
    await option(theirs.last, "aptitude").select_option("language")
    await option(theirs.last, "speciality").fill("Latin")
    await gm.locator("[data-save]").click()

    await expect(player.locator("nb-conflicts .side b")).to_have_text(["700 → 680"] * 2)
    await player.keyboard.type("lais")
    await button(player, "Cumuler").click()
    await player.locator("[data-save]").click()
    await expect(player.locator("nb-sheet-editor")).to_have_count(0)
    values = (await table.send("get_sheet", character=moira)).values
    assert [row["speciality"] for row in values["aptitudes"]] == ["Anglais", "", "Latin"]
    assert values["cash"] == 660


async def test_a_gms_forms_outlive_the_page_and_overwrite_nothing(new_table):
    table = await new_table("clans")
    anna, paul = await table.create("Anna", at=(4.5, 3.5)), await table.create("Paul")
    await table.create("Zoé")
    (seat,) = (await table.send("add_seat", name="Léa", characters=[anna])).created
    gm = await table.gm()
    gm.on("dialog", lambda leaving: leaving.accept())
    settings = await tool(gm, "table", "nb-settings")
    weapons = settings.locator("[data-field=weapons] li")
    await option(weapons.first, "damage").fill("3d6")
    await choose(gm.locator("nb-seat"), "Modifier")
    await gm.locator("nb-seat").get_by_label("Zoé").check()
    await button(gm, "Voir ce que voit").click()
    await button(gm, "Revenir").click()

    sheet = await open_sheet(gm, "Anna")
    await option(sheet, "gm_notes").fill("Traîtresse")
    await gm.reload()
    await expect(option(sheet, "gm_notes")).to_have_value("Traîtresse")
    await table.send("edit_character", character=anna, gm_notes="Doit cent francs")
    await expect(sheet.locator(".side b")).to_have_text(["Traîtresse", "Doit cent francs"])
    await assert_usable(gm)
    await button(sheet, "Garder les deux").click()
    await expect(gm.locator("[data-tab=sheet] .unsaved")).to_have_count(0)
    notes = (await table.send("get_sheet", character=anna)).gm_notes
    assert notes == "Doit cent francs\nTraîtresse"

    await expect(gm.locator("[data-tab=table] .unsaved")).to_be_visible()
    stored = (await table.send("get_settings")).pages[1].values["weapons"]
    await table.send("edit_settings", page="rules", values={"weapons": stored[:-1]})
    await table.send("edit_seat", seat=seat, characters=[anna, paul])
    await show_tab(gm, "table")
    await expect(weapons).to_have_count(len(stored) - 1)
    await button(gm.locator("nb-seat"), "Enregistrer").click()
    await button(settings, "Enregistrer").click()
    await expect(gm.locator("[data-tab=table] .unsaved")).to_have_count(0)
    saved = (await table.send("get_settings")).pages[1].values["weapons"]
    assert saved == [stored[0] | {"damage": "3d6"}, *stored[1:-1]]
    assert table.view.seats[0].characters == (anna, paul, table.id("Zoé"))


async def test_the_keyboard_undoes_ones_own_gestures_and_nobodys_roll(empty):
    await empty.create("Anna", at=(4.5, 3.5), skills=[{"name": "Tir", "level": 3}])
    gm = await empty.gm()
    sheet = await open_sheet(gm, "Anna")
    await sheet.locator("[data-edit]").click()
    rows = sheet.locator("[data-field=skills] .record")
    await button(rows, "Retirer").click()
    await option(sheet, "strength").focus()
    await drag(gm, "Anna", 2, 0)
    await disc(gm, "Anna").click(button="right")
    await gm.get_by_role("menuitem", name="Retirer").click()
    await expect(token(gm, "Anna")).to_have_count(0)
    await empty.send("roll", expression="1d6")

    for _ in range(3):
        await gm.keyboard.press("Control+z")
    await expect(option(rows, "name")).to_have_value("Tir")
    await gm.keyboard.press("Control+z")
    await expect(gm.locator("nb-toasts")).to_contain_text("plus rien à annuler")
    await empty.catch_up()
    assert empty.token("Anna").x == 4.5
    assert not any(card.undone for card in empty.view.log)


async def test_with_no_network_a_note_waits_and_nothing_is_rolled(empty, visitors):
    visitors.tolerate("ERR_INTERNET_DISCONNECTED")
    await empty.create("Anna")
    player = await empty.player("Anna")
    roll = player.locator("nb-sheet [data-action=characteristic]").first
    await expect(roll).to_contain_text("%")
    await player.evaluate("navigator.serviceWorker.ready")
    await player.context.set_offline(True)
    await expect(player.locator("nb-status")).to_contain_text("Hors ligne")
    for _ in range(3):
        await roll.click()
    await show_tab(player, "log")
    for text in ("Je guette", "la route"):
        await player.locator("nb-composer textarea").press_sequentially(text)
        await player.keyboard.press("Enter")
    await expect(player.locator("nb-outbox")).to_contain_text("Pas encore envoyé (2)")

    await player.context.set_offline(False)
    await expect(player.locator("nb-note .text")).to_have_text(["Je guette", "la route"])
    await empty.catch_up()
    assert [type(card) for card in empty.view.log[1:]] == [NoteCard, NoteCard]
