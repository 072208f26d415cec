"""*Talents* and their uses. Those that bend a roll are applied by the rule of that roll."""

from msgspec import Struct
from msgspec.structs import replace

from rules.clans.character import Sheet, Talent
from rules.clans.levels import LEVEL_POINTS, SECOND_TALENT_LEVEL
from rules.clans.money import paid
from rules.clans.settings import Situation
from rules.clans.words import phrase, word
from rules.core.action import Action
from rules.core.dice import Dice
from rules.core.errors import RefusalError
from rules.core.fields import Choice
from rules.core.outcome import Line, Outcome, Reveals, Tone, Verdict

POINTS_A_USE = 50
WINDFALL_POUNDS = 500
WITHOUT_A_ROLL = (Talent.UNEXPECTED_FRIEND, Talent.ORACLE, Talent.WINDFALL)


def first_uses(game_points: int) -> int:
    """*Talents*: one use for 0 to 50 points, two for 51 to 100, and so on."""
    return 1 + max(0, game_points - 1) // POINTS_A_USE


def second_uses(game_points: int) -> int:
    """The second talent's uses. Ruling: one on gaining it, then one with each of the first's."""
    on_gaining = first_uses(LEVEL_POINTS[SECOND_TALENT_LEVEL - 1])
    return 1 + max(0, first_uses(game_points) - on_gaining)


def first_left(sheet: Sheet) -> int:
    return max(0, first_uses(sheet.game_points) - sheet.talent_spent)


def second_left(sheet: Sheet) -> int:
    return max(0, second_uses(sheet.game_points) - sheet.second_talent_spent)


def uses_left(sheet: Sheet, talent: Talent) -> int:
    first = first_left(sheet) if sheet.talent is talent else 0
    return first + (second_left(sheet) if sheet.second_talent is talent else 0)


def choices(sheet: Sheet, among: tuple[Talent, ...]) -> tuple[Choice, ...]:
    """Those of these talents that have a use left, each labelled with how many."""
    return tuple(
        Choice(talent.value, phrase("talent-choice", talent=word("talent", talent), left=left))
        for talent in among
        if (left := uses_left(sheet, talent))
    )


def declare(sheet: Sheet, talent: Talent, allowed: tuple[Talent, ...]) -> None:
    """Checks that a talent suits the roll and has a use left. Ruling: it is declared beforehand."""
    if talent is Talent.NONE:
        return
    if talent not in allowed:
        raise RefusalError("cl_talent_unsuited", talent=word("talent", talent))
    if talent not in (sheet.talent, sheet.second_talent):
        raise RefusalError("cl_talent_not_owned", talent=word("talent", talent))
    if not uses_left(sheet, talent):
        raise RefusalError("cl_talent_used_up", talent=word("talent", talent))


def spend(sheet: Sheet, talent: Talent) -> Sheet:
    if talent is Talent.NONE:
        return sheet
    if sheet.talent is talent and first_left(sheet):
        return replace(sheet, talent_spent=sheet.talent_spent + 1)
    return replace(sheet, second_talent_spent=sheet.second_talent_spent + 1)


def spent_lines(after: Sheet, talent: Talent) -> tuple[Line, ...]:
    if talent is Talent.NONE:
        return ()
    note = phrase("talent-spent-note", left=uses_left(after, talent))
    return (Line("talent", word("talent", talent), Reveals.ACTOR, note=note),)


class TalentOptions(Struct, frozen=True, forbid_unknown_fields=True):
    talent: Talent = Talent.NONE


def _use(situation: Situation, options: TalentOptions, dice: Dice) -> Outcome[Sheet]:
    """*Ami imprévu*, *Oracle*, *Rentrée d'argent*. Ruling: each spends a use, with no roll."""
    talent = options.talent
    if talent is Talent.NONE:
        raise RefusalError("cl_no_talent_named")
    declare(situation.actor.sheet, talent, WITHOUT_A_ROLL)
    sheet = spend(situation.actor.sheet, talent)
    if talent is Talent.WINDFALL:
        sheet = paid(sheet, WINDFALL_POUNDS)
        text = phrase("verdict-windfall", pounds=WINDFALL_POUNDS)
    else:
        text = word("verdict", talent)
    verdict = Verdict(talent.value, text, Tone.SUCCESS)
    return Outcome({situation.actor.id: sheet}, spent_lines(sheet, talent), verdict)


USE_TALENT = Action(
    id="use_talent",
    options=TalentOptions,
    title=lambda _, options: phrase("talent-title", talent=word("talent", options.talent)),
    resolve=_use,
)
