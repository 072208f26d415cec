"""An opposed test. Ruling: one roll, with the opponent's NA as the ND, as in combat."""

from msgspec.structs import replace

from rules.clans import checks, talents
from rules.clans.aptitudes import TAKES_SPECIALITY, Aptitude, Characteristic
from rules.clans.character import Sheet
from rules.clans.checks import Check, RollOptions
from rules.clans.odds import check_odds
from rules.clans.settings import Settings, Situation
from rules.clans.training import aptitude_label, free_aptitudes, is_barred, learnt, na_terms
from rules.clans.words import word
from rules.core import opposed
from rules.core.action import Action, Response
from rules.core.dice import Dice
from rules.core.errors import RefusalError
from rules.core.fields import Choice
from rules.core.forms import Targets
from rules.core.odds import Odds
from rules.core.outcome import Line, Outcome, Result, Reveals, Term, add_up
from rules.core.text import Text

Test = Characteristic | tuple[Aptitude, str]


class OpposedOptions(RollOptions, frozen=True):
    """Each side has a characteristic, an aptitude, or `aptitude:speciality`."""

    test: opposed.TestName = Characteristic.PRESENCE.value
    against: opposed.TestName = Characteristic.MENTAL.value


def _read(name: str) -> Test:
    if name in tuple(Characteristic):
        return Characteristic(name)
    aptitude, _, speciality = name.partition(":")
    if aptitude not in tuple(Aptitude):
        raise RefusalError("unknown_test", test=name)
    return Aptitude[aptitude.upper()], speciality


def label(name: str) -> Text:
    test = _read(name)
    return word(test) if isinstance(test, Characteristic) else aptitude_label(*test)


def tests(sheet: Sheet) -> tuple[Choice, ...]:
    """The aptitudes that are learnt, then the characteristics, to which any other comes."""
    aptitudes = dict.fromkeys(
        f"{row.aptitude}:{row.speciality}"
        if row.speciality and row.aptitude in TAKES_SPECIALITY
        else row.aptitude.value
        for row in (*sheet.aptitudes, *free_aptitudes(sheet))
        if not is_barred(sheet, row.aptitude)
    )
    group = word("section", "characteristics")
    return (
        *(Choice(name, label(name), word("aptitudes")) for name in aptitudes),
        *(Choice(each.value, word(each), group) for each in Characteristic),
    )


def _title(situation: Situation, options: OpposedOptions) -> Text:
    return opposed.title(label(options.test), label(opposed.against(situation, options.against)))


def _responses(situation: Situation, options: OpposedOptions) -> tuple[Response, ...]:
    offered = opposed.offered(options.against, tests(situation.targets[0].sheet))
    return tuple(Response(test, label(test)) for test in offered)


def _opposition(situation: Situation, options: OpposedOptions) -> tuple[Term, ...]:
    """The terms of the opponent's NA. A refusal would tell who is a druid, so there is none."""
    sheet, test = situation.targets[0].sheet, _read(opposed.against(situation, options.against))
    opposed.require_opponent(situation, down=sheet.down)
    if isinstance(test, Characteristic):
        return (Term(word(test), sheet.score(test)),)
    return na_terms(sheet, test[0], None if is_barred(sheet, test[0]) else learnt(sheet, *test))


def _check(situation: Situation, options: OpposedOptions) -> Check:
    sheet, test, nd = (
        situation.actor.sheet,
        _read(options.test),
        add_up(_opposition(situation, options)),
    )
    if isinstance(test, Characteristic):
        talents.declare(sheet, options.talent, ())
        return checks.of_characteristic(sheet, test, nd, options.modifier)
    return checks.of_aptitude(sheet, test[0], nd, options, test[1])


def _resolve(situation: Situation, options: OpposedOptions, dice: Dice) -> Outcome[Sheet]:
    """The threshold would give the opponent's NA away, so it is told apart from the die."""
    check = _check(situation, options)
    rolled = checks.roll(check, situation, dice)
    na, roll, *spent = rolled.lines
    terms = _opposition(situation, options)
    told = [Line("nd", word("nd"), Reveals.TARGET, terms=terms, total=check.nd)]
    if not check.automatic:
        limit = Line("threshold", word("threshold"), Reveals.BOTH, (), roll.terms, total=roll.score)
        told.append(replace(limit, success=roll.success, note=roll.note))
        roll = Line(roll.id, roll.label, Reveals.ACTOR, roll.dice)
    verdict = opposed.told(opposed.WON if rolled.success else opposed.LOST, situation.targets[0])
    result = Result(situation.targets[0].id, verdict, tuple(told))
    return Outcome({situation.actor.id: rolled.sheet}, (roll, na, *spent), results=(result,))


def _odds(situation: Situation, options: OpposedOptions) -> Odds:
    (wins,) = check_odds(_check(situation, options), situation.settings).chances
    return Odds((replace(wins, id=opposed.WON.id, label=word("chance", opposed.WON.id)),))


OPPOSED: Action[Sheet, Settings, OpposedOptions] = Action(
    id=opposed.ACTION,
    options=OpposedOptions,
    title=_title,
    resolve=_resolve,
    throws=lambda situation, options: (
        () if _check(situation, options).automatic else (checks.THROW,)
    ),
    odds=_odds,
    responses=_responses,
    needs_consent=True,
    targets=Targets.ONE,
    standing=True,
)
