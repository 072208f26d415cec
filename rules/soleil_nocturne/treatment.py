"""*Points de vie*: the dying need care. House: a success in a medical skill stabilises them."""

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import RefusalError
from rules.core.outcome import Outcome, Result, Tone, Verdict
from rules.soleil_nocturne import checks, recovery, skills
from rules.soleil_nocturne.character import Name, Sheet
from rules.soleil_nocturne.checks import FAILURE, SUCCESS, Check, EffortOptions
from rules.soleil_nocturne.gauges import State, state
from rules.soleil_nocturne.settings import Situation
from rules.soleil_nocturne.words import word

_STABILISED = Verdict("stabilised", word("stabilised"), Tone.SUCCESS)


class TreatmentOptions(EffortOptions, frozen=True, kw_only=True):
    medical_skill: Name = ""
    """A skill of the sheet, by name. Blank for the best medical one."""


def check(situation: Situation, options: TreatmentOptions) -> Check:
    if any(state(patient.sheet) is not State.DYING for patient in situation.targets):
        raise RefusalError("not_dying")
    sheet, name = situation.actor.sheet, options.medical_skill
    skill = skills.named(sheet, name) if name else next(iter(skills.medical(sheet)), None)
    if skill is None:
        raise RefusalError("skill_not_on_sheet", skill=name or word("suggested", "medicine"))
    return checks.skill_roll(situation, options, skill)


def resolve(situation: Situation, check: Check, dice: Dice) -> Outcome[Sheet]:
    rolled, (patient,) = checks.resolve(situation, check, dice), situation.targets
    if rolled.verdict is not SUCCESS:
        return replace(rolled, verdict=None, results=(Result(patient.id, FAILURE),))
    stable = recovery.stabilise(rolled.sheets.get(patient.id, patient.sheet))
    sheets = rolled.sheets | {patient.id: stable}
    return Outcome(sheets, rolled.lines, results=(Result(patient.id, _STABILISED),))
