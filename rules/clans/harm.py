"""Harm from the world, and healing by a number."""

from rules.clans.character import Sheet
from rules.clans.life import with_life, wounded
from rules.clans.settings import Situation
from rules.clans.status import status
from rules.core.dice import Dice
from rules.core.harm import HURT, UNHURT, HarmOptions, harm_action, heal_action
from rules.core.outcome import Result


def _suffer(
    situation: Situation, options: HarmOptions, place: int, damage: int, dice: Dice
) -> tuple[Sheet, Result]:
    """Ruling: the damage comes off life as rolled, and counts as a new wound."""
    victim = situation.targets[place]
    return wounded(victim.sheet, damage), Result(victim.id, HURT if damage else UNHURT, (), damage)


HARM = harm_action(_suffer)
HEAL = heal_action(status, with_life)
