"""A seat that asks for too much slow work, and a browser that is gone before it is answered."""

import asyncio
import logging
import threading
from contextlib import AsyncExitStack

import aiohttp
from aiohttp import web

from bridge.client import BridgeError, connect
from bridge.table.commands import importing
from tests.support.campaign import local_bridge, play_campaign
from tests.support.party import roll, send
from tests.support.sheets import SCORES


async def test_a_seats_third_reading_is_refused_and_the_table_plays_on(tmp_path, monkeypatch):
    campaign, released, read = await play_campaign(tmp_path), threading.Event(), importing.read

    def slow_read(*arguments, **options):
        released.wait(60)
        return read(*arguments, **options)

    monkeypatch.setattr(importing, "read", slow_read)
    async with local_bridge(tmp_path) as bridge, AsyncExitStack() as stack:
        tabs = [await stack.enter_async_context(bridge.seat(campaign.player)) for _ in range(3)]
        content = f"Nom : Anne\n{SCORES}".encode()
        asked = [asyncio.create_task(send(tab, "get_reading", content=content)) for tab in tabs]
        (first,), waiting = await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
        async with connect(bridge.link(campaign.table)) as gm:
            assert await roll(gm)
        released.set()
        assert len(await asyncio.gather(*waiting)) == 2
    assert isinstance(first.exception(), BridgeError)
    assert first.exception().code == "too_many_readings"


async def test_a_connection_that_died_during_sleep_prints_nothing(tmp_path, monkeypatch, caplog):
    async def gone(*_):
        raise aiohttp.ClientConnectionResetError("Cannot write to closing transport")

    monkeypatch.setattr(web.WebSocketResponse, "prepare", gone)
    async with (
        local_bridge(tmp_path) as bridge,
        aiohttp.request("GET", f"{bridge.address}ws") as reply,
    ):
        assert reply.status == 400
    assert [each for each in caplog.records if each.levelno >= logging.WARNING] == []
