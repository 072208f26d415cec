from playwright.async_api import expect

from bridge.client import connect
from bridge.protocol.cards import ActionCard
from tests.browser.board import select_box
from tests.browser.surface import more_options
from tests.browser.tables import request
from tests.browser.tools import assert_usable, button, type_dice


async def test_a_player_defends_in_one_click_and_the_gm_can_roll_for_them(empty):
    await empty.create("Anne", resistance=20, courage=20, skills=[{"name": "Parade", "level": 3}])
    guard = await empty.create("Garde", "npc", at=(3, 3))
    settings = {"players_defend": True, "players_type_dice": True}
    await empty.send("edit_settings", page="table", values=settings)
    gm, anne = await empty.gm(), await empty.player("Anne", phone=True)
    waiting, hers = gm.locator("nb-requests"), anne.locator("nb-requests")

    async def punch():
        dice = {"attack": [1], "damage": [1]}
        await empty.send("act", actor=guard, action="attack", targets=[empty.id("Anne")], dice=dice)

    async def rolled():
        await expect(waiting.locator("li")).to_have_count(0)
        return (await empty.catch_up()).log[-1].results[0]

    await punch()
    await expect(hers).to_contain_text("Anne contre Garde")
    await expect(hers.locator(".choice b")).to_have_text(
        ["Parer 70 %", "Esquiver 40 %", "Encaisser"]
    )
    await expect(hers).not_to_contain_text("Touche")
    await expect(button(waiting, "Encaisser")).to_contain_text("40 %")
    await expect(button(hers, "Encaisser")).to_be_in_viewport(ratio=1)
    await assert_usable(gm)
    await hers.get_by_label("Dés réels").check()
    await button(hers, "Parer").click()
    await type_dice(anne, dodge=[1])
    assert (await rolled()).verdict.id == "dodged"

    await punch()
    await button(waiting, "Encaisser").click()
    assert (await rolled()).lines[0].id == "soak"
    await expect(hers.locator("li")).to_have_count(0)


async def test_an_assault_asks_whoever_it_may_hit_and_lapses_with_the_fight(empty):
    await empty.create("Anne", at=(4.5, 3.5))
    await empty.create("Paul", at=(2.5, 3.5))
    for row in range(3):
        await empty.create(f"Garde {row + 1}", "npc", at=(6.5, 2.5 + row))
    await empty.send("edit_settings", page="table", values={"players_defend": True})
    gm, anne = await empty.gm(), await empty.player("Anne", phone=True)
    paul = await empty.player("Paul", name="Dominique")
    await empty.send("start_fight")
    bar = gm.locator("nb-group-actions")

    await expect(gm.locator("nb-turn-bar")).to_contain_text("Round 1")
    await select_box(gm, (5.9, 1.9), (7.1, 5.1))
    await expect(bar.locator(".odds li")).to_contain_text(["Anne", "Paul"])
    await button(bar, "Attaquer ensemble").click()
    await expect(anne.locator("nb-question")).to_contain_text("Anne contre Garde × 3")
    await expect(paul.locator("nb-question")).to_contain_text("Paul contre Garde × 2")
    await anne.reload()
    await expect(anne.locator("nb-question")).to_have_count(1)

    await empty.send("end_fight")
    await expect(paul.locator("nb-toasts")).to_contain_text("n’a plus lieu", ignore_case=True)
    for page in (gm, anne, paul):
        await expect(page.locator("nb-question")).to_have_count(0)


async def test_the_other_side_of_an_opposed_test_declines_or_chooses_its_own_test(empty):
    anne, paul = await empty.create("Anne"), await empty.create("Paul", courage=17)
    question = (await empty.player("Paul", phone=True)).locator("nb-question")

    async with connect(await empty.invite("Anne", name="Dominique")) as hers:
        opposed = {"actor": anne, "action": "opposed", "targets": [paul]}
        await hers.send(request("act", **opposed))
        await button(question, "Refuser").click()
        await expect(question).to_have_count(0)
        assert not any(isinstance(each, ActionCard) for each in (await empty.catch_up()).log)

        await hers.send(request("act", **opposed))
        courage = await question.get_by_role("option", name="Courage").get_attribute("value")
        await question.locator("[name=against]").select_option(courage)
        await button(question, "Lancer").click()
    await expect(question).to_have_count(0)
    assert (await empty.catch_up()).log[-1].results[0].lines[0].score == 17


async def test_a_groups_real_dice_are_typed_in_one_dialog(empty):
    await empty.create("Anne", at=(4.5, 3.5))
    for row in range(2):
        await empty.create(f"Garde {row + 1}", "npc", at=(6.5, 2.5 + row))
    gm = await empty.gm()
    bar, prompt = gm.locator("nb-group-actions"), gm.locator("nb-dice-prompt")

    await select_box(gm, (5.9, 1.9), (7.1, 4.1))
    await more_options(bar)
    await bar.get_by_label("Dés réels").check()
    await button(bar, "Attaquer ensemble").click()
    await expect(prompt.locator("legend")).to_have_text(["Garde 1", "Garde 2"])
    await type_dice(gm, attack=[9, 10])

    await expect(gm.locator("nb-log nb-card").last).to_contain_text("2 attaques")
    acts = (await empty.catch_up()).log[-1].acts
    assert [act.lines[0].dice[0].face for act in acts] == [9, 10]
