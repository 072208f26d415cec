"""A world on the stand-in for Foundry, and what its users do there."""

import json
from contextlib import asynccontextmanager

from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from tests.browser.contract.checks import eventually
from tests.browser.foundry.server import Server

GM, ASSISTANT, CAMILLE, BRUNO = (name.ljust(16, "0") for name in ("gm", "aide", "camille", "bruno"))
STREET, CELLAR = "street".ljust(16, "0"), "cellar".ljust(16, "0")
USERS = {
    GM: ("Dominique", 4),
    ASSISTANT: ("Sacha", 3),
    CAMILLE: ("Camille", 1),
    BRUNO: ("Bruno", 1),
}
CELL = 100
WIDE = {"viewport": {"width": 1600, "height": 900}}

PLACE = """async ([actor, scene, data]) => {
    const token = (await game.actors.get(actor).getTokenDocument(data)).toObject();
    const [made] = await game.scenes.get(scene).createEmbeddedDocuments("Token", [token]);
    return made.uuid;
}"""


@asynccontextmanager
async def open_world(table, visitors):
    server = Server()
    for id_, (name, role) in USERS.items():
        server.seed("User", _id=id_, name=name, role=role)
    grid = {"size": CELL, "distance": 1.5, "units": "m"}
    server.seed("Scene", _id=STREET, name="La rue", active=True, grid=grid)
    server.seed("Scene", _id=CELLAR, name="La cave", grid=grid)
    async with TestServer(server.app, host="127.0.0.1") as running:
        yield World(server, str(running.make_url("/game")), table, visitors)


class World:
    """Tokens go by their uuid, actors by their character's name."""

    def __init__(self, server, address, table, visitors):
        self.server, self.address, self.table, self.visitors = server, address, table, visitors
        self.gm = None

    async def open(self, user, *, beside=None, **options):
        """With `beside`, in another tab of that page's browser."""
        context = beside.context if beside else await self.visitors.context(**WIDE | options)
        page = await context.new_page()
        await page.goto(f"{self.address}?user={user}")
        return page

    async def join(self, user, **options):
        page = await self.open(user, **options)
        await expect_seated(page)
        return page

    async def start(self):
        self.gm = await self.open(GM)
        await paste(self.gm, self.table.link)
        await expect_seated(self.gm)

    async def actor(self, name):
        """The id of the actor of the first character of this name, once it has one."""

        async def exists():
            return any(each.name == name for each in (await self.table.catch_up()).characters)

        await eventually(exists, True)
        found = await self.gm.wait_for_function(
            """(character) => Object.entries(game.settings.get("nocturne-bridge", "cast"))
                .find(([id, each]) => each === character && game.actors.has(id))?.[0]""",
            arg=next(each.id for each in self.table.view.characters if each.name == name),
        )
        return await found.json_value()

    async def give(self, name, user, level=3):
        await self.update(f"Actor.{await self.actor(name)}", {f"ownership.{user}": level})

    async def add_npc(self, name):
        """From the set-up window."""
        await self.gm.locator("#settings button").click()
        await self.gm.locator("nb-foundry-setup").get_by_role("button", name=name).click()
        await self.actor(name)
        await close_window(self.gm)

    async def place(self, name, column, row, *, scene=STREET, **data):
        data |= {"x": column * CELL, "y": row * CELL}
        return await self.gm.evaluate(PLACE, [await self.actor(name), scene, data])

    async def update(self, uuid, changes, page=None):
        script = "async ([uuid, changes]) => void await fromUuidSync(uuid).update(changes)"
        await (page or self.gm).evaluate(script, [uuid, changes])

    async def delete(self, uuid):
        await self.gm.evaluate("async (uuid) => void await fromUuidSync(uuid).delete()", uuid)

    async def character_of(self, token):
        """As the GM sees it, once the token has one."""

        async def read():
            view = await self.table.catch_up()
            linked = {each.character for each in view.tokens if each.id == token}
            return next((each for each in view.characters if each.id in linked), None)

        async def linked():
            return await read() is not None

        await eventually(linked, True)
        return await read()

    async def seat_characters(self, name):
        view = await self.table.catch_up()
        ids = {id_ for seat in view.seats if seat.name == name for id_ in seat.characters}
        return sorted(each.name for each in view.characters if each.id in ids)

    def documents(self):
        """All that was ever written to the world, which every browser is sent."""
        return json.dumps(self.server.history, ensure_ascii=False)

    def sent_to(self, user):
        return "\n".join(self.server.received[user])


async def paste(page, link):
    prompt = page.locator("nb-foundry-panel nb-link-prompt input")
    await prompt.fill(link)
    await prompt.press("Enter")


async def expect_seated(page):
    await expect(page.locator("nb-foundry-panel nb-panel")).to_be_attached()
    await expect(page.locator("nb-foundry-panel .notices")).to_have_count(0)


def shape(page, token):
    return page.locator(f"#token-{token.rpartition('.')[2]}")


async def bars(page, token):
    read = "(meters) => meters.map((each) => [+each.getAttribute('value'), each.max])"
    return [tuple(each) for each in await shape(page, token).locator("meter").evaluate_all(read)]


async def target(page, *tokens):
    for token in tokens:
        await shape(page, token).hover()
        await page.keyboard.press("t")


async def open_hud(page, token):
    await shape(page, token).click(button="right")
    return page.locator("#token-hud")


async def attack(page, attacker, *targets):
    """Leaves the targets targeted, as Foundry does."""
    await target(page, *targets)
    await (await open_hud(page, attacker)).locator("button.nocturne").click()


async def type_in_bar(page, token, text):
    field = (await open_hud(page, token)).locator("[name=bar1]")
    await field.fill(text)
    await field.blur()


async def open_sheet(page, name):
    await page.locator("#actors").get_by_role("button", name=name, exact=True).click()
    return page.locator("nb-foundry-sheet")


async def close_window(page):
    await page.locator(".application [data-action=close]").click()


def messages(page):
    return page.locator("#chat .chat-message")


async def set_mode(page, mode):
    await page.evaluate("(mode) => game.settings.set('core', 'messageMode', mode)", mode)


async def expect_bar(page, token, bar):
    async def read():
        return (await bars(page, token))[:1]

    await eventually(read, [bar] if bar else [])


async def expect_value(page, expression, expected):
    await eventually(lambda: page.evaluate(expression), expected)


def toast(page):
    return page.locator("nb-toasts .toast").last
