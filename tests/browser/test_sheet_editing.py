"""Creating and changing a character in the sheet's edit mode."""

from playwright.async_api import expect

from tests.browser.surface import open_sheet, option, show_tab


async def stored(table, name):
    await table.catch_up()
    return (await table.send("get_sheet", character=table.id(name))).values


async def test_creation_is_guided_by_budgets_and_saved_as_one_entry(empty):
    scores = ("intelligence", "knowledge", "strength", "resistance", "dexterity", "charisma")
    await empty.create("Anna", courage=4, **dict.fromkeys(scores, 4))
    player = await empty.player("Anna")
    entries = len((await empty.catch_up()).log)
    await player.get_by_role("button", name="Répartir").click()
    editor = player.locator("nb-sheet-editor")
    points = editor.locator("[data-section=characteristics] [data-budget]")

    await expect(points).to_contain_text("28 / 31")
    await option(editor, "strength").fill("8")
    await expect(points).to_contain_text("1 de trop")
    await expect(editor.get_by_role("status")).to_be_visible()
    await editor.get_by_role("button", name="Force : un de moins").click()
    await expect(points).to_contain_text("compte juste")

    await editor.locator("[data-field=skills] .add").click()
    await expect(option(editor.locator(".record"), "name")).to_be_focused()
    await player.keyboard.type("Radio")
    await editor.get_by_label("Nom", exact=True).fill("Anna Roche")
    await show_tab(player, "log")
    await show_tab(player, "sheet")
    player.on("dialog", lambda leaving: leaving.accept())
    await player.reload()
    await expect(option(editor, "strength")).to_have_value("7")
    await editor.locator("[data-save]").click()

    await expect(player.locator("nb-sheet [data-anchor='skills.0']")).to_contain_text("Radio")
    assert (await stored(empty, "Anna Roche"))["strength"] == 7
    assert len(empty.view.log) == entries + 1
    await player.reload()
    await expect(player.locator("nb-sheet [data-edit]")).to_be_visible()


async def test_a_change_at_the_table_loses_nothing_that_is_being_typed(empty):
    await empty.create("Anna", at=(4.5, 3.5))
    gm = await empty.gm()
    sheet = await open_sheet(gm, "Anna")
    await sheet.locator("[data-edit]").click()

    await option(sheet, "strength").fill("7")
    await sheet.locator("[data-section=notes] summary").click()
    await option(sheet, "notes").press_sequentially("Née à ")
    await empty.edit("Anna", strength=2, courage=9)
    await expect(option(sheet, "courage")).to_have_value("9")
    await gm.keyboard.type("Lyon")
    await expect(sheet.get_by_role("alert")).to_contain_text("Force")
    await expect(sheet.locator("nb-conflicts .side b")).to_have_text(["7", "2"])

    await sheet.locator("[data-save]").click()
    await expect(gm.locator("nb-toasts").get_by_role("alert")).to_be_visible()
    await sheet.locator("[data-side=mine]").click()
    await sheet.locator("[data-save]").click()
    await expect(sheet.locator("[data-edit]")).to_be_visible()
    values = await stored(empty, "Anna")
    assert (values["strength"], values["courage"], values["notes"]) == (7, 9, "Née à Lyon")


async def test_one_section_is_edited_and_discarded_work_can_be_had_back(empty):
    await empty.create("Anna")
    player = await empty.player("Anna")
    sheet = player.locator("nb-sheet")
    notes = sheet.locator("[data-section=notes]")
    await notes.locator("summary").click()
    await notes.get_by_role("button", name="Modifier").click()

    await expect(option(sheet, "notes")).to_be_focused()
    await player.keyboard.type("Doit cent francs")
    await sheet.get_by_role("button", name="Annuler").click()
    await player.get_by_role("button", name="Les reprendre").click()
    await sheet.locator("[data-save]").click()
    await expect(notes.locator(".value")).to_have_text("Doit cent francs")
    await expect(notes.locator(".value")).to_be_in_viewport()


async def test_a_creation_roll_takes_the_method_just_chosen(empty):
    await empty.create("Anna")
    player = await empty.player("Anna", phone=True)
    sheet = player.locator("nb-sheet")
    await sheet.locator("[data-edit]").click()

    await option(sheet, "creation_method").select_option(index=1)
    await sheet.locator("[data-action=creation_roll]").click()
    await expect(player.locator("nb-latest-card .die")).to_be_visible()
    pool = (await stored(empty, "Anna"))["creation_pool"]
    assert 29 <= pool <= 34
    await expect(sheet.locator("[data-budget]").first).to_contain_text(f"/ {pool}")
    await sheet.locator("[data-save]").tap()
    await expect(sheet.locator("[data-edit]")).to_be_visible()


async def test_a_new_level_offers_its_points(new_table):
    table = await new_table("clans", demo=True)
    player = await table.player("Moira")
    sheet = player.locator("nb-sheet")
    before = await stored(table, "Moira")
    await expect(sheet.locator("[data-edit]")).to_be_visible()
    await expect(sheet.locator(".todo")).to_have_count(0)

    await table.edit("Moira", game_points=before["game_points"] + 100)
    await sheet.get_by_role("button", name="Répartir").click()
    points = sheet.locator("[data-budget=characteristic_points]")
    await expect(points).to_contain_text("reste")
    await option(sheet, "mental").press("ArrowUp")
    await expect(points).to_contain_text("33 /")
    await sheet.locator("[data-save]").click()
    await expect(sheet.locator("[data-field=mental] .value")).to_have_text(
        str(before["mental"] + 1)
    )
