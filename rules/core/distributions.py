"""Dice as icepool distributions, to be passed through the stages of a rule."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import icepool
from icepool import Die

from rules.core.expression import Expression
from rules.core.odds import Chance, DamageChance, Odds, Ratio


def faces(sides: int) -> Die[int]:
    return icepool.d(sides)


@lru_cache(maxsize=64)
def totals(expression: Expression) -> Die[int]:
    total = faces(1) * expression.constant
    for group in expression.groups:
        total += group.sign * (group.count @ faces(group.sides))
    return total


def stage(rule: Callable[..., Any], *inputs: Die[Any] | int) -> Die[Any]:
    """The distribution of what `rule` gives over every combination of its inputs."""
    return icepool.map(rule, *inputs, star=False)


def with_damage(chances: tuple[Chance, ...], damage: Die[int]) -> Odds:
    """An attack's odds: these chances, with the spread and the mean of its net damage."""
    all_ways = damage.denominator()
    spread = tuple(DamageChance(amount, ways / all_ways) for amount, ways in damage.items())
    return Odds(chances, spread, Ratio.of(damage.mean()))
