"""Forecasts over a real connection, each in a process that must not outlive its use."""

import asyncio
import subprocess
import sys

import msgspec
import pytest

from bridge.client import BridgeError, connect, new_id
from bridge.forecast import process
from bridge.forecast.setup import Fighter, Setup
from bridge.hub.forecasts import AT_ONCE
from bridge.hub.new_tables import ensure_demos
from bridge.protocol.commands.play import Roll
from bridge.protocol.forecast import CancelForecast, Contingent, ForecastProgress, GetForecast
from bridge.protocol.links import Link
from bridge.web.server import Options, running
from tests.support.process import ROOT

PATIENCE = 120


def query(count=1, **changes):
    side = (Contingent(template="soldier", count=count),)
    return GetForecast(**{"id": new_id(), "first": side, "second": side} | changes)


@pytest.fixture
def workers(monkeypatch):
    """Every process that a forecast starts."""
    started, start = asyncio.Queue(), asyncio.create_subprocess_exec

    async def spy(*arguments, **options):
        started.put_nowait(worker := await start(*arguments, **options))
        return worker

    monkeypatch.setattr(asyncio, "create_subprocess_exec", spy)
    return started


@pytest.fixture
async def link(tmp_path):
    async with running(tmp_path, Options()) as bridge, asyncio.timeout(PATIENCE):
        table = await ensure_demos(bridge.hub, "fr")
        yield str(Link(bridge.local_url, bridge.hub.owner_secret, table))


async def test_a_thousand_fights_while_the_table_goes_on(link, workers):
    async with connect(link) as gm:
        stream = asyncio.create_task(
            anext(m async for m in gm.messages() if isinstance(m, ForecastProgress) and m.played)
        )
        asked = asyncio.create_task(gm.send(query(3)))
        worker = await workers.get()
        await gm.send(Roll(id=new_id(), expression="1d6"))
        assert not asked.done()
        result = await asked
        assert (result.fights, worker.returncode) == (1000, 0)
        assert 0.35 < result.first.wins.value < 0.65
        assert 0 < (await stream).played <= 1000


async def test_cancelling_replacing_and_leaving_each_end_the_process(link, workers):
    async with connect(link) as gm:
        for interruption in (CancelForecast(id=new_id()), query(30)):
            asked = asyncio.create_task(gm.send(query(30)))
            worker = await workers.get()
            left = asyncio.create_task(gm.send(interruption))
            with pytest.raises(BridgeError, match="cancelled"):
                await asked
            assert await worker.wait() != 0
        worker = await workers.get()
    assert await worker.wait() != 0
    await asyncio.gather(left, return_exceptions=True)


async def test_one_too_many_waits_its_turn(link, workers):
    async with connect(link) as one, connect(link) as two, connect(link) as three:
        asked = [asyncio.create_task(gm.send(query(30))) for gm in (one, two)]
        first, _ = [await workers.get() for _ in range(AT_ONCE)]
        asked.append(asyncio.create_task(three.send(query(30))))
        await asyncio.sleep(0)
        await three.send(Roll(id=new_id(), expression="1d6"))
        assert workers.empty()
        for gm in (one, two):
            await gm.send(CancelForecast(id=new_id()))
        await workers.get()
        assert await first.wait() != 0
    await asyncio.gather(*asked, return_exceptions=True)


async def test_refusals(link, workers, monkeypatch):
    async def code(client, request):
        with pytest.raises(BridgeError) as refusal:
            await client.send(request)
        return refusal.value.code

    async with connect(link) as gm, connect(link, as_seat="public") as player:
        assert await code(player, query()) == "gm_only"
        assert await code(gm, query(first=())) == "forecast_empty_side"
        assert await code(gm, query(first=query(20).first * 2)) == "forecast_too_large"
        assert await code(gm, query(first=(Contingent(),))) == "forecast_one_source"
        assert await code(gm, query(first=(Contingent(character="x"),))) == "unknown_character"
        assert workers.empty()
        monkeypatch.setattr(process, "COMMAND", (sys.executable, "-c", "raise SystemExit(3)"))
        assert await code(gm, query()) == "forecast_failed"


def test_a_worker_whose_bridge_has_died_stops_quietly():
    fighters = (Fighter(0, 0, {}), Fighter(1, 0, {}))
    setup = Setup(
        request="r", game="clans", settings={}, now=0, fighters=fighters, fights=10**9, seconds=600
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "bridge.forecast.worker"]
    with subprocess.Popen(command, cwd=ROOT, **pipes) as worker:
        worker.stdin.write(msgspec.json.encode(setup))
        worker.stdin.close()
        assert b"forecast_progress" in worker.stdout.readline()
        worker.stdout.close()
        assert (worker.wait(PATIENCE), worker.stderr.read()) == (1, b"")
