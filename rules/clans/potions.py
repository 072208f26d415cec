"""*Potions & Médications*: healing potions, one per drinker per day.

Ruling: they are brewed into the inventory, and rolled when drunk. House: the ND of each.
"""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.clans import checks
from rules.clans.aptitudes import Aptitude
from rules.clans.character import MAX_COUNT, Sheet
from rules.clans.check_actions import check_action
from rules.clans.checks import Check, Rolled, RollOptions
from rules.clans.healing import healing_line, require_patient
from rules.clans.life import healed
from rules.clans.settings import Settings, Situation
from rules.clans.words import WORDS, phrase, word
from rules.core.action import MINUTES_A_DAY, Action, Person
from rules.core.dice import Dice, Throw, total
from rules.core.distributions import faces
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.odds import Odds
from rules.core.outcome import Line, Outcome, Result, Reveals, Term, Tone, Verdict
from rules.core.text import Text

_BREWED = Verdict("brewed", word("verdict-brewed"), Tone.SUCCESS)
_SPOILT = Verdict("spoilt", word("verdict-spoilt"), Tone.FAILURE)
_DRUNK = Verdict("healed", word("verdict-drunk"), Tone.SUCCESS)


class Potion(StrEnum):
    D4 = "d4"
    D6 = "d6"
    D8 = "d8"
    D10 = "d10"

    @property
    def sides(self) -> int:
        return int(self[1:])

    @property
    def label(self) -> Text:
        return phrase("potion", sides=self.sides)

    @property
    def attribute(self) -> str:
        """Where a sheet counts them."""
        return f"potions_{self}"

    @property
    def setting(self) -> str:
        """Where the settings hold the ND of brewing one."""
        return f"potion_{self}_nd"

    def stock(self, sheet: Sheet) -> int:
        count: int = getattr(sheet, self.attribute)
        return count

    def nd(self, settings: Settings) -> int:
        nd: int = getattr(settings, self.setting)
        return nd


class BrewOptions(RollOptions, frozen=True):
    potion: Potion = Potion.D4


class PotionOptions(Struct, frozen=True, forbid_unknown_fields=True):
    potion: Potion = Potion.D4


def restocked(sheet: Sheet, potion: Potion, change: int) -> Sheet:
    return replace(sheet, **{potion.attribute: min(MAX_COUNT, potion.stock(sheet) + change)})


def _brew_check(situation: Situation, options: BrewOptions) -> Check:
    nd = options.potion.nd(situation.settings)
    return checks.of_aptitude(situation.actor.sheet, Aptitude.POTIONS, nd, options)


def _conclude_brew(situation: Situation, options: BrewOptions, rolled: Rolled) -> Outcome[Sheet]:
    if not rolled.success:
        return Outcome({situation.actor.id: rolled.sheet}, rolled.lines, _SPOILT)
    sheet = restocked(rolled.sheet, options.potion, +1)
    return Outcome({situation.actor.id: sheet}, rolled.lines, _BREWED)


def _drinker(situation: Situation, potion: Potion) -> Person[Sheet]:
    """The actor's potion is drunk by the target if there is one, or else by the actor."""
    drinker = situation.targets[0] if situation.targets else situation.actor
    if not potion.stock(situation.actor.sheet):
        raise RefusalError("cl_no_potion", sides=potion.sides)
    require_patient(drinker.sheet)
    if drinker.sheet.potion_day == situation.now // MINUTES_A_DAY:
        raise RefusalError("cl_one_potion_a_day")
    return drinker


def _throws(situation: Situation, options: PotionOptions) -> tuple[Throw, ...]:
    _drinker(situation, options.potion)
    return (Throw("potion", options.potion.label, 1, options.potion.sides),)


def _drink(situation: Situation, options: PotionOptions, dice: Dice) -> Outcome[Sheet]:
    potion, today = options.potion, situation.now // MINUTES_A_DAY
    drinker = _drinker(situation, potion)
    rolled = dice.roll("potion", 1, potion.sides)
    sheets = {situation.actor.id: restocked(situation.actor.sheet, potion, -1)}
    patient = sheets.get(drinker.id, drinker.sheet)
    sheets[drinker.id] = replace(healed(patient, total(rolled)), potion_day=today)
    lines = (Line("potion", potion.label, Reveals.ACTOR, dice=rolled, total=total(rolled)),)
    life = Term(potion.label, total(rolled))
    if situation.targets:
        result = Result(drinker.id, _DRUNK, (healing_line(patient, life),))
        return Outcome(sheets, lines, results=(result,))
    return Outcome(sheets, (*lines, healing_line(patient, life, Reveals.ACTOR)), _DRUNK)


def _odds(situation: Situation, options: PotionOptions) -> Odds:
    patient = _drinker(situation, options.potion).sheet
    gain = faces(options.potion.sides)
    goals = {"on_feet": 1 - patient.life} if patient.life <= 0 else {}
    goals["fully_healed"] = patient.life_lost
    return Odds(tuple(WORDS.chance(id_, gain.probability(">=", n)) for id_, n in goals.items()))


def _drinking(action_id: str, targets: Targets) -> Action[Sheet, Settings, PotionOptions]:
    return Action(
        id=action_id,
        options=PotionOptions,
        title=lambda _, options: phrase(f"{action_id}-title", sides=options.potion.sides),
        resolve=_drink,
        throws=_throws,
        odds=_odds,
        targets=targets,
        standing=True,
    )


BREW = check_action(
    "brew",
    BrewOptions,
    lambda options: phrase("brew-title", sides=options.potion.sides),
    _brew_check,
    _conclude_brew,
    standing=True,
)
DRINK_POTION = _drinking("drink_potion", Targets.NONE)
GIVE_POTION = _drinking("give_potion", Targets.ONE)
