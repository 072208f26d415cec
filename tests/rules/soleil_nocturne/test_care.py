"""Treating the dying, the time that they have left, and tests that cost no effort."""

import pytest

from rules.core.errors import RefusalError
from rules.soleil_nocturne import GAME
from rules.soleil_nocturne.recovery import Regimen
from tests.rules.soleil_nocturne.support import DEFAULTS, Attempt, average, skill

DOCTOR = average(skills=[skill("Secourisme", 1), skill("Médecine", 3), skill("Radio", 5)])
DYING = average(life_lost=12)


@pytest.mark.parametrize(
    ("face", "verdict", "state"), [(80, "stabilised", "unconscious"), (81, "failure", "dying")]
)
def test_the_best_medical_skill_stabilises_on_a_success(face, verdict, state):
    attempt = Attempt("treat", DOCTOR, DYING)
    outcome = attempt.roll(check=[face])
    assert outcome.results[0].verdict.id == verdict
    assert GAME.status(outcome.sheets.get("0", DYING)).conditions == (state,)
    assert attempt.odds().chances[0].probability.exact == "4/5"


def test_treatment_takes_another_skill_and_a_difficulty():
    attempt = Attempt("treat", DOCTOR, DYING, medical_skill="Secourisme", difficulty="hard")
    assert attempt.roll(check=[1]).lines[0].score == 40


@pytest.mark.parametrize(
    ("actor", "patient", "code"),
    [
        (DOCTOR, average(), "not_dying"),
        (DOCTOR, average(life_lost=15), "not_dying"),
        (average(), DYING, "skill_not_on_sheet"),
    ],
)
def test_it_takes_a_doctor_and_someone_dying(actor, patient, code):
    with pytest.raises(RefusalError, match=code):
        Attempt("treat", actor, patient).roll()
    offered = {offer.action for offer in GAME.sheet_form(actor, DEFAULTS).offers}
    assert ("treat" in offered) == (actor is DOCTOR)


def test_the_time_left_is_the_time_until_death():
    def after(minutes):
        return GAME.status(GAME.pass_time(DYING, minutes, Regimen(), DEFAULTS))

    left = [after(minutes).condition_notes["dying"].args["minutes"] for minutes in (0, 7, 14)]
    assert left == [15, 8, 1]
    assert (after(15).dead, after(15).condition_notes) == (True, {})


@pytest.mark.parametrize(("action", "more"), [("characteristic", {}), ("skill", {"skill": "Tir"})])
@pytest.mark.parametrize(("waived", "fatigue"), [(False, 9), (True, 10)])
def test_the_effort_of_one_test_can_be_waived(action, more, waived, fatigue):
    attempt = Attempt(action, average(), characteristic="dexterity", no_effort=waived, **more)
    assert attempt.roll(check=[1]).sheets["actor"].fatigue == fatigue
