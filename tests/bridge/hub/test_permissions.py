"""Every request, from every kind of seat and from none. A new request needs a row here."""

from base64 import b64encode
from types import SimpleNamespace
from typing import get_args

import pytest

from bridge.hub.routes import ROUTES
from bridge.protocol.base import Request
from bridge.protocol.messages import ClientMessage
from bridge.store.backups import backups_of
from tests.support.process import ROOT

OWNER = {"owner"}
GM = OWNER | {"gm"}
HER_PLAYER = GM | {"player", "gm as player"}
SEATED = HER_PLAYER | {"other player"}
ANYONE = SEATED | {"public"}
REFUSALS = {
    *("gm_only", "owner_only", "onlooker", "not_your_character", "not_your_turn", "gm_field"),
    *("typed_dice_forbidden", "gauge_edits_forbidden", "defence_forbidden", "unknown_request"),
}


def attack(t, **more):
    return {"actor": t.alice, "action": "attack", "targets": [t.guard], **more}


ROWS = [
    ("act", HER_PLAYER, attack),
    ("act", GM, lambda t: attack(t, dice={"attack": [1]})),
    ("act", GM, lambda t: attack(t, options={"no_defence": True})),
    ("act", GM, lambda t: attack(t, actor=t.guard, targets=[t.alice])),
    ("act", GM, lambda t: {"actor": t.alice, "action": "knock_out"}),
    ("act", HER_PLAYER, lambda t: attack(t, action="opposed")),
    ("act", GM, lambda t: {"actor": t.alice, "action": "take_cover", "options": {"cover": 2}}),
    ("act", GM, lambda t: {"action": "harm", "targets": [t.alice], "options": {"damage": 1}}),
    (
        "act",
        GM,
        lambda t: {"action": "give_item", "targets": [t.alice], "options": {"item": "Clé"}},
    ),
    ("get_gm_actions", GM, lambda t: {}),
    ("act_together", HER_PLAYER, lambda t: {"acts": [attack(t), attack(t)]}),
    ("act_together", GM, lambda t: {"acts": [attack(t), attack(t, dice={"attack": [1]})]}),
    ("act_together", GM, lambda t: {"acts": [attack(t), attack(t, actor=t.guard)]}),
    ("roll", SEATED, lambda t: {"expression": "d6"}),
    ("roll", HER_PLAYER, lambda t: {"expression": "d6", "actor": t.alice}),
    ("roll", GM, lambda t: {"expression": "d6", "dice": {"roll": [6]}}),
    ("ask_roll", GM, lambda t: {"characters": [t.alice], "action": "composure"}),
    ("answer_roll", HER_PLAYER, lambda t: {"request": t.request}),
    ("answer_roll", GM, lambda t: {"request": t.request, "dice": {"check": [1]}}),
    ("get_asked_roll", HER_PLAYER, lambda t: {"request": t.request}),
    ("get_throws", ANYONE, lambda t: {"expression": "d6"}),
    ("cancel_roll", GM, lambda t: {"request": t.request}),
    ("post_note", SEATED, lambda t: {"text": "Bonsoir", "to": []}),
    ("post_note", GM, lambda t: {"text": "Au café", "heading": True}),
    ("get_matches", ANYONE, lambda t: {"words": "d6"}),
    ("post_note", GM, lambda t: {"text": "Halte !", "actor": t.guard}),
    ("edit_character", GM, lambda t: {"character": t.alice, "public_name": "Zoé"}),
    ("forget_person", GM, lambda t: {"character": t.guard}),
    ("get_documents", ANYONE, lambda t: {}),
    ("save_document", GM, lambda t: {"title": "Le patron ment"}),
    ("show_document", GM, lambda t: {"document": t.document}),
    ("withdraw_document", GM, lambda t: {"document": t.document}),
    ("move_document", GM, lambda t: {"document": t.document}),
    ("delete_document", GM, lambda t: {"document": t.document}),
    ("reveal", GM, lambda t: {"entry": t.secret_roll}),
    ("undo", GM, lambda t: {"entry": t.secret_roll}),
    ("redo", GM, lambda t: {"entry": t.undone}),
    ("create_character", SEATED, lambda t: {"name": "Zoé"}),
    ("create_character", GM, lambda t: {"name": "Zoé", "kind": "npc"}),
    ("create_character", GM, lambda t: {"name": "Zoé", "copy_of": t.guard}),
    ("create_character", GM, lambda t: {"name": "Zoé", "values": {"cover": 5}}),
    ("edit_character", HER_PLAYER, lambda t: {"character": t.alice, "values": {"notes": "x"}}),
    ("edit_character", GM, lambda t: {"character": t.alice, "gm_notes": "x"}),
    ("edit_character", GM, lambda t: {"character": t.alice, "archived": True}),
    ("set_gauge", GM, lambda t: {"character": t.alice, "gauge": "life", "value": 1}),
    ("adjust_gauge", GM, lambda t: {"character": t.alice, "gauge": "life", "by": -1}),
    ("set_marker", GM, lambda t: {"character": t.alice, "text": "À plat ventre"}),
    (
        "act",
        GM,
        lambda t: {"actor": t.alice, "action": "characteristic", "options": {"no_effort": True}},
    ),
    ("start_fight", GM, lambda t: {}),
    ("join_fight", GM, lambda t: {"fighters": [{"character": t.guard}]}),
    ("leave_fight", GM, lambda t: {"character": t.alice}),
    ("move_turn", GM, lambda t: {"turn": t.turn}),
    ("next_turn", HER_PLAYER, lambda t: {}),
    ("set_turn", GM, lambda t: {"turn": t.turn}),
    ("next_round", GM, lambda t: {}),
    ("end_fight", GM, lambda t: {}),
    ("advance_clock", GM, lambda t: {"minutes": 5}),
    ("set_clock", GM, lambda t: {"date": "1944-06-06T06:00:00"}),
    ("report_tokens", GM, lambda t: {"scene": "elsewhere", "tokens": [], "current": []}),
    ("link_token", GM, lambda t: {"token": t.token, "character": t.guard}),
    ("copy_to_token", GM, lambda t: {"token": t.token, "copy_of": t.guard, "replace": True}),
    ("place_token", GM, lambda t: {"character": t.alice, "x": 0, "y": 0}),
    ("move_token", HER_PLAYER, lambda t: {"token": t.token, "x": 3, "y": 3}),
    ("resize_token", GM, lambda t: {"token": t.token, "size": 2}),
    ("hide_token", GM, lambda t: {"token": t.token, "hidden": True}),
    ("remove_token", GM, lambda t: {"token": t.token}),
    ("set_map", GM, lambda t: {"grid": False}),
    ("set_fog", GM, lambda t: {"covered": True, "x": 22, "y": 14, "width": 1, "height": 1}),
    ("restore_fog", GM, lambda t: {"scene": "builtin", "fog": []}),
    ("create_scene", GM, lambda t: {"name": "Gare"}),
    ("edit_scene", GM, lambda t: {"scene": "builtin", "name": "Café"}),
    ("show_scene", GM, lambda t: {"scene": "builtin"}),
    ("ping_board", SEATED, lambda t: {"x": 1, "y": 1}),
    ("ping_board", GM, lambda t: {"x": 1, "y": 1, "focus": True}),
    ("add_seat", GM, lambda t: {"name": "Zoé", "role": "gm"}),
    ("edit_seat", GM, lambda t: {"seat": t.seat, "characters": [t.guard]}),
    ("invite", GM, lambda t: {"seat": t.seat}),
    ("revoke", GM, lambda t: {"seat": t.seat}),
    ("edit_settings", GM, lambda t: {"page": "table", "values": {"open_figures": True}}),
    ("rename_table", GM, lambda t: {"name": "Autre"}),
    ("get_sheet", HER_PLAYER, lambda t: {"character": t.alice}),
    ("get_sheet", GM, lambda t: {"character": t.guard}),
    ("get_previews", ANYONE, lambda t: {"attempts": [attack(t)]}),
    ("get_joint_odds", GM, lambda t: {"attempts": [attack(t)]}),
    ("get_clock_preview", GM, lambda t: {"minutes": 5}),
    ("get_settings", GM, lambda t: {}),
    ("get_log", ANYONE, lambda t: {}),
    ("get_house_values", ANYONE, lambda t: {}),
    ("get_cards", ANYONE, lambda t: {"entries": [t.secret_roll]}),
    ("get_reading", SEATED, lambda t: {"content": b64encode(b"Nom : Zoe\nForce : 5").decode()}),
    ("import_characters", SEATED, lambda t: {"characters": [{"name": "Zoé"}]}),
    ("get_sheet_export", HER_PLAYER, lambda t: {"character": t.alice, "format": "json"}),
    ("get_sheet_export", GM, lambda t: {"character": t.guard, "format": "bbcode"}),
    ("get_log_export", ANYONE, lambda t: {"format": "markdown"}),
    (
        "get_forecast",
        GM,
        lambda t: {"first": [{"character": t.alice}], "second": [{"character": t.guard}]},
    ),
    ("cancel_forecast", GM, lambda t: {}),
    ("get_desk", GM, lambda t: {"name": "desk"}),
    ("get_reach", GM, lambda t: {}),
    ("get_backups", OWNER, lambda t: {"table": t.id}),
    ("create_table", OWNER, lambda t: {"name": "Autre", "game": "clans"}),
    ("get_templates", OWNER, lambda t: {"source": t.id}),
    ("copy_templates", OWNER, lambda t: {"source": t.id}),
    ("archive_table", OWNER, lambda t: {"table": t.id, "archived": False}),
    ("restore_backup", OWNER, lambda t: {"table": t.id, "backup": t.backup}),
    ("replace_owner_link", OWNER, lambda t: {}),
    ("get_folders", OWNER, lambda t: {"path": t.copy}),
    ("set_second_folder", OWNER, lambda t: {"path": ""}),
    ("back_up", OWNER, lambda t: {}),
    ("restore_folder", OWNER, lambda t: {"path": t.copy}),
    ("set_access", OWNER, lambda t: {"tunnel": False, "network": False}),
]


