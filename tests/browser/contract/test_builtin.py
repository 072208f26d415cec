"""The built-in table, held to the Host contract."""

import pytest
from playwright.async_api import expect

from tests.browser import board
from tests.browser.contract.checks import HERO, HostContract
from tests.browser.contract.tabletop import Shown, Tabletop

READ_TOKENS = """(tokens) => tokens.map((token) => [
    [...token.querySelectorAll(".bar")].map(({ dataset }) => [+dataset.value, +dataset.maximum]),
    token.classList.contains("down"),
])"""


class Builtin(Tabletop):
    """Its tokens go by their character's name."""

    edits_bars = has_fog = False

    def __init__(self, table, gm, player):
        self.table, self.gm, self.player = table, gm, player

    async def place(self, character, x, y, *, hidden=False):
        await self.table.send("place_token", character=character, x=x, y=y, hidden=hidden)
        return next(each.name for each in self.table.view.characters if each.id == character)

    async def move(self, token, x, y):
        start = self.table.token(token)
        await board.drag(self.gm, token, x - start.x, y - start.y)

    async def hide(self, token, hidden):
        await self.choose(token, "Cacher aux joueurs" if hidden else "Montrer aux joueurs")

    async def remove(self, token):
        await self.choose(token, "Retirer de la carte")

    async def attack(self, attacker, target):
        await board.attack(self.gm, attacker, target)

    async def reload(self, page):
        await page.reload()
        await expect(page.locator("nb-board")).to_be_visible()
        await board.note_verdicts(page)

    async def shown(self, page, token):
        found = await board.token(page, token).evaluate_all(READ_TOKENS)
        return next((Shown(tuple(map(tuple, bars)), down) for bars, down in found), None)

    async def conditions(self, page, token):
        return await board.disc(page, token).get_attribute("aria-label")

    def log(self, page):
        return page.locator("nb-log")

    async def announcements(self, page):
        return await board.verdicts(page)

    async def written_for_player(self):
        return await self.player.locator("#world").evaluate(
            """(world) => [...world.querySelectorAll(".token")]
                .map((token) => token.innerHTML.replace(/ d=".*?"/g, "")).join()"""
        )

    async def choose(self, token, item):
        await board.disc(self.gm, token).click(button="right")
        await self.gm.get_by_role("menuitem", name=item).click()


class TestBuiltin(HostContract):
    @pytest.fixture
    async def tabletop(self, table):
        tabletop = Builtin(table, await table.gm(), await table.player(HERO))
        for page in (tabletop.gm, tabletop.player):
            await board.note_verdicts(page)
        return tabletop
