from playwright.async_api import expect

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
    await expect(hers.locator("[data-defence] b")).to_have_text(
        ["Esquiver 40 %", "Parer 70 %", "Encaisser"]
    )
    await expect(hers).not_to_contain_text("Touche")
    await expect(waiting.locator("[data-defence=none]")).to_contain_text("40 %")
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
