from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.core.errors import RefusalError
from rules.soleil_nocturne.settings import Settings
from tests.rules.soleil_nocturne.support import Attempt, average, skill

FORGER = average(skills=[skill("Faux papiers", 2, characteristic="dexterity")])
INSPECTOR = average(intelligence=6, skills=[skill("Observation", 1)])
PAPERS = {"test": "skill:Faux papiers", "against": "skill:observation"}


@pytest.mark.parametrize(
    ("options", "own", "theirs", "verdict"),
    [
        (PAPERS, 70, 71, "won"),
        (PAPERS, 71, 70, "lost"),
        (PAPERS, 71, 100, "draw"),
        (PAPERS, 41, 50, "draw"),
        (PAPERS, 40, 41, "won"),
        (PAPERS | {"against": "intelligence"}, 41, 3, "lost"),
        (PAPERS | {"against": "intelligence"}, 40, 3, "draw"),
        ({"test": "charisma", "against": "composure"}, 3, 5, "draw"),
        ({"test": "charisma", "against": "composure"}, 3, 4, "lost"),
    ],
)
def test_a_success_beats_a_failure_and_then_the_higher_margin_wins(options, own, theirs, verdict):
    outcome = Attempt("opposed", FORGER, INSPECTOR, **options).roll(check=[own], opposing=[theirs])
    assert outcome.results[0].verdict.id == verdict


def test_each_side_pays_for_its_own_roll_unless_the_effort_is_waived():
    def cost(**options):
        attempt = Attempt("opposed", FORGER, INSPECTOR, test="strength", against="will", **options)
        sheets = attempt.roll(check=[1], opposing=[20]).sheets
        return sheets["actor"].fatigue_lost, sheets["0"].will_lost

    assert (cost(), cost(no_effort=True)) == ((1, 1), (0, 1))


def test_the_difficulty_is_the_actors_and_an_unlearnt_skill_has_its_usual_characteristic():
    options = {"test": "skill:Discrétion", "against": "skill:Vigilance", "difficulty": "hard"}
    attempt = Attempt("opposed", average(dexterity=8), INSPECTOR, **options)
    outcome = attempt.roll(check=[1], opposing=[1])
    assert (outcome.lines[0].score, outcome.results[0].lines[0].score) == (60, 60)


@pytest.mark.parametrize("equal_succeeds", [True, False])
@pytest.mark.parametrize(
    "options",
    [PAPERS | {"against": "will", "modifier": 45}, {"test": "composure", "difficulty": "hard"}],
)
def test_the_odds_are_those_of_every_pair_of_faces(options, equal_succeeds):
    settings = Settings(equal_succeeds=equal_succeeds)
    attempt = Attempt("opposed", FORGER, INSPECTOR, settings=settings, **options)
    pairs = list(product(*(range(1, each.sides + 1) for each in attempt.throws())))
    ends = Counter(attempt.roll(check=[a], opposing=[b]).results[0].verdict.id for a, b in pairs)
    assert {each.id: Fraction(each.probability.exact) for each in attempt.odds().chances} == {
        end: Fraction(ways, len(pairs)) for end, ways in ends.items()
    }


@pytest.mark.parametrize(
    ("opponent", "options", "code"),
    [
        (FORGER, {}, "own_opponent"),
        (average(knocked_out=True), {}, "opponent_down"),
        (INSPECTOR, {"test": "luck"}, "unknown_test"),
        (INSPECTOR, {"against": "skill: "}, "unknown_test"),
    ],
)
def test_what_cannot_be_opposed_is_refused(opponent, options, code):
    with pytest.raises(RefusalError) as caught:
        Attempt("opposed", FORGER, opponent, **options).odds()
    assert caught.value.code == code
