"""*Résolution d'action*: an aptitude, or a characteristic alone, against a difficulty."""

from msgspec import Struct

from rules.clans import talents
from rules.clans.aptitudes import Aptitude, Characteristic, Family
from rules.clans.character import Name, Sheet, Talent
from rules.clans.settings import Level, Settings, Situation
from rules.clans.threshold import (
    D20,
    USUAL_ND,
    na_line,
    succeeds,
    threshold,
    threshold_terms,
    tie_note,
)
from rules.clans.training import aptitude_label, is_barred, learnt, na_terms
from rules.clans.words import word
from rules.core.dice import Dice, Throw, total
from rules.core.errors import RefusalError
from rules.core.outcome import Line, Reveals, Term, Tone, Verdict, add_up, unless_zero

BEGINNERS_RANK = 3
CHECK_TALENTS = (Talent.BARAKA, Talent.BEGINNERS_LUCK)

THROW = Throw("check", word("roll"), 1, D20)
SUCCESS = Verdict("success", word("verdict-success"), Tone.SUCCESS)
FAILURE = Verdict("failure", word("verdict-failure"), Tone.FAILURE)


class RollOptions(Struct, frozen=True, forbid_unknown_fields=True):
    modifier: Level = 0
    """Added to the NA."""
    talent: Talent = Talent.NONE


class AptitudeOptions(RollOptions, frozen=True):
    aptitude: Aptitude = Aptitude.BRAWL
    speciality: Name = ""
    nd: Level = USUAL_ND


class CharacteristicOptions(Struct, frozen=True, forbid_unknown_fields=True):
    characteristic: Characteristic = Characteristic.PHYSIQUE
    nd: Level = USUAL_ND
    modifier: Level = 0


class Check(Struct, frozen=True):
    """A test, ready to roll."""

    terms: tuple[Term, ...]
    nd: int
    talent: Talent = Talent.NONE

    @property
    def automatic(self) -> bool:
        return self.talent in (Talent.BARAKA, Talent.REPEL_INFECTION)

    @property
    def threshold(self) -> int:
        return threshold(add_up(self.terms), self.nd)


class Rolled(Struct, frozen=True):
    success: bool
    sheet: Sheet
    """The actor's, with any talent spent."""
    lines: tuple[Line, ...]

    @property
    def verdict(self) -> Verdict:
        return SUCCESS if self.success else FAILURE


def action_level(
    sheet: Sheet, aptitude: Aptitude, options: RollOptions, speciality: str = ""
) -> tuple[Term, ...]:
    """*Action*: the terms of an NA. Ruling: Chance du débutant counts as rank 3."""
    if is_barred(sheet, aptitude):
        raise RefusalError("cl_druids_only", aptitude=aptitude_label(aptitude))
    row = learnt(sheet, aptitude, speciality)
    terms = na_terms(sheet, aptitude, row)
    match options.talent:
        case Talent.BARAKA if row is None or aptitude.family is Family.COMBAT:
            raise RefusalError("cl_baraka_unsuited")
        case Talent.BEGINNERS_LUCK if row is not None:
            raise RefusalError("cl_already_learnt", aptitude=aptitude_label(aptitude, speciality))
        case Talent.BEGINNERS_LUCK:
            terms += (Term(word("talent", Talent.BEGINNERS_LUCK), BEGINNERS_RANK),)
    return terms + unless_zero(word("modifier"), options.modifier)


def of_aptitude(
    sheet: Sheet, aptitude: Aptitude, nd: int, options: RollOptions, speciality: str = ""
) -> Check:
    talents.declare(sheet, options.talent, CHECK_TALENTS)
    return Check(action_level(sheet, aptitude, options, speciality), nd, options.talent)


def of_characteristic(
    sheet: Sheet, characteristic: Characteristic, nd: int, modifier: int
) -> Check:
    score = Term(word(characteristic), sheet.score(characteristic))
    return Check((score, *unless_zero(word("modifier"), modifier)), nd)


def roll(check: Check, situation: Situation, dice: Dice) -> Rolled:
    sheet = talents.spend(situation.actor.sheet, check.talent)
    line = _AUTOMATIC if check.automatic else _roll_line(check, situation.settings, dice)
    lines = (na_line(check.terms), line, *talents.spent_lines(sheet, check.talent))
    return Rolled(bool(line.success), sheet, lines)


_AUTOMATIC = Line("check", THROW.label, Reveals.ACTOR, success=True, note=word("automatic"))


def _roll_line(check: Check, settings: Settings, dice: Dice) -> Line:
    rolled = dice.roll(THROW.purpose, 1, D20)
    face, limit = total(rolled), check.threshold
    return Line(
        "check",
        THROW.label,
        Reveals.ACTOR,
        dice=rolled,
        terms=threshold_terms(add_up(check.terms), check.nd),
        score=limit,
        success=succeeds(face, limit, settings),
        note=tie_note(face, limit, settings),
    )
