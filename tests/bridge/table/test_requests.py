import msgspec
import pytest

from bridge.games import GAMES
from rules.core.text import say
from tests.support.skirmish import refused
from tests.support.table import MemoryTable


def ask(table, **fields):
    options = {"characteristic": "dexterity", "difficulty": "hard"}
    characters = [table.alice, table.basile]
    return table.send(
        "ask_roll", characters=characters, action="characteristic", options=options, **fields
    ).created


def act_of(table, request):
    return table.table.state.acts[table.table.state.questions[request].act]


def test_each_player_answers_their_own_request_once_on_the_gms_terms(table):
    hers, his = ask(table)
    assert [request.id for request in table.update(table.anne).requests] == [hers]
    with refused("unknown_request"):
        table.send("answer_roll", by=table.anne, request=his)

    answer = table.send("answer_roll", by=table.anne, request=hers)

    assert table.card(answer, table.bruno).lines[0].score == 5 - 2
    with refused("unknown_request"):
        table.send("answer_roll", by=table.anne, request=hers)


def test_a_blind_request_keeps_its_result_for_the_gm(table):
    hers, _ = ask(table, secrecy="blind")
    answer = table.send("answer_roll", by=table.anne, request=hers)
    assert table.card(answer, table.anne).verdict is None
    assert table.card(answer).verdict


def test_the_gm_rolls_for_the_absent_or_withdraws(table):
    hers, his = ask(table)
    answer = table.send("answer_roll", request=hers, dice={"check": [3]})
    table.send("cancel_roll", request=his)
    assert table.card(answer, table.anne).verdict.id == "success"
    assert table.snapshot().requests == ()


def test_a_player_reads_the_difficulty_and_their_chance_unless_the_roll_is_blind(table):
    (hers, _), (blind, _) = ask(table), ask(table, secrecy="blind")
    terms = table.send("get_asked_roll", by=table.anne, request=hers)
    assert terms.difficulty.args["level"].key == "sn-difficulty-hard"
    assert [each.chance.probability.exact for each in terms.choices] == ["3/10"]
    hidden = table.send("get_asked_roll", by=table.anne, request=blind)
    assert (hidden.difficulty, hidden.choices[0].chance) == (None, None)
    assert table.send("get_asked_roll", request=blind).difficulty == terms.difficulty


@pytest.mark.parametrize("secrecy", ["public", "blind"])
def test_only_the_gms_cards_say_how_to_ask_again(table, secrecy):
    hers, _ = ask(table, secrecy=secrecy, label="Le mur")
    first = act_of(table, hers)
    assert table.snapshot().log[-1].asked.characters == (table.alice, table.basile)
    answer = table.send("answer_roll", by=table.anne, request=hers)
    assert table.card(answer, table.anne).asked is None

    card = table.card(answer)
    (again,) = table.send("ask_roll", **msgspec.to_builtins(card.asked), label=card.label).created
    assert act_of(table, again) == first


def test_a_player_may_add_a_talent_that_suits_the_asked_roll_and_nothing_else():
    table = MemoryTable("clans")
    moira = table.create("Moira", talent="baraka", aptitudes=[{"aptitude": "stealth", "rank": 2}])
    seat = table.seat("Anne", moira)

    def asked(aptitude):
        options = {"aptitude": aptitude, "nd": 13}
        (id_,) = table.send(
            "ask_roll", characters=[moira], action="aptitude", options=options
        ).created
        return id_, table.send("get_asked_roll", by=seat, request=id_)

    (sneak, terms), (climb, unlearnt) = asked("stealth"), asked("climbing")
    assert terms.difficulty.args == {"nd": 13, "band": say("cl-nd-hard")}
    assert [(each.options, each.chance.probability.exact) for each in terms.choices] == [
        ({}, "7/20"),
        ({"talent": "baraka"}, "1"),
    ]
    assert len(unlearnt.choices) == 1
    for request, options in [(sneak, {"nd": 1}), (climb, {"talent": "baraka"})]:
        with refused("choice_not_offered"):
            table.send("answer_roll", by=seat, request=request, options=options)

    answer = table.send("answer_roll", by=seat, request=sneak, options={"talent": "baraka"})
    assert table.card(answer).verdict.id == "success"
    assert table.card(answer).asked.options == {"aptitude": "stealth", "nd": 13}
    assert table.table.state.characters[moira].sheet.talent_spent == 1
    table.send("undo", entry=answer.entry)
    assert table.send("get_asked_roll", by=seat, request=sneak) == terms


def test_a_reaction_names_whose_it_is(table):
    reaction = {"actor": table.alice, "action": "reaction", "dice": {"check": [10]}}
    receipt = table.send("act", targets=[table.guard], **reaction)
    (result,) = table.card(receipt).results
    assert (result.target.id, result.verdict.id) == (table.guard, "hostile")
    assert table.card(receipt, table.anne) is None
    with refused("one_target_only"):
        table.send("act", targets=[table.guard, table.basile], **reaction)


