"""A GM's tab and a player's on one campaign, as the Host contract works them."""

from tests.browser.contract.checks import (
    GUARD,
    GUARD_LIFE,
    HERO,
    HERO_LIFE,
    eventually,
    expect_known,
)
from tests.browser.contract.tabletop import Tabletop

WRITTEN = """() => JSON.stringify([
    [...idMap.keys()].map((shape) => systems.trackers.getAll(shape, false)),
    state.chat.raw.messages,
    [...state.properties.readonly.data.values()].map(({ name }) => name),
])"""


class Campaign(Tabletop):
    def __init__(self, table, gm_tab, player_tab, open_gm_tab):
        self.open_gm_tab = open_gm_tab
        self.table, self.gm_tab, self.player_tab = table, gm_tab, player_tab
        self.gm, self.player = gm_tab.page, player_tab.page

    async def sit(self, gm_link, player_link):
        for tab, link in ((self.gm_tab, gm_link), (self.player_tab, player_link)):
            await tab.paste_link(link)
            await tab.seated()
        return self

    async def begin(self):
        """Both are seated, and the hero and the guard have a token."""
        gm_link = await self.table.invite(name="MJ", role="gm")
        await self.sit(gm_link, await self.table.invite(HERO))
        self.hero = await self.token_for(HERO, 3.5, 3.5)
        self.guard = await self.token_for(GUARD, 6.5, 3.5)
        await self.player_tab.expect_life(self.hero, (HERO_LIFE, HERO_LIFE))
        await self.gm_tab.expect_life(self.guard, (GUARD_LIFE, GUARD_LIFE))
        return self

    async def expect_names(self, *names):
        async def read():
            return sorted(each.name for each in (await self.table.catch_up()).characters)

        await eventually(read, sorted(names))

    async def expect_known(self, name, known):
        await expect_known(self.table, name, known)

    async def token_for(self, name, x, y, *, hidden=False):
        token = await self.gm_tab.new_token(x, y, "".join(word[0] for word in name.split()))
        if hidden:
            await self.hide(token, True)
        await self.gm_tab.give(token, character=name)
        return token

    async def place(self, character, x, y, *, hidden=False):
        (name,) = (each.name for each in self.table.view.characters if each.id == character)
        return await self.token_for(name, x, y, hidden=hidden)

    async def move(self, token, x, y):
        await self.gm_tab.move(token, x, y)

    async def hide(self, token, hidden):
        await self.gm_tab.call(token, "properties.setIsInvisible", hidden)

    async def remove(self, token):
        await self.gm_tab.remove(token)

    async def attack(self, attacker, target):
        await self.gm_tab.click(attacker)
        await self.gm_tab.menu(target, " attaque ")

    async def choose(self, token, item):
        await self.gm_tab.menu(token, item)

    async def edit_bar(self, token, value):
        await self.gm_tab.edit_bar(token, value)

    async def reload(self, page):
        await self._tab(page).reload()

    async def shown(self, page, token):
        return await self._tab(page).shown(token)

    async def fog(self):
        await self.gm.evaluate("systems.locationSettings.setFullFow(true, undefined, true)")

    async def conditions(self, page, token):
        return "".join(await self._tab(page).mark(token).all_text_contents())

    def log(self, page):
        return page.locator("#chat")

    async def announcements(self, page):
        return await self._tab(page).chat()

    async def written_for_player(self):
        """What passed through their browser counts too, even if nothing kept it."""
        ours = [frame for frame in self.player_tab.heard if "nocturne" in frame]
        return "\n".join([await self.player.evaluate(WRITTEN), *ours])

    def _tab(self, page):
        return self.gm_tab if page is self.gm else self.player_tab
