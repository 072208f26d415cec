"""What holds after any command, checked over random evenings of each game."""

import msgspec
import pytest

from bridge.games import GAMES
from bridge.protocol.mirror import apply_update
from bridge.table.changes import forwards, put
from tests.support.evening import Evening
from tests.support.table import MemoryTable

pytestmark = [pytest.mark.parametrize("game", GAMES), pytest.mark.parametrize("seed", range(3))]


def test_any_action_is_undone_and_redone_exactly(game, seed):
    table = MemoryTable(game, demo=True, seed=seed)
    undone = 0
    for receipt in Evening(table, seed).play(150):
        transaction = table.last
        if transaction.entry and transaction.entry.card:
            table.send("undo", entry=receipt.entry)
            assert table.table.state == transaction.before.state
            table.send("redo", entry=receipt.entry)
            assert table.table.state == transaction.after.state
            undone += 1
    assert undone > 80


def test_the_journal_replays_to_the_present_state(game, seed):
    table = MemoryTable(game, demo=True, seed=seed)
    start = table.table.state
    list(Evening(table, seed).play(150))
    entries = [logged.entry for logged in table.journal.entries.values()]
    changes = forwards(change for entry in entries for change in entry.changes)
    assert put(table.table.game, start, changes) == table.table.state != start
    assert table.table.derived() == table.table


def test_gauges_stay_within_their_bounds(game, seed):
    table = MemoryTable(game, demo=True, seed=seed)
    for _ in Evening(table, seed).play(150):
        for status in table.table.statuses.values():
            life, *others = status.gauges
            assert life.value <= life.maximum
            assert all(0 <= gauge.value <= gauge.maximum for gauge in others)


def test_updates_lead_every_seat_to_its_snapshot(game, seed):
    table = MemoryTable(game, demo=True, seed=seed)
    cast = list(table.table.state.characters)
    seats = ["owner", "public", table.seat("A", cast[0]), table.seat("B", cast[1], cast[-1])]
    mirrors = {seat: table.snapshot(seat) for seat in seats}
    for _ in Evening(table, seed).play(100):
        for seat in seats:
            if update := table.update(seat):
                mirrors[seat] = apply_update(mirrors[seat], update)
            assert comparable(mirrors[seat]) == comparable(table.snapshot(seat))


def comparable(snapshot):
    return msgspec.structs.asdict(snapshot) | {
        "characters": {each.id: each for each in snapshot.characters},
        "tokens": {each.id: each for each in snapshot.tokens},
        "requests": {each.id: each for each in snapshot.requests},
        "log": snapshot.log[-30:],
        "more_log": None,
    }
