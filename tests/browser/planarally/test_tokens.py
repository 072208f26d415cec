"""Tokens, bars and chat: on the stand-in, and in a real PlanarAlly."""

import asyncio

from playwright.async_api import expect

from tests.browser.contract.checks import (
    BANDS,
    GUARD,
    GUARD_LIFE,
    HERO,
    HERO_LIFE,
    expect_life,
    figures,
    set_life,
)
from tests.browser.visitors import OUTAGE

GAUGES = 4
FULL = (GUARD_LIFE, GUARD_LIFE)


async def test_a_pasted_npc_is_a_copy_and_a_restored_one_is_itself(campaign):
    table, gm, player = campaign.table, campaign.gm_tab, campaign.player_tab
    await set_life(table, GUARD, 29)
    await gm.expect_life(campaign.guard, (29, GUARD_LIFE))

    copy = await gm.paste(campaign.guard)
    await campaign.expect_names(HERO, GUARD, f"{GUARD} 2")
    await gm.expect_life(copy, FULL)
    await set_life(table, f"{GUARD} 2", 41)
    await gm.expect_life(copy, (41, GUARD_LIFE))
    await gm.expect_life(campaign.guard, (29, GUARD_LIFE))
    assert len(await gm.trackers(copy)) == GAUGES + 1

    await gm.remove(copy)
    await campaign.expect_known(f"{GUARD} 2", False)
    restored = await gm.take_back_deletion()
    await campaign.expect_known(f"{GUARD} 2", True)
    await set_life(table, f"{GUARD} 2", 37)
    await gm.expect_life(restored, (37, GUARD_LIFE))

    twin = await gm.paste(campaign.hero)
    await set_life(table, HERO, 6)
    await player.expect_life(twin, (6, HERO_LIFE))
    await campaign.expect_names(HERO, GUARD, f"{GUARD} 2")
    assert not figures(await campaign.written_for_player()) & {29, 37, 41, GUARD_LIFE}


async def test_the_gm_gives_a_token_a_fresh_npc_then_another_then_none(campaign):
    table, gm, player = campaign.table, campaign.gm_tab, campaign.player_tab
    token = await gm.new_token(9.5, 3.5)
    await gm.give(token, copy_of="Gendarme")
    await campaign.expect_names(HERO, GUARD, "Gendarme")
    await player.expect_life(token, (BANDS, BANDS))

    await gm.give(token, copy_of=GUARD, entry="Changer de personnage…")
    await gm.expect_life(token, FULL)
    await campaign.expect_names(HERO, GUARD, "Gendarme", f"{GUARD} 2")
    await set_life(table, f"{GUARD} 2", 0)
    await expect_life(campaign, campaign.player, token, (0, BANDS), down=True)

    await player.click(token, "right")
    await expect(player.menu_entries().filter(has_text=f"{HERO} attaque")).to_have_count(1)
    await expect(player.menu_entries().filter(has_text="personnage…")).to_have_count(0)
    await expect(player.menu_entries().filter(has_text="Ouvrir la fiche")).to_have_count(0)

    await gm.menu(token, "Changer de personnage…")
    await gm.window.locator("[data-unlink]").click()
    await player.expect_life(token, None)
    assert await gm.trackers(token) == []
    await campaign.expect_names(HERO, GUARD, "Gendarme", f"{GUARD} 2")


async def test_an_edited_bar_is_a_command_that_tells_players_no_figure(campaign):
    table, gm, player = campaign.table, campaign.gm_tab, campaign.player_tab
    await gm.edit_bar(campaign.guard, 29)
    await gm.expect_life(campaign.guard, (29, GUARD_LIFE))
    await player.expect_life(campaign.guard, (2, BANDS))
    assert (await table.gauges(GUARD))["life"] == 29
    assert not figures(await campaign.written_for_player()) & {29, GUARD_LIFE}

    await table.send("undo", entry=table.view.log[-1].id)
    await gm.expect_life(campaign.guard, FULL)
    await player.expect_life(campaign.guard, (BANDS, BANDS))

    await gm.edit_bar(campaign.guard, 1, name="Indemne")
    await expect(gm.window.locator("nb-toasts")).to_contain_text("tient cette barre")
    await gm.expect_life(campaign.guard, FULL)

    await table.send("edit_character", character=table.id(GUARD), open=True)
    await player.expect_life(campaign.guard, FULL)
    await table.send("edit_character", character=table.id(GUARD), open=False)
    await player.expect_life(campaign.guard, (BANDS, BANDS))
    assert len(await player.trackers(campaign.guard)) == 1


