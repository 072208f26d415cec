from playwright.async_api import expect

from tests.browser.tools import NARROW, assert_usable, button, tool


async def test_time_passes_only_after_a_look_at_what_it_does(empty):
    anne, paul = await empty.create("Anne"), await empty.create("Paul")
    await empty.send("set_gauge", character=anne, gauge="life", value=-1)
    await empty.send("set_gauge", character=paul, gauge="fatigue", value=3)
    # In this zone, 2 h 30 on 28 March 2021 never came.
    gm = await empty.gm(timezone_id="Europe/Paris", **NARROW)
    player = await empty.player("Paul", locale="en-US")
    clock, theirs = await tool(gm, "time", "nb-clock"), player.locator("header nb-date")
    await expect(clock.locator("time")).to_have_text("lundi 12 avril 1943 08 h 00")
    await expect(theirs.locator("time")).to_contain_text("12 April 1943 08:00")
    await expect(player.locator("[data-tab=time]")).to_have_count(0)

    await button(clock, "5 minutes").click()
    await expect(clock.get_by_role("group", name="Anne")).to_contain_text("Vie −1 → −2")
    await expect(clock.get_by_role("alert")).to_have_count(0)
    await empty.send("set_gauge", character=anne, gauge="life", value=-3)
    await expect(clock.get_by_role("alert")).to_have_text("Anne va mourir.")

    await button(clock, "1 nuit").click()
    await expect(button(clock, "Laisser passer")).to_have_text("Laisser passer 8 heures : 1 décès")
    await expect(clock.get_by_role("group", name="Paul")).to_contain_text("Fatigue 3 → 8")
    await assert_usable(gm)
    assert (await empty.catch_up()).clock == "1943-04-12T08:00"
    await clock.get_by_role("group", name="Anne").get_by_label("Soins").check()
    await expect(clock.get_by_role("alert")).to_have_count(0)
    await button(clock, "Laisser passer").dblclick()
    await expect(theirs.locator("time")).to_contain_text("12 April 1943 16:00")
    assert (await empty.gauges("Anne"))["life"] == -3
    assert (await empty.gauges("Paul"))["fatigue"] == 8

    await button(clock, "Autre").click()
    await clock.locator("[name=count]").fill("9999")
    await clock.locator("[name=unit]").select_option("week")
    await expect(clock.get_by_role("alert")).to_be_visible()
    await expect(button(clock, "Laisser passer")).to_be_disabled()
    await clock.locator("[name=count]").fill("trois")
    await expect(button(clock, "Laisser passer")).to_have_count(0)
    await clock.locator("[name=count]").fill("3,5")
    await clock.locator("[name=unit]").select_option("day")
    await expect(clock.locator(".until")).to_contain_text("vendredi 16 avril 1943")
    await clock.get_by_role("group", name="Pour tout le monde").get_by_label("Soins").check()
    await expect(clock.get_by_role("group", name="Anne")).to_contain_text("Vie −3 → 3")
    await button(clock, "Laisser passer").click()
    await expect(clock.locator("time")).to_have_text("vendredi 16 avril 1943 04 h 00")

    await button(clock, "Corriger la date").click()
    await clock.locator("[name=date]").fill("2021-03-28T02:30")
    await clock.locator("[name=date]").press("Enter")
    await expect(clock.locator("time")).to_have_text("dimanche 28 mars 2021 02 h 30")
    assert (await empty.gauges("Anne"))["life"] == 3
