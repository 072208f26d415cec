"""Tests: a characteristic, a skill, a reaction, will and composure."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import RefusalError
from rules.core.outcome import Outcome, Result, Reveals, Term, Tone, Verdict, unless_zero
from rules.core.text import Text, verbatim
from rules.soleil_nocturne import skills
from rules.soleil_nocturne.character import MAX_SKILLS, Characteristic, Name, Sheet, Skill
from rules.soleil_nocturne.gauges import tire, with_composure, with_will
from rules.soleil_nocturne.rolls import FAILED, Modifier, Roll
from rules.soleil_nocturne.settings import Effort, Settings, Several, Situation
from rules.soleil_nocturne.words import phrase, word


class Difficulty(StrEnum):
    """*Seuil de difficulté.* House: a tenth of it counts on a d10, and a fifth on a d20."""

    VERY_EASY = "very_easy"
    EASY = "easy"
    STANDARD = "standard"
    HARD = "hard"
    VERY_HARD = "very_hard"
    IMPOSSIBLE = "impossible"


PERCENT = {
    Difficulty.VERY_EASY: 50,
    Difficulty.EASY: 30,
    Difficulty.STANDARD: 0,
    Difficulty.HARD: -20,
    Difficulty.VERY_HARD: -30,
    Difficulty.IMPOSSIBLE: -50,
}
PHYSICAL = frozenset({Characteristic.STRENGTH, Characteristic.DEXTERITY, Characteristic.RESISTANCE})

SUCCESS = Verdict("success", word("success"), Tone.SUCCESS)
FAILURE = Verdict("failure", word("failure"), Tone.FAILURE)
# By margin, from 0 or less to 5 or more.
REACTIONS = tuple(
    Verdict(name, word("reaction", name), tone)
    for name, tone in (
        ("hostile", Tone.FAILURE),
        ("wary", Tone.PARTIAL),
        ("listening", Tone.PARTIAL),
        ("welcoming", Tone.SUCCESS),
        ("devoted", Tone.SUCCESS),
        ("friend", Tone.SUCCESS),
    )
)


class CheckOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    difficulty: Difficulty = Difficulty.STANDARD
    modifier: Modifier = 0


class EffortOptions(CheckOptions, frozen=True, kw_only=True):
    no_effort: bool = False
    """Ruling: the GM can waive the fatigue of one test that is no exertion."""


class CharacteristicOptions(EffortOptions, frozen=True, kw_only=True):
    characteristic: Characteristic = Characteristic.COURAGE


class SkillOptions(EffortOptions, frozen=True, kw_only=True):
    skill: Name = ""
    occurrence: Annotated[int, Meta(ge=0, le=MAX_SKILLS)] = 0
    """Which of several skills of that name, from 1. By default, the highest."""
    characteristic: Characteristic | None = None
    """What a character who lacks the skill rolls it with. By default, its usual one."""
    using: Annotated[tuple[Characteristic, ...], Meta(max_length=len(Characteristic))] = ()
    """In place of the skill's usual characteristic."""


class Check(Struct, frozen=True):
    roll: Roll
    tiring: bool = False
    on_failure: Callable[[Sheet], Sheet] | None = None
    consequence: Text | None = None
    """What the book says follows a failure."""


def characteristic_check(situation: Situation, options: CharacteristicOptions) -> Check:
    return characteristic_roll(situation, options, options.characteristic)


def characteristic_roll(
    situation: Situation, options: EffortOptions, used: Characteristic
) -> Check:
    """*Jet de caractéristique pure* and *Jet de courage*: a d10 under the characteristic."""
    roll = _roll(situation, options, 10, Term(word(used), situation.actor.sheet.score(used)))
    consequence = word("failed", used) if used is Characteristic.COURAGE else None
    return Check(roll, used in PHYSICAL and not options.no_effort, consequence=consequence)


def skill_check(situation: Situation, options: SkillOptions) -> Check:
    """*Jet de compétence*: a d100 under (characteristic + level) × 10."""
    if not options.skill.strip():
        raise RefusalError("skill_needed")
    sheet = situation.actor.sheet
    skill = skills.named(sheet, options.skill, options.occurrence)
    skill = skill or skills.unlearnt(options.skill, options.characteristic)
    return skill_roll(situation, options, skill, options.using)


