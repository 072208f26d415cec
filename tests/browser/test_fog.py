"""Covering and uncovering rooms, as the GM does it and as a player sees it."""

import re

from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.board import disc, spot, token
from tests.support.pictures import opened, picture

SIMONE, BRANDT, WEISS = "Simone Vasseur", "Leutnant Brandt", "Soldat Weiss"
FOG = (38, 43, 56)


def button(root, name):
    return root.get_by_role("button", name=name, exact=True)


async def drag(page, corner, opposite):
    await page.mouse.move(*await spot(page, *corner))
    await page.mouse.down()
    await page.mouse.move(*await spot(page, *opposite), steps=3)
    await page.mouse.up()


async def colour(page, x, y):
    left, top = await spot(page, x, y)
    shot = await page.screenshot(clip={"x": left, "y": top, "width": 1, "height": 1})
    return opened(shot).convert("RGB").getpixel((0, 0))


async def test_rooms_are_covered_uncovered_and_taken_back(demo):
    gm, player = await demo.gm(), await demo.player(SIMONE)
    board = gm.locator("nb-board")
    await expect(player.locator(".ground img")).to_have_count(24)
    await button(board, "Brouillard").click()
    await button(board, "Couvrir").click()
    await drag(gm, (12.05, 3.05), (14.95, 6.95))
    await expect(token(player, BRANDT)).to_have_count(0)
    await expect(disc(gm, BRANDT)).to_have_accessible_name(re.compile("sous le brouillard"))
    room = (await demo.catch_up()).board.scenes[0].fog[-1]
    assert (room.left, room.top, room.right, room.bottom) == (12, 3, 15, 7)
    assert await colour(player, 12.5, 4.5) == FOG != await colour(gm, 12.5, 4.5)
    assert await violations(gm) == []

    await button(board, "Tout couvrir").click()
    await expect(player.locator(".token")).to_have_count(4)
    await expect(player.locator(".ground img")).to_have_count(0)
    await button(board, "Découvrir").click()
    await gm.mouse.click(*await spot(gm, 18.5, 11.5))
    await drag(gm, (3, 6), (11, 12))
    await gm.mouse.click(*await spot(gm, 12.5, 4.5))
    await expect(token(player, BRANDT)).to_be_visible()
    await expect(token(player, WEISS)).to_have_count(0)

    await gm.keyboard.press("Control+z")
    await expect(token(player, BRANDT)).to_have_count(0)
    await gm.reload()
    await button(board, "Découvrir la zone 2").click()
    await expect(token(player, BRANDT)).to_be_visible()
    await demo.send("set_fog", covered=False, x=0, y=0, width=2, height=2)
    await expect(player.locator(".ground img").first).to_have_css("--x", "0")
    await gm.keyboard.press("Control+z")
    await expect(gm.locator("nb-toasts")).to_contain_text("a modifié ce brouillard depuis")


async def test_a_token_is_resized_and_a_map_too_large_for_fog_is_converted(empty, tmp_path):
    await empty.create("Char", "npc", at=(8.5, 6.5))
    gm = await empty.gm()
    await disc(gm, "Char").click(button="right")
    await button(gm, "2 cases").click()
    await expect(token(gm, "Char")).to_have_css("--x", "9")
    await gm.keyboard.press("Control+z")
    await expect(token(gm, "Char")).to_have_css("--x", "8.5")
    await expect(button(gm, "1 case")).to_have_attribute("aria-pressed", "true")

    (file := tmp_path / "ville.webp").write_bytes(picture("WEBP", (4100, 3000), method=0))
    await button(gm, "Carte").click()
    await gm.locator("nb-map-form input[type=file]").set_input_files(file)
    await expect(gm.locator(".ground img")).to_have_js_property("naturalWidth", 4100)
    await empty.send("set_fog", covered=True)
    await expect(token(gm, "Char")).to_contain_class("covered")


async def test_on_a_phone_only_a_tap_on_its_eye_uncovers_a_patch(empty):
    await empty.create("Garde", "npc", at=(11.5, 7.5))
    await empty.send("set_fog", covered=True, x=10, y=7, width=4, height=3)
    gm = await empty.gm(phone=True)
    eye = button(gm, "Découvrir la zone 1")
    box = await eye.bounding_box()
    await gm.touchscreen.tap(box["x"] - 3, box["y"] + box["height"] / 2)
    # Any sooner, the next would be the second half of a double tap.
    await gm.wait_for_timeout(500)
    assert (await empty.catch_up()).board.scenes[0].fog
    await eye.tap()
    await expect(token(gm, "Garde")).not_to_contain_class("covered")
