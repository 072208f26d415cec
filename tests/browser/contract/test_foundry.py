"""The Foundry system, on the stand-in, held to the Host contract."""

import json

import pytest

from tests.browser.contract.checks import HERO, HostContract
from tests.browser.contract.tabletop import Shown, Tabletop
from tests.browser.foundry import world as foundry


class Foundry(Tabletop):
    def __init__(self, world, player):
        self.world, self.gm, self.player = world, world.gm, player

    async def place(self, character, x, y, *, hidden=False):
        view = next(each for each in self.world.table.view.characters if each.id == character)
        if view.kind != "pc":
            await self.world.add_npc(view.name)
        data = {"hidden": hidden, **corner(x, y)}
        actor = await self.world.actor(view.name)
        return await self.gm.evaluate(foundry.PLACE, [actor, foundry.STREET, data])

    async def move(self, token, x, y):
        await self.world.update(token, corner(x, y))

    async def hide(self, token, hidden):
        await self.world.update(token, {"hidden": hidden})

    async def remove(self, token):
        await self.world.delete(token)

    async def attack(self, attacker, target):
        await foundry.attack(self.gm, attacker, target)

    async def choose(self, token, item):
        await (await foundry.open_hud(self.gm, token)).get_by_role("button", name=item).click()

    async def edit_bar(self, token, value):
        await foundry.type_in_bar(self.gm, token, str(value))

    async def reload(self, page):
        await page.reload()
        await foundry.expect_seated(page)

    async def shown(self, page, token):
        bars = await foundry.bars(page, token)
        down = await foundry.shape(page, token).locator("img[src$='/down.svg']").count()
        return Shown(tuple(bars), bool(down)) if bars else None

    async def fog(self):
        await self.world.update(f"Scene.{foundry.STREET}", {"tokenVision": True})

    async def show_panel(self):
        if await self.gm.locator("nb-foundry-panel nb-panel").is_hidden():
            await self.gm.locator("#scene-controls button").click()

    async def conditions(self, page, token):
        icons = foundry.shape(page, token).locator("img")
        return await icons.evaluate_all("(all) => all.map(({ alt }) => alt).join()")

    def log(self, page):
        return page.locator("#chat")

    async def announcements(self, page):
        return await foundry.messages(page).evaluate_all(
            "(all) => all.map((each) => each.textContent)"
        )

    async def written_for_player(self):
        return json.dumps(
            [frame.get("items") for frame in self.world.server.history], ensure_ascii=False
        )


def corner(x, y):
    return {"x": (x - 0.5) * foundry.CELL, "y": (y - 0.5) * foundry.CELL}


class TestFoundry(HostContract):
    @pytest.fixture
    async def tabletop(self, table, visitors):
        async with foundry.open_world(table, visitors) as world:
            await world.start()
            await world.give(HERO, foundry.CAMILLE)
            await world.gm.locator("#scene-controls button").click()
            yield Foundry(world, await world.join(foundry.CAMILLE))
