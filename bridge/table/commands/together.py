"""Several acts in one command: rolled in order, and logged as one card."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Secrecy
from bridge.protocol.cards import Card, Subject, TargetResult
from bridge.protocol.commands.play import Act, ActTogether, JointAct
from bridge.table.attempts import Plan, checked_plan
from bridge.table.commands.acting import labelled, resolve, usual_secrecy
from bridge.table.context import Context, Decision
from bridge.table.summary import ACTOR_FELL, TARGET_FELL, TOGETHER, summed_up
from bridge.table.turn_order import is_standing
from rules.core.action import Person
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.outcome import Verdict


def act_together(context: Context, command: ActTogether) -> Decision:
    acts = command.acts
    check(context, acts)
    secrecy = secrecy_of(context, acts, command.secrecy)
    return labelled(roll_in_order(context, acts, secrecy, falls(context, acts)), command.label)


def check(context: Context, acts: Sequence[Act | JointAct]) -> list[Plan]:
    """Each act as it would go first. A mistake is refused here, whatever the dice would say."""
    if sum(len(act.targets) for act in acts) > limits.JOINT_TARGETS:
        raise RefusalError("too_many_targets", limit=limits.JOINT_TARGETS)
    for id_ in _concerned(acts):
        context.in_play(id_)
    return [checked_plan(context, act) for act in acts]


def secrecy_of(context: Context, acts: Sequence[Act | JointAct], asked: Secrecy | None) -> Secrecy:
    """The card's secrecy. By default, one secret act makes all of it secret."""
    usual = {usual_secrecy(context, context.action(act.action), act.actor) for act in acts}
    return asked or (Secrecy.BLIND if Secrecy.BLIND in usual else Secrecy.PUBLIC)


def falls(context: Context, acts: Sequence[Act | JointAct]) -> dict[str, int]:
    """The `fall` of those concerned who are down already. Only a further fall stops an act."""
    return {id_: fall for id_ in _concerned(acts) if (fall := context.table.statuses[id_].fall)}


def roll_in_order(
    context: Context, acts: Sequence[JointAct], secrecy: Secrecy, start: Mapping[str, int]
) -> Decision:
    """Each act finds the table as those before it left it. `start` is what `falls` gave."""
    card = context.card(Subject.ACTION, TOGETHER, secrecy=secrecy)
    plans = [checked_plan(context, act) for act in acts]
    parts, gm_only = [], False
    for act, planned in zip(acts, plans, strict=True):
        decision = _perform(context, act, planned, start)
        if decision.card:
            parts.append(replace(decision.card, id=card.id, at=card.at, author=None))
        gm_only |= decision.gm_only
        context = context.with_state(decision.state or context.state)
    return Decision(state=context.state, card=summed_up(context.game, card, parts), gm_only=gm_only)


def obstacle(context: Context, planned: Plan, start: Mapping[str, int]) -> Verdict | None:
    """Why an act is not to be rolled: its actor or all its victims have fallen since `start`."""
    action, scene = planned.action, planned.scene

    def fell(person: Person[Any]) -> bool:
        return context.table.statuses[person.id].fall > start.get(person.id, 0)

    if action.standing and fell(scene.actor):
        return ACTOR_FELL
    attacks = action.id == context.game.attack or action.targets is Targets.MANY
    return TARGET_FELL if attacks and all(map(fell, scene.targets)) else None


def _perform(context: Context, act: JointAct, planned: Plan, start: Mapping[str, int]) -> Decision:
    verdict = obstacle(context, planned, start)
    if verdict is ACTOR_FELL:
        return Decision(card=_not_rolled(context, planned, verdict=verdict))
    if verdict:
        standing = [id_ for id_ in act.fallbacks if is_standing(context.table, id_)]
        if not standing:
            spared = tuple(TargetResult(context.who(id_), verdict) for id_ in act.targets)
            return Decision(card=_not_rolled(context, planned, results=spared))
        act = replace(act, targets=(standing[0],))
    return resolve(context, checked_plan(context, act), act.dice, Secrecy.PUBLIC)


def _concerned(acts: Sequence[Act | JointAct]) -> Iterator[str]:
    for act in acts:
        yield from (act.actor, *act.targets, *(act.fallbacks if isinstance(act, JointAct) else ()))


def _not_rolled(context: Context, planned: Plan, **details: object) -> Card:
    action, scene = planned.action, planned.scene
    title, actor = action.title(scene, planned.options), context.who(scene.actor.id)
    return context.card(Subject.ACTION, title, action=action.id, actor=actor, **details)
