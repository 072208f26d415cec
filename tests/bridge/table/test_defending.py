"""Attacks that wait for a connected player's defence."""

import msgspec
import pytest

from bridge.protocol import limits
from bridge.table.state import read_state
from tests.support.skirmish import SCORES, refused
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
    offered = table.send("get_asked_roll", by=seat, request=request).choices
    return {each.options["defence"]: each for each in offered}


def defend(table, request, way, **fields):
    return table.send("answer_roll", request=request, options={"defence": way}, **fields)


def asked(table, seat="owner"):
    return {each.character: each for each in table.snapshot(seat).requests}


def horde(table, count=12, **fields):
    """Visible NPCs who attack their nearest foe: Alice, then Basile."""
    table.send("place_token", character=table.basile, x=20, y=1)
    ids = table.send("create_character", name="Soldat", kind="npc", count=count, values=SCORES)
    for id_ in ids.created:
        table.send("place_token", character=id_, x=0, y=1)
    return [{"actor": id_, "action": "attack", "nearest_foe": True} | fields for id_ in ids.created]


def test_nothing_is_rolled_until_the_defender_has_answered(table):
    table.allow(players_type_dice=True)
    before = table.table.state.characters
    [request] = shoot(table).created
    [question] = table.snapshot(table.anne).requests

    assert table.table.state.characters == before
    assert (question.attackers, table.snapshot(table.bruno).requests) == ((table.guard,), ())
    throws = choices(table, request, table.anne)["dodge"].throws
    assert [throw.purpose for throw in throws] == ["dodge", "soak"]

    dice = {"dodge": [9], "soak": [8]}
    card = table.card(table.send("answer_roll", by=table.anne, request=request, dice=dice))
    assert (card.actor.id, card.author, card.results[0].damage) == (table.guard, None, 3)
    assert table.gauges(table.alice)["fatigue"] == table.gauges(table.basile)["fatigue"] - 1
    assert (table.table.state.questions, table.table.state.acts) == ({}, {})


def test_taking_the_blow_saves_the_fatigue(table):
    [request] = shoot(table).created
    card = table.card(defend(table, request, "none", by=table.anne))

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
    with refused("choice_not_offered"):
        defend(table, shot, "parry", by=table.anne)
    card = table.card(defend(table, blow, "dodge", by=table.anne))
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
    assert not table.table.state.questions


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
    defend(table, first, "none", by=table.anne)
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
def test_an_attack_lapses_once_either_side_falls_or_goes(table, type_, fields):
    [request] = shoot(table).created
    waiting = table.table.state
    cause = table.send(type_, **fields(table))

    assert [each.id for each in table.update(table.anne).lapsed_requests] == [request]
    assert (table.table.state.acts, table.table.state.questions) == ({}, {})
    with refused("unknown_request"):
        defend(table, request, "dodge", by=table.anne)
    assert table.life(table.alice) == 20
    table.send("undo", entry=cause.entry)
    assert table.table.state == waiting


def test_an_attack_lapses_with_the_fight_and_an_asked_roll_does_not(table):
    table.send("start_fight")
    shoot(table)
    [roll] = table.send("ask_roll", characters=[table.alice], action="will").created
    table.send("end_fight")

    assert [each.kind for each in table.update(table.anne).lapsed_requests] == ["defence"]
    assert list(table.table.state.questions) == [roll]


def test_an_attack_that_the_rules_now_refuse_is_not_rolled(table):
    skills = [{"name": "Tir", "level": 1}]
    table.send("edit_character", character=table.guard, values={"skills": skills})
    [request] = shoot(table, options={"combat_skill": "Tir"}).created
    table.send("edit_character", character=table.guard, values={"skills": []})
    card = table.card(table.send("answer_roll", by=table.anne, request=request))

    assert (card.title.key, table.life(table.alice)) == ("log-attack-lapsed", 20)
    assert not table.table.state.acts


def test_withdrawing_one_request_withdraws_the_attack(table):
    before = table.table.state
    blast = {"action": "explosion", "targets": [table.alice, table.basile]}
    first, _ = shoot(table, dice={}, **blast).created
    with refused("gm_only"):
        table.send("cancel_roll", by=table.anne, request=first)
    table.send("cancel_roll", request=first)

    assert table.table.state == before
    assert table.update(table.bruno).lapsed_requests


def test_the_wait_is_stored_whole(table):
    blast = {"action": "explosion", "targets": [table.alice, table.basile]}
    defend(table, shoot(table, dice={}, **blast).created[0], "dodge", dice={"dodge": [3]})
    waiting = table.table.state
    stored = msgspec.json.decode(msgspec.json.encode(waiting))
    assert read_state(table.table.game, stored) == waiting


@pytest.mark.parametrize("step", range(3))
def test_undoing_any_step_of_a_defended_attack_leaves_nothing_of_it(table, step):
    before = table.table.state
    announced = shoot(table, dice={}, action="explosion", targets=[table.alice, table.basile])
    steps = [announced, *(defend(table, each, "dodge") for each in announced.created)]
    rolled = table.table.state
    undone = table.send("undo", entry=steps[step].entry)

    assert table.table.state == before
    assert table.card(steps[-1]).undone
    table.send("redo", entry=undone.entry)
    assert table.table.state == rolled