@pytest.mark.parametrize("game", GAMES)
def test_an_opposed_test_shows_a_player_the_winner_and_only_their_own_figures(game):
    table = MemoryTable(game)
    hero, inspector = table.create("Hélène"), table.create("Inspecteur", "npc")
    table.send("edit_character", character=inspector, revealed=True)
    seat = table.seat("Anne", hero)
    attempt = {"actor": hero, "action": "opposed", "targets": [inspector]}
    assert table.send("get_previews", by=seat, attempts=[attempt]).previews[0].odds == (None,)

    receipt = table.send("answer_roll", request=table.send("act", by=seat, **attempt).created[0])
    whole, hers = table.card(receipt), table.card(receipt, seat)
    assert hers.results[0].verdict == whole.results[0].verdict
    assert hers.lines[0].dice
    assert whole.results[0].lines
    assert not hers.results[0].lines


@pytest.mark.parametrize("game", GAMES)
def test_the_other_side_of_an_opposed_test_agrees_and_chooses_its_own(game):
    table = MemoryTable(game, demo=True)
    hero, rival, *_ = table.table.state.characters
    anne, bruno = table.seat("Anne", hero), table.seat("Bruno", rival)
    before = table.table.state.characters
    [request] = table.send("act", by=anne, actor=hero, action="opposed", targets=[rival]).created

    assert table.table.state.characters == before
    with refused("unknown_request"):
        table.send("answer_roll", by=anne, request=request)
    with refused("already_waiting"):
        table.send("act", by=anne, actor=hero, action="opposed", targets=[rival])
    proposed, chosen, *_ = table.send("get_asked_roll", by=bruno, request=request).choices
    assert chosen.odds
    card = table.card(table.send("answer_roll", by=bruno, request=request, options=chosen.options))
    assert (card.author, card.title.args["against"]) == ("Anne", chosen.label)
    assert chosen.label != proposed.label


def test_an_opposed_test_that_is_declined_costs_nothing(table):
    before = table.table.state
    opposed = {"actor": table.alice, "action": "opposed", "targets": [table.basile]}
    for _ in range(4):
        [request] = table.send("act", by=table.anne, **opposed).created
        declined = table.send("cancel_roll", by=table.bruno, request=request)

    assert table.table.state == before
    assert table.card(declined, table.anne).title.key == "log-opposition-declined"


def test_a_secret_opposed_test_is_put_to_the_gm_alone(table):
    opposed = {"actor": table.alice, "action": "opposed", "targets": [table.basile]}
    [request] = table.send("act", by=table.anne, secrecy="private", **opposed).created

    assert table.update(table.bruno) is None
    assert table.update(table.anne).card.title.key == "log-opposition-announced"
    answer = table.send("answer_roll", request=request)
    assert (table.card(answer, table.bruno), bool(table.card(answer, table.anne))) == (None, True)


def test_the_gms_opposed_test_waits_for_nobody(table):
    receipt = table.send("act", actor=table.guard, action="opposed", targets=[table.alice])
    assert table.card(receipt).results


def test_a_question_goes_with_its_character(table):
    created = table.send("create_character", name="Soldat", kind="npc", count=3)
    asked = table.send("ask_roll", characters=created.created, action="will")
    table.send("undo", entry=created.entry)

    assert (table.table.state.questions, table.table.state.acts) == ({}, {})
    assert len(table.update().lapsed_requests) == 3
    table.send("undo", entry=asked.entry)
    assert table.card(asked).undone


def test_a_roll_that_is_still_asked_is_not_asked_twice(table):
    hers, his = ask(table)
    with refused("already_waiting"):
        ask(table)
    table.send("answer_roll", request=hers)
    [again] = ask(table)
    assert list(table.table.state.questions) == [his, again]


def test_the_reason_of_a_blind_roll_is_the_gms_until_it_is_revealed(table):
    hers, _ = ask(table, secrecy="blind", label="Le vin est empoisonné")
    sent = table.broadcast()[table.anne]
    answer = table.send("answer_roll", by=table.anne, request=hers)

    assert b"vin" not in b"".join([*sent, *table.broadcast()[table.anne]])
    table.send("reveal", entry=answer.entry)
    assert table.card(answer, table.anne).label == "Le vin est empoisonné"


def test_a_free_roll_takes_its_reason_from_its_text(table):
    card = table.card(table.send("roll", expression="/r 2 dés 6 fouiller", dice={"roll": [1, 2]}))
    assert (card.label, card.lines[0].total) == ("fouiller", 3)
    with refused("label_too_long"):
        table.send("roll", expression="d6 #" + "a" * 121)