async def set_table(live, type_):
    """A table at which each row's request makes sense, and a socket for each kind of seat."""
    owner = await live.new_table()
    t = SimpleNamespace(
        id=owner.table, backup="none", copy=str(ROOT / "tests/bridge/store/format_2/data")
    )
    t.alice = await owner.make("create_character", name="Alice")
    t.guard = await owner.make("create_character", name="Garde", kind="npc")
    t.token = await owner.make("place_token", character=t.alice, x=0, y=0)
    await owner.send("edit_character", character=t.guard, revealed=True)
    t.request = await owner.make("ask_roll", characters=[t.alice], action="will")
    t.document = await owner.make("save_document", title="Ausweis")
    t.secret_roll = (await owner.send("roll", expression="d6", secrecy="blind"))["entry"]
    t.undone = (await owner.send("roll", expression="d6"))["entry"]
    await owner.send("undo", entry=t.undone)
    if type_ != "start_fight":
        await owner.send("start_fight", fighters=[{"character": t.alice}])
        t.turn = owner.heard[-2]["fight"]["current"]
    t.seat, player = await owner.invite(characters=[t.alice])
    _, other = await owner.invite()
    _, gm = await owner.invite(role="gm")
    if type_ == "copy_templates":
        await owner.make("create_character", name="Garde", kind="template")
    if type_ == "restore_backup":
        await live.hub.backups.back_up(t.id)
        t.backup = next(iter(backups_of(live.hub.store.folder, t.id))).stem
    t.hellos = {
        "owner": (live.owner, {} if type_ == "restore_backup" else {"table": t.id}),
        "gm": (gm, {}),
        "player": (player, {}),
        "other player": (other, {}),
        "gm as player": (live.owner, {"table": t.id, "as_seat": t.seat}),
        "public": (gm, {"as_seat": "public"}),
    }
    return t


