"""What a sheet's form says is left to do, what its buttons roll, and the order of its weapons."""

import pytest

from rules.soleil_nocturne import GAME
from tests.rules.soleil_nocturne.support import DEFAULTS, Attempt, average, skill


def form_of(**values):
    return GAME.sheet_form(average(**values), DEFAULTS)


@pytest.mark.parametrize(
    ("values", "left"),
    [
        ({"skills": [skill("Tir", 5), skill("Radio", 5)]}, []),
        ({"skills": [skill("Tir", 5)]}, ["skill_points"]),
        ({"intelligence": 9, "knowledge": 1, "skills": [skill("Tir", 5), skill("Radio", 5)]}, []),
    ],
)
def test_only_points_that_can_be_spent_are_left_to_spend(values, left):
    budgets = form_of(creation_method="forum", **values).budgets
    assert [each.id for each in budgets if each.spent < each.allowed and not each.ceiling] == left


def test_two_skills_of_one_name_each_roll_their_own_row():
    skills = [skill("Tir", 3), skill("Radio", 2), skill("tir", 1, characteristic="dexterity")]
    sheet = average(creation_method="free", dexterity=2, skills=skills)
    form = GAME.sheet_form(sheet, DEFAULTS)
    presets = [offer.preset for offer in form.offers if offer.action == "skill" and offer.preset]
    scores = [Attempt("skill", sheet, **each).roll(check=[1]).lines[0].score for each in presets]
    assert scores == [80, 70, 30]
    assert [each.key for each in form.warnings] == ["sn-warning-twice"]


@pytest.mark.parametrize(
    ("possessions", "carried"),
    [
        ("", []),
        ("Une Sten, deux grenades, des COUTEAUX.", ["small_blade", "submachine_gun", "explosive"]),
        ("Un pistolet-mitrailleur, un manuel de sténo", ["submachine_gun"]),
    ],
)
def test_the_weapons_carried_come_first(possessions, carried):
    form = form_of(weapon="rifle", possessions_carried=possessions, possessions_elsewhere="Sabre")
    choices = form.actions[0].options[0].choices
    first = ["rifle", *carried, "bare_hands"]
    assert [each.value for each in choices[: len(first)]] == first
    assert [each.value for each in choices if each.group.key == "weapons-carried"] == first
    assert len(choices) == len(DEFAULTS.weapons)
