"""A GM and five players who never pause, and who remember all that the bridge told them."""

import asyncio
import random
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime, timedelta

from bridge.client import BridgeError, connect
from bridge.protocol.cards import ActionCard
from bridge.protocol.commands.time import AdvanceClock
from bridge.protocol.stream import Update
from tests.support.party import assert_up_to_date, invite, request, send, stored_entries, through

PATIENCE = 120
NO_RATE_LIMIT = ("--rate-limit", "1000000")


class Crowd:
    def __init__(self, bridge, seats, seed):
        self.bridge, self.seats = bridge, seats
        """Each client with its link, the GM first."""
        self.gm = next(iter(seats))
        self.acknowledged, self.announced, self.refused = [], set(), Counter()
        self._dice = {client: random.Random(f"{seed}/{i}") for i, client in enumerate(seats)}
        self._earlier = stored_entries(bridge.folder, bridge.demo_table)
        self._clock = datetime.fromisoformat(self.gm.table.clock)
        self._done = Counter()
        self._progress = asyncio.Condition()
        self._stopping = False

    @asynccontextmanager
    async def playing(self):
        """On leaving, every command that was sent has had its answer."""
        self._stopping = False
        async with asyncio.TaskGroup() as tasks:
            listener = tasks.create_task(self._listen())
            players = [tasks.create_task(self._play(*each)) for each in self._dice.items()]
            yield
            self._stopping = True
            await asyncio.wait_for(asyncio.wait(players), PATIENCE)
            listener.cancel()

    async def each_plays(self, commands):
        goal = {client: self._done[client] + commands for client in self.seats}
        async with asyncio.timeout(PATIENCE), self._progress:
            await self._progress.wait_for(lambda: all(self._done[c] >= n for c, n in goal.items()))

    async def assert_nothing_lost(self):
        stored = stored_entries(self.bridge.folder, self.bridge.demo_table)
        promised = [receipt.entry for _, receipt in self.acknowledged if receipt.entry]
        assert not set(promised) - set(stored), "acknowledged, but not stored"
        assert not self.announced - set(stored), "announced, but not stored"
        assert Counter(stored) == Counter(self._earlier + promised), "not stored exactly once"
        assert not self.refused.keys() & {"internal", "storage_failed", "file_damaged"}
        for client, link in self.seats.items():
            await assert_up_to_date(client, link)
        minutes = sum(c.minutes for c, _ in self.acknowledged if isinstance(c, AdvanceClock))
        elapsed = datetime.fromisoformat(self.gm.table.clock) - self._clock
        assert elapsed == timedelta(minutes=minutes)

    async def _listen(self):
        async for message in self.gm.messages():
            if isinstance(message, Update) and message.card:
                self.announced.add(message.card.id)

    async def _play(self, client, rng):
        while not self._stopping:
            command = (_gm_move if client is self.gm else _player_move)(client, rng)
            try:
                self.acknowledged.append((command, await client.send(command)))
            except BridgeError as error:
                if error.error.id is None:
                    raise
                self.refused[error.code] += 1
                continue
            async with self._progress:
                self._done[client] += 1
                self._progress.notify_all()


def _player_move(client, rng):
    if client.table.requests and rng.random() < 0.7:
        return request("answer_roll", request=rng.choice(client.table.requests).id)
    cast = client.table.characters
    standing = [each.id for each in cast if each.mine and not each.down]
    if not standing or rng.random() < 0.4:
        note = request("post_note", text="Chut", to=rng.choice([None, []]))
        return rng.choice([request("roll", expression="3d6", label="Fouiller"), note])
    actor = rng.choice(standing)
    target = rng.choice([each.id for each in cast if each.id != actor])
    action = rng.choice([*[client.welcome.game.attack] * 3, "opposed"])
    return request("act", actor=actor, action=action, targets=[target])


def _gm_move(client, rng):
    table = client.table
    character = rng.choice([each for each in table.characters if each.down] or table.characters)
    gauge = min(character.gauges, key=lambda each: each.value)
    token, scene = rng.choice(table.tokens), rng.choice(table.board.scenes).id
    room = {name: rng.randint(1, 6) for name in ("x", "y", "width", "height")}
    scene_move = rng.choice(
        [
            request("create_scene", name="Gare"),
            request("edit_scene", scene=scene, name="Quai"),
            request("set_map", scene=scene, columns=rng.randint(10, 30)),
            request("edit_scene", scene=scene, arrival={"x": room["x"], "y": room["y"]}),
            request("show_scene", scene=scene),
            *[request("show_scene", scene="builtin")] * 2,
            request("ping_board", x=1, y=1),
        ]
    )
    heal = request("set_gauge", character=character.id, gauge=gauge.id, value=gauge.maximum)
    clue = rng.choice(table.documents).id
    attacks = [card.id for card in table.log if isinstance(card, ActionCard) and not card.undone]
    attack = {"action": client.welcome.game.attack, "targets": [character.id]}
    horde = [attack | {"actor": each.id} for each in table.characters[-3:] if each != character]
    return rng.choice(
        [
            _player_move(client, rng),
            request("act_together", acts=horde),
            request("ask_roll", characters=[character.id], action="characteristic", label="Guet"),
            request("advance_clock", minutes=rng.randint(1, 3)),
            request("move_token", token=token.id, x=rng.randint(0, 20), y=rng.randint(0, 12)),
            request("hide_token", token=token.id, hidden=rng.random() < 0.3),
            request("resize_token", token=token.id, size=rng.randint(1, 3)),
            request("set_fog", scene=scene, covered=rng.random() < 0.5, **room),
            scene_move,
            *[heal] * 4,
            request("adjust_gauge", character=character.id, gauge=gauge.id, by=2),
            request("set_marker", character=character.id, text="Prone", present=rng.random() < 0.5),
            request(
                "save_document", document=clue, text=f"Le traître est le n° {rng.randint(1, 5)}."
            ),
            request(rng.choice(["show_document", "withdraw_document"]), document=clue),
            request("edit_character", character=character.id, public_name=rng.choice(["", "X"])),
            request("undo", entry=attacks[-1] if attacks else "none"),
        ]
    )


@asynccontextmanager
async def crowd_at(bridge, seed, address=None):
    """At the demo table of a `BridgeProcess`; through `address`, if it is given."""
    async with connect(bridge.link) as owner:
        heroes = [each.id for each in owner.table.characters if each.kind == "pc"]
        links = [await invite(owner, "GM", role="gm")]
        links += [await invite(owner, f"Player {i}", heroes[i % len(heroes)]) for i in range(5)]
        await send(owner, "edit_settings", page="table", values={"players_defend": True})
        await send(owner, "start_fight", share_initiative=True)
    async with AsyncExitStack() as stack:
        seats = {}
        for link in links:
            client = connect(through(address or bridge.address, link))
            seats[await stack.enter_async_context(client)] = link
        yield Crowd(bridge, seats, seed)
