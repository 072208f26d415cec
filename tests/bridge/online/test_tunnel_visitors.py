"""Through the tunnel every visitor comes from loopback, and gains or loses nothing by it."""

import io
import random
import re

import PIL.Image
import pytest

from bridge.protocol import limits
from bridge.web.app import create_app
from tests.support.ngrok_edge import TOKEN

OPEN_TO_ALL = re.compile(r"/(health|ws|static|modules/.*)?")
"""The routes that hold nothing of any table."""
OWNERS = {("POST", "/tables"), ("POST", "/tunnel/token")}


@pytest.fixture
async def tunnelled(edge, live, owner):
    """The same bridge, with every later request going through the tunnel."""
    await owner.open_tunnel(TOKEN)
    await owner.until("open")
    live.address = edge.url()
    return live


async def test_each_route_asks_a_visitor_of_the_tunnel_for_a_link(tunnelled):
    live, gm = tunnelled, await tunnelled.new_table()
    others = [(await gm.invite(role=role))[1] for role in ("player", "gm")]
    routes = {
        (each.method, each.resource.canonical) for each in create_app(live.hub).router.routes()
    }
    guarded = {(method, path) for method, path in routes if not OPEN_TO_ALL.fullmatch(path)}
    assert guarded > OWNERS
    for method, pattern in guarded:
        path = re.sub(r"{\w+}", gm.table, pattern).lstrip("/")
        async with live.request(method, path) as reply:
            assert reply.status == 401, pattern
        for secret in others if (method, pattern) in OWNERS else ():
            async with live.request(method, path, secret) as reply:
                assert reply.status == 403, pattern
    for secret in others:
        seated = await live.sit(secret)
        await seated.send("get_log")
        assert not [each for each in seated.heard if each["type"] == "access"]


async def test_visitors_of_the_tunnel_do_not_share_their_limits(tunnelled, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_A_SEAT", 2)
    monkeypatch.setattr(limits, "UNSEATED_CONNECTIONS", 2)
    live, gm = tunnelled, await tunnelled.new_table()
    (_, anne), (_, paul) = await gm.invite(), await gm.invite()
    firsts = [(await live.sit(anne)).first for _ in range(3)]
    assert [each.get("code") for each in firsts] == [None, None, "too_many_connections"]
    for _ in range(3):
        await live.stranger()
        assert (await live.sit("x" * 22)).first["code"] == "unknown_link"
    assert (await (await live.sit(paul)).send("roll", expression="d6"))["type"] == "receipt"


async def test_an_image_larger_than_the_tunnels_window_goes_both_ways(tunnelled):
    live, gm, file = tunnelled, await tunnelled.new_table(), io.BytesIO()
    PIL.Image.frombytes("RGB", (500, 500), random.Random(0).randbytes(750_000)).save(file, "PNG")
    images = f"tables/{gm.table}/images"
    async with live.request("POST", images, live.owner, data=file.getvalue()) as reply:
        image = (await reply.json())["image"]
    async with live.request("GET", f"{images}/{image}", live.owner) as reply:
        assert PIL.Image.open(io.BytesIO(await reply.read())).size == (500, 500)
        assert "immutable" in reply.headers["Cache-Control"]
