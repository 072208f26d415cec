"""The built-in board: its map, its tokens, and the ways to get around it."""

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.board import (
    attack,
    bar,
    cell_width,
    centre,
    crosshair,
    disc,
    drag,
    note_verdicts,
    place_in_the_middle,
    token,
    verdicts,
)
from tests.browser.contract.checks import eventually, expect_place
from tests.browser.surface import DOUBLE_CLICK_MS

SIMONE, LUCIEN, WEISS, VOGEL = "Simone Vasseur", "Lucien Marchal", "Soldat Weiss", "Herr Vogel"


def button(page, name):
    return page.locator("nb-board").get_by_role("button", name=name, exact=True)


async def test_a_gm_sets_an_empty_table(empty, visitors, tmp_path):
    gm, player = await empty.gm(), await empty.player()
    await expect(gm.get_by_role("heading", name="Préparez la table")).to_be_visible()
    await expect(player.locator("nb-board")).to_contain_text("Le MJ prépare la carte")
    await expect(button(player, "Carte")).to_have_count(0)
    assert await violations(gm) == []

    picture = tmp_path / "carte.png"
    picture.write_text("pas une image", encoding="utf-8")
    visitors.tolerate(r"status of 4\d\d .*/images")
    await button(gm, "Carte").click()
    await gm.locator("nb-map-form input[type=file]").set_input_files(picture)
    await expect(gm.get_by_role("alert")).to_contain_text("n’est pas une image")
    Image.new("RGB", (600, 300), "olive").save(picture)
    await gm.locator("nb-map-form input[type=file]").set_input_files(picture)
    for label, value in (("Cases en largeur", "20"), ("Mètres par case", "2")):
        await gm.get_by_label(label).fill(value)
        await gm.get_by_label(label).press("Enter")
    await expect(player.locator(".ground img")).to_have_count(2)
    await expect(player.locator(".ground > svg")).to_have_attribute("viewBox", "0 0 20 10")
    assert await violations(gm) == []

    adder = gm.locator("nb-token-adder")
    await button(gm, "Ajouter des pions").click()
    await empty.create("Modèle", "template")
    for name, kind in (("Odile <b>", "pc"), ("Garde 1", "npc"), ("Garde 2", "npc")):
        await empty.create(name, kind)
    await expect(adder.get_by_role("listitem")).to_have_count(3)
    await expect(adder.get_by_role("checkbox", checked=True)).to_have_accessible_name("Odile <b>")
    assert await violations(gm) == []
    await button(gm, "Poser le pion").click()
    await place_in_the_middle(gm)
    await button(gm, "Ajouter des pions").click()
    await expect(adder.get_by_role("listitem")).to_have_count(2)
    await adder.get_by_label("Tout le monde").check()
    await adder.get_by_label("Cachés aux joueurs").check()
    await button(gm, "Poser les 2 pions").click()
    await place_in_the_middle(gm)
    await expect(gm.locator(".token.veiled")).to_have_count(2)
    await expect(player.locator(".token .name")).to_have_text(["Odile <b>"])
    await expect(token(gm, "Garde 2").locator(".initials")).to_have_attribute("data-text", "G2")
    assert len({(each.x, each.y) for each in (await empty.catch_up()).tokens}) == 3

    await disc(gm, "Odile <b>").click()
    await disc(gm, "Garde 1").hover()
    await expect(gm.locator("nb-board .length")).to_have_text("4 m")

    await button(gm, "Carte").click()
    await gm.get_by_label("Grille").uncheck()
    await expect(player.locator(".ground .grid path")).to_have_count(0)
    gm.once("dialog", lambda dialog: dialog.accept())
    await button(gm, "Retirer l’image").click()
    await expect(player.locator(".ground img")).to_have_count(0)