def test_the_announcement_of_an_undone_attack_can_be_undone_in_turn(table):
    before = table.table.state
    announced = shoot(table)
    table.send("undo", entry=defend(table, announced.created[0], "dodge").entry)
    table.send("undo", entry=announced.entry)
    assert table.table.state == before


def test_whoever_a_horde_may_turn_to_is_asked_once(table):
    table.send("set_gauge", character=table.alice, gauge="life", value=1)
    acts = horde(table, dice=HIT)
    table.send("act_together", acts=acts)
    hers, his = asked(table, table.anne)[table.alice], asked(table, table.bruno)[table.basile]

    assert (len(hers.attackers), len(his.attackers)) == (12, 11)
    defend(table, hers.id, "none", by=table.anne)
    assert (table.life(table.alice), table.life(table.basile)) == (1, 20)
    card = table.card(defend(table, his.id, "none", by=table.bruno))
    on_basile = [r for act in card.acts for r in act.results if r.target.id == table.basile]
    assert on_basile
    assert all(line.id != "dodge" for result in on_basile for line in result.lines)


def test_typed_faces_meet_the_attacks_that_really_come_in_turn(table):
    table.allow(players_type_dice=True)
    table.send("set_gauge", character=table.alice, gauge="life", value=1)
    hers, his = table.send("act_together", acts=horde(table, 4, dice=HIT)).created
    defend(table, hers, "none", by=table.anne, dice={"soak": [10]})
    dice = {"dodge": [9], "dodge.2": [8], "dodge.3": [7]}
    card = table.card(defend(table, his, "dodge", by=table.bruno, dice=dice))

    assert [act.results[0].lines[0].dice[0].face for act in card.acts] == [10, 9, 8, 7]


def test_a_defender_types_only_their_own_dice_and_only_if_allowed(table):
    [request] = shoot(table, dice={}).created
    with refused("typed_dice_forbidden"):
        defend(table, request, "dodge", by=table.anne, dice={"dodge": [1]})
    table.allow(players_type_dice=True)
    with refused("unknown_dice"):
        defend(table, request, "dodge", by=table.anne, dice={"attack": [10]})


def test_a_player_who_connects_meanwhile_is_asked_too(table):
    table.absent = {table.bruno}
    [hers] = table.send("act_together", acts=horde(table, 3)).created
    table.absent = set()
    defend(table, hers, "dodge", by=table.anne)
    assert list(asked(table)) == [table.basile]


def test_the_same_assault_is_not_queued_twice(table):
    acts = horde(table, 3)
    table.send("act_together", acts=acts, label="La salve")
    waiting = table.table.state
    for again in (acts, acts[1:]):
        with refused("already_waiting"):
            table.send("act_together", acts=again)
    assert table.table.state == waiting


def test_the_fallen_are_no_longer_asked_and_the_others_still_are(table):
    _, his = table.send("act_together", acts=horde(table, 3, dice=HIT)).created
    table.send("act", actor=table.alice, action="knock_out")

    assert list(asked(table)) == [table.basile]
    card = table.card(defend(table, his, "none", by=table.bruno))
    assert [result.target.id for result in card.results] == [table.basile]


def test_an_answer_is_kept_when_the_last_defender_falls_and_nothing_is_rolled_unbidden(table):
    _, his = table.send("act_together", acts=horde(table, 3, dice=HIT)).created
    defend(table, his, "none", by=table.bruno)
    table.send("act", actor=table.alice, action="knock_out")
    [question] = asked(table).values()

    assert (question.kind, asked(table, table.bruno)) == ("confirmation", {})
    assert table.life(table.basile) == 20
    card = table.card(table.send("answer_roll", request=question.id))
    assert [act.results[0].lines[0].id for act in card.acts] == ["soak"] * 3


def test_hidden_attackers_are_not_counted(table):
    table.allow(players_type_dice=True)
    start, seen = table.table, []
    for lurkers in (0, 3):
        table.table = start
        hidden = [table.create("Rôdeur", "npc") for _ in range(lurkers)]
        shot = {"action": "attack", "targets": [table.alice]}
        acts = [shot | {"actor": id_} for id_ in (*hidden, table.guard)]
        [request] = table.send("act_together", acts=acts).created
        [question] = table.update(table.anne).requests
        seen.append((question.title, question.attackers, choices(table, request, table.anne)))
    assert seen[0] == seen[1]


def test_each_seat_has_its_own_share_of_the_questions(table):
    def attack(modifier):
        fields = {"targets": [table.basile], "options": {"modifier": modifier}, "dice": {}}
        return shoot(table, table.alice, by=table.anne, **fields)

    for modifier in range(limits.QUESTIONS_A_PLAYER):
        attack(modifier)
    with refused("too_many_requests"):
        attack(-1)
    assert table.send("ask_roll", characters=[table.alice], action="will").created
    assert shoot(table, table.basile, by=table.bruno, dice={}).created


def test_an_update_holds_only_the_questions_that_changed(table):
    first, *_ = [shoot(table, options={"modifier": n}).created[0] for n in range(20)]
    assert len(table.update(table.anne).requests) == 1
    table.send("cancel_roll", request=first)
    update = table.update(table.anne)
    assert (update.requests, update.gone_requests) == ((), (first,))
