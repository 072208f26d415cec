"""The two servers, each in a process of its own, with people seated at their tables."""

import subprocess
import sys
from collections import Counter
from contextlib import ExitStack, contextmanager

import msgspec

from bridge.client import new_id
from bridge.protocol import PROTOCOL_VERSION
from bridge.protocol.messages import ServerMessage
from bridge.protocol.queries import Attempt, GetPreviews
from bridge.protocol.stream import Error, Hello, Ping, Receipt, Update
from tests.benchmarks import baseline
from tests.benchmarks.battle import GM
from tests.benchmarks.load import ERROR, Seat, framed, play
from tests.support.process import BridgeProcess

RATE_LIMIT = 100_000
"""Requests a second for each seat. The default is meant for people, and would refuse this load."""

_decode = msgspec.json.Decoder(ServerMessage).decode


class Tally(Counter):
    """What the bridge answered to the attacks, over the whole run."""

    def count(self, seats):
        """Also proves that every seat was told of every attack, and that nobody fell."""
        heard = [[_decode(each) for each in seat.heard] for seat in seats]
        replies = [each for messages in heard for each in messages]
        stored = {each.entry for each in replies if isinstance(each, Receipt)}
        self["refusals"] += sum(isinstance(each, Error) for each in replies)
        for messages in heard:
            assert {each.card.id for each in messages if isinstance(each, Update)} == stored
        for update in (each for each in heard[GM] if isinstance(each, Update)):
            assert not any(each.down for each in update.characters), "A fighter is down."
            (result,) = update.card.results
            self["attacks"] += 1
            self["hits"] += result.verdict.id in ("hit", "graze")
            self["wounds"] += bool(result.damage)


class Baseline:
    def __init__(self, port, battles, closing):
        self.tables = [
            (battle, [self._seat(port, f"/{number}", closing) for _ in battle.secrets])
            for number, battle in enumerate(battles)
        ]

    def _seat(self, port, path, closing):
        seat = Seat(port, path)
        closing.enter_context(seat.socket)
        return seat

    def bout(self, tables):
        """One timed round, at the tables of this slice."""
        tables = self.tables[tables]
        for _, seats in tables:
            for seat in seats:
                seat.heard.clear()
        return play([(seats, battle.bout()) for battle, seats in tables])


class Bridge:
    def __init__(self, process, battles, closing, tally):
        self.process, self._tally = process, tally
        self.tables = [(each, [sit(process, it) for it in each.secrets]) for each in battles]
        for battle, seats in self.tables:
            for seat in seats:
                closing.enter_context(seat.socket)
            # As in an evening's play, the library behind the odds is in memory.
            attempt = Attempt(actor=battle.heroes[0], action="attack", targets=battle.foes[:1])
            seats[GM].ask(GetPreviews(id=new_id(), attempts=(attempt,)), "previews")
            self._settle(seats)

    def bout(self, tables):
        """One timed round, at the tables of this slice. Then, untimed, the fighters rest."""
        tables = self.tables[tables]
        timed = play([(seats, battle.bout()) for battle, seats in tables])
        for battle, seats in tables:
            _catch_up(seats)
            self._tally.count(seats)
            for seat in seats:
                seat.heard.clear()
            seats[GM].socket.sendall(b"".join(framed(command) for _, command in battle.rest()))
        for _, seats in tables:
            self._settle(seats)
        return timed

    def walk(self, table):
        """One timed round of moves."""
        battle, seats = self.tables[table]
        timed = play([(seats, battle.walk())])
        self._settle(seats)
        return timed

    def _settle(self, seats):
        _catch_up(seats)
        for seat in seats:
            self._tally["refusals"] += sum(each.startswith(ERROR) for each in seat.heard)
            seat.heard.clear()


def _catch_up(seats):
    """The GM first: once that pong is back, all that the GM asked for has been sent to everyone."""
    for seat in seats:
        seat.ask(Ping(), "pong")


def sit(process, secret):
    """Returns once the seat has the table."""
    seat = Seat(process.port, "/ws")
    seat.ask(Hello(protocol=PROTOCOL_VERSION, secret=secret), "snapshot")
    return seat


@contextmanager
def running_bridge(folder, battles, tally):
    with BridgeProcess(folder, "--rate-limit", str(RATE_LIMIT)) as process, ExitStack() as closing:
        yield Bridge(process, battles, closing, tally)
        assert not process.errors(), process.errors()


@contextmanager
def running_baseline(folder, battles):
    folder.mkdir()
    command = [sys.executable, baseline.__file__, folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process, ExitStack() as closing:
        try:
            yield Baseline(int(process.stdout.readline()), battles, closing)
        finally:
            process.kill()
