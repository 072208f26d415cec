"""A player's phone shows one thing at a time."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.board import disc
from tests.browser.contract.checks import eventually
from tests.browser.surface import option, show_tab
from tests.browser.tools import button

SIZES = pytest.mark.parametrize(("width", "height"), [(390, 844), (360, 640)])

# The map's tokens and crosshairs grow with the zoom, and a link to a rule is a word of a line.
TOO_SMALL = """() => {
    const within = (root) => [...root.querySelectorAll("*")].flatMap((each) =>
        each.shadowRoot ? within(each.shadowRoot) : [each]);
    return within(document)
        .filter((each) => each.matches("button, select, input, textarea, summary"))
        .filter((each) => each.checkVisibility() && !each.closest("#world, .rule, .unseen"))
        .map((each) => each.closest("label") ?? each)
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => `${each.getRootNode().host.localName}: ${each.outerHTML.slice(0, 80)}`);
}"""
# A keyboard shortens the visual viewport, and leaves the layout's as it is.
SHOW_KEYBOARD = """(left) => {
    Object.defineProperty(visualViewport, "height", { value: left, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""


async def bottom(locator):
    box = await locator.bounding_box()
    return box["y"] + box["height"]


@SIZES
async def test_a_whole_turn(empty, width, height):
    anna = await empty.create("Anna", at=(10.5, 7.5))
    guard = await empty.create("Garde", "npc", at=(13.5, 11.5), resistance=20)
    player = await empty.player("Anna", phone=True, viewport={"width": width, "height": height})
    bar, latest = player.locator("nb-actions section"), player.locator("nb-latest-card article")
    await expect(player.locator("header nb-date")).to_contain_text("avril 1943")
    await expect(disc(player, "Anna")).to_be_in_viewport(ratio=1)
    await expect(bar).to_have_count(0)

    await show_tab(player, "sheet")
    fighters = [{"character": anna, "face": 9}, {"character": guard, "face": 1}]
    await empty.send("start_fight", fighters=fighters)
    await expect(player.get_by_role("tab", name="Carte À vous de jouer")).to_be_visible()
    tabs = await player.get_by_role("tab").evaluate_all("(all) => all.map((it) => it.dataset.tab)")
    for tab in tabs:
        await player.locator(f"[data-tab={tab}]").tap()
        await empty.send("ask_roll", characters=[anna], action="will")
        await button(player.locator("nb-requests"), "Lancer").tap()
        await expect(player.locator("nb-requests section")).to_have_count(0)
        await expect(latest).to_have_count(0 if tab == "log" else 1)
        await expect(button(player, "Finir mon tour")).to_be_in_viewport(ratio=1)
        await expect(bar).to_be_visible(visible=tab == "map")
        assert (await player.get_by_role("tabpanel").bounding_box())["height"] >= 0.75 * height
        assert await player.evaluate(TOO_SMALL) == []

    await show_tab(player, "map")
    logged = len((await empty.catch_up()).log)
    await disc(player, "Garde").tap()
    attack = bar.locator("[data-aim]")
    await expect(attack).to_have_text("Attaquer · Mains nues → Garde · 7,5 m")
    await bar.locator("[data-more]").tap()
    await option(bar, "weapon").select_option("handgun")
    assert await player.evaluate(TOO_SMALL) == []
    assert await violations(player) == []
    assert len((await empty.catch_up()).log) == logged
    await button(bar, "Attaquer · Arme de poing").tap()
    await expect(latest).to_contain_text("Garde")

    await show_tab(player, "sheet")
    seat = empty.view.seats[0].id
    await empty.send("post_note", text="Il ment.", to=[seat])
    unread = player.get_by_role("tab", name="Journal Non lu")
    await expect(unread).to_be_visible()
    await player.reload()
    await unread.tap()
    await expect(player.locator("nb-log nb-note")).to_be_in_viewport()
    await button(player, "Finir mon tour").tap()
    await show_tab(player, "map")
    await expect(unread).to_have_count(0)


@SIZES
async def test_editors_and_dialogs_take_what_the_keyboard_leaves(empty, width, height):
    await empty.create("Anna")
    player = await empty.player("Anna", phone=True, viewport={"width": width, "height": height})
    screen, left = {"x": 0, "y": 0, "width": width, "height": height}, height - 320

    await player.locator("nb-sheet [data-edit]").tap()
    editor = player.locator("nb-sheet-editor")
    notes, save = option(editor, "notes"), editor.locator("[data-save]")
    await editor.locator("[data-section=notes] summary").tap()
    await notes.fill("Née à Tours.")
    assert await editor.bounding_box() == screen
    assert await player.evaluate(TOO_SMALL) == []
    await player.evaluate(SHOW_KEYBOARD, left)
    await expect(notes).to_be_in_viewport(ratio=0.9)
    assert await bottom(notes) < await bottom(save) <= left
    await player.evaluate(SHOW_KEYBOARD, height)

    await button(editor, "Revenir plus tard").tap()
    box = player.locator("nb-composer textarea")
    await box.tap()
    await player.evaluate(SHOW_KEYBOARD, left)
    await expect(player.get_by_role("tablist")).to_be_hidden()
    assert await bottom(box) <= left
    await button(player.locator("nb-log"), "Chercher").tap()
    await player.get_by_role("searchbox").tap()
    assert (await player.locator("nb-log-search").bounding_box())["height"] >= 0.75 * left
    await player.evaluate(SHOW_KEYBOARD, height)
    await player.get_by_role("tab", name="Fiche Modifications non enregistrées").tap()
    await expect(notes).to_have_value("Née à Tours.")
    await save.tap()

    await show_tab(player, "characters")
    await button(player, "Importer").tap()
    dialog = player.locator("dialog")
    assert await dialog.bounding_box() == screen
    await player.evaluate(SHOW_KEYBOARD, left)
    assert await bottom(dialog) == left


async def test_nothing_hides_a_question_or_passes_a_tap_on_to_it(empty):
    anna = await empty.create("Anna", at=(10.5, 7.5))
    await empty.create("Garde", "npc", at=(13.5, 11.5))
    await empty.send("edit_settings", page="table", values={"players_type_dice": True})
    player = await empty.player("Anna", phone=True)
    question, glance = player.locator("nb-requests section"), player.locator("nb-glance aside")
    await disc(player, "Garde").tap()
    await expect(glance).to_be_visible()
    [request] = (await empty.send("ask_roll", characters=[anna], action="will")).created
    await expect(button(question, "Lancer")).to_contain_text("%")

    async def is_below():
        return (await glance.bounding_box())["y"] >= await bottom(question)

    await eventually(is_below, True)
    await glance.tap()
    await expect(glance).to_have_count(0)

    await question.get_by_label("Dés réels").check()
    await button(question, "Lancer").tap()
    dice = player.locator("nb-dice-prompt dialog")
    await expect(dice).to_be_visible()
    letter = await empty.send("save_document", title="Lettre", text="Les sanglots longs\n" * 90)
    await empty.send("show_document", document=letter.created[0])
    await button(player.get_by_role("dialog", name="Lettre"), "Fermer").tap()
    await expect(dice).to_be_visible()
    await empty.send("answer_roll", request=request)
    await expect(dice).to_have_count(0)


async def test_whoever_proposes_an_opposed_test_sees_it_wait_and_be_declined(new_table):
    table = await new_table("clans")
    await table.create("Ailsa")
    await table.create("Moira")
    ailsa = await table.player("Ailsa", phone=True, viewport={"width": 360, "height": 640})
    question = (await table.player("Moira", name="Léa")).locator("nb-question")
    await button(ailsa, "Autres actions").tap()
    await button(ailsa, "Test opposé").tap()
    form = ailsa.locator("nb-sheet .unfolded")
    await expect(form).to_be_in_viewport(ratio=0.9)
    await option(form, "target").select_option(label="Moira")
    await form.locator("[data-confirm]").tap()
    await expect(ailsa.locator("nb-latest-card")).to_contain_text("Test opposé proposé")
    await expect(question).to_contain_text("Ailsa contre Moira")
    await button(question, "Refuser").click()
    await expect(ailsa.locator("nb-latest-card")).to_contain_text("Test opposé refusé")
