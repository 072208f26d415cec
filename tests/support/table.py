"""A real table kept in memory, driven by protocol messages: no socket and no file."""

import itertools
import random

import msgspec
from msgspec.structs import replace

from bridge.games import GAMES
from bridge.hub.peer import Peer
from bridge.hub.room import broadcast
from bridge.hub.routes import ROUTES, SlowQueryRoute
from bridge.protocol.base import PUBLIC_SEAT, Command
from bridge.protocol.messages import ClientMessage
from bridge.protocol.stream import Update
from bridge.table.audience import OWNER_SEAT, audience_of
from bridge.table.context import Context, Environment
from bridge.table.journal import Entry, Logged
from bridge.table.new_tables import empty_table, with_demo
from bridge.table.table import MapImage
from bridge.table.transaction import transaction_for
from bridge.table.view.readers import reader_keys, readers_of
from bridge.table.view.snapshot import snapshot_for
from rules.core.dice import RandomDice


class MemoryJournal:
    def __init__(self):
        self.entries = {}
        self.images = {}
        """Each image's height over its width, by id."""

    def add(self, transaction):
        if transaction.entry:
            stored = msgspec.json.decode(msgspec.json.encode(transaction.entry), type=Entry)
            self.entries[stored.id] = Logged(stored)
        for logged in transaction.revised:
            self.entries[logged.entry.id] = logged

    def find(self, entry):
        return self.entries.get(entry)

    def before(self, entry, audience):
        earlier = itertools.takewhile(lambda each: each.entry.id != entry, self.entries.values())
        keys = reader_keys(audience)
        return (each for each in reversed(list(earlier)) if audience.gm or keys & readers_of(each))

    def after(self, entry):
        later = itertools.takewhile(
            lambda each: each.entry.id != entry, reversed(self.entries.values())
        )
        return reversed(list(later))

    def uploader(self, image):
        return "" if image in self.images else None

    def map_image(self, image):
        shape = self.images.get(image)
        return shape and MapImage(1200, round(1200 * shape), lossy=False, divisible=True)


class Frames(list):
    send = list.append


class MemoryTable:
    """`send("act", actor=..., action=...)` returns the receipt or the answer, or raises."""

    def __init__(self, game, *, demo=False, dice=None, seed=0):
        numbers = itertools.count(1)
        self.journal = MemoryJournal()
        self.env = Environment(
            journal=self.journal,
            dice=dice or RandomDice(random.Random(seed).randrange),
            new_id=lambda: f"id{next(numbers)}",
            now=lambda: len(self.journal.entries),
        )
        self.table = empty_table("table", "Table", GAMES[game])
        if demo:
            self.table = with_demo(self.table, {}, self.env.new_id)
        self.last = None
        self.absent = set()

    def use_dice(self, dice):
        self.env = replace(self.env, dice=dice)

    def send(self, type_, /, *, by=OWNER_SEAT, **fields):
        """`by` is the sender's seat; a number is `adjust_gauge`'s own field of that name."""
        if isinstance(by, int):
            by, fields = OWNER_SEAT, fields | {"by": by}
        return self.send_as(by, type_, fields)

    def send_as(self, by, type_, fields):
        frame = msgspec.json.encode({"type": type_, "id": "request", **fields})
        request = msgspec.json.decode(frame, type=ClientMessage)
        online = frozenset(self.table.seats.keys() - self.absent)
        watched = any(self.table.seats[seat].role == "player" for seat in online)
        context = Context(self.table, audience_of(self.table, by), self.env, online, watched)
        result = ROUTES[type(request)].serve(context, request)
        result = result() if isinstance(ROUTES[type(request)], SlowQueryRoute) else result
        if not isinstance(request, Command):
            return result
        self.last = transaction_for(context, request.id, result)
        self.journal.add(self.last)
        self.table = self.last.after
        return self.last.receipt

    def create(self, name, kind="pc", **values):
        return self.send("create_character", name=name, kind=kind, values=values).created[0]

    def seat(self, name, *characters, role="player"):
        return self.send("add_seat", name=name, role=role, characters=characters).created[0]

    def snapshot(self, seat=OWNER_SEAT):
        return snapshot_for(self.table, audience_of(self.table, seat), self.journal)

    def update(self, seat=OWNER_SEAT):
        """What the last command sent to this seat."""
        frames = self.broadcast()[seat]
        return msgspec.json.decode(frames[0], type=Update) if frames else None

    def broadcast(self):
        """The frames that the last command sends to each seat, all of them being connected."""
        outboxes = {seat: Frames() for seat in (OWNER_SEAT, *self.table.seats, PUBLIC_SEAT)}
        peers = {Peer(box): audience_of(self.table, seat) for seat, box in outboxes.items()}
        broadcast(self.last, peers, self.journal)
        return outboxes

    def character(self, id_, seat=OWNER_SEAT):
        return next((each for each in self.snapshot(seat).characters if each.id == id_), None)

    def gauges(self, id_):
        return {gauge.id: gauge.value for gauge in self.character(id_).gauges}

    def card(self, receipt, seat=OWNER_SEAT):
        cards = self.send("get_cards", by=seat, entries=[receipt.entry]).cards
        return cards[0] if cards else None
