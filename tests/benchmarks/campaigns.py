"""Data folders to start a bridge on, made by playing through the real rooms, engine and store."""

import sqlite3
from contextlib import asynccontextmanager, closing

import msgspec

from bridge.client import new_id
from bridge.games import GAMES
from bridge.hub.address import Address
from bridge.hub.hub import Hub
from bridge.hub.new_tables import create_table
from bridge.hub.peer import Peer
from bridge.hub.routes import ROUTES
from bridge.protocol.base import Kind, Secrecy
from bridge.protocol.commands.board import PlaceToken
from bridge.protocol.commands.characters import CreateCharacter, EditCharacter
from bridge.protocol.commands.play import Act
from bridge.protocol.commands.seats import AddSeat, Invite
from bridge.protocol.links import Link
from bridge.protocol.stream import Receipt
from bridge.store.database import FILE_NAME
from bridge.store.store import Store
from bridge.table.audience import OWNER
from tests.benchmarks.battle import A_SIDE, FIGHTER, GAME, PLAYERS, Battle

STATEMENTS_A_COMMIT = 10_000


class BatchingStore(Store):
    """Writes the same rows, without waiting for the disk after each command."""

    def __init__(self, folder):
        super().__init__(folder)
        self._held = []

    async def write(self, statements):
        self._held += statements
        if len(self._held) >= STATEMENTS_A_COMMIT:
            await self.flush()

    async def flush(self):
        held, self._held = self._held, []
        await super().write(held)


class Owner:
    """The owner at one table, with no socket: it is its own outbox."""

    def __init__(self, room):
        self.entries = 0
        self._room, self._peer = room, Peer(self)
        room.enter(self._peer, OWNER)

    def send(self, frame):
        self._last = frame

    async def run(self, command):
        await self._room.run(self._peer, command, ROUTES[type(command)].serve)
        receipt = msgspec.json.decode(self._last, type=Receipt)
        self.entries += receipt.entry is not None
        return receipt

    async def create(self, type_, **fields):
        return (await self.run(type_(id=new_id(), **fields))).created

    async def seat(self, **fields):
        (seat,) = await self.create(AddSeat, **fields)
        return Link.parse((await self.run(Invite(id=new_id(), seat=seat))).link).secret


async def set_tables(folder, sizes):
    """A table for each number of characters."""
    async with _opened(folder) as hub:
        return [await _set_battle(await _new_table(hub), size) for size in sizes]


async def play_campaign(folder, entries):
    """One table, fought at until its journal is exactly this long."""
    async with _opened(folder) as hub:
        owner = await _new_table(hub)
        battle = await _set_battle(owner, 2 * A_SIDE)
        while owner.entries < entries:
            for _, command in (*battle.bout(), *battle.rest()):
                if owner.entries < entries:
                    await owner.run(command)
    with closing(sqlite3.connect(folder / FILE_NAME)) as file:
        assert file.execute("SELECT count(*) FROM entries").fetchone() == (entries,)
    return battle


async def play_in_secret(folder, entries):
    """One table, whose latest entries no player sees: an NPC is shot at, and edited, in turn."""
    async with _opened(folder) as hub:
        owner = await _new_table(hub)
        battle = await _set_battle(owner, 2 * A_SIDE)
        actor, target = battle.foes[:2]
        shot = {"actor": actor, "action": "attack", "targets": (target,), "secrecy": Secrecy.BLIND}
        for number in range(entries // 2):
            await owner.run(Act(id=new_id(), **shot))
            mended = {"life_lost": 1 - number % 2, "fatigue_lost": 0, "notes": str(number)}
            await owner.run(EditCharacter(id=new_id(), character=target, values=mended))
    return battle


@asynccontextmanager
async def _opened(folder):
    with closing(BatchingStore(folder)) as store:
        yield Hub(store, GAMES, Address("http://127.0.0.1/", "computer"))
        await store.flush()


async def _new_table(hub):
    table, writes = create_table("Le maquis", GAMES[GAME], demo=False)
    await hub.store.write(writes)
    await hub.store.flush()
    return Owner(hub.room(table))


async def _set_battle(owner, size):
    """Beyond the twenty who fight, NPCs look on. Everyone has a visible token."""
    cast, tokens = [], []
    for number in range(size):
        name, kind = (
            (f"Héros {number}", Kind.PC) if number < A_SIDE else (f"PNJ {number}", Kind.NPC)
        )
        cast += await owner.create(CreateCharacter, name=name, kind=kind, values=FIGHTER)
        y, x = divmod(number, A_SIDE)
        tokens += await owner.create(PlaceToken, character=cast[-1], x=2 + 2 * x, y=4 + 3 * y)
    heroes, foes = tuple(cast[:A_SIDE]), tuple(cast[A_SIDE : 2 * A_SIDE])
    secrets = [await owner.seat(name="MJ", role="gm")]
    secrets += [
        await owner.seat(name=f"Place {number + 1}", characters=heroes[number::PLAYERS])
        for number in range(PLAYERS)
    ]
    return Battle(heroes, foes, tuple(secrets), tokens[0])
