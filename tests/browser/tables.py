"""A table on the real bridge: set up over the protocol, then played in browsers."""

from contextlib import asynccontextmanager

import msgspec
from playwright.async_api import expect

from bridge.client import connect, new_id
from bridge.protocol.links import Link
from bridge.protocol.messages import ClientMessage


def request(type_, /, **fields):
    frame = msgspec.json.encode({"type": type_, "id": new_id(), **fields})
    return msgspec.json.decode(frame, type=ClientMessage)


@asynccontextmanager
async def sit_at_new_table(bridge, visitors, **creation):
    async with connect(bridge.lobby_link, language="fr") as owner:
        receipt = await owner.send(request("create_table", **creation))
    link = str(Link(bridge.address, Link.parse(bridge.link).secret, receipt.created[0]))
    async with connect(link, language="fr") as client:
        yield Table(link, client, visitors)


class Table:
    """Characters go by their names. `link` and `client` are the owner's."""

    def __init__(self, link, client, visitors):
        self.link = link
        self.client = client
        self.visitors = visitors

    @property
    def view(self):
        """The GM's snapshot. After a click, wait for its effect on a page, then `catch_up`."""
        return self.client.table

    async def send(self, type_, /, **fields):
        """`await table.send("roll", expression="1d6", dice={"roll": [4]})`"""
        return await self.client.send(request(type_, **fields))

    async def catch_up(self):
        await self.send("get_cards", entries=[])
        return self.view

    def character(self, name):
        (found,) = (each for each in self.view.characters if each.name == name)
        return found

    def id(self, name):
        return self.character(name).id

    def token(self, name):
        return next((each for each in self.view.tokens if each.character == self.id(name)), None)

    async def gauges(self, name):
        await self.catch_up()
        return {gauge.id: gauge.value for gauge in self.character(name).gauges}

    async def create(self, name, kind="pc", *, at=None, **values):
        """With `at=(x, y)`, it gets a token on the built-in board."""
        receipt = await self.send("create_character", name=name, kind=kind, values=values)
        if at:
            await self.send("place_token", character=receipt.created[0], x=at[0], y=at[1])
        return receipt.created[0]

    async def edit(self, name, **values):
        """Extreme scores make an outcome certain."""
        await self.send("edit_character", character=self.id(name), values=values)

    async def invite(self, *characters, name="Camille", role="player"):
        """The link to a new seat."""
        ids = [self.id(each) for each in characters]
        seat = await self.send("add_seat", name=name, role=role, characters=ids)
        return (await self.send("invite", seat=seat.created[0])).link

    async def gm(self, **options):
        """The owner's page. `options` are those of `Visitors.context`, such as `phone=True`."""
        return await self.visit(self.link, **options)

    async def player(self, *characters, name="Camille", **options):
        """The page of a new player who has these characters."""
        return await self.visit(await self.invite(*characters, name=name), **options)

    async def visit(self, link, **options):
        page = await self.visitors.open(link, **options)
        await expect(page.locator("nb-panel")).to_be_visible()
        return page
