"""A real PlanarAlly, worked with the mouse and the keyboard."""

import os
import re
import secrets

import pytest
from playwright.async_api import expect

from tests.browser.planarally.tab import CENTRE, Tab

URL = os.environ.get("PLANARALLY_URL", "").rstrip("/")
needs_planarally = pytest.mark.skipif(
    not URL, reason="Set PLANARALLY_URL to a running PlanarAlly 2026.1.2 that allows sign-ups."
)

SCREEN = {"width": 1500, "height": 900}
LOADED = "window.state?.game?.raw.boardInitialized && state.game.raw.isConnected"
TOKENS = """() => [...idMap.values()]
    .filter((shape) => shape.type === "circulartoken").map((shape) => getGlobalId(shape.id))"""
# One cell is 50 pixels, from the screen's corner.
FRAME = """() => {
    const slider = Math.log(10 / 7) / 1.83;
    systems.position.setZoomDisplay(slider, { invalidate: true, updateSectors: true, sync: true });
    systems.position.setPan(0, 0, { updateSectors: true });
}"""


class RealTab(Tab):
    async def enter(self, address):
        self.bridge_sockets.clear()
        await self.page.goto(address)
        await self.loaded()
        await self.page.evaluate(FRAME)
        return self

    async def loaded(self):
        await self.page.wait_for_function(LOADED)

    async def new_token(self, x, y, text="X"):
        async def create():
            await self.page.mouse.click(*await self.on_screen(x, y), button="right")
            await self.menu_entries().filter(has_text="Create basic token").click()
            await self.page.locator("#createtokendialog-name").fill(text)
            await self.page.locator(".modal-footer button:visible").click()
            await expect(self.page.locator("#createtokendialog-name")).to_be_hidden()

        return await self._appearing(create)

    async def copy(self, token):
        await self.click(token)
        await self.page.keyboard.press("Control+c")

    async def paste(self, token):
        await self.copy(token)
        return await self.paste_again()

    async def paste_again(self):
        return await self._appearing(lambda: self.page.keyboard.press("Control+v"))

    async def take_back_deletion(self):
        return await self._appearing(lambda: self.page.keyboard.press("Control+z"))

    async def move(self, token, x, y):
        start = await self.spot(token)
        (x0, y0), (x1, y1) = [
            await self.on_screen(*each)
            for each in (await self.page.evaluate(CENTRE, token), (x, y))
        ]
        await self.drag(start, (start[0] + x1 - x0, start[1] + y1 - y0))

    async def drag(self, start, end):
        mouse = self.page.mouse
        await mouse.move(*start)
        await mouse.down()
        await mouse.move(*end, steps=3)
        # PlanarAlly throttles moves, and would drop the last one.
        await self.page.wait_for_timeout(50)
        await mouse.move(*end)
        await mouse.up()

    async def remove(self, token):
        await self.click(token)
        await self.page.keyboard.press("Delete")

    async def edit_bar(self, token, value, name="Vie"):
        await self.click(token)
        await self.page.locator(f'#selection-values div:text-is("{name}") + div').click()
        await self.page.locator(".modal-container:visible input").fill(str(value))
        await self.page.keyboard.press("Enter")

    async def grant(self, token, user):
        rights = {"edit": True, "movement": True, "vision": True}
        await self.call(token, "access.addAccess", user.name, rights)

    async def send_to_layer(self, token, layer):
        await self.click(token, "right")
        await self.menu_entries().filter(has_text="Layer").first.hover()
        await self.menu_entries().filter(has_text="Layer").last.hover()
        await self.menu_entries().get_by_text(re.compile(f"^{layer}$", re.IGNORECASE)).click()

    async def bring(self, user):
        """What dragging a player onto this location, in the bar of locations, calls."""
        await self.page.evaluate(
            """(name) => systems.players.updatePlayersLocation(
                [name], state.locationSettings.raw.activeLocation, true)""",
            user.name,
        )

    async def upload_mod(self, content):
        page = self.page
        await page.locator("#rm-settings").click()
        await page.get_by_text("DM Settings", exact=True).first.click()
        await page.locator(".category:visible", has_text="Mods").click()
        file = {"name": "nocturne-bridge.pam", "mimeType": "application/zip", "buffer": content}
        await page.locator('input[accept=".pam"]').set_input_files(file)
        await page.locator('input[accept=".pam"] + button').click()
        await page.get_by_text("Mod added successfully.").click()
        await page.locator(".header-close:visible").click()
        await page.locator("#rm-settings").click()

    async def open_locations(self):
        await self.page.locator("#rm-locations").click()
        await expect(self.page.locator("#create-location")).to_be_in_viewport()

    async def found_location(self, name):
        await self.page.locator("#create-location").click()
        await self.page.locator(".modal-container:visible input").fill(name)
        await self.page.keyboard.press("Enter")
        await self._arrive(name)

    async def go_to(self, name):
        await self.page.locator(".location-name-label", has_text=name).click()
        await self._arrive(name)

    async def exit(self):
        await self.page.locator("#rm-settings").click()
        await self.page.get_by_text("Exit", exact=True).click()
        await expect(self.page.get_by_text("DUNGEON MASTER")).to_be_visible()

    async def launch(self, campaign):
        """From the dashboard, without loading the page again."""
        row = self.page.locator(".sessions > div", has_text=campaign)
        await row.locator(".name").click()
        await row.get_by_text("LAUNCH").click()
        await self.loaded()

    async def _arrive(self, name):
        await expect(self.page.locator(".active-location")).to_have_text(name)
        await self.loaded()
        await self.page.evaluate(FRAME)

    async def _appearing(self, action):
        before = await self.page.evaluate(TOKENS)
        await action()
        fresh = f"(before) => ({TOKENS})().find((token) => !before.includes(token))"
        return await (await self.page.wait_for_function(fresh, arg=before)).json_value()


class User:
    """An account of its own, in a browser of its own."""

    def __init__(self, context, name):
        self.context, self.name = context, name

    @classmethod
    async def register(cls, visitors, prefix):
        user = cls(await visitors.context(viewport=SCREEN), f"{prefix}-{secrets.token_hex(4)}")
        await user.post("register", username=user.name, password=secrets.token_hex(8), email="")
        version = await (await user.context.request.get(f"{URL}/api/version")).json()
        # Otherwise its list of changes covers the board.
        await user.context.add_init_script(
            f"if (location.host) localStorage.setItem('last-version', '{version['release']}')"
        )
        return user

    async def post(self, route, **data):
        response = await self.context.request.post(f"{URL}/api/{route}", data=data)
        assert response.ok, f"{route}: {response.status} {await response.text()}"

    async def found(self, campaign):
        await self.post("rooms", name=campaign, logo=-1)
        return f"{URL}/game/{self.name}/{campaign}"

    async def open(self, address):
        return await RealTab(await self.context.new_page()).enter(address)
