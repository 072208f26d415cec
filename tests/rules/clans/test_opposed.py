from fractions import Fraction

import pytest

from rules.clans.settings import Settings
from tests.rules.clans.support import ONESELF, lines, play, refused, sheet, stage

LIAR = sheet({"fast_talk": 4}, talent="baraka")
GUARD = sheet({"empathy": 3, "magic": 5}, presence=6)
BLUFF = {"test": "fast_talk", "against": "empathy"}


@pytest.mark.parametrize(("face", "verdict"), [(13, "won"), (14, "lost")])
def test_one_roll_is_made_with_the_opponents_na_as_the_nd(face, verdict):
    outcome = play("opposed", LIAR, GUARD, dice={"check": [face]}, **BLUFF)
    shown = lines(outcome)
    assert (shown["na"].total, shown["nd"].total, shown["threshold"].total) == (12, 9, 13)
    assert outcome.results[0].verdict.id == verdict


@pytest.mark.parametrize(("against", "nd"), [("presence", 6), ("gambling", 6), ("magic", 8)])
def test_an_opponent_without_the_aptitude_has_the_characteristic(against, nd):
    outcome = play("opposed", LIAR, GUARD, dice={"check": [1]}, against=against)
    assert lines(outcome)["nd"].total == nd


def test_baraka_wins_without_a_roll_and_is_spent():
    outcome = play("opposed", LIAR, GUARD, talent="baraka", **BLUFF)
    assert (outcome.results[0].verdict.id, outcome.sheets["actor"].talent_spent) == ("won", 1)


@pytest.mark.parametrize("equal_succeeds", [True, False])
@pytest.mark.parametrize("modifier", [-20, 0, 20])
def test_the_odds_are_those_of_every_face(modifier, equal_succeeds):
    options = BLUFF | {"modifier": modifier, "settings": Settings(equal_succeeds=equal_succeeds)}
    rolls = [play("opposed", LIAR, GUARD, dice={"check": [n]}, **options) for n in range(1, 21)]
    wins = sum(each.results[0].verdict.id == "won" for each in rolls)
    action, situation, chosen = stage("opposed", LIAR, GUARD, **options)
    assert Fraction(action.odds(situation, chosen).chances[0].probability.exact) == Fraction(
        wins, 20
    )


@pytest.mark.parametrize(
    ("opponent", "options", "code"),
    [
        (ONESELF, {}, "own_opponent"),
        (sheet(knocked_out=True), {}, "opponent_down"),
        (GUARD, {"against": "luck"}, "unknown_test"),
        (GUARD, {"talent": "baraka"}, "cl_talent_unsuited"),
    ],
)
def test_what_cannot_be_opposed_is_refused(opponent, options, code):
    with refused(code):
        play("opposed", LIAR, opponent, **options)
