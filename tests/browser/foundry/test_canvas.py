"""Sight, levels, the HUD, blasts and detached windows."""

import io
import random

from PIL import Image
from playwright.async_api import expect

from tests.browser.foundry import world as foundry
from tests.browser.foundry.cast import GUARD, HERO
from tests.browser.foundry.world import CAMILLE, CELL, STREET

GROUND, ATTIC = "defaultLevel0000", "attic".ljust(16, "0")
DETACH = """() => {
    const other = open("", "", "width=400,height=600");
    other.document.body.append(document.querySelector("#chat"));
}"""


async def test_an_npc_is_known_from_the_moment_that_a_player_sees_it(world):
    await world.update(f"Scene.{STREET}", {"tokenVision": True})
    await world.give(HERO, CAMILLE)
    await world.add_npc(GUARD)
    hero, guard = await world.place(HERO, 6, 2), await world.place(GUARD, 12, 6)
    player = await world.join(CAMILLE)
    await foundry.expect_bar(world.gm, guard, (53, 53))
    assert (await world.character_of(guard)).hidden

    await world.update(hero, {"x": 11 * CELL, "y": 5 * CELL})
    await foundry.expect_bar(player, guard, (4, 4))
    await world.update(hero, {"x": 6 * CELL, "y": 2 * CELL})
    await expect(foundry.shape(player, guard)).to_have_count(0)
    assert not (await world.character_of(guard)).hidden


async def test_another_level_is_out_of_sight_and_out_of_a_blast(world, table):
    gm = world.gm
    await gm.evaluate(
        """([scene, ids]) => void game.scenes.get(scene).createEmbeddedDocuments(
            "Level", ids.map((_id) => ({ _id })), { keepId: true })""",
        [STREET, [GROUND, ATTIC]],
    )
    await world.add_npc(GUARD)
    player = await world.join(CAMILLE)
    hero = await world.place(HERO, 6, 2)
    below, above = await world.place(GUARD, 9, 5), await world.place(GUARD, 10, 5, level=ATTIC)
    await foundry.expect_bar(player, below, (4, 4))
    assert (await world.character_of(above)).hidden

    await foundry.shape(gm, hero).click()
    await gm.locator("nb-actions select[name=action]").select_option("explosion")
    await gm.locator("#board").click(position={"x": 10 * CELL, "y": 4.5 * CELL})
    await gm.locator("input[name=radius]").fill("3")
    await expect(gm.locator(".drawing")).to_have_css("width", f"{4 * CELL}px")
    await world.update(f"Scene.{STREET}", {"grid.distance": 2, "grid.units": "yd"})
    await gm.locator("input[name=radius]").fill("2.7")
    await expect(gm.locator(".drawing")).to_have_css("width", f"{3 * CELL}px")
    await world.update(f"Scene.{STREET}", {"grid.units": "pas"})
    await gm.locator("input[name=radius]").fill("3")
    await expect(gm.locator("nb-action-panel .warning")).to_contain_text("2 pas")
    await gm.locator("[data-confirm]").click()
    await expect(foundry.messages(gm)).to_have_count(1)
    (result,) = (await table.catch_up()).log[-1].results
    assert result.target.id == (await world.character_of(below)).id
    await expect(gm.locator(".drawing")).to_have_count(0)


async def test_t_targets_after_a_click_on_the_crosshair_of_the_hud(world):
    await world.add_npc(GUARD)
    hero, guard = await world.place(HERO, 6, 2), await world.place(GUARD, 9, 5)
    await foundry.expect_bar(world.gm, guard, (53, 53))
    await (await foundry.open_hud(world.gm, hero)).locator("button.nocturne").click()
    await foundry.target(world.gm, guard)
    await expect(foundry.shape(world.gm, guard)).to_contain_class("targeted")


async def test_several_controlled_tokens_attack_together(world):
    await world.add_npc(GUARD)
    await world.place(HERO, 6, 2)
    for column in (9, 11):
        guard = await world.place(GUARD, column, 5)
        await foundry.expect_bar(world.gm, guard, (53, 53))
        await foundry.shape(world.gm, guard).click(modifiers=["Shift"])
    await expect(world.gm.locator("nb-group-actions")).to_contain_text("2")


async def test_cards_keep_their_look_in_a_detached_chat(world, table):
    await table.send("roll", expression="1d20", dice={"roll": [11]})
    paper = "(card) => getComputedStyle(card).backgroundColor"
    colour = await foundry.messages(world.gm).locator("article").evaluate(paper)
    async with world.gm.expect_popup() as opening:
        await world.gm.evaluate(DETACH)
    detached = await opening.value
    await expect(detached.locator("nb-card article")).to_have_css("background-color", colour)

    await table.send("roll", expression="1d20", dice={"roll": [17]})
    await expect(detached.locator("nb-card article").nth(1)).to_contain_text("17")
    await expect(detached.locator("nb-card article").nth(1)).to_have_css("background-color", colour)


async def test_a_portrait_crosses_a_slow_line_and_the_player_stays_seated(world):
    player = await world.join(CAMILLE)
    await world.give(HERO, CAMILLE)
    await expect(player.locator("nb-panel [data-tab=sheet]")).to_have_attribute(
        "aria-selected", "true"
    )
    world.server.query_length = 50_000
    picture = io.BytesIO()
    Image.frombytes("RGB", (256, 256), random.Random(1).randbytes(3 << 16)).save(picture, "PNG")
    sheet = player.locator("nb-panel nb-sheet")
    upload = {"name": "odile.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    await sheet.get_by_role("button", name="Changer le portrait").click()
    await sheet.locator("[name=portrait]").set_input_files(upload)
    await expect(sheet.locator("img.portrait").first).to_have_js_property("naturalWidth", 256)


async def test_a_monsters_own_attack_is_beside_its_hud(world, table):
    await world.add_npc(GUARD)
    guard = await world.place(GUARD, 9, 5)
    await foundry.expect_bar(world.gm, guard, (53, 53))
    values = {"own_weapons": [{"name": "Griffes"}, {"name": "Crocs"}]}
    await table.send(
        "edit_character", character=(await world.character_of(guard)).id, values=values
    )
    await (await foundry.open_hud(world.gm, guard)).get_by_role("button", name="Crocs").click()
    await expect(world.gm.locator("nb-actions [name=weapon] :checked")).to_have_text("Crocs")