async def sit(live, t, seat):
    secret, hello = t.hellos[seat]
    return await live.sit(secret, **hello)


def test_every_request_has_a_row():
    requests = [each for each in get_args(ClientMessage) if issubclass(each, Request)]
    assert {each.__struct_config__.tag for each in requests} == {type_ for type_, _, _ in ROWS}
    assert set(requests) == set(ROUTES)


@pytest.mark.parametrize(("type_", "allowed", "fields"), ROWS, ids=[row[0] for row in ROWS])
async def test_only_those_who_may_are_obeyed(live, type_, allowed, fields):
    t = await set_table(live, type_)
    before = live.hub.room(t.id).table, live.hub.store.read.tables(), live.hub.address

    reply = await (await live.stranger()).send(type_, **fields(t))
    assert (reply["code"], reply["final"]) == ("hello_first", True)
    for seat in sorted(ANYONE - allowed):
        reply = await (await sit(live, t, seat)).send(type_, **fields(t))
        assert reply.get("code") in REFUSALS, (seat, reply)
    assert (live.hub.room(t.id).table, live.hub.store.read.tables(), live.hub.address) == before

    for seat in sorted(allowed):
        reply = await (await sit(live, t, seat)).send(type_, **fields(t))
        assert reply["type"] != "error", (seat, reply)
        t = await set_table(live, type_)


@pytest.mark.parametrize(
    ("setting", "type_", "fields"),
    [
        ("players_type_dice", "act", lambda t: attack(t, dice={"attack": [1]})),
        ("players_set_target_options", "act", lambda t: attack(t, options={"cover": 2})),
        (
            "players_edit_gauges",
            "set_gauge",
            lambda t: {"character": t.alice, "gauge": "life", "value": 1},
        ),
        (
            "players_edit_gauges",
            "adjust_gauge",
            lambda t: {"character": t.alice, "gauge": "life", "by": -1},
        ),
    ],
)
async def test_a_table_can_allow_more_for_ones_own_character(live, setting, type_, fields):
    t = await set_table(live, type_)
    await (await sit(live, t, "gm")).send("edit_settings", page="table", values={setting: True})
    replies = [
        await (await sit(live, t, seat)).send(type_, **fields(t))
        for seat in ("player", "other player")
    ]
    assert [reply.get("code") for reply in replies] == [None, "not_your_character"]
