"""Whatever a frame holds, the result is a reply or a refusal in words: never another exception."""

import random
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.games import GAMES
from bridge.hub.routes import ROUTES, CommandRoute, QueryRoute, SlowQueryRoute
from bridge.protocol.codec import UnreadableError, decode, encode
from bridge.resources.translation import translate
from bridge.table.changes import forwards, put
from rules.core.errors import RefusalError
from tests.support.evening import Evening
from tests.support.table import MemoryTable

AT_A_TABLE = [
    kind
    for kind, route in ROUTES.items()
    if isinstance(route, CommandRoute | QueryRoute | SlowQueryRoute)
]
ODD = [
    *(None, True, False, 0, -1, 1, 7, 99, 10**6, 2**63, -(2**63), 0.5, 1e300),
    *("", " ", "\0", "d6", "é" * 81, "<b>{ $x }</b>", "1943-01-01T00:00:00", "owner", "public"),
    *([], [[]], [0], ["x"], [{}], {}, {"": {}}, {"x": [None]}),
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.binary(max_size=40) | st.text('{}[]":,\\0e-typeidhelo', max_size=60))
def test_noise_is_refused(frame):
    with pytest.raises(UnreadableError):
        decode(frame)


def mutated(rng, value, pool):
    if isinstance(value, dict) and value and rng.random() < 0.97:
        key = rng.choice(list(value))
        if rng.random() < 0.05:
            return {(rng.choice(pool["names"]) if k == key else k): v for k, v in value.items()}
        return value | {key: mutated(rng, value[key], pool)}
    if isinstance(value, list | tuple) and value and rng.random() < 0.7:
        return [*value[: rng.randint(0, len(value))], mutated(rng, rng.choice(value), pool)]
    if isinstance(value, dict):
        return {rng.choice(pool["names"]): rng.choice(ODD)}
    candidates = pool["ids"] if rng.random() < 0.4 else ODD
    # A value of the right type gets past the decoder, to the rules.
    alike = [each for each in candidates if type(each) is type(value)]
    return rng.choice(alike if alike and rng.random() < 0.8 else candidates)


def plausible(rng, evening, pool):
    """A request as play would make it; or any request, with something in each required field."""
    if rng.random() < 0.8:
        return evening.some_move()
    kind = rng.choice(AT_A_TABLE)
    needed = [each for each in msgspec.structs.fields(kind) if each.required or rng.random() < 0.3]
    fields = {each.name: mutated(rng, None, pool) for each in needed if each.name != "id"}
    return kind.__struct_config__.tag, fields


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_mangled_requests_are_met_or_refused_and_the_journal_stays_readable(game, seed):
    rng, table = random.Random(seed), MemoryTable(game, demo=True, seed=seed)
    start, rules = table.table.state, table.table.game
    evening = Evening(table, seed)
    seats = [*["owner"] * 6, "public", table.seat("Anne", evening.cast()[0])]
    structs = [rules.sheet_type, rules.settings_type, *(each.options for each in rules.actions)]
    names = sorted({name for struct in structs for name in struct.__struct_fields__})
    met = 0
    for _ in range(1500):
        state = table.table.state
        ids = [*state.characters, *table.table.tokens, *list(table.journal.entries)[-5:]]
        pool = {"names": names, "ids": ids}
        type_, fields = plausible(rng, evening, pool)
        try:
            with suppress(msgspec.ValidationError):
                fields = mutated(rng, fields, pool)
                if isinstance(fields, dict):
                    encode(table.send_as(rng.choice(seats), type_, fields))
                    table.broadcast()
                    met += 1
        except RefusalError as refusal:
            assert translate(refusal.text, "fr", game) != refusal.text.key  # noqa: PT017
    changes = [change for each in table.journal.entries.values() for change in each.entry.changes]
    assert put(rules, start, forwards(changes)) == table.table.state
    assert met > 100
