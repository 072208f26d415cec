import math

from playwright.async_api import expect

from tests.browser.axe import violations
from tests.browser.board import click_crosshair, disc, select_box, spot, token
from tests.browser.tools import assert_usable, button, entry, tool

HEROES = ("Moira", "Duncan", "Ailsa")
COUNT_INPUTS = """() => {
    window.inputs = 0;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => inputs++, true);
}"""


async def zombies(table, count):
    """Columns of three, to the east of the heroes."""
    made = await table.send(
        "create_character", name="Zombie", kind="npc", template="zombie", count=count
    )
    for index, id_ in enumerate(made.created):
        await table.send("place_token", character=id_, x=9.5 + index // 3, y=3.5 + index % 3)


async def test_a_round_against_twelve_zombies_takes_eight_inputs_and_one_screen(new_table):
    table = await new_table("clans")
    # The heroes always play first and in this order, and outlast the round.
    for row, name in enumerate(HEROES):
        await table.create(name, at=(7.5, 3.5 + row), physique=10, perception=70 - 20 * row)
    await zombies(table, 12)
    gm = await table.gm(viewport={"width": 1366, "height": 768})
    turns, turn_bar = await tool(gm, "fight", "nb-turns"), gm.locator("nb-turn-bar")
    await turns.get_by_label("Une seule initiative").check()
    await button(turns, "Commencer le combat").click()
    await expect(turns.locator("[data-turn] .name")).to_have_text([*HEROES, "Zombie × 12"])
    await assert_usable(gm)
    await tool(gm, "log", "nb-log")
    cards = gm.locator("nb-log nb-card")
    await gm.evaluate(COUNT_INPUTS)

    for number, name in enumerate(HEROES, 1):
        await expect(turn_bar).to_contain_text(name)
        await click_crosshair(gm, f"Zombie {number}")
        await expect(cards.locator("[data-action=attack]")).to_have_count(number)
        await gm.keyboard.press("n")
    bar = gm.locator("nb-group-actions")
    await expect(turn_bar).to_contain_text("Zombie × 12")
    await expect(bar.locator(".odds li")).to_contain_text([f"{n} · 4 attaques" for n in HEROES])
    await expect(bar.locator(".odds li").first).to_contain_text("%")
    await button(bar, "Attaquer ensemble").click()
    await expect(cards.last).to_contain_text("12 attaques")
    await gm.keyboard.press("n")
    await expect(turn_bar).to_contain_text("Round 2")

    assert await gm.evaluate("inputs") == 8
    await expect(cards.locator("[data-action=attack]").first).to_be_in_viewport()
    await expect(token(gm, "Zombie 12").locator("img")).to_have_js_property("complete", True)
    await expect(token(gm, "Zombie 12").locator(".copy")).to_have_attribute("data-text", "12")
    await cards.get_by_text("Détail des 12 jets").click()
    await expect(cards.locator(".act .die").first).to_be_visible()


async def test_npcs_selected_by_a_box_or_in_a_list_act_together(new_table):
    table = await new_table("clans")
    await table.create("Moira", at=(8.5, 3.5), physique=30)
    await zombies(table, 6)
    gm = await table.gm()
    bar, last = gm.locator("nb-group-actions"), gm.locator("nb-log nb-card").last

    await select_box(gm, (7, 2), (10.9, 4.9))
    await expect(bar.locator(".name")).to_have_text("Zombie × 4")
    await disc(gm, "Zombie 6").click(modifiers=["Shift"])
    await bar.locator("[name=action]").select_option(label="Perception")
    await expect(bar.locator(".odds")).to_contain_text("%")
    assert await violations(gm) == []
    await button(bar, "Lancer les 5 jets").click()
    await expect(last).to_contain_text("× 5")

    await button(bar, "Annuler").click()
    await tool(gm, "characters", "nb-roster")
    for name in ("Zombie 2", "Zombie 3"):
        await entry(gm, name).locator(".pick").click(modifiers=["Shift"])
    await expect(disc(gm, "Zombie 3")).to_have_attribute("aria-pressed", "true")
    await bar.locator("[name=modifier]").fill("3")
    await click_crosshair(gm, "Moira")
    await expect(last).to_contain_text("2 attaques")
    acts = (await table.catch_up()).log[-1].acts
    assert [act.actor.name for act in acts] == ["Zombie 2", "Zombie 3"]
    assert [act.results[0].lines[0].total for act in acts] == [12, 12]


async def test_a_blast_aimed_at_the_ground_is_drawn_and_finds_the_hidden(empty):
    await empty.create("Anna", at=(3.5, 3.5), weapon="explosive")
    await empty.create("Bruno", "npc", at=(12.5, 4.5))
    lurker = await empty.create("Carl", "npc")
    await empty.send("place_token", character=lurker, x=13.5, y=6.5, hidden=True)
    anna = await empty.player("Anna")
    bar, circle = anna.locator("nb-actions"), anna.locator("nb-board .blast")

    await button(bar, "Attaquer").click()
    await anna.mouse.click(*await spot(anna, 6, 9))
    await expect(bar.locator("[data-confirm]")).to_be_enabled()
    await bar.locator("[name=radius]").fill("4.5")
    await anna.mouse.click(*await spot(anna, 12, 6))
    await expect(bar.locator(".victims b")).to_have_text(["Bruno"])
    box = await circle.bounding_box()
    assert math.dist((box["x"], box["y"]), await spot(anna, 9, 3)) < 3
    await bar.locator("[data-confirm]").click()

    await expect(anna.locator("nb-card [data-action=explosion]").first).to_be_attached()
    await expect(circle).to_have_count(0)
    blast = (await empty.catch_up()).log[-1]
    assert [result.target.name for result in blast.results] == ["Bruno", "Carl"]
