"""The odds against brute force: every way that the dice can fall, through the real action."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.core.dice import Die
from rules.soleil_nocturne import GAME
from rules.soleil_nocturne.settings import Knockout, Settings
from rules.soleil_nocturne.weapons import Kind, Weapon
from tests.rules.soleil_nocturne.support import Attempt, average, skill


class Script:
    """Gives the faces that it holds, then asks for more by raising `LookupError`."""

    def __init__(self, throws):
        self.throws = iter(throws)

    def roll(self, purpose, count, sides):
        faces = next(self.throws, None)
        if faces is None:
            raise LookupError(count, sides)
        return tuple(Die(sides, face) for face in faces)


def every_outcome(attempt, throws=(), chance=Fraction(1)):
    try:
        yield attempt.resolve(Script(throws)), chance
    except LookupError as wanted:
        count, sides = wanted.args
        for faces in product(range(1, sides + 1), repeat=count):
            yield from every_outcome(attempt, (*throws, faces), chance / sides**count)


def chances(odds):
    return {chance.id: Fraction(chance.probability.exact) for chance in odds.chances}


ODD = Settings(
    equal_succeeds=False,
    knockout=Knockout.EXACTLY,
    weapons=(Weapon(id="odd", name="Odd", kind=Kind.BLADE, damage="1d6-1d2+1", to_hit=1),),
)


@pytest.mark.parametrize(
    "attempt",
    [
        Attempt("attack", average(), average(life_lost=5, resistance=3, courage=2, cover=1)),
        Attempt("attack", average(), average(protection=1, courage=3), settings=ODD, weapon="odd"),
        Attempt("attack", average(), average(life_lost=11), weapon="small_blade"),
    ],
)
def test_an_attack(attempt):
    found, damage, sheets = Counter(), Counter(), Counter()
    aftermath = attempt.action.aftermath(attempt.situation, attempt.options)
    for outcome, chance in every_outcome(attempt):
        sheets[outcome.sheets["0"]] += chance * aftermath.total()
        (result,) = outcome.results
        found["lands"] += chance * (result.verdict.id in ("graze", "hit"))
        for condition in GAME.status(outcome.sheets["0"]).conditions:
            found[condition] += chance
        damage[result.damage or 0] += chance
    odds = attempt.odds()
    assert chances(odds) == {
        name: found[name] for name in ("lands", "knocked_out", "dying", "dead")
    }
    assert [(each.amount, each.probability) for each in odds.damage] == [
        (amount, float(chance)) for amount, chance in sorted(damage.items())
    ]
    assert Fraction(odds.mean_damage.exact) == sum(n * chance for n, chance in damage.items())
    assert sheets == aftermath


@pytest.mark.parametrize(
    "attempt",
    [
        Attempt("characteristic", average(), difficulty="hard", settings=ODD),
        Attempt("skill", average(skills=[skill("Radio", 2)]), skill="Radio", modifier=3),
        Attempt("skill", average(), skill="Radio", difficulty="impossible"),
        Attempt("will", average(will_lost=3)),
        Attempt("composure", average(), modifier=50),
        Attempt("reaction", average(charisma=7)),
    ],
)
def test_a_check(attempt):
    found = Counter()
    for outcome, chance in every_outcome(attempt):
        found[outcome.verdict.id] += chance
    found["not_hostile"] = 1 - found["hostile"]
    stated = chances(attempt.odds())
    assert stated == {name: found[name] for name in stated}


def test_the_creation_pool():
    attempt = Attempt("creation_roll", average(creation_method="points_and_die"))
    assert chances(attempt.odds()) == {"good_pool": Fraction(4, 6)}
