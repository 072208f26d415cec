"""An opposed test. House: both roll, and the better roll wins."""

from msgspec.structs import replace

from rules.core import opposed
from rules.core.action import Action, Response
from rules.core.dice import Dice, Throw
from rules.core.distributions import stage
from rules.core.errors import RefusalError
from rules.core.fields import Choice
from rules.core.forms import Targets
from rules.core.odds import Odds
from rules.core.outcome import Line, Outcome, Result, Reveals, Verdict
from rules.core.text import Text, verbatim
from rules.soleil_nocturne import checks, skills
from rules.soleil_nocturne.character import Characteristic, Sheet
from rules.soleil_nocturne.checks import Check, EffortOptions
from rules.soleil_nocturne.gauges import State, state
from rules.soleil_nocturne.odds import margins, of_roll
from rules.soleil_nocturne.rolls import FAILED
from rules.soleil_nocturne.settings import Settings, Situation
from rules.soleil_nocturne.words import WORDS, phrase, word

SKILL = "skill:"
"""What comes before a skill's name in `test` and `against`."""
GAUGE_CHECKS = {"will": checks.will_check, "composure": checks.composure_check}
SCORES = (*(each.value for each in Characteristic), *GAUGE_CHECKS)


class OpposedOptions(EffortOptions, frozen=True, kw_only=True):
    """Each side rolls one of `SCORES`, or a skill. The difficulty and modifier are the actor's."""

    test: opposed.TestName = Characteristic.CHARISMA.value
    against: opposed.TestName = Characteristic.INTELLIGENCE.value


def label(test: str) -> Text:
    if test in SCORES:
        return word(test)
    if not test.startswith(SKILL) or not test.removeprefix(SKILL).strip():
        raise RefusalError("unknown_test", test=test)
    return verbatim(test.removeprefix(SKILL))


def tests(sheet: Sheet) -> tuple[Choice, ...]:
    skill_tests = (SKILL + name for name in skills.names(sheet))
    return (
        *(Choice(name, label(name), word("section", "skills")) for name in skill_tests),
        *(Choice(name, label(name), word("section", "characteristics")) for name in SCORES),
    )


def comparable(margin: int, sides: int) -> int:
    """A margin on the scale of a d10, rounded down. `FAILED` stays below any of them."""
    return FAILED if margin == FAILED else margin * 10 // sides


def compare(own: int, theirs: int) -> Verdict:
    if own == theirs:
        return opposed.DRAW
    return opposed.WON if own > theirs else opposed.LOST


def _check(situation: Situation, test: str, options: EffortOptions) -> Check:
    if test in GAUGE_CHECKS:
        return GAUGE_CHECKS[test](situation, options)
    if test in SCORES:
        return checks.characteristic_roll(situation, options, Characteristic(test))
    label(test)
    name = test.removeprefix(SKILL)
    skill = skills.named(situation.actor.sheet, name) or skills.unlearnt(name)
    return checks.skill_roll(situation, options, skill)


def _reversed(situation: Situation) -> Situation:
    return replace(situation, actor=situation.targets[0], targets=(situation.actor,))


def _checks(situation: Situation, options: OpposedOptions) -> tuple[Check, Check]:
    opposed.require_opponent(
        situation, down=state(situation.targets[0].sheet) is not State.STANDING
    )
    against = opposed.against(situation, options.against)
    theirs = _check(_reversed(situation), against, EffortOptions(no_effort=options.no_effort))
    roll = replace(theirs.roll, id="opposing", label=word("opposing_roll"), reveals=Reveals.TARGET)
    return _check(situation, options.test, options), replace(theirs, roll=roll)


def _title(situation: Situation, options: OpposedOptions) -> Text:
    return opposed.title(label(options.test), label(opposed.against(situation, options.against)))


def _responses(situation: Situation, options: OpposedOptions) -> tuple[Response, ...]:
    def response(test: str) -> Response:
        roll = _check(_reversed(situation), test, EffortOptions()).roll
        return Response(test, label(test), chance=of_roll(roll, situation.settings).chances[0])

    return tuple(map(response, opposed.offered(options.against, tests(situation.targets[0].sheet))))


def _throws(situation: Situation, options: OpposedOptions) -> tuple[Throw, ...]:
    own, theirs = _checks(situation, options)
    return own.roll.throw(), replace(theirs.roll.throw(), target=0)


def _resolve(situation: Situation, options: OpposedOptions, dice: Dice) -> Outcome[Sheet]:
    check, opposing = _checks(situation, options)
    first = checks.resolve(situation, check, dice)
    second = checks.resolve(_reversed(situation), opposing, dice)
    own, theirs = (
        comparable(FAILED if line.margin is None else line.margin, line.dice[0].sides)
        for line in (*first.lines, *second.lines)
    )
    lines = second.lines
    if FAILED not in (own, theirs):
        note = phrase("margins-note", own=own, theirs=theirs)
        lines += (Line("margins", word("margins"), Reveals.BOTH, note=note),)
    (opponent,) = situation.targets
    result = Result(opponent.id, opposed.told(compare(own, theirs), opponent), lines)
    return Outcome(first.sheets | second.sheets, first.lines, results=(result,))


def _odds(situation: Situation, options: OpposedOptions) -> Odds:
    scaled = [
        stage(comparable, margins(check.roll, situation.settings), check.roll.sides)
        for check in _checks(situation, options)
    ]
    ends = stage(lambda own, theirs: compare(own, theirs).id, *scaled)
    verdicts = opposed.WON, opposed.DRAW, opposed.LOST
    return Odds(tuple(WORDS.chance(each.id, ends.probability(each.id)) for each in verdicts))


OPPOSED: Action[Sheet, Settings, OpposedOptions] = Action(
    id=opposed.ACTION,
    options=OpposedOptions,
    title=_title,
    resolve=_resolve,
    throws=_throws,
    odds=_odds,
    responses=_responses,
    needs_consent=True,
    targets=Targets.ONE,
    gm_options=frozenset({"no_effort"}),
    standing=True,
)
