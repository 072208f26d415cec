import pytest

from bridge.protocol.links import Link


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"secret": "x" * 22}, "unknown_link"),
        ({"protocol": 3}, "bridge_too_old"),
        ({"protocol": 3, "secret": {"a": "new form"}}, "bridge_too_old"),
        ({"protocol": 1}, "client_too_old"),
        ({"table": "nowhere"}, "unknown_table"),
        ({"language": "gd"}, "malformed"),
    ],
)
async def test_a_bad_handshake_is_named_and_ends_the_connection(live, hello, code):
    socket = await live.sit(**{"secret": live.owner} | hello)
    assert (socket.first["code"], socket.first["final"]) == (code, True)
    assert await socket.hear() is None
    assert len(socket.heard) == 1


async def test_errors_are_in_the_connections_language(live):
    french, english = [await live.sit("x" * 22, language=each) for each in ("fr", "en")]
    assert french.first["message"].startswith("Ce lien n’est pas valable")
    assert english.first["message"].startswith("This link is not valid")


async def test_a_link_reaches_one_table_and_only_a_gm_borrows_a_players_seat(live):
    here, there = await live.new_table(), await live.new_table()
    gm_seat, gm = await here.invite(role="gm")
    seat, player = await here.invite()
    foreign, _ = await there.invite()

    async def code(secret, **hello):
        return (await live.sit(secret, **hello)).first.get("code")

    assert await code(gm, table=there.table) == "unknown_link"
    assert await code(player, as_seat="public") == "gm_only"
    for other in ("owner", gm_seat, foreign):
        assert await code(gm, as_seat=other) == "unknown_seat"
    borrowed, own = await live.sit(gm, as_seat=seat), await live.sit(player)
    assert borrowed.heard == own.heard


async def test_a_new_link_keeps_the_others_and_revoking_ends_them_all(live):
    gm = await live.new_table()
    seat, first = await gm.invite()
    second = Link.parse((await gm.send("invite", seat=seat))["link"]).secret
    sockets = [await live.sit(first), await live.sit(second)]

    await gm.send("revoke", seat=seat)

    for socket in sockets:
        assert (await socket.until("error"))["code"] == "revoked"
        assert await socket.hear() is None
    assert (await live.sit(first)).first["code"] == "unknown_link"
    assert (await gm.until("presence"))["online"] == ["owner"]


async def test_revoking_a_gm_closes_the_seats_that_they_borrowed(live):
    owner = await live.new_table()
    seat, gm = await owner.invite(role="gm")
    borrowed = await live.sit(gm, as_seat="public")
    await owner.send("revoke", seat=seat)
    assert (await borrowed.until("error"))["code"] == "revoked"


async def test_no_secret_is_stored(live, tmp_path):
    _, secret = await (await live.new_table()).invite()
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("*.sqlite3*"))
    assert b"Anne" in stored
    assert not any(each.encode() in stored for each in (secret, live.owner))


async def test_a_repeat_gets_a_receipt_and_ids_belong_to_their_seat(live):
    gm = await live.new_table()
    player = await live.sit((await gm.invite())[1])

    first, again = [await gm.send("roll", id="same", expression="d6") for _ in range(2)]
    theirs = await player.send("roll", id="same", expression="d6")

    assert again == first | {"repeat": True}
    log = (await gm.send("get_log"))["cards"]
    assert [card["id"] for card in log] == [first["entry"], theirs["entry"]]


async def test_a_repeat_gets_its_receipt_even_if_it_would_now_be_refused(live):
    gm = await live.new_table()
    entry = (await gm.send("roll", expression="d6"))["entry"]

    first, again = [await gm.send("undo", id="same", entry=entry) for _ in range(2)]

    assert again == first | {"repeat": True}
    assert (await gm.send("undo", entry=entry))["type"] == "error"


async def test_one_gm_tab_writes_and_the_next_takes_over(live):
    first = await live.new_table()
    second, elsewhere = [await live.sit(live.owner, table=first.table) for _ in range(2)]
    desks = ((first, "a"), (second, "a"), (elsewhere, "b"))
    answers = [await socket.send("get_desk", name=name) for socket, name in desks]
    assert [each["writer"] for each in answers] == [True, False, True]

    await first.socket.close()

    while not (await second.until("presence"))["writer"]:
        pass
    assert second.heard[-1]["desk"] == "a"


async def test_an_archived_table_admits_nobody_and_comes_back_whole(live):
    gm, lobby = await live.new_table(demo=True), await live.sit(live.owner)
    _, secret = await gm.invite()
    player = await live.sit(secret)

    await lobby.send("archive_table", table=gm.table)

    assert (await player.until("error"))["code"] == "table_archived"
    assert (await live.sit(secret)).first["code"] == "table_archived"
    await lobby.send("archive_table", table=gm.table, archived=False)
    assert (await live.sit(secret)).first == player.first


@pytest.mark.parametrize(("who", "met"), [("view as", 0), ("relay", 1), ("player", 1)])
async def test_a_gm_who_looks_through_a_seat_meets_nobody_for_its_player(live, who, met):
    gm = await live.new_table()
    seat, secret = await gm.invite()
    if who == "relay":
        await gm.send("get_desk", name="foundry")
    await (
        live.sit(secret) if who == "player" else live.sit(live.owner, table=gm.table, as_seat=seat)
    )
    spy = await gm.make("create_character", name="Kessler", kind="npc")
    for revealed in (True, False):
        await gm.send("edit_character", character=spy, revealed=revealed)
    assert len((await live.sit(secret)).first["people"]) == met
