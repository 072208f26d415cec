"""What several attacks in a row may do to each of their victims, worked out exactly."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from bridge.protocol.queries import GetJointOdds, JointOdds, VictimOdds
from bridge.table.attempts import Plan, plan
from bridge.table.context import Context
from rules.core.action import Person
from rules.core.game import AnyGame
from rules.core.odds import Chance, DamageChance, Odds, Ratio
from rules.core.text import say

MAX_STEPS = 40_000
"""The work allowed for one query, counted in the sheets that an attack may lead to."""
_COST_OF_AN_ATTACK = 50

Chances = dict[Any, Fraction]
"""By sheet, the chance that the victim is left with it."""


def get_joint_odds(context: Context, query: GetJointOdds) -> JointOdds:
    by_victim: dict[str, list[Plan]] = defaultdict(list)
    for each in query.attempts:
        planned = plan(context, context.action(each.action), each.actor, each.targets, each.options)
        for target in planned.scene.targets:
            by_victim[target.id].append(planned)
    victims = []
    for id_, plans in by_victim.items():
        sheet = context.state.characters[id_].sheet
        ends = _ends(context.game, Person(id_, sheet), plans, MAX_STEPS // len(by_victim))
        victims.append(VictimOdds(id_, _odds(context.game, sheet, ends) if ends else None))
    return JointOdds(id=query.id, victims=tuple(victims))


def _ends(game: AnyGame, victim: Person[Any], plans: list[Plan], steps: int) -> Chances | None:
    """The victim after each attack in turn, until it falls. None if that takes too many steps."""
    start = game.status(victim.sheet).fall
    standing: Chances = {victim.sheet: Fraction(1)}
    fallen: Chances = defaultdict(Fraction)
    known: dict[tuple[object, ...], Counter[Any]] = {}
    for planned in plans:
        aftermath = planned.action.aftermath
        if aftermath is None:
            return None
        after: Chances = defaultdict(Fraction)
        for sheet, chance in standing.items():
            # Copies of one NPC make the same attack, which is worked out once.
            key = (planned.action.id, planned.scene.actor.sheet, planned.options, sheet)
            if key not in known:
                scene = replace(planned.scene, targets=(replace(victim, sheet=sheet),))
                known[key] = aftermath(scene, planned.options)
                steps -= _COST_OF_AN_ATTACK
            steps -= len(known[key])
            if steps < 0:
                return None
            share = chance / known[key].total()
            for result, ways in known[key].items():
                after[result] += share * ways
        standing = {}
        for sheet, chance in after.items():
            if game.status(sheet).fall > start:
                fallen[sheet] += chance
            else:
                standing[sheet] = chance
    return fallen | standing


def _odds(game: AnyGame, before: object, ends: Chances) -> Odds:
    life = game.status(before).gauges[0].value
    fates = {"down": Fraction(), "dead": Fraction()}
    losses: dict[int, Fraction] = defaultdict(Fraction)
    for sheet, chance in ends.items():
        status = game.status(sheet)
        fates["down"] += chance * status.down
        fates["dead"] += chance * status.dead
        losses[life - status.gauges[0].value] += chance
    return Odds(
        tuple(
            Chance(id_, say(f"chance-{id_}"), Ratio.of(chance))
            for id_, chance in fates.items()
            if chance or id_ == "down"
        ),
        tuple(DamageChance(loss, float(losses[loss])) for loss in sorted(losses)),
        Ratio.of(sum((loss * chance for loss, chance in losses.items()), Fraction())),
    )
