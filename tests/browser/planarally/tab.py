"""One user's tab on a campaign: what they can do and see, in PlanarAlly or in its stand-in."""

from playwright.async_api import expect

from tests.browser.contract.checks import eventually
from tests.browser.contract.tabletop import Shown

EVERYWHERE = "{ ui: true, server: true }"
READ_TOKEN = """(token) => {
    const shape = [...(window.idMap?.keys() ?? [])].find((each) => getGlobalId(each) === token);
    if (!shape) return null;
    const { isDefeated } = state.properties.readonly.data.get(shape);
    return { trackers: systems.trackers.getAll(shape, false), isDefeated };
}"""
ON_SCREEN = """([x, y]) => {
    const { zoom, panX, panY } = state.position.readonly;
    return [(x * 50 + panX) * zoom, (y * 50 + panY) * zoom].map(Math.round);
}"""
CENTRE = """(token) => {
    const { x, y } = idMap.get(getLocalId(token)).center;
    return [x / 50, y / 50];
}"""
INITIATIVE = "(systems.initiative ?? initiativeStore)"
ORDER = """() => {
    const { locationData, turnCounter } = state.initiative?.raw ?? initiativeStore.state;
    return [locationData.map(({ globalId }) => globalId), turnCounter];
}"""


class Tab:
    def __init__(self, page):
        self.page = page
        self.window = page.locator("nb-planarally")
        self.heard = []
        """Every frame that the tabletop's server has sent to this tab."""
        self.bridge_sockets = []
        page.on("websocket", self._watch)

    async def expect_sockets(self, count):
        """How many connections to the bridge are open."""

        async def read():
            return sum(not socket.is_closed() for socket in self.bridge_sockets)

        await eventually(read, count)

    async def paste_link(self, link):
        await self.window.locator("nb-link-prompt input").fill(link)
        await self.page.keyboard.press("Enter")

    async def seated(self):
        await expect(self.window.locator(".light[data-state=online]")).to_be_visible()
        await expect(self.window.locator("nb-panel")).to_be_attached()

    async def reload(self):
        """The page that is left may open a socket until the last moment."""
        self.page.once("framenavigated", lambda _: self.bridge_sockets.clear())
        await self.page.reload()
        await self.seated()

    async def on_screen(self, x, y):
        return await self.page.evaluate(ON_SCREEN, [x, y])

    async def spot(self, token):
        """Beside the centre: PlanarAlly loses a token that is dragged from its very middle."""
        await self.page.wait_for_function(READ_TOKEN, arg=token)
        x, y = await self.on_screen(*await self.page.evaluate(CENTRE, token))
        return x + 4, y + 4

    async def click(self, token, button="left"):
        await self.page.mouse.click(*await self.spot(token), button=button)

    async def menu(self, token, entry):
        await self.click(token, "right")
        await self.menu_entries().filter(has_text=entry).last.click()

    def mark(self, token):
        """What the mod draws on a token."""
        return self.page.locator(f'nb-map-marks [data-token="{token}"]')

    async def name(self, token):
        read = "(token) => state.properties.readonly.data.get(getLocalId(token)).name"
        return await self.page.evaluate(read, token)

    async def initiative(self):
        """The tokens of the initiative window, and the place of the one that is marked."""
        return await self.page.evaluate(ORDER)

    def menu_entries(self):
        return self.page.locator(".ContextMenu:visible li")

    async def give(self, token, *, character=None, copy_of=None, entry="un personnage…"):
        await self.menu(token, entry)
        choice = f'[data-link="{character}"]' if character else f'[data-copy="{copy_of}"]'
        await self.window.locator(choice).first.click()
        await expect(self.window.locator("nb-token-chooser")).to_have_count(0)

    async def call(self, token, function, *arguments):
        """What one of PlanarAlly's settings windows calls, such as `properties.setIsInvisible`."""
        await self.page.evaluate(
            f"([token, rest]) => systems.{function}(getLocalId(token), ...rest, {EVERYWHERE})",
            [token, arguments],
        )

    async def trackers(self, token):
        found = await self.page.evaluate(READ_TOKEN, token)
        return found["trackers"] if found else []

    async def shown(self, token):
        found = await self.page.evaluate(READ_TOKEN, token)
        drawn = [each for each in found["trackers"] if each["draw"]] if found else []
        bars = tuple((each["value"], each["maxvalue"]) for each in drawn)
        return Shown(bars, found["isDefeated"]) if bars else None

    async def expect_life(self, token, life):
        async def read():
            shown = await self.shown(token)
            return shown and shown.bars[0]

        await eventually(read, life)

    async def expect_cross(self, token, crossed):
        async def read():
            return (await self.page.evaluate(READ_TOKEN, token))["isDefeated"]

        await eventually(read, crossed)

    async def expect_chat(self, count):
        await expect(self.page.locator("#chat .message")).to_have_count(count)
        return await self.chat()

    async def chat(self):
        return await self.page.locator("#chat .message").all_text_contents()

    def _watch(self, socket):
        if socket.url.endswith("/ws"):
            self.bridge_sockets.append(socket)
        else:
            socket.on("framereceived", lambda frame: self.heard.append(str(frame)))
