"""*Les points de vie et les soins*: first aid and surgery. House: their NDs."""

from msgspec.structs import replace

from rules.clans import checks
from rules.clans.aptitudes import Aptitude
from rules.clans.character import Sheet
from rules.clans.check_actions import check_action
from rules.clans.checks import FAILURE, Check, Rolled, RollOptions
from rules.clans.life import healed
from rules.clans.settings import Situation
from rules.clans.words import word
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.outcome import Line, Outcome, Result, Reveals, Term, Tone, Verdict, gain_line
from rules.core.text import say

FIRST_AID_LIFE = 1
SURGERY_LIFE = 2

_BANDAGED = Verdict("healed", word("verdict-dressed"), Tone.SUCCESS)
_OPERATED = Verdict("healed", word("verdict-surgery"), Tone.SUCCESS)


def require_patient(patient: Sheet, *, marked: bool = False) -> None:
    if patient.dead:
        raise RefusalError("cl_patient_dead")
    if not patient.life_lost and not marked:
        raise RefusalError("cl_nothing_to_heal")


def healing_line(patient: Sheet, offered: Term, reveals: Reveals = Reveals.TARGET) -> Line:
    return gain_line(say("life-regained"), offered, min(offered.value, patient.life_lost), reveals)


def _first_aid_check(situation: Situation, options: RollOptions) -> Check:
    for patient in situation.targets:
        require_patient(patient.sheet, marked=patient.sheet.bleeding)
        if patient.sheet.bandaged:
            raise RefusalError("cl_already_bandaged")
    nd = situation.settings.first_aid_nd
    return checks.of_aptitude(situation.actor.sheet, Aptitude.FIRST_AID, nd, options)


def _surgery_check(situation: Situation, options: RollOptions) -> Check:
    for patient in situation.targets:
        require_patient(patient.sheet, marked=patient.sheet.needs_surgery)
        if patient.sheet.operated:
            raise RefusalError("cl_already_operated")
    nd = situation.settings.surgery_nd
    return checks.of_aptitude(situation.actor.sheet, Aptitude.SURGERY, nd, options)


def _first_aid(situation: Situation, options: RollOptions, rolled: Rolled) -> Outcome[Sheet]:
    """*Premier soin*: +1 life and no more bleeding. Ruling: one success until newly wounded."""
    patient = replace(_patient(situation, rolled), bleeding=False, bandaged=True)
    life = Term(word("aptitude-first-aid"), FIRST_AID_LIFE)
    return _treat(situation, rolled, patient, life, _BANDAGED)


def _surgery(situation: Situation, options: RollOptions, rolled: Rolled) -> Outcome[Sheet]:
    """*Chirurgie*: +2 life, and the wounds heal again. Ruling: one success until newly wounded."""
    patient = replace(_patient(situation, rolled), needs_surgery=False, operated=True)
    life = Term(word("aptitude-surgery"), SURGERY_LIFE)
    return _treat(situation, rolled, patient, life, _OPERATED)


def _patient(situation: Situation, rolled: Rolled) -> Sheet:
    """The patient's sheet. Whoever treats themselves may just have spent a talent."""
    patient = situation.targets[0]
    return rolled.sheet if patient.id == situation.actor.id else patient.sheet


def _treat(
    situation: Situation, rolled: Rolled, treated: Sheet, life: Term, verdict: Verdict
) -> Outcome[Sheet]:
    patient = situation.targets[0].id
    sheets = {situation.actor.id: rolled.sheet}
    result = Result(patient, FAILURE)
    if rolled.success:
        sheets[patient] = healed(treated, life.value)
        result = Result(patient, verdict, (healing_line(treated, life),))
    return Outcome(sheets, rolled.lines, results=(result,))


FIRST_AID = check_action(
    "first_aid",
    RollOptions,
    lambda _: word("aptitude-first-aid"),
    _first_aid_check,
    _first_aid,
    Targets.ONE,
    standing=True,
)
SURGERY = check_action(
    "surgery",
    RollOptions,
    lambda _: word("aptitude-surgery"),
    _surgery_check,
    _surgery,
    Targets.ONE,
    standing=True,
)
