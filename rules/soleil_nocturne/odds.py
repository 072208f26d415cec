"""Exact chances, from the very functions that resolve the rolls."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from icepool import Die
from msgspec.structs import replace

from rules.core.action import Response
from rules.core.distributions import faces, stage, totals, with_damage
from rules.core.expression import Expression
from rules.core.odds import Chance, Odds, Ratio
from rules.soleil_nocturne import checks, combat, creation
from rules.soleil_nocturne.attack import NO_DEFENCE, Attack
from rules.soleil_nocturne.character import Sheet
from rules.soleil_nocturne.checks import Check
from rules.soleil_nocturne.combat import Blow
from rules.soleil_nocturne.gauges import State, state, tire
from rules.soleil_nocturne.rolls import FAILED, Roll, margin
from rules.soleil_nocturne.settings import Effort, Settings, Situation
from rules.soleil_nocturne.words import WORDS, word


def of_check(situation: Situation, check: Check) -> Odds:
    return of_roll(check.roll, situation.settings)


def of_reaction(_situation: Situation, check: Check) -> Odds:
    score = check.roll.score
    ranks = stage(lambda face: checks.reaction_rank(score, face), faces(check.roll.sides))
    each = [
        Chance(reaction.id, reaction.text, Ratio.of(ranks.probability(rank)))
        for rank, reaction in enumerate(checks.REACTIONS)
    ]
    return Odds((WORDS.chance("not_hostile", 1 - ranks.probability(0)), *each))


def of_attack(situation: Situation, attack: Attack) -> Odds:
    settings = situation.settings
    if not situation.targets:
        return of_roll(attack.to_hit, settings)
    defender = situation.targets[0].sheet
    blows, net = _blows_and_damage(situation, attack)
    ends: Counter[State] = Counter()
    for damage, ways in net.items():
        ends[state(combat.wound(defender, damage, settings))] += ways
    all_ways = net.denominator()
    lands = sum((blows.probability(blow) for blow in combat.LANDING), Fraction())
    fates = [
        WORDS.chance(end.value, Fraction(ends[end], all_ways))
        for end in (State.KNOCKED_OUT, State.DYING, State.DEAD)
    ]
    return with_damage((WORDS.chance("lands", lands), *fates), net)


def aftermath(situation: Situation, attack: Attack) -> Counter[Sheet]:
    """The target's sheet afterwards: wounded or not, and tired by any blow that it had to dodge."""
    target, settings = situation.targets[0], situation.settings
    blows, net = _blows_and_damage(situation, attack)
    tiring = settings.effort is Effort.ALL and attack.dodge(target) is not None
    scale = blows.denominator()
    misses = blows.quantity(Blow.MISS) * net.denominator()
    sheets = Counter({target.sheet: misses})
    for damage, ways in net.items():
        wounded = combat.wound(target.sheet, damage, settings)
        sheets[tire(wounded) if tiring else wounded] += ways * scale - (0 if damage else misses)
    return +sheets


def defences(situation: Situation, attack: Attack) -> tuple[Response, ...]:
    """The target's ways to defend, the best first; and none, if that saves fatigue."""
    target, settings = situation.targets[0], situation.settings
    tiring = settings.effort is Effort.ALL
    hint = word("defence", "tiring") if tiring else None
    rolls = {
        way: roll
        for way in attack.ways
        if (roll := attack.dodge(replace(target, response=way.value)))
    }
    found = [
        Response(way.value, word("defend", way), hint, of_roll(rolls[way], settings).chances[0])
        for way in sorted(rolls, key=lambda way: -rolls[way].score)
    ]
    if found and tiring:
        found.append(Response(NO_DEFENCE, word("defend", NO_DEFENCE), word("defence", "restful")))
    return tuple(found)


def of_pool(pool: Expression) -> Odds:
    """The chance that the dice do at least as well as the fixed points."""
    kept = totals(pool).filter(creation.is_kept, depth="inf")
    return Odds((WORDS.chance("good_pool", kept.probability(">=", creation.STANDARD_POINTS)),))


def _blows_and_damage(situation: Situation, attack: Attack) -> tuple[Die[Blow], Die[int]]:
    defender, dodge = situation.targets[0].sheet, attack.dodge(situation.targets[0])
    settings = situation.settings
    return _chained(
        margins(attack.to_hit, settings),
        margins(dodge, settings) if dodge else FAILED,
        totals(attack.weapon.dice) + attack.bonus.value,
        defender.protection,
        margins(combat.soak(defender), settings),
    )


@lru_cache(maxsize=64)
def _chained(
    hits: Die[int], dodges: Die[int] | int, damage: Die[int], protection: int, soaks: Die[int]
) -> tuple[Die[Blow], Die[int]]:
    """Stage by stage: one joint map over every die would be dozens of times slower."""
    blows = stage(combat.compare, hits, dodges)
    return blows, stage(combat.net_damage, stage(combat.dealt, blows, damage), protection, soaks)


def of_roll(roll: Roll, settings: Settings) -> Odds:
    return Odds((WORDS.chance("success", 1 - margins(roll, settings).probability(FAILED)),))


def margins(roll: Roll, settings: Settings) -> Die[int]:
    """The distribution of a roll's margin, or `FAILED`."""
    score = roll.score
    return stage(lambda face: margin(score, face, settings), faces(roll.sides))