async def test_two_gm_tabs_write_once_and_a_returning_gm_catches_up(campaign, bridge, visitors):
    table, first, player = campaign.table, campaign.gm_tab, campaign.player_tab
    second = await campaign.open_gm_tab()
    await second.seated()

    async def roll(face):
        await table.send("roll", expression="1d20", dice={"roll": [face]})

    await roll(11)
    await set_life(table, GUARD, 29)
    for tab in (first, second):
        await tab.expect_life(campaign.guard, (29, GUARD_LIFE))
    copy = await second.paste(campaign.guard)
    await second.expect_life(copy, FULL)
    await campaign.expect_names(HERO, GUARD, f"{GUARD} 2")

    visitors.tolerate(OUTAGE)
    bridge.kill()
    await expect(first.window.locator("nb-status")).to_contain_text("Le pont ne répond pas")
    await first.expect_life(campaign.guard, (2, BANDS))
    bridge.start()
    for tab, sockets in ((first, 2), (second, 2), (player, 1)):
        await tab.seated()
        await tab.expect_sockets(sockets)

    # The writing tab closes just as something happens.
    await asyncio.gather(first.page.close(), roll(12))
    await set_life(table, GUARD, 1)
    await player.expect_life(campaign.guard, (1, BANDS))
    assert [figures(each) & {11, 12} for each in await player.expect_chat(2)] == [{11}, {12}]

    await second.page.close()
    await set_life(table, HERO, 0)
    await set_life(table, GUARD, 0)
    back = await campaign.open_gm_tab()
    for token, life in ((campaign.hero, HERO_LIFE), (campaign.guard, GUARD_LIFE)):
        await back.expect_life(token, (0, life))
        await player.expect_cross(token, True)
    assert len(await back.trackers(campaign.hero)) == GAUGES
    assert len(await player.chat()) == 2


async def test_the_tab_that_takes_over_posts_what_the_last_one_did_not(campaign):
    table, first, player = campaign.table, campaign.gm_tab, campaign.player_tab
    await (await campaign.open_gm_tab()).seated()
    await table.send("roll", expression="1d20", dice={"roll": [11]})
    await player.expect_chat(1)
    # Still connected, and doing nothing, as when its computer has just fallen asleep.
    await first.page.evaluate("() => { systems.chat.addMessage = () => { window.tried = 1 } }")
    await table.send("roll", expression="1d20", dice={"roll": [12]})
    await first.page.wait_for_function("window.tried")
    await first.page.close()
    assert [figures(each) & {11, 12} for each in await player.expect_chat(2)] == [{11}, {12}]


async def test_the_chat_gets_public_rolls_as_plain_text(campaign):
    table, player = campaign.table, campaign.player_tab
    name = "http://a.invalid/x ![x](//a.invalid/y) *b* <i>c</i> www.a.invalid &amp;"
    actor = await table.create(name)
    secret = await table.send("roll", expression="1d20", dice={"roll": [17]}, secrecy="blind")
    public = await table.send("roll", expression="1d6+1", actor=actor, dice={"roll": [4]})
    (said,) = await player.expect_chat(1)
    assert name in said
    await expect(player.page.locator("#chat .message :is(a, img, i, em)")).to_have_count(0)
    assert '["http' not in "".join(player.heard), "the server would fetch that part"

    await table.send("undo", entry=public.entry)
    assert "Annulé" in (await player.expect_chat(2))[-1]
    await table.send("reveal", entry=secret.entry)
    assert 17 in figures((await player.expect_chat(3))[-1])


async def test_a_busy_page_keeps_the_attacker_that_was_clicked_before_the_right_click(campaign):
    gm = campaign.gm_tab
    clicks = [[*await gm.spot(campaign.hero), 0], [*await gm.spot(campaign.guard), 2]]
    # In one task, as when a browser serves the clicks that have queued up before any timer.
    await gm.page.evaluate(
        """async (clicks) => {
            for (const [clientX, clientY, button] of clicks) {
                const target = document.elementFromPoint(clientX, clientY);
                for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup"]) {
                    const init = { clientX, clientY, button, bubbles: true };
                    target.dispatchEvent(new PointerEvent(type, init));
                    // PlanarAlly's handlers go on in microtasks, which run between real events.
                    for (let turn = 0; turn < 100; turn++) await null;
                }
            }
        }""",
        clicks,
    )
    await expect(gm.window.locator("nb-actions")).to_contain_text(HERO)


async def test_a_monsters_own_attack_is_in_its_targets_menu(campaign):
    table, gm = campaign.table, campaign.gm_tab
    await table.edit(GUARD, own_weapons=[{"name": "Griffes"}, {"name": "Crocs"}])
    await gm.click(campaign.guard)
    await expect(gm.window.locator("nb-actions")).to_contain_text("Griffes")
    await gm.menu(campaign.hero, "Crocs")
    await expect(gm.window.locator("nb-card").last).to_contain_text("Crocs")
