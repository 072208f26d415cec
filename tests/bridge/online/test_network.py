"""The switch for the same Wi-Fi, and the listening sockets behind it."""

import asyncio
import socket
import sys

import aiohttp
import pytest

from bridge.hub import access
from bridge.online.network import likeliest
from tests.support.access import Owner
from tests.support.live import live_bridge

WIFI = "127.0.0.2"
"""Stands for this computer's address on its network."""
second_loopback = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no 127.0.0.2.")


@pytest.fixture(autouse=True)
def wifi(monkeypatch):
    monkeypatch.setattr(access, "network_address", lambda: WIFI)


@second_loopback
async def test_the_network_opens_and_closes_with_no_restart(live):
    owner, gm = await Owner.of(live), await live.new_table()
    _, secret = await gm.invite()
    local, live.address = live.address, live.address.replace("127.0.0.1", WIFI)
    with pytest.raises(aiohttp.ClientConnectionError):
        await live.stranger()
    for _ in range(2):
        await owner.set(network=True)
        assert (owner.access["address"], owner.access["exposure"]) == (live.address, "network")
        player = await live.sit(secret)
        assert player.first["type"] == "snapshot"

        await owner.set(network=False)
        assert await player.until() is None
        with pytest.raises(aiohttp.ClientConnectionError):
            await live.stranger()
        assert (await gm.send("get_reach"))["address"] == local


@second_loopback
async def test_the_switch_is_remembered_through_an_evening_with_no_network(tmp_path, monkeypatch):
    async with live_bridge(tmp_path) as live:
        await (await Owner.of(live)).set(network=True)
    for address, state, problems in ((None, "closed", {"no_network"}), (WIFI, "open", set())):
        monkeypatch.setattr(access, "network_address", lambda address=address: address)
        async with live_bridge(tmp_path) as live:
            owner = await Owner.of(live)
            assert (owner.access["network"], set(owner.problems)) == (state, problems)


@second_loopback
async def test_a_port_that_is_taken_on_the_network_is_named(live):
    owner = await Owner.of(live)
    with socket.create_server((WIFI, int(live.address.split(":")[2].rstrip("/")))):
        await owner.set(network=True)
    assert (owner.access["network"], set(owner.problems)) == ("closed", {"port_in_use"})


@pytest.mark.parametrize(
    ("addresses", "best"),
    [
        (["127.0.0.1", "192.168.56.1", "172.17.0.1", "10.8.0.6", "192.168.1.23"], "192.168.1.23"),
        (["100.101.3.4", "192.168.56.1", "10.0.0.12"], "10.0.0.12"),
        (["127.0.0.1", "169.254.3.4"], None),
    ],
)
def test_the_home_network_is_preferred_to_virtual_ones(addresses, best):
    assert likeliest(addresses) == best


async def test_a_failed_accept_does_not_stop_the_listening(tmp_path, monkeypatch):
    loop = asyncio.get_running_loop()
    accept, faults = loop.sock_accept, [ConnectionResetError(), OSError()]

    def as_on_windows(listener):
        if faults:
            raise faults.pop()
        return accept(listener)

    monkeypatch.setattr(loop, "sock_accept", as_on_windows)
    async with live_bridge(tmp_path) as live, live.request("GET", "health") as reply:
        assert (reply.status, faults) == (200, [])