async def test_tokens_are_moved_hidden_and_removed(demo):
    gm, player = await demo.gm(), await demo.player(SIMONE)
    await demo.send("move_token", token=demo.token(SIMONE).id, x=5.5, y=3.5)
    await demo.send("move_token", token=demo.token(WEISS).id, x=15.5, y=2.5)
    await expect(token(player, WEISS)).to_have_css("--y", "2.5")
    logged, weiss = len(demo.view.log), demo.token(WEISS)

    await disc(player, SIMONE).click()
    await drag(player, WEISS, 1, 1)
    await drag(player, SIMONE, 1.3, -0.8)
    await expect_place(demo, SIMONE, (6.5, 2.5, False))
    await disc(player, SIMONE).press("ArrowLeft")
    await disc(player, SIMONE).press("ArrowUp")
    await expect(token(gm, SIMONE)).to_have_css("--y", "1.5")
    await expect_place(demo, SIMONE, (5.5, 1.5, False))
    assert demo.token(WEISS) == weiss, "a player moved a token that is not theirs"
    assert len(demo.view.log) == logged, "letting go of a drag attacked"

    await gm.keyboard.down("Alt")
    await drag(gm, SIMONE, 0.3, 2.3)
    await gm.keyboard.up("Alt")
    await expect(token(player, SIMONE)).not_to_have_css("--y", "1.5")
    await demo.catch_up()
    assert (demo.token(SIMONE).x, demo.token(SIMONE).y) == pytest.approx((5.8, 3.8), abs=0.05)

    vogel = demo.token(VOGEL)
    for name in (VOGEL, WEISS):
        await disc(gm, name).click(modifiers=["Shift"])
    await drag(gm, VOGEL, 2, 1)
    await expect_place(demo, VOGEL, (vogel.x + 2, vogel.y + 1, True))
    await expect_place(demo, WEISS, (17.5, 3.5, False))
    await disc(gm, WEISS).click(button="right")
    assert await violations(gm) == []
    await gm.get_by_role("menuitem", name="Cacher aux joueurs").click()
    await expect(token(player, WEISS)).to_have_count(0)
    await expect(token(gm, WEISS)).to_contain_class("veiled")
    await expect(disc(gm, WEISS)).to_be_focused()
    await gm.keyboard.press("h")
    for name in (VOGEL, WEISS):
        await expect(bar(player, name, "band")).to_be_visible()

    await disc(gm, LUCIEN).press("Delete")
    await expect(token(player, LUCIEN)).to_have_count(0)
    await disc(gm, SIMONE).click()
    await button(gm, "Menu du pion choisi").click()
    await gm.keyboard.press("ArrowUp")
    await expect(gm.get_by_role("menuitem", name="Jets")).to_be_focused()
    await gm.keyboard.press("ArrowUp")
    await gm.keyboard.press("Enter")
    await expect(token(player, SIMONE)).to_have_count(0)
    await button(gm, "Ajouter des pions").click()
    await expect(gm.locator("nb-token-adder li")).to_contain_text([LUCIEN, SIMONE])


async def test_the_map_pans_and_zooms_by_mouse_and_keyboard(demo):
    gm = await demo.gm()
    simone, window = disc(gm, SIMONE), gm.get_by_role("application", name="Plateau")
    await expect(gm.locator(".ground img")).not_to_have_js_property("naturalWidth", 0)
    await button(gm, "Voir toute la carte").click()
    (x, y), fitted = await centre(simone), await cell_width(gm)

    await gm.mouse.move(x, y)
    await gm.mouse.wheel(0, -300)
    await expect(gm.locator("#world")).not_to_have_css("--cell", f"{fitted}px")
    assert await cell_width(gm) > 1.5 * fitted
    assert await centre(simone) == pytest.approx((x, y), abs=2)

    await gm.mouse.move(x, y - 70)
    await gm.mouse.down()
    await gm.mouse.move(x + 50, y - 100, steps=2)
    await gm.mouse.up()
    await window.press("ArrowRight")
    assert await centre(simone) == pytest.approx((x - 10, y - 30), abs=2)
    await window.press("0")
    assert await centre(simone) == pytest.approx((x, y), abs=1)

    for _ in range(6):
        await window.press("+")
    await gm.keyboard.press("Tab")
    await expect(gm.locator("nb-board .disc:focus")).to_be_in_viewport(ratio=1)


