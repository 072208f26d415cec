"""Initiative, rolled once for the whole fight."""

from enum import StrEnum

from msgspec import Struct

from rules.clans.character import Sheet
from rules.clans.words import word
from rules.core.dice import Dice, Throw, total
from rules.core.initiative import Initiative
from rules.core.outcome import Line, Reveals, Term, add_up

THROW = Throw("initiative", word("initiative"), 1, 10)


class Surprise(StrEnum):
    NONE = "none"
    SURPRISING = "surprising"
    SURPRISED = "surprised"


SURPRISE_BONUS = {Surprise.SURPRISING: 2, Surprise.SURPRISED: -2}


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    surprise: Surprise = Surprise.NONE


def roll(sheet: Sheet, entry: Entry, dice: Dice) -> Initiative:
    """*Initiative*: d10 + the score, +2 or -2 for surprise. Ruling: perception breaks a tie."""
    rolled = dice.roll(THROW.purpose, THROW.count, THROW.sides)
    terms = [Term(word("initiative"), sheet.initiative)]
    if entry.surprise is not Surprise.NONE:
        terms.append(Term(word("surprise", entry.surprise), SURPRISE_BONUS[entry.surprise]))
    value = total(rolled) + add_up(terms)
    line = Line("initiative", THROW.label, Reveals.ACTOR, rolled, tuple(terms), total=value)
    return Initiative((value,), sheet.perception, line)