def skill_roll(
    situation: Situation,
    options: EffortOptions,
    skill: Skill,
    using: tuple[Characteristic, ...] = (),
) -> Check:
    used = tuple(dict.fromkeys(using)) or (skill.characteristic,)
    base = _combined(situation.actor.sheet, used, situation.settings)
    terms = _tenfold(base.label, base.value), _tenfold(verbatim(skill.name), skill.level)
    tiring = not (PHYSICAL.isdisjoint(used) or options.no_effort)
    return Check(_roll(situation, options, 100, *terms), tiring)


def reaction_check(situation: Situation, options: CheckOptions) -> Check:
    """*Jet de réaction*: a d10 under charisma."""
    return Check(
        _roll(situation, options, 10, Term(word("charisma"), situation.actor.sheet.charisma))
    )


def will_check(situation: Situation, options: CheckOptions) -> Check:
    """*Points de volonté*: a d20 under the points that are left. A failure costs one."""
    roll = _roll(situation, options, 20, Term(word("will"), situation.actor.sheet.will))
    return Check(
        roll,
        on_failure=lambda sheet: with_will(sheet, sheet.will - 1),
        consequence=word("failed", "will"),
    )


def composure_check(situation: Situation, options: CheckOptions) -> Check:
    """*Maîtrise de soi*: a d20 under the points that are left. A failure costs one."""
    roll = _roll(situation, options, 20, Term(word("composure"), situation.actor.sheet.composure))
    return Check(
        roll,
        on_failure=lambda sheet: with_composure(sheet, sheet.composure - 1),
        consequence=word("failed", "composure"),
    )


def resolve(situation: Situation, check: Check, dice: Dice) -> Outcome[Sheet]:
    """Rolls a test. Ruling: it costs 1 fatigue if it uses strength, dexterity or resistance."""
    margin, line = check.roll.make(dice, situation.settings)
    sheet = situation.actor.sheet
    if margin == FAILED:
        line = replace(line, note=check.consequence)
        sheet = check.on_failure(sheet) if check.on_failure else sheet
    if check.tiring and situation.settings.effort is not Effort.OFF:
        sheet = tire(sheet)
    return Outcome({situation.actor.id: sheet}, (line,), FAILURE if margin == FAILED else SUCCESS)


def reaction_rank(score: int, face: int) -> int:
    """An index in `REACTIONS`."""
    return min(max(score - face, 0), len(REACTIONS) - 1)


def resolve_reaction(situation: Situation, check: Check, dice: Dice) -> Outcome[Sheet]:
    """*Jet de réaction.* It neither succeeds nor fails: the reaction is read from the margin."""
    _, line = check.roll.make(dice, situation.settings)
    score, face = check.roll.score, line.dice[0].face
    line = replace(line, margin=score - face, success=None)
    verdict = REACTIONS[reaction_rank(score, face)]
    if situation.targets:
        return Outcome({}, (line,), results=(Result(situation.targets[0].id, verdict),))
    return Outcome({}, (line,), verdict)


def difficulty(options: CheckOptions) -> Text:
    level = word("difficulty", options.difficulty)
    if not options.modifier:
        return phrase("asked-difficulty", level=level)
    return phrase("asked-difficulty-modified", level=level, modifier=f"{options.modifier:+}")


def _roll(situation: Situation, options: CheckOptions, sides: int, *base: Term) -> Roll:
    settings = situation.settings
    divisor = {100: 1, 20: settings.d20_difficulty_divisor, 10: settings.d10_difficulty_divisor}
    bonus = PERCENT[options.difficulty] // divisor[sides]
    terms = (
        *base,
        *unless_zero(word("difficulty", options.difficulty), bonus),
        *unless_zero(word("modifier"), options.modifier),
    )
    return Roll("check", word("roll"), sides, terms, Reveals.ACTOR)


def _combined(sheet: Sheet, used: tuple[Characteristic, ...], settings: Settings) -> Term:
    """A skill test's characteristic. Ruling: several are averaged, unless the table sums them."""
    label = word(used[0])
    total = sum(sheet.score(characteristic) for characteristic in used)
    if len(used) == 1:
        return Term(label, total)
    for characteristic in used[1:]:
        label = phrase("list", first=label, next=word(characteristic))
    match settings.several_characteristics:
        case Several.AVERAGE:
            return Term(phrase("average-of", names=label), total // len(used))
        case Several.SUM:
            return Term(phrase("sum-of", names=label), total)


def _tenfold(label: Text, value: int) -> Term:
    return Term(phrase("tenfold", name=label, value=value), value * 10)
