import itertools
from collections import Counter
from fractions import Fraction

import pytest

from rules.clans import GAME
from rules.clans.settings import Settings
from rules.clans.weapons import Weapon
from rules.core.dice import TypedDice
from tests.rules.clans.support import NoDice, sheet, stage

FLAIL = (Weapon(id="flail", damage="2d3-1d2"),)


def every_outcome(action, situation, options):
    throws = action.throws(situation, options)
    each = [itertools.product(range(1, one.sides + 1), repeat=one.count) for one in throws]
    for faces in itertools.product(*each):
        typed = {throw.purpose: face for throw, face in zip(throws, faces, strict=True)}
        yield action.resolve(situation, options, TypedDice(typed, throws, NoDice()))


@pytest.mark.parametrize("equal_succeeds", [True, False])
@pytest.mark.parametrize(
    ("weapon", "manoeuvre", "talent"),
    [
        ("flail", "strike", "none"),
        ("flail", "charge", "unerring_fighter"),
        ("bare_hands", "strike", "big_brute"),
        ("flail", "stun", "none"),
        ("flail", "disarm", "beginners_luck"),
    ],
)
def test_an_attacks_odds_are_those_of_every_possible_roll(
    weapon, manoeuvre, talent, equal_succeeds
):
    action, situation, options = stage(
        "attack",
        sheet(weapon=weapon, talent=talent),
        sheet({"dodge": 3}, weapon="flail", life_lost=15, exposed=True),
        settings=Settings(weapons=FLAIL, equal_succeeds=equal_succeeds),
        manoeuvre=manoeuvre,
        talent=talent,
    )
    ends, damage, sheets = Counter(), Counter(), Counter()
    aftermath = action.aftermath(situation, options)
    for outcome in every_outcome(action, situation, options):
        sheets[outcome.sheets["0"]] += aftermath.total()
        ends["lands"] += outcome.results[0].verdict.id != "miss"
        ends.update(GAME.status(outcome.sheets["0"]).conditions[:1])
        damage[outcome.results[0].damage or 0] += 1
    ways = damage.total()

    odds = action.odds(situation, options)
    assert {chance.id: Fraction(chance.probability.exact) for chance in odds.chances} == {
        name: Fraction(ends[name], ways) for name in ("lands", "knocked_out", "down")
    }
    spread = {one.amount: one.probability for one in odds.damage}
    assert spread == pytest.approx({amount: count / ways for amount, count in damage.items()})
    assert Fraction(odds.mean_damage.exact) == Fraction(sum(damage.elements()), ways)
    assert sheets == {each: count * ways for each, count in aftermath.items()}


@pytest.mark.parametrize(("talent", "chance"), [("none", "3/5"), ("baraka", "1")])
def test_a_tests_chance_is_that_of_every_possible_roll(talent, chance):
    actor = sheet({"law": 3}, talent="baraka")
    action, situation, options = stage("aptitude", actor, aptitude="law", talent=talent)
    passed = [one.verdict.id == "success" for one in every_outcome(action, situation, options)]
    assert action.odds(situation, options).chances[0].probability.exact == chance
    assert Fraction(sum(passed), len(passed)) == Fraction(chance)
