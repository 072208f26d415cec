"""A game's actions, and free rolls."""

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Faces, Kind, Secrecy
from bridge.protocol.cards import Subject, TargetResult
from bridge.protocol.commands.play import Act, Roll
from bridge.table.attempts import Plan, acts_while_down, plan
from bridge.table.blast import resolve_blast, unseen_victims
from bridge.table.context import AnyAction, Context, Decision
from rules.core.dice import Throw, TypedDice
from rules.core.errors import RefusalError
from rules.core.expression import Expression
from rules.core.forms import Targets
from rules.core.free_roll import parse_free_roll
from rules.core.outcome import Line, Reveals, Term, Tone, Verdict
from rules.core.text import say, verbatim

_WHILE_DOWN = Line("while_down", say("log-while-down"), Reveals.NOBODY)
_NOBODY_IN_SIGHT = Verdict("no_target", say("log-nobody-in-sight"), Tone.NEUTRAL)


def act(context: Context, command: Act) -> Decision:
    action = context.action(command.action)
    planned = plan(context, action, command.actor, command.targets, command.options, command.area)
    secrecy = command.secrecy or usual_secrecy(context, action, command.actor)
    unseen = unseen_victims(context, planned, command.area) if command.area else ()
    return labelled(resolve(context, planned, command.dice, secrecy, unseen), command.label)


def labelled(decision: Decision, label: str) -> Decision:
    """The decision, with the reason for the roll on its card."""
    return replace(decision, card=decision.card and replace(decision.card, label=label.strip()))


def usual_secrecy(context: Context, action: AnyAction, actor: str) -> Secrecy:
    secret = action.secret or (action.secret_for_npcs and _is_npc(context, actor))
    return Secrecy.BLIND if secret else Secrecy.PUBLIC


def _is_npc(context: Context, character: str) -> bool:
    return context.state.characters[character].kind is not Kind.PC


def resolve(
    context: Context, planned: Plan, faces: Faces, secrecy: Secrecy, unseen: tuple[str, ...] = ()
) -> Decision:
    action, scene, options = planned.action, planned.scene, planned.options
    dice = context.env.dice
    if faces:
        dice = TypedDice(faces, planned.throws(context), dice)
    if unseen:
        outcome, caught = resolve_blast(context, planned, dice, unseen)
    else:
        outcome, caught = action.resolve(scene, options, dice), ()
    at_the_ground = action.targets is Targets.MANY and not scene.targets
    overruled = acts_while_down(context, action, scene.actor.id)
    card = context.card(
        Subject.ACTION,
        action.title(scene, options),
        action=action.id,
        actor=None if action.whole_party else context.who(scene.actor.id),
        verdict=_NOBODY_IN_SIGHT if at_the_ground else outcome.verdict,
        lines=(_WHILE_DOWN, *outcome.lines) if overruled else outcome.lines,
        results=tuple(
            [
                TargetResult(context.who(each.target), each.verdict, each.lines, each.damage)
                for each in outcome.results
            ]
        )
        + caught,
        secrecy=secrecy,
    )
    # A GM's action on an NPC gets no card for players: they see what shows on the NPC itself.
    gm_only = action.gm_only and not action.whole_party and _is_npc(context, scene.actor.id)
    return Decision(state=context.state.with_sheets(outcome.sheets), card=card, gm_only=gm_only)


def free_throws(expression: Expression) -> tuple[Throw, ...]:
    return expression.throws("roll", verbatim(str(expression)))


def roll(context: Context, command: Roll) -> Decision:
    expression, reason = parse_free_roll(command.expression)
    label = " · ".join(filter(None, (command.label.strip(), reason)))
    if len(label) > limits.LABEL_LENGTH:
        raise RefusalError("label_too_long", limit=limits.LABEL_LENGTH)
    written = verbatim(str(expression))
    dice = TypedDice(command.dice, free_throws(expression), context.env.dice)
    rolled, total = expression.roll("roll", dice)
    bonus = (Term(say("log-bonus"), expression.constant),) if expression.constant else ()
    card = context.card(
        Subject.ROLL,
        say("log-roll", expression=written),
        actor=context.who(command.actor) if command.actor else None,
        verdict=Verdict("total", verbatim(total), Tone.NEUTRAL),
        lines=(Line("roll", written, Reveals.NOBODY, rolled, bonus, total=total),),
        secrecy=command.secrecy,
    )
    return labelled(Decision(card=card), label)
