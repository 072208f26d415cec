"""Connections that drop, stall or resend."""

import asyncio
import random

import pytest

from bridge.client import connect
from bridge.protocol.stream import Presence, Update
from tests.faults.crowd import NO_RATE_LIMIT, PATIENCE, crowd_at
from tests.faults.proxy import proxy_to
from tests.support.party import (
    assert_up_to_date,
    invite,
    logged,
    request,
    roll,
    send,
    stored_entries,
    through,
)
from tests.support.process import BridgeProcess


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with BridgeProcess(tmp_path_factory.mktemp("data"), "--demo", *NO_RATE_LIMIT) as bridge:
        yield bridge


@pytest.fixture
def bridge(running):
    yield running
    assert running.errors() == ""


@pytest.fixture
async def proxy(bridge):
    async with proxy_to(bridge.port) as proxy:
        yield proxy


@pytest.fixture
async def gm(bridge):
    async with connect(bridge.link) as gm:
        yield gm


def journal(bridge):
    return stored_entries(bridge.folder, bridge.demo_table)


async def next_card(client):
    async for message in client.messages():
        if isinstance(message, Update) and message.card:
            return message.card
    return None


async def test_play_goes_on_through_drops_and_stalls(bridge, proxy):
    rng = random.Random(1)
    async with crowd_at(bridge, 1, proxy.address) as crowd:
        async with crowd.playing():
            for gate in [proxy.requests, proxy.replies] * 4:
                await crowd.each_plays(rng.randint(1, 4))
                gate.clear()
                await asyncio.sleep(rng.uniform(0, 0.05))
                rng.choice([proxy.drop, proxy.drop, proxy.flow])()
            await crowd.each_plays(2)
        await crowd.assert_nothing_lost()


async def test_a_command_whose_receipt_was_lost_is_not_run_again(bridge, proxy, gm):
    before = journal(bridge)
    async with connect(through(proxy.address, await invite(gm, "Anne"))) as anne:
        proxy.replies.clear()
        heard = asyncio.create_task(next_card(gm))
        sending = asyncio.create_task(send(anne, "roll", expression="1d100"))
        card = await heard
        proxy.drop()
        receipt = await sending
        assert (receipt.entry, receipt.repeat) == (card.id, True)
        assert logged(anne).count(card.id) == 1
    assert journal(bridge) == [*before, card.id]


async def test_a_command_that_never_arrived_is_sent_again(bridge, proxy, gm):
    before = journal(bridge)
    async with connect(through(proxy.address, await invite(gm, "Anne"))) as anne:
        proxy.requests.clear()
        sending = asyncio.create_task(send(anne, "roll", expression="1d100"))
        meanwhile = await roll(gm)
        proxy.drop()
        receipt = await sending
        assert not receipt.repeat
        assert logged(anne)[-2:] == [meanwhile, receipt.entry]
    assert journal(bridge) == [*before, meanwhile, receipt.entry]


async def test_a_command_sent_on_two_connections_at_once_is_run_once(bridge, gm):
    before, link = journal(bridge), await invite(gm, "Anne")
    command = request("roll", expression="1d100")
    async with connect(link) as old, connect(link) as new:
        one, other = await asyncio.gather(old.send(command), new.send(command))
    assert {one.repeat, other.repeat} == {False, True}
    assert journal(bridge) == [*before, one.entry] == [*before, other.entry]


async def test_two_seats_may_choose_the_same_id(gm):
    command = request("roll", expression="1d100")
    async with connect(await invite(gm, "Anne")) as anne:
        assert (await gm.send(command)).entry != (await anne.send(command)).entry


async def test_a_client_that_stops_reading_is_cut_off_while_the_rest_go_on(bridge, proxy, gm):
    link = await invite(gm, "Asleep", role="gm")
    async with connect(through(proxy.address, link)) as asleep:

        async def sees_it_go():
            async for message in gm.messages():
                if isinstance(message, Presence) and asleep.welcome.seat not in message.online:
                    return

        await roll(gm)
        proxy.replies.clear()
        gone = asyncio.create_task(sees_it_go())
        # Each report sends some 400 kB to every GM: 200 are far more than any buffer holds.
        async with asyncio.timeout(PATIENCE):
            for x in range(200):
                tokens = [{"id": f"{i:200}", "x": x, "y": 0, "hidden": True} for i in range(1000)]
                await send(gm, "report_tokens", scene="s" * 200, current=[], tokens=tokens)
                if gone.done():
                    break
        assert gone.done()
        await roll(gm)
        proxy.flow()
        await assert_up_to_date(asleep, link)
