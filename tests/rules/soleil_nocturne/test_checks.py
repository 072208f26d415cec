import pytest

from rules.core.errors import RefusalError
from rules.soleil_nocturne import GAME
from rules.soleil_nocturne.settings import Settings
from tests.rules.soleil_nocturne.support import Attempt, after, average, skill

DOCTOR = average(knowledge=8, charisma=2, skills=[skill("Médecine", 3, characteristic="knowledge")])


def score(action, sheet, **options):
    return Attempt(action, sheet, **options).roll(check=[1]).lines[0].score


def test_a_skill_is_found_by_name_and_brings_its_own_characteristic():
    assert score("skill", DOCTOR, skill=" MEDECINE", characteristic="charisma") == 110


def test_a_skill_that_one_lacks_is_rolled_at_level_0():
    assert score("skill", DOCTOR, skill="Baratin", characteristic="charisma") == 20


def test_a_characteristic_named_twice_counts_once():
    using = ["charisma", "charisma", "knowledge"]
    assert score("skill", DOCTOR, skill="Médecine", using=using) == 80


def test_the_house_divisors_and_the_modifier_apply():
    settings = Settings(d10_difficulty_divisor=20, d20_difficulty_divisor=10)
    assert score("characteristic", average(), settings=settings, difficulty="very_easy") == 7
    assert score("will", average(), settings=settings, difficulty="hard", modifier=1) == 9


@pytest.mark.parametrize(
    ("gauge", "effects"),
    [("will", ["madness", "catatonia"]), ("composure", ["flight", "recklessness"])],
)
def test_at_0_the_gm_picks_an_effect_which_lasts_until_1(gauge, effects):
    shaken = GAME.set_gauge(average(), gauge, 1)
    broken = Attempt(gauge, shaken).roll(check=[20]).sheets["actor"]
    status = GAME.status(broken)
    assert status.conditions == (f"no_{gauge}",)
    for prompt, effect in zip(status.prompts, effects, strict=True):
        marked = after(prompt.action, broken, **prompt.preset)
        marked = Attempt(gauge, marked).roll(check=[20]).sheets["actor"]
        assert GAME.status(marked).conditions == (effect,)
        assert GAME.set_gauge(marked, gauge, 1) == shaken


def test_a_skill_test_needs_a_skill():
    with pytest.raises(RefusalError) as refusal:
        Attempt("skill", average()).roll()
    assert refusal.value.code == "skill_needed"


@pytest.mark.parametrize("gauge", ["will", "composure"])
def test_only_a_failure_says_what_follows(gauge):
    passed, failed = (Attempt(gauge, average()).roll(check=[face]).lines[0] for face in (10, 11))
    assert (passed.note, failed.note.key) == (None, f"sn-failed-{gauge}")


def test_a_skill_that_is_not_learnt_is_rolled_with_its_usual_characteristic():
    def score(**options):
        attempt = Attempt("skill", average(dexterity=8, charisma=2), **options)
        return attempt.roll(check=[1]).lines[0].score

    assert score(skill="discretion") == 80
    assert score(skill="Discrétion", characteristic="charisma") == 20
    assert score(skill="Apiculture") == 50
