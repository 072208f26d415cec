"""Attacking by clicks: options, odds, areas and real dice."""

from playwright.async_api import expect

from bridge.protocol.cards import ActionCard
from tests.browser.board import attack, click_crosshair, crosshair, disc
from tests.browser.surface import cards, more_options, option, percent, show_tab, type_dice


async def duel(table):
    """Anna hits half the time with her fists; nothing fells the others."""
    await table.create("Anna", at=(4.5, 3.5), dexterity=5, resistance=20, strength=20)
    for name, x, kind in (("Bruno", 8.5, "npc"), ("Carl", 10.5, "npc"), ("Dora", 14.5, "pc")):
        await table.create(name, kind, at=(x, 3.5), strength=20, resistance=20, courage=20)
    await table.send("edit_settings", page="rules", values={"knockout": "off"})


async def test_odds_follow_the_options_and_only_the_weapon_is_remembered(empty):
    await duel(empty)
    gm = await empty.gm()
    bar = gm.locator("nb-actions")
    lands = bar.locator("[data-chance]").first

    await disc(gm, "Anna").click()
    await expect(bar).to_contain_text("Cliquez sur le viseur")
    await option(bar, "no_defence").check()
    await disc(gm, "Bruno").hover()
    await expect(lands).to_contain_text(percent(50))
    await option(bar, "weapon").select_option("handgun")
    await expect(lands).to_contain_text(percent(80))
    await option(bar, "modifier").fill("-7")
    await expect(lands).to_contain_text(percent(10))
    await expect(bar.locator(".chart rect")).to_have_count(10)

    await crosshair(gm, "Bruno").dblclick()
    await expect(cards(gm)).to_contain_text(["Arme de poing"])
    await expect(cards(gm).locator("[data-line]").first).to_contain_text("sous 1")
    await expect(bar).to_contain_text("Cliquez sur un attaquant")

    await disc(gm, "Carl").click()
    await expect(bar.locator(".name")).to_have_text("Carl")
    await gm.keyboard.press("Escape")
    await disc(gm, "Anna").click()
    await expect(option(bar, "weapon")).to_have_value("handgun")
    await expect(option(bar, "modifier")).to_have_value("0")
    await expect(option(bar, "no_defence")).not_to_be_checked()
    log = (await empty.catch_up()).log
    assert [card.action for card in log if isinstance(card, ActionCard)] == ["attack"]


async def test_a_player_stays_ready_but_never_shoots_a_friend_by_a_stray_click(empty):
    await duel(empty)
    player = await empty.player("Anna")
    await show_tab(player, "log")
    bar = player.locator("nb-actions")

    await disc(player, "Anna").click()
    await disc(player, "Bruno").hover()
    await expect(bar).to_contain_text("secret du MJ")
    await expect(bar.locator("[name=cover], [name=real-dice]")).to_have_count(0)
    await crosshair(player, "Bruno").dblclick()
    await crosshair(player, "Carl").click()
    await expect(cards(player)).to_contain_text(["Bruno", "Carl"])

    await disc(player, "Dora").click()
    await expect(bar.locator(".aim > b")).to_have_text("Dora")
    assert (
        sum(getattr(card, "action", None) == "attack" for card in (await empty.catch_up()).log) == 2
    )
    await expect(crosshair(player, "Dora")).to_have_count(0)
    await bar.locator("[data-aim]").click()
    await disc(player, "Dora").click()
    await expect(cards(player)).to_contain_text(["Bruno", "Carl", "Dora"])


async def test_a_blast_proposes_those_within_its_radius(empty):
    await duel(empty)
    gm = await empty.gm()
    bar = gm.locator("nb-actions")
    victims = bar.locator(".victims b")

    await disc(gm, "Anna").click()
    await option(bar, "weapon").select_option("explosive")
    await expect(option(bar, "action")).to_have_value("explosion")
    await disc(gm, "Bruno").click()
    await expect(victims).to_have_count(2)
    await option(bar, "radius").fill("6")
    await expect(victims).to_have_count(3)
    await bar.get_by_role("button", name="Retirer Anna").click()
    await option(bar, "target").select_option(label="Dora")
    await option(bar, "radius").fill("5.5")
    await expect(bar.locator(".victims li").last).to_contain_text("%")
    await bar.locator("[data-confirm]").click()

    await expect(cards(gm)).to_have_count(1)
    blast = (await empty.catch_up()).log[-1]
    assert sorted(result.target.name for result in blast.results) == ["Bruno", "Carl", "Dora"]


async def test_real_dice_kill_and_the_gm_spares_from_the_card(empty):
    await empty.create("Anna", at=(4.5, 3.5), weapon="rifle")
    await empty.create("Bruno", "npc", at=(8.5, 3.5))
    gm = await empty.gm()
    bar = gm.locator("nb-actions")

    await disc(gm, "Anna").click()
    await more_options(bar)
    await option(bar, "real-dice").check()
    await click_crosshair(gm, "Bruno")
    await expect(gm.locator("nb-dice-prompt dialog")).to_be_visible()
    await gm.keyboard.press("Escape")

    await attack(gm, "Anna", "Bruno")
    await type_dice(gm, attack=[1], dodge=[10], damage=[10, 9, 8], soak=[10])
    await expect(cards(gm)).to_contain_text(["27 dégâts"])
    faces = await cards(gm).locator(".die").evaluate_all("(all) => all.map((d) => +d.dataset.face)")
    assert sorted(faces) == [1, 8, 9, 10, 10, 10]
    await expect(cards(gm).locator(".result")).to_contain_text("Sans vie")

    await cards(gm).get_by_role("button", name="Épargner").click()
    await expect(cards(gm).first.locator("[data-prompt]")).to_have_count(0)
    await empty.catch_up()
    assert not empty.character("Bruno").dead
