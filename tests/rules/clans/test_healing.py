import pytest
from msgspec.structs import replace

from rules.clans import GAME
from rules.core.action import MINUTES_A_DAY
from tests.rules.clans.support import DEFAULTS, ONESELF, lines, play, refused, sheet

PASS, FAIL = {"check": [1]}, {"check": [20]}


def treated(action, patient, dice=PASS):
    return play(action, sheet(), patient, dice=dice).sheets.get("0", patient)


@pytest.mark.parametrize(("action", "threshold"), [("first_aid", 9), ("surgery", 6)])
def test_treatments_have_their_house_difficulty(action, threshold):
    assert lines(play(action, sheet(), sheet(life_lost=5), dice=FAIL))["check"].score == threshold


def test_first_aid_gives_one_point_and_stops_bleeding():
    patient = treated("first_aid", sheet(life_lost=5, bleeding=True))
    assert (patient.life_lost, patient.bleeding) == (4, False)


def test_surgery_gives_two_points_and_lets_the_wounds_heal():
    patient = treated("surgery", sheet(life_lost=5, needs_surgery=True))
    assert (patient.life_lost, patient.needs_surgery, patient.operated) == (3, False, True)


@pytest.mark.parametrize(
    ("action", "code", "marker"),
    [
        ("first_aid", "cl_already_bandaged", "bleeding"),
        ("surgery", "cl_already_operated", "needs_surgery"),
    ],
)
def test_a_treatment_succeeds_once_until_there_is_a_new_wound(action, code, marker):
    hurt = sheet(life_lost=9)
    assert treated(action, hurt, FAIL) == hurt
    patient = treated(action, hurt)
    with refused(code):
        treated(action, patient)
    for wounded in (
        play("attack", sheet(), patient, dice={"attack": [1]}).sheets["0"],
        GAME.set_gauge(patient, "life", 3),
        play("mark", patient, marker=marker).sheets["actor"],
        GAME.accept_sheet(patient, replace(patient, **{marker: True}), DEFAULTS),
    ):
        assert treated(action, wounded).life > wounded.life


def test_treating_oneself_keeps_both_the_healing_and_the_spent_talent():
    medic = sheet({"first_aid": 1}, talent="baraka", life_lost=5)
    after = play("first_aid", medic, ONESELF, talent="baraka").sheets["actor"]
    assert (after.life_lost, after.talent_spent) == (4, 1)


@pytest.mark.parametrize("action", ["first_aid", "surgery", "give_potion"])
def test_neither_the_unhurt_nor_the_dead_are_treated(action):
    with refused("cl_nothing_to_heal"):
        play(action, sheet(potions_d4=1), sheet())
    with refused("cl_patient_dead"):
        play(action, sheet(potions_d4=1), sheet(life_lost=30, dead=True))


@pytest.mark.parametrize(("potion", "threshold"), [("d4", 13), ("d6", 9), ("d8", 6), ("d10", 3)])
def test_a_stronger_potion_is_harder_to_brew(potion, threshold):
    made = play("brew", sheet(), potion=potion, dice={"check": [threshold]})
    spoilt = play("brew", sheet(), potion=potion, dice={"check": [threshold + 1]})
    assert made.sheets["actor"] == sheet(**{f"potions_{potion}": 1})
    assert spoilt.sheets["actor"] == sheet()


def test_a_potion_is_rolled_when_drunk_and_heals_up_to_the_maximum():
    drinker = sheet(potions_d8=1, life_lost=3)
    after = play("drink_potion", drinker, potion="d8", dice={"potion": [8]}).sheets["actor"]
    assert (after.life, after.potions_d8) == (24, 0)
    with refused("cl_no_potion"):
        play("drink_potion", drinker, potion="d4")


def test_one_potion_per_drinker_per_game_day():
    dice = {"potion": [3]}
    given = play("give_potion", sheet(potions_d4=3, life_lost=5), sheet(life_lost=25), dice=dice)
    giver, patient = given.sheets["actor"], given.sheets["0"]
    assert (giver.potions_d4, patient.life, patient.down) == (2, 2, False)
    with refused("cl_one_potion_a_day"):
        play("give_potion", giver, patient, now=MINUTES_A_DAY - 1)
    assert play("give_potion", giver, patient, now=MINUTES_A_DAY, dice=dice).sheets["0"].life == 5
    own = play("give_potion", giver, ONESELF, dice=dice).sheets["actor"]
    assert (own.potions_d4, own.life_lost) == (1, 2)


@pytest.mark.parametrize(
    ("action", "dice", "lost", "gained"),
    [
        ("surgery", PASS, 1, 1),
        ("surgery", PASS, 5, 2),
        ("surgery", PASS, 0, 0),
        ("first_aid", PASS, 0, 0),
        ("first_aid", PASS, 5, 1),
        ("give_potion", {"potion": [4]}, 3, 3),
    ],
)
def test_a_treatment_tells_the_life_that_it_really_restores(action, dice, lost, gained):
    patient = sheet(life_lost=lost, bleeding=True, needs_surgery=True)
    outcome = play(action, sheet(potions_d4=1), patient, dice=dice)
    line = lines(outcome)["gain"]
    assert line.total == sum(term.value for term in line.terms) == gained
    assert outcome.sheets["0"].life - patient.life == gained
    assert outcome.results[0].verdict.text.args is None
