"""People at a real bridge: taking seats, sending requests, and comparing what they see."""

import sqlite3
from contextlib import asynccontextmanager, closing

import msgspec
from msgspec.structs import replace

from bridge.client import connect, new_id
from bridge.protocol.links import Link
from bridge.protocol.messages import ClientMessage
from bridge.store.database import FILE_NAME, open_for_reading


def request(type_, /, **fields):
    return msgspec.convert({"type": type_, "id": new_id(), **fields}, ClientMessage)


async def send(client, type_, /, **fields):
    return await client.send(request(type_, **fields))


async def roll(client):
    """Returns the entry's id."""
    return (await send(client, "roll", expression="2d6")).entry


async def invite(gm, name, *characters, role="player"):
    """A new seat's link."""
    added = await send(gm, "add_seat", name=name, role=role, characters=characters)
    return (await send(gm, "invite", seat=added.created[0])).link


def through(address, link):
    """The same seat, at another address."""
    return str(replace(Link.parse(link), address=address))


def bearer(link):
    return {"Authorization": f"Bearer {Link.parse(link).secret}"}


def logged(client):
    return [card.id for card in client.table.log]


def stored_entries(folder, table):
    """Their ids in order, read from the file and not through the bridge."""
    with closing(open_for_reading(folder / FILE_NAME)) as connection:
        journal = "SELECT journal FROM tables WHERE id = ?"
        sql = f"SELECT id FROM entries WHERE table_id = ({journal}) ORDER BY seq"
        return [id_ for (id_,) in connection.execute(sql, (table,))]


def tamper(folder, sql, *parameters):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        connection.execute(sql, parameters)


def comparable(snapshot, cards=50):
    """A client keeps more cards than a snapshot brings, and lists newcomers last."""
    return replace(
        snapshot,
        characters=sorted(snapshot.characters, key=lambda each: each.id),
        tokens=sorted(snapshot.tokens, key=lambda each: each.id),
        log=snapshot.log[-cards:],
        more_log=False,
    )


async def assert_up_to_date(client, link):
    # An answer comes after every earlier update.
    await send(client, "get_log", limit=1)
    async with connect(link) as newcomer:
        assert comparable(client.table) == comparable(newcomer.table)


@asynccontextmanager
async def lobby_of(link):
    async with connect(str(replace(Link.parse(link), table=None))) as owner:
        yield owner
