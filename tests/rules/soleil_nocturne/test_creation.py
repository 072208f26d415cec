import pytest
from msgspec.structs import replace

from rules.core.dice import RandomDice, TypedDice
from rules.core.errors import RefusalError
from rules.soleil_nocturne import GAME
from rules.soleil_nocturne.character import Method
from tests.rules.soleil_nocturne.support import DEFAULTS, Attempt, average, skill


def form(sheet):
    return GAME.sheet_form(sheet, DEFAULTS)


def budgets(sheet):
    return {budget.id: (budget.spent, budget.allowed) for budget in form(sheet).budgets}


@pytest.mark.parametrize(("method", "points"), [("points", 31), ("forum", 35)])
def test_fixed_points(method, points):
    sheet = average(creation_method=method, skills=[skill("Radio", 3), skill("Tir", 1)])
    assert budgets(sheet) == {
        "characteristic_points": (35, points),
        "skills": (2, 6),
        "skill_points": (4, 10),
    }
    with pytest.raises(RefusalError, match="nothing_to_roll"):
        Attempt("creation_roll", sheet).roll()


def test_28_points_and_a_die():
    sheet = average(creation_method="points_and_die")
    assert "section.creation" in [offer.anchor for offer in form(sheet).offers]
    rolled = Attempt("creation_roll", sheet).roll(pool=[4]).sheets["actor"]
    assert budgets(rolled)["characteristic_points"] == (35, 32)
    assert "section.creation" not in [offer.anchor for offer in form(rolled).offers]


@pytest.mark.parametrize(("d6", "totals"), [(3, [24, 62]), (4, [25])])
def test_a_pool_of_24_or_less_is_rolled_again(d6, totals):
    attempt = Attempt("creation_roll", average(creation_method="dice"))
    highest = RandomDice(lambda sides: sides - 1)
    outcome = attempt.resolve(
        TypedDice({"pool": [3] * 7, "pool.2": [d6]}, attempt.throws(), highest)
    )
    assert [line.total for line in outcome.lines] == totals
    assert outcome.sheets["actor"].creation_pool == totals[-1]


def test_another_method_forgets_the_pool():
    before = average(creation_method="dice", creation_pool=50)
    edited = replace(before, creation_method=Method.POINTS_AND_DIE)
    assert GAME.accept_sheet(before, edited, DEFAULTS).creation_pool == 0


def test_a_sheet_that_strays_is_warned_of_and_accepted():
    sheet = average(strength=12, knowledge=1, skills=[skill("Radio", 6), skill("Tir", 5)])
    assert GAME.accept_sheet(average(), sheet, DEFAULTS) == sheet
    assert [text.key.removeprefix("sn-warning-") for text in form(sheet).warnings] == [
        "score",
        "level",
        "budget",
        "budget",
        "professional",
    ]


def test_the_demo_and_the_templates_draw_no_warning():
    everyone = [each.sheet for each in (*GAME.demo.characters, *GAME.templates)]
    assert [warning for sheet in everyone for warning in form(sheet).warnings] == []


def test_points_rolled_again_are_warned_of_even_after_a_change_of_method():
    first = Attempt("creation_roll", average(creation_method="points_and_die")).roll(pool=[1])
    sheet = first.sheets["actor"]
    assert "sn-warning-rerolled" not in [each.key for each in form(sheet).warnings]
    for method in (Method.DICE, Method.POINTS_AND_DIE):
        sheet = GAME.accept_sheet(sheet, replace(sheet, creation_method=method), DEFAULTS)
    second = Attempt("creation_roll", sheet).roll(pool=[6])
    assert second.lines[-1].label in form(second.sheets["actor"]).warnings
    assert second.lines[-1].label.args == {"count": 2}