async def test_on_a_small_laptop_the_action_bar_neither_moves_nor_covers_a_target(demo):
    await demo.send("move_token", token=demo.token(WEISS).id, x=12.5, y=14.5)
    gm = await demo.gm(viewport={"width": 1280, "height": 620})
    await expect(gm.locator(".ground img")).not_to_have_js_property("naturalWidth", 0)
    before = await centre(disc(gm, WEISS))
    await disc(gm, SIMONE).click()
    await disc(gm, WEISS).hover()
    await expect(gm.locator("nb-actions")).to_contain_text("%")
    assert await centre(disc(gm, WEISS)) == before
    assert before[1] < (await gm.locator("nb-actions").bounding_box())["y"]


async def test_a_phone_pinches_drags_and_taps(demo):
    phone = await demo.player(SIMONE, phone=True)
    screen = await phone.context.new_cdp_session(phone)

    async def touch(*steps):
        for number, points in enumerate((*steps, ())):
            kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
            fingers = [{"x": x, "y": y, "id": id_} for id_, (x, y) in enumerate(points)]
            await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    await expect(phone.locator(".ground img").first).not_to_have_js_property("naturalWidth", 0)
    await expect(disc(phone, SIMONE)).to_be_in_viewport(ratio=1)
    assert await phone.evaluate("innerWidth") == 390
    assert await violations(phone) == []
    start, (x, y) = demo.token(SIMONE), await centre(disc(phone, SIMONE))
    cell = await cell_width(phone)
    assert cell >= 28
    await touch([(x, y)], [(x, y - cell)], [(x, y - 2 * cell)])
    await expect_place(demo, SIMONE, (start.x, start.y - 2, False))

    await touch([(100, 150), (300, 150)], [(150, 150), (250, 150)])
    await eventually(lambda: cell_width(phone), pytest.approx(cell / 2))
    await disc(phone, SIMONE).tap()
    await disc(phone, WEISS).tap()
    await expect(token(phone, WEISS)).to_contain_class("targeted")
    assert not [card for card in (await demo.catch_up()).log if card.action == "attack"]
    # Any sooner, it would be the second half of a double tap.
    await phone.wait_for_timeout(DOUBLE_CLICK_MS)
    await crosshair(phone, WEISS).tap()
    await expect(phone.locator("nb-log article[data-action=attack]")).to_contain_text(WEISS)


async def test_a_token_tells_what_happens_to_it(demo):
    await demo.edit(SIMONE, dexterity=30, strength=30, weapon="large_blade")
    await demo.edit(WEISS, dexterity=0, resistance=1, intelligence=1, protection=0, skills=[])
    gm, player = await demo.gm(reduced_motion="no-preference"), await demo.player(LUCIEN)
    for page in (gm, player):
        await page.locator("#world").evaluate(
            """(world) => {
                window.played = [];
                world.addEventListener("animationstart", (it) => played.push(it.animationName));
            }"""
        )
    await disc(gm, SIMONE).click()
    await disc(gm, WEISS).hover()
    await expect(disc(gm, SIMONE)).to_have_attribute("aria-pressed", "true")
    await expect(token(gm, WEISS)).to_contain_class("targeted")
    await gm.keyboard.press("Escape")

    await note_verdicts(player)
    await attack(gm, SIMONE, WEISS)
    await eventually(lambda: verdicts(player), [f"{WEISS}: Sans vie"])
    await expect(player.locator(".impact")).to_have_count(0)
    await eventually(lambda: gm.evaluate("played.includes('reel')"), True)
    for page in (gm, player):
        await expect(token(page, WEISS)).to_contain_class("down")
        await expect(token(page, WEISS).locator("[data-mark=dead]")).to_be_visible()
    assert await player.evaluate("played") == []

    await demo.send("start_fight", fighters=[{"character": demo.id(LUCIEN)}])
    await expect(player.locator(".token.current .name")).to_have_text(LUCIEN)
    await expect(player.get_by_role("button", name="Lucien Marchal, Vie 10 sur 10")).to_be_visible()
    assert await violations(player) == []
