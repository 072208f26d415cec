"""Several acts in one command: rolled in order, and logged as one card."""

from collections.abc import Mapping

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Secrecy
from bridge.protocol.cards import Card, Subject, TargetResult
from bridge.protocol.commands.play import ActTogether, JointAct
from bridge.table.attempts import Plan, plan
from bridge.table.changes import changed_keys
from bridge.table.commands.acting import resolve, usual_secrecy
from bridge.table.context import Context, Decision
from bridge.table.state import State
from bridge.table.summary import ACTOR_FELL, TARGET_FELL, TOGETHER, summed_up
from rules.core.dice import TypedDice
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.status import Status


def act_together(context: Context, command: ActTogether) -> Decision:
    """Each act finds the table as those before it left it."""
    plans = checked_plans(context, command)
    secrecy = secrecy_of(context, command)
    card = context.card(Subject.ACTION, TOGETHER, secrecy=secrecy)
    start, parts, gm_only = context.table.statuses, [], False
    for act, planned in zip(command.acts, plans, strict=True):
        decision = _perform(context, act, planned, start)
        if decision.card:
            parts.append(replace(decision.card, id=card.id, at=card.at, author=None))
        gm_only |= decision.gm_only
        context = _with_state(context, decision.state or context.state)
    return Decision(state=context.state, card=summed_up(context.game, card, parts), gm_only=gm_only)


def checked_plans(context: Context, command: ActTogether) -> list[Plan]:
    """Each act as it would go first. A mistake is refused here, whatever the dice would say."""
    if sum(len(act.targets) for act in command.acts) > limits.JOINT_TARGETS:
        raise RefusalError("too_many_targets", limit=limits.JOINT_TARGETS)
    plans = []
    for act in command.acts:
        planned = _plan(context, act, act.targets)
        TypedDice(act.dice, planned.throws(context), context.env.dice)
        for fallback in act.fallbacks:
            context.in_play(fallback)
        plans.append(planned)
    return plans


def secrecy_of(context: Context, command: ActTogether) -> Secrecy:
    """The card's secrecy. By default, one secret act makes all of it secret."""
    usual = {usual_secrecy(context, context.action(act.action), act.actor) for act in command.acts}
    return command.secrecy or (Secrecy.BLIND if Secrecy.BLIND in usual else Secrecy.PUBLIC)


def _perform(
    context: Context, act: JointAct, planned: Plan, start: Mapping[str, Status]
) -> Decision:
    """Rolls one act, unless its actor or its victims have fallen since the `start`."""
    action, now, targets = planned.action, context.table.statuses, act.targets

    def fell(id_: str) -> bool:
        return now[id_].down > start[id_].down or now[id_].dead > start[id_].dead

    if action.standing and fell(act.actor):
        return Decision(card=_not_rolled(context, planned, verdict=ACTOR_FELL))
    attacks = action.id == context.game.attack or action.targets is Targets.MANY
    if attacks and all(map(fell, targets)):
        standing = [id_ for id_ in act.fallbacks if not now[id_].down]
        if not standing:
            spared = tuple(TargetResult(context.who(id_), TARGET_FELL) for id_ in targets)
            return Decision(card=_not_rolled(context, planned, results=spared))
        targets = (standing[0],)
    return resolve(context, _plan(context, act, targets), act.dice, Secrecy.PUBLIC)


def _plan(context: Context, act: JointAct, targets: tuple[str, ...]) -> Plan:
    return plan(context, context.action(act.action), act.actor, targets, act.options)


def _not_rolled(context: Context, planned: Plan, **details: object) -> Card:
    action, scene = planned.action, planned.scene
    title, actor = action.title(scene, planned.options), context.who(scene.actor.id)
    return context.card(Subject.ACTION, title, action=action.id, actor=actor, **details)


def _with_state(context: Context, state: State) -> Context:
    edited = changed_keys(context.state.characters, state.characters)
    table = replace(context.table, state=state).derived_from(context.table, edited, [])
    return replace(context, table=table)
