"""Each limit gives a clear refusal, and the connection and the table carry on."""

from types import SimpleNamespace

import pytest

from bridge.hub.rate_limiter import RateLimiter
from bridge.protocol import limits
from tests.support.live import live_bridge
from tests.support.skirmish import refused


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("", "malformed"),
        ("[]", "malformed"),
        ('{"type": "cheat", "id": "1"}', "malformed"),
        ('{"type": "roll", "id": "1", "expression": "d6", "extra": 1}', "malformed"),
        ('{"type": "roll", "id": "1", "expression": "\\ud800"}', "malformed"),
        (b'{"type": "roll", "id": "\xff"}', "malformed"),
        ('{"type": "act", "id": "1", "options": {"a": ' + "[" * 50_000, "too_deep"),
        ('{"type": "roll", "id": "1", "expression": "' + "1" * 2**20 + '"}', "too_large"),
    ],
    ids=lambda value: repr(value[:40]),
)
async def test_an_unreadable_frame_is_refused(live, frame, code):
    gm = await live.new_table()
    await (gm.socket.send_bytes if isinstance(frame, bytes) else gm.socket.send_str)(frame)
    assert (await gm.until("error"))["code"] == code
    assert (await gm.send("get_log"))["cards"] == []


async def test_text_and_counts_are_bounded(live):
    gm = await live.new_table()
    alice = await gm.make("create_character", name="Alice")
    attempt = {"actor": alice, "action": "attack", "targets": [alice]}
    for type_, fields, code in [
        ("create_character", {"name": "x" * (limits.NAME_LENGTH + 1)}, "malformed"),
        ("create_character", {"name": " "}, "malformed"),
        ("create_character", {"name": "x", "count": limits.COPIES + 1}, "malformed"),
        ("edit_character", {"character": alice, "values": {"notes": "x" * 20_001}}, "bad_text"),
        ("roll", {"expression": "9999d9999"}, "absurd_expression"),
        ("get_previews", {"attempts": [attempt] * 61}, "too_many_previews"),
    ]:
        assert (await gm.send(type_, **fields)).get("code") == code


@pytest.mark.parametrize(
    ("limit", "type_", "code"),
    [
        ("CHARACTERS", "create_character", "too_many_characters"),
        ("SEATS", "add_seat", "too_many_seats"),
    ],
)
async def test_a_table_is_bounded(live, monkeypatch, limit, type_, code):
    monkeypatch.setattr(limits, limit, 2)
    gm = await live.new_table()
    assert [(await gm.send(type_, name="x")).get("code") for _ in range(3)] == [None, None, code]


async def test_a_player_cannot_fill_the_table(live, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS_A_PLAYER", 1)
    player = await live.sit((await (await live.new_table()).invite())[1])
    codes = [(await player.send("create_character", name="x")).get("code") for _ in range(2)]
    assert codes == [None, "too_many_own_characters"]


async def test_a_seat_has_so_many_connections_and_may_try_again(live):
    gm = await live.new_table()
    _, secret = await gm.invite()
    sockets = [await live.sit(secret) for _ in range(limits.CONNECTIONS_A_SEAT + 1)]
    assert sockets[-2].first["type"] == "snapshot"
    assert sockets[-1].first["code"] == "too_many_connections"
    assert "final" not in sockets[-1].first


async def test_idle_strangers_give_way_to_a_player(live):
    strangers = [await live.stranger() for _ in range(limits.UNSEATED_CONNECTIONS)]
    assert (await live.sit(live.owner)).first["type"] == "lobby"
    assert (await strangers[0].hear())["code"] == "hello_late"


async def test_a_stranger_who_says_nothing_is_shown_out(live, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0)
    stranger = await live.stranger()
    assert (await stranger.hear())["code"] == "hello_late"
    assert await stranger.hear() is None


async def test_a_flood_is_refused_for_its_seat_alone(tmp_path):
    async with live_bridge(tmp_path, rate_limit=1) as live:
        gm = await live.new_table()
        player = await live.sit((await gm.invite())[1])
        codes = {(await player.send("get_log")).get("code") for _ in range(200)}
        assert codes == {None, "too_fast"}
        assert (await gm.send("roll", expression="d6"))["type"] == "receipt"


def test_an_allowance_refills_at_its_rate_up_to_its_burst(monkeypatch):
    now = [0]
    monkeypatch.setattr("bridge.hub.rate_limiter.time", SimpleNamespace(monotonic=lambda: now[0]))
    rate_limiter = RateLimiter(5)
    for seconds, requests in ((1000, 5 * limits.BURST_SECONDS), (2, 10)):
        now[0] += seconds
        for _ in range(requests):
            rate_limiter.spend()
        with refused("too_fast"):
            rate_limiter.spend()
