"""*Initiative.* Ruling: it is rolled each round, and the higher dexterity wins a tie."""

from rules.core.dice import Dice, Throw, total
from rules.core.initiative import Initiative
from rules.core.outcome import Line, Reveals, Term
from rules.soleil_nocturne.character import Sheet
from rules.soleil_nocturne.words import word

THROW = Throw("initiative", word("initiative"), 1, 10)


def base(sheet: Sheet) -> int:
    return (sheet.dexterity + sheet.courage) // 2


def roll(sheet: Sheet, dice: Dice) -> Initiative:
    """*Initiative*: base + d10. Above 10, the character acts a second time, at half the total."""
    rolled = dice.roll(THROW.purpose, THROW.count, THROW.sides)
    value = base(sheet) + total(rolled)
    twice = value > 10
    line = Line(
        "initiative",
        THROW.label,
        Reveals.ACTOR,
        rolled,
        (Term(word("base"), base(sheet)),),
        total=value,
        note=word("second_action") if twice else None,
    )
    return Initiative((value, value // 2) if twice else (value,), sheet.dexterity, line)
