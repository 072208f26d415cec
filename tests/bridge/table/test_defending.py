"""Attacks that wait for a connected player's defence."""

import msgspec
import pytest

from bridge.table.state import read_state
from tests.support.skirmish import refused
from tests.support.table import MemoryTable

HIT = {"attack": [3], "damage": [2, 3]}


@pytest.fixture
def table(table):
    table.allow(players_defend=True)
    return table


def shoot(table, actor=None, *, dice=HIT, **fields):
    fields = {"action": "attack", "targets": [table.alice], "dice": dice} | fields
    return table.send("act", actor=actor or table.guard, **fields)


def choices(table, request, seat):
    return {each.id: each for each in table.send("get_defences", by=seat, request=request).choices}


def test_nothing_is_rolled_until_the_defender_has_answered(table):
    table.allow(players_type_dice=True)
    before = table.table.state.characters
    [request] = shoot(table).created
    [asked] = table.snapshot(table.anne).requests

    assert table.table.state.characters == before
    assert (asked.attackers, table.snapshot(table.bruno).requests) == ((table.guard,), ())
    assert [throw.purpose for throw in asked.throws] == ["dodge", "soak"]

    dice = {"dodge": [9], "soak": [8]}
    card = table.card(table.send("answer_roll", by=table.anne, request=request, dice=dice))
    assert (card.actor.id, card.author, card.results[0].damage) == (table.guard, None, 3)
    assert table.gauges(table.alice)["fatigue"] == table.gauges(table.basile)["fatigue"] - 1
    assert (table.table.state.requests, table.table.state.attacks) == ({}, {})


def test_taking_the_blow_saves_the_fatigue(table):
    [request] = shoot(table).created
    card = table.card(table.send("answer_roll", by=table.anne, request=request, defence="none"))

    assert [line.id for line in card.results[0].lines] == ["soak", "net_damage"]
    assert table.gauges(table.alice)["fatigue"] == table.gauges(table.basile)["fatigue"]


def test_only_melee_can_be_parried(table):
    table.send(
        "edit_character", character=table.alice, values={"skills": [{"name": "Parade", "level": 3}]}
    )
    [shot] = shoot(table).created
    [blow] = shoot(table, options={"weapon": "bare_hands"}, dice={"attack": [1]}).created
    chances = {
        id_: each.chance and each.chance.probability.exact
        for id_, each in choices(table, blow, table.anne).items()
    }

    assert chances == {"dodge": "1/2", "parry": "4/5", "none": None}
    with refused("unknown_defence"):
        table.send("answer_roll", by=table.anne, request=shot, defence="parry")
    card = table.card(table.send("answer_roll", by=table.anne, request=blow, defence="dodge"))
    assert card.results[0].lines[0].score == 5


def test_the_attacks_odds_come_only_with_the_attackers_figures(table):
    [request] = shoot(table).created
    assert not any(each.odds for each in choices(table, request, table.anne).values())

    table.send("edit_character", character=table.guard, open=True)
    attempt = {"actor": table.guard, "action": "attack", "targets": [table.alice]}
    attempts = [attempt, attempt | {"options": {"no_defence": True}}]
    expected = [each.odds[0] for each in table.send("get_previews", attempts=attempts).previews]
    assert [each.odds for each in choices(table, request, table.anne).values()] == expected


def test_a_hidden_attacker_is_not_named(table):
    shoot(table, table.sniper)
    assert table.snapshot(table.anne).requests[0].attackers == (None,)


@pytest.mark.parametrize(
    "reason", ["off", "absent", "down", "no defence", "secret", "an NPC's defence"]
)
def test_there_is_no_wait(table, reason):
    fields = {
        "no defence": {"options": {"no_defence": True}},
        "secret": {"secrecy": "blind"},
        "an NPC's defence": {"targets": [table.sniper]},
    }.get(reason, {})
    table.allow(players_defend=reason != "off")
    table.absent = {table.anne} if reason == "absent" else set()
    if reason == "down":
        table.send("act", actor=table.alice, action="knock_out")
    assert table.card(shoot(table, **fields)).results
    assert not table.table.state.requests


def test_a_game_without_a_defence_roll_never_waits_nor_offers_to():
    table = MemoryTable("clans", demo=True)
    hero, *_, zombie = table.table.state.characters
    table.seat("Anne", hero)
    table.send("edit_settings", page="table", values={"players_defend": True})

    assert table.card(table.send("act", actor=zombie, action="attack", targets=[hero])).results
    [section] = table.send("get_settings").pages[0].form.sections
    assert "players_defend" not in [field.id for field in section.fields]


def test_a_mistake_is_refused_at_once_and_not_left_for_the_defender(table):
    with refused("bad_faces"):
        shoot(table, dice={"attack": [11]})


def test_a_blast_waits_for_each_defender_and_gives_each_their_choice(table):
    blast = {"action": "explosion", "targets": [table.sniper, table.alice, table.basile]}
    first, second = shoot(table, dice={"attack": [1]}, **blast).created
    table.send("answer_roll", by=table.anne, request=first, defence="none")
    assert table.life(table.alice) == 20

    card = table.card(table.send("answer_roll", request=second, dice={"dodge": [7]}))
    _, alice, basile = card.results
    assert (alice.lines[0].id, basile.lines[0].id) == ("soak", "dodge")
    assert basile.lines[0].dice[0].face == 7


def test_one_answer_serves_for_a_whole_horde(table):
    act = {"action": "attack", "targets": [table.alice], "dice": HIT}
    acts = [act | {"actor": table.guard}, act | {"actor": table.sniper}]
    [request] = table.send("act_together", acts=acts).created
    dice = {"dodge": [10], "soak": [10], "dodge.2": [9], "soak.2": [8]}
    card = table.card(table.send("answer_roll", request=request, dice=dice))

    assert [act.results[0].damage for act in card.acts] == [5, 3]


@pytest.mark.parametrize(
    ("type_", "fields"),
    [
        ("act", lambda t: {"actor": t.guard, "action": "knock_out"}),
        ("act", lambda t: {"actor": t.alice, "action": "knock_out"}),
        ("edit_character", lambda t: {"character": t.guard, "archived": True}),
    ],
)
def test_an_attack_lapses_if_either_side_has_fallen_or_gone_meanwhile(table, type_, fields):
    [request] = shoot(table).created
    table.send(type_, **fields(table))
    card = table.card(table.send("answer_roll", by=table.anne, request=request, defence="dodge"))

    assert (card.title.key, table.life(table.alice)) == ("log-attack-lapsed", 20)
    assert not table.table.state.attacks


def test_withdrawing_one_request_withdraws_the_attack(table):
    before = table.table.state
    blast = {"action": "explosion", "targets": [table.alice, table.basile]}
    table.send("cancel_roll", request=shoot(table, dice={}, **blast).created[0])
    assert table.table.state == before


def test_each_step_is_undone_and_the_wait_is_stored_whole(table):
    before = table.table.state
    announced = shoot(table)
    waiting = table.table.state
    assert (
        read_state(table.table.game, msgspec.json.decode(msgspec.json.encode(waiting))) == waiting
    )

    table.send("undo", entry=table.send("answer_roll", request=announced.created[0]).entry)
    assert table.table.state == waiting
    table.send("undo", entry=announced.entry)
    assert table.table.state == before
