"""The Host contract: what a group can count on, whichever tabletop it plays in.

To hold an adapter to it, write a `Tabletop` for its stand-in, then:

    class TestMyTabletop(HostContract):
        @pytest.fixture
        async def tabletop(self, table, visitors):
            return ...  # its GM on `table.link`, its player with the character `table.id(HERO)`
"""

import asyncio
import re
import time

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.browser.surface import show_tab
from tests.browser.tools import button, tool
from tests.browser.visitors import OUTAGE, PATIENCE_MS

HERO, GUARD, LURKER = "Odile Garnier", "Sentinelle", "Tireur embusqué"
HERO_LIFE, GUARD_LIFE = 11, 53
BANDS = 4
SURE_HIT = {"action": "attack", "dice": {"attack": [1]}, "options": {"no_defence": True}}
FELLING = SURE_HIT | {
    "options": {"no_defence": True, "weapon": "rifle"},
    "dice": {"attack": [1], "damage": [10, 9, 8], "soak": [10]},
}


async def eventually(read, expected):
    """A stand-in has no event to wait on, so this asks until the answer is right."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while (found := await read()) != expected and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    assert found == expected


async def expect_life(tabletop, page, token, life, *, down=False):
    async def read():
        shown = await tabletop.shown(page, token)
        return shown and (shown.bars[:1], shown.down)

    await eventually(read, life and ((life,), down))


async def expect_place(table, name, place):
    async def read():
        await table.catch_up()
        token = table.token(name)
        return token and (token.x, token.y, token.hidden)

    await eventually(read, place)


async def expect_known(table, name, known):
    """Whether the bridge lets players know of this character."""

    async def read():
        await table.catch_up()
        return not table.character(name).hidden

    await eventually(read, known)


async def expect_announcements(tabletop, page, count):
    async def read():
        return len(await tabletop.announcements(page))

    await eventually(read, count)


def figures(text):
    """The whole numbers that stand alone: not a piece of an id, a decimal or a time."""
    return {int(each) for each in re.findall(r"(?<![\w.-])(?<!\d:)\d+(?![\w-]|[.:]\d)", text)}


async def set_life(table, name, value):
    return await table.send("set_gauge", character=table.id(name), gauge="life", value=value)


class HostContract:
    @pytest.fixture
    async def table(self, empty):
        await empty.create(HERO, resistance=5, intelligence=6)
        await empty.create(GUARD, "npc", resistance=26, intelligence=27)
        await empty.create(LURKER, "npc")
        return empty

    @pytest.fixture
    async def hero(self, table, tabletop):
        token = await tabletop.place(table.id(HERO), 2.5, 3.5)
        await expect_life(tabletop, tabletop.gm, token, (HERO_LIFE, HERO_LIFE))
        return token

    @pytest.fixture
    async def guard(self, table, tabletop):
        token = await tabletop.place(table.id(GUARD), 5.5, 3.5)
        await expect_life(tabletop, tabletop.gm, token, (GUARD_LIFE, GUARD_LIFE))
        return token

    async def test_a_token_follows_its_character_and_the_bridge_its_token(
        self, table, tabletop, hero
    ):
        pages = tabletop.gm, tabletop.player
        await expect_place(table, HERO, (2.5, 3.5, False))
        await tabletop.move(hero, 4.5, 1.5)
        await expect_place(table, HERO, (4.5, 1.5, False))

        await set_life(table, HERO, 7)
        for page in pages:
            await expect_life(tabletop, page, hero, (7, HERO_LIFE))
        fall = await set_life(table, HERO, 0)
        for page in pages:
            await expect_life(tabletop, page, hero, (0, HERO_LIFE), down=True)
        await table.send("undo", entry=fall.entry)
        for page in pages:
            await expect_life(tabletop, page, hero, (7, HERO_LIFE))

        logged = len(table.view.log)
        if tabletop.edits_bars:
            await tabletop.edit_bar(hero, 4)
            await expect_life(tabletop, tabletop.player, hero, (4, HERO_LIFE))
            assert (await table.gauges(HERO))["life"] == 4

        await tabletop.remove(hero)
        await expect_place(table, HERO, None)
        assert not table.character(HERO).archived
        assert len(table.view.log) == logged + tabletop.edits_bars, "a write came back as an edit"

    async def test_a_signed_figure_in_a_bar_adjusts_the_gauge(self, table, tabletop, hero):
        if not tabletop.edits_bars:
            pytest.skip("Its gauges are typed in the sheet.")
        for text, life in [("−3", HERO_LIFE - 3), ("+2", HERO_LIFE - 1), ("=-1", -1), ("+3", 2)]:
            await tabletop.edit_bar(hero, text)
            await expect_life(tabletop, tabletop.gm, hero, (life, HERO_LIFE), down=life < 0)
        await tabletop.edit_bar(hero, "-1-2")
        await expect(tabletop.gm.get_by_text("Une jauge attend un nombre entier")).to_be_visible()
        assert (await table.gauges(HERO))["life"] == 2

    async def test_players_get_neither_an_npcs_figures_nor_a_hidden_token(
        self, table, tabletop, hero, guard
    ):
        gm, player = tabletop.gm, tabletop.player
        lurker = await tabletop.place(table.id(LURKER), 7.5, 1.5, hidden=True)
        await expect_place(table, LURKER, (7.5, 1.5, True))
        await expect_life(tabletop, gm, lurker, (8, 8))
        await set_life(table, GUARD, 29)
        await expect_life(tabletop, gm, guard, (29, GUARD_LIFE))
        await expect_life(tabletop, player, guard, (2, BANDS))
        assert len((await tabletop.shown(player, guard)).bars) == 1

        before = len(await tabletop.announcements(player))
        await table.send("act", actor=table.id(LURKER), targets=[table.id(HERO)], **SURE_HIT)
        await expect_announcements(tabletop, player, before + 1)
        assert await tabletop.shown(player, lurker) is None
        written = await tabletop.written_for_player()
        assert LURKER not in written
        assert not figures(written) & {29, GUARD_LIFE}

        await tabletop.hide(lurker, False)
        await expect_life(tabletop, player, lurker, (BANDS, BANDS))
        await tabletop.hide(lurker, True)
        await expect_life(tabletop, player, lurker, None)

    async def test_an_attack_from_the_map_is_resolved_and_announced_once(
        self, table, tabletop, hero, guard
    ):
        gm, player = tabletop.gm, tabletop.player
        before = len(await tabletop.announcements(player))
        logged = len((await table.catch_up()).log)
        await table.send("act", actor=table.id(HERO), action="reaction", secrecy="blind")
        await tabletop.attack(hero, guard)
        await expect_announcements(tabletop, player, before + 1)

        _, card = (await table.catch_up()).log[logged:]
        assert (card.actor.name, card.results[0].target.name) == (HERO, GUARD)
        assert GUARD in (await tabletop.announcements(player))[-1]
        life = (await table.gauges(GUARD))["life"]
        down = table.character(GUARD).down
        await expect_life(tabletop, gm, guard, (life, GUARD_LIFE), down=down)
        assert len(await tabletop.announcements(player)) == before + 1

    async def test_the_fallen_are_told_apart_on_the_map_and_in_the_chat(
        self, table, tabletop, hero, guard
    ):
        player = tabletop.player
        for life, word in ((-1, "À l’agonie"), (-40, "Sans vie")):
            await set_life(table, HERO, life)

            async def read(word=word):
                return word in await tabletop.conditions(player, hero)

            await eventually(read, True)

        await set_life(table, HERO, 1)
        before = len(await tabletop.announcements(player))
        await table.send("act", actor=table.id(GUARD), targets=[table.id(HERO)], **FELLING)
        await expect_announcements(tabletop, player, before + 1)
        said = (await tabletop.announcements(player))[-1]
        assert ("Sans vie" if table.character(HERO).dead else "À l’agonie") in said

    async def test_an_npc_in_the_fog_is_unknown_until_it_is_revealed_or_fights(
        self, table, tabletop, hero
    ):
        if not tabletop.has_fog:
            pytest.skip("It reports no fog: the bridge keeps it.")
        await tabletop.fog()
        guard = await tabletop.place(table.id(GUARD), 7.5, 6.5)
        await tabletop.place(table.id(LURKER), 8.5, 7.5)
        await expect_place(table, LURKER, (8.5, 7.5, True))
        await expect_life(tabletop, tabletop.gm, guard, (GUARD_LIFE, GUARD_LIFE))
        assert [table.character(each).hidden for each in (HERO, GUARD)] == [False, True]
        assert GUARD not in await tabletop.written_for_player()

        await tabletop.show_panel()
        await show_tab(tabletop.gm, "characters")
        await tabletop.gm.get_by_role("button", name=f"Faire connaître {GUARD}").click()
        await expect_known(table, GUARD, True)
        assert table.character(LURKER).hidden
        await table.send("start_fight", fighters=[{"character": table.id(LURKER)}])
        await expect_known(table, LURKER, True)

    async def test_a_note_for_all_is_read_as_text_and_a_private_one_is_not_written(
        self, table, tabletop, hero
    ):
        await table.send("post_note", text="Le traître est Paul", to=[])
        await table.send("post_note", text="<b>Minuit</b> *sonne*")
        await expect(tabletop.log(tabletop.player)).to_contain_text("<b>Minuit</b> *sonne*")
        assert "traître" not in await tabletop.written_for_player()

    async def test_a_true_name_is_never_written_and_a_document_opens_over_the_map(
        self, table, tabletop, hero, tmp_path
    ):
        gm, player = tabletop.gm, tabletop.player
        await table.send("edit_character", character=table.id(GUARD), public_name="Le portier")
        await tabletop.place(table.id(GUARD), 5.5, 3.5)
        await expect_place(table, GUARD, (5.5, 3.5, False))
        await table.send("start_fight", fighters=[{"character": table.id(GUARD)}])
        await table.send("post_note", text="Halte", actor=table.id(GUARD))
        await table.send("act", actor=table.id(GUARD), targets=[table.id(HERO)], **SURE_HIT)
        await expect(tabletop.log(player).get_by_text("Le portier").nth(1)).to_be_attached()
        assert GUARD not in await tabletop.written_for_player()

        await tabletop.show_panel()
        shelf = await tool(gm, "documents", "nb-documents")
        await button(shelf, "Nouveau document").click()
        await shelf.get_by_label("Titre").fill("Ausweis")
        Image.new("RGB", (400, 600), "tan").save(picture := tmp_path / "ausweis.png")
        await shelf.locator("input[type=file]").set_input_files(picture)
        await expect(shelf.get_by_alt_text("Image")).to_be_visible()
        await button(shelf, "Enregistrer").click()
        await expect(shelf.locator("nb-document-row")).to_contain_text("MJ seul")
        await table.send("show_document", document=(await table.catch_up()).documents[-1].id)
        large = player.get_by_role("dialog", name="Ausweis")
        await expect(large.locator("img")).to_have_js_property("naturalWidth", 400)
        await expect(large.locator(".body")).to_be_focused()
        await player.keyboard.press("Escape")
        await expect(large).to_be_hidden()

    async def test_harm_a_gift_a_question_and_help_reach_the_player(self, table, tabletop, hero):
        gm, player = tabletop.gm, tabletop.player
        before = len(await tabletop.announcements(player))
        await tabletop.choose(hero, "Dégâts ou soins…")
        harm = gm.locator("nb-harm dialog")
        await harm.locator("[name=damage]").fill("3")
        await harm.get_by_label("Protection et encaissement").uncheck()
        await harm.locator("[name=label]").fill("Barbelés")
        await harm.locator("[data-confirm]").click()
        await expect_life(tabletop, player, hero, (HERO_LIFE - 3, HERO_LIFE))
        await expect_announcements(tabletop, player, before + 1)
        await expect(tabletop.log(player)).to_contain_text("Barbelés")

        await tabletop.choose(hero, "Donner…")
        give = gm.locator("nb-give dialog")
        await give.get_by_label("Objet", exact=True).press_sequentially("Clé x")
        await gm.keyboard.press("Backspace")
        await give.locator("[data-confirm]").click()
        await expect(tabletop.log(player)).to_contain_text(re.compile(r"Don\s:\sClé"))

        await table.send("ask_roll", characters=[table.id(HERO)], action="will")
        await player.locator("nb-requests button.choice").click()
        await expect_announcements(tabletop, player, before + 3)
        await expect_life(tabletop, gm, hero, (HERO_LIFE - 3, HERO_LIFE))

        await tabletop.show_panel()
        await gm.get_by_role("button", name="Aide", exact=True).click()
        await player.keyboard.press("?")
        for page in (gm, player):
            help_ = page.get_by_role("dialog", name="Aide")
            await help_.locator("button[name=soleil_nocturne]").click()
            await expect(help_.locator("var").first).to_contain_text(re.compile(r"\w"))
            await page.keyboard.press("Escape")
            await expect(help_).to_have_count(0)

    async def test_a_reload_or_a_restart_doubles_nothing_and_loses_nothing(
        self, table, tabletop, hero, guard, bridge, visitors
    ):
        gm, player = tabletop.gm, tabletop.player
        bars = len((await tabletop.shown(gm, hero)).bars)
        for life, page in ((9, gm), (8, player)):
            await tabletop.reload(page)
            await set_life(table, HERO, life)
            await expect_life(tabletop, page, hero, (life, HERO_LIFE))

        visitors.tolerate(OUTAGE)
        bridge.restart()
        await set_life(table, HERO, 3)
        for page in (gm, player):
            await expect_life(tabletop, page, hero, (3, HERO_LIFE))
        await expect_life(tabletop, player, guard, (BANDS, BANDS))
        assert len((await tabletop.shown(gm, hero)).bars) == bars
        view = await table.catch_up()
        assert sorted(each.name for each in view.characters) == [HERO, GUARD, LURKER]
        assert len(view.tokens) == 2
