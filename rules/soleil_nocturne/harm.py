"""Harm from the world (a fall, a fire, a trap), and healing by a number."""

from rules.core.dice import Dice
from rules.core.harm import HURT, UNHURT, HarmOptions, harm_action, heal_action
from rules.core.outcome import Line, Result, Term
from rules.soleil_nocturne import attack, combat
from rules.soleil_nocturne.character import Sheet
from rules.soleil_nocturne.gauges import with_life
from rules.soleil_nocturne.settings import Situation
from rules.soleil_nocturne.status import status
from rules.soleil_nocturne.words import word


def _suffer(
    situation: Situation, options: HarmOptions, place: int, damage: int, dice: Dice
) -> tuple[Sheet, Result]:
    """Ruling: no dodge, so no fatigue. Each victim subtracts protection and soaks, unless the GM
    skips both, and may be knocked out.
    """
    victim, settings = situation.targets[place], situation.settings
    lines: tuple[Line, ...] = ()
    if options.soak:
        damage, lines = attack.soak(
            victim.sheet, place, Term(word("damage"), damage), dice, settings
        )
    result = Result(victim.id, HURT if damage else UNHURT, lines, damage)
    return combat.wound(victim.sheet, damage, settings), result


HARM = harm_action(
    _suffer, lambda situation, options: attack.soak_throws(situation) if options.soak else ()
)
HEAL = heal_action(status, with_life)
