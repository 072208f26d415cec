"""Rolling an act's attempts in order, as one entry with one card."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from bridge.protocol.base import Faces
from bridge.protocol.cards import ActionCard, Asked, TargetResult, Who
from bridge.table.acts.blast import resolve_blast
from bridge.table.acts.plans import Plan, plan
from bridge.table.acts.targets import actor_has_fallen, retargeted
from bridge.table.context import Context, Decision
from bridge.table.state import DeclaredAct, State
from bridge.table.summary import ACTOR_FELL, TARGET_FELL, TOGETHER, summed_up
from rules.core.action import NOBODY
from rules.core.dice import Dice, Throw, TypedDice, numbered, unnumbered
from rules.core.forms import Targets
from rules.core.outcome import Line, Result, Reveals, Tone, Verdict
from rules.core.text import say

_WHILE_DOWN = Line("while_down", say("log-while-down"), Reveals.NOBODY)
_NOBODY_IN_SIGHT = Verdict("no_target", say("log-nobody-in-sight"), Tone.NEUTRAL)


def roll_in_order(context: Context, act: DeclaredAct, plans: Sequence[Plan]) -> Decision:
    """Rolls each attempt on the table as those before it left it."""
    card = context.card(ActionCard, TOGETHER, secrecy=act.secrecy, label=act.label)
    blank = ActionCard(id=card.id, at=card.at, title=TOGETHER)
    state, struck = context.state, Counter[str]()
    parts: list[ActionCard] = []
    in_group = len({each.actor for each in act.attempts}) > 1
    for planned in plans:
        if parts:
            context = context.with_state(state)
            attempt = retargeted(context.table, act, planned.attempt)
            if attempt is None:
                parts.append(_not_rolled(context, act, planned, blank))
                continue
            planned = plan(context, attempt, act.replies)  # noqa: PLW2901
        if in_group:
            planned = planned.in_group()  # noqa: PLW2901
        state, part = _roll(context, planned, _dice(context, act, planned, struck), blank)
        parts.append(part)
    if act.asked:
        [attempt] = act.attempts
        again = Asked((attempt.actor,), attempt.action, attempt.options, act.secrecy)
        card = replace(card, asked=again)
    gm_only = any(_is_preparation(context, each) for each in plans)
    return Decision(state=state, card=summed_up(context.game, card, parts), gm_only=gm_only)


def _roll(
    context: Context, planned: Plan, dice: Dice, blank: ActionCard
) -> tuple[State, ActionCard]:
    action, situation, options = planned.action, planned.situation, planned.options
    caught: tuple[Result, ...] = ()
    if planned.unseen:
        outcome, caught = resolve_blast(action, situation, options, dice, planned.unseen)
    else:
        outcome = action.resolve(situation, options, dice)
    at_the_ground = action.targets is Targets.MANY and not situation.targets
    overruled = action.standing and situation.actor.down and not action.gift
    results = [
        TargetResult(context.who(each.target), each.verdict, each.lines, each.damage, unseen)
        for unseen, group in ((False, outcome.results), (True, caught))
        for each in group
    ]
    card = replace(
        blank,
        title=planned.title(),
        action=action.id,
        actor=_who(context, situation.actor.id),
        verdict=_NOBODY_IN_SIGHT if at_the_ground else outcome.verdict,
        lines=(_WHILE_DOWN, *outcome.lines) if overruled else outcome.lines,
        results=tuple(results),
    )
    return context.state.with_sheets(outcome.sheets), card


def _not_rolled(context: Context, act: DeclaredAct, planned: Plan, blank: ActionCard) -> ActionCard:
    attempt = planned.attempt
    actor = _who(context, attempt.actor)
    card = replace(blank, title=planned.title(), action=attempt.action, actor=actor)
    if actor_has_fallen(context.table, act, attempt):
        return replace(card, verdict=ACTOR_FELL)
    spared = tuple(TargetResult(context.who(id_), TARGET_FELL) for id_ in attempt.targets)
    return replace(card, results=spared)


def _dice(context: Context, act: DeclaredAct, planned: Plan, struck: Counter[str]) -> Dice:
    """An attempt's dice, with the faces that its sender and its targets have typed in.

    `struck` counts the attempts on each character, which take that one's faces in turn.
    """
    victims = (*planned.situation.targets, *planned.unseen)
    typed = {
        reply.character: reply.dice
        for reply in act.replies
        if reply.dice and reply.kind is planned.question_kind
    }
    if not (typed or planned.attempt.dice):
        return context.env.dice
    throws = planned.against(*victims).throws()
    faces: Faces = dict(planned.attempt.dice)
    for throw in throws:
        if throw.target is not None and (victim := victims[throw.target].id) in typed:
            own = own_purpose(throw, struck[victim])
            if own in typed[victim]:
                faces[throw.purpose] = typed[victim][own]
    struck.update(each.id for each in victims)
    return TypedDice(faces, throws, context.env.dice)


def own_purpose(throw: Throw, rank: int) -> str:
    """The purpose under which a target types in its throw against the attempt of that rank.

    Its number within the attempt would count hidden characters.
    """
    return numbered(unnumbered(throw.purpose), rank)


def _who(context: Context, actor: str) -> Who | None:
    return None if actor == NOBODY else context.who(actor)


def _is_preparation(context: Context, planned: Plan) -> bool:
    """Whether the GM only changes an NPC's state or belongings. Players get no card of that."""
    action, situation = planned.action, planned.situation
    if action.gift:
        parties = (each for each in (situation.actor, *situation.targets) if each.id != NOBODY)
        return context.audience.gm and all(each.npc for each in parties)
    return action.gm_only and situation.actor.npc
