"""*Argent - Cash de départ*: starting cash, and the same sum again every month."""

from msgspec.structs import replace

from rules.clans.character import MAX_CASH, MINUTES_A_MONTH, Sheet
from rules.clans.settings import Situation
from rules.clans.threshold import D20
from rules.clans.words import phrase, word
from rules.core.action import Action, NoOptions
from rules.core.dice import Dice, Throw, total
from rules.core.errors import RefusalError
from rules.core.outcome import Line, Outcome, Reveals

_THROW = Throw("cash", word("starting-cash"), 1, D20)


def starting_cash(face: int) -> int:
    return 100 + 20 * face


def awaits_cash(sheet: Sheet) -> bool:
    """Whether starting cash may be rolled. Ruling: once, unless the GM allows another roll."""
    return not (sheet.cash_rolled or sheet.income)


def after_edit(before: Sheet, edited: Sheet) -> Sheet:
    """An edited sheet. Erasing an income that was typed or imported earns no roll."""
    erased = before.income and not edited.income
    return replace(edited, cash_rolled=True) if erased and not before.cash_rolled else edited


def paid(sheet: Sheet, pounds: int) -> Sheet:
    return replace(sheet, cash=min(MAX_CASH, sheet.cash + pounds))


def earn(sheet: Sheet, minutes: int) -> Sheet:
    """The sheet with its income paid. Ruling: every 30 days, from when it first has an income."""
    if not sheet.income:
        return sheet
    months, left = divmod(sheet.income_minutes + minutes, MINUTES_A_MONTH)
    return replace(paid(sheet, months * sheet.income), income_minutes=left)


def _roll(situation: Situation, options: NoOptions, dice: Dice) -> Outcome[Sheet]:
    sheet = situation.actor.sheet
    if not awaits_cash(sheet):
        raise RefusalError("cl_cash_already_rolled")
    rolled = dice.roll(_THROW.purpose, 1, D20)
    face = total(rolled)
    pounds = starting_cash(face)
    note = phrase("starting-cash-note", face=face, pounds=pounds)
    line = Line("cash", _THROW.label, Reveals.ACTOR, dice=rolled, note=note)
    sheet = replace(paid(sheet, pounds), income=pounds, cash_rolled=True)
    return Outcome({situation.actor.id: sheet}, (line,))


STARTING_CASH = Action(
    id="starting_cash",
    options=NoOptions,
    title=lambda *_: _THROW.label,
    resolve=_roll,
    throws=lambda *_: (_THROW,),
)
