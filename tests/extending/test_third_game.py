"""A game added as docs/extending.md says, with none of the optional parts, can be played."""

import random
from importlib import import_module
from pathlib import Path

import pytest

import rules
from bridge.forecast.worker import play
from bridge.games import GAMES
from bridge.hub.new_tables import ensure_demos
from bridge.protocol.forecast import Contingent, GetForecast
from bridge.resources.translation import translate
from bridge.table.audience import OWNER_SEAT, audience_of
from bridge.table.commands.forecasts import set_up
from bridge.table.context import Context
from tests.support.evening import Evening
from tests.support.live import live_bridge
from tests.support.table import MemoryTable


@pytest.fixture(autouse=True)
def duel(monkeypatch):
    """The game, as if its folder were under `rules/` and `bridge/games.py` listed it."""
    monkeypatch.setattr(rules, "__path__", [*rules.__path__, str(Path(__file__).parent)])
    monkeypatch.setitem(GAMES, "duel", import_module("rules.duel").GAME)
    return GAMES["duel"]


async def test_it_is_played_and_survives_a_restart(tmp_path):
    async with live_bridge(tmp_path) as live:
        gm = await live.new_table("duel")
        assert "duel-lunge = Botte" in gm.heard[0]["catalogue"]
        assert "#5b3a8c" in gm.heard[0]["game"]["style"]
        first, second = [await gm.make("create_character", name=name) for name in "AB"]
        await gm.send("act", actor=first, action="lunge", targets=[second], dice={"lunge": [3]})
    async with live_bridge(tmp_path) as live:
        snapshot = (await live.sit(live.owner, table=gm.table)).first
    assert [each["gauges"][0]["value"] for each in snapshot["characters"]] == [3, 2]


async def test_it_has_no_demo_and_leaves_the_others_theirs(tmp_path):
    async with live_bridge(tmp_path) as live:
        await ensure_demos(live.hub, "fr")
        owner = await live.sit(live.owner)
        refusal = await owner.send("create_table", name="Table", game="duel", demo=True)
    assert {table["game"] for table in owner.first["tables"]} == GAMES.keys() - {"duel"}
    assert refusal["code"] == "no_demo"


def test_a_random_evening_is_undone_and_redone_exactly():
    table = MemoryTable("duel")
    for number in range(6):
        table.send("place_token", character=table.create(f"Bretteur {number}"), x=number, y=0)
    undone = 0
    for receipt in Evening(table, 0).play(150):
        done = table.last
        if done.entry and done.entry.card:
            table.send("undo", entry=receipt.entry)
            assert table.table.state == done.before.state
            table.send("redo", entry=receipt.entry)
            assert table.table.state == done.after.state
            undone += 1
    assert undone > 50


def test_its_fights_are_forecast_with_the_plain_tactic(duel):
    table = MemoryTable("duel")
    master, novice = (Contingent(character=table.create("A", fencing=n)) for n in (6, 0))
    query = GetForecast(id="forecast", first=(master,), second=(novice,), ambush="second")
    context = Context(table.table, audience_of(table.table, OWNER_SEAT), table.env)
    *_, forecast = play(duel, set_up(context, query), random.Random(0).randrange)
    assert forecast.first.wins.value == 1
    assert "aucun avantage" in translate(forecast.tactic[-1], "fr", "duel")
