"""Dice for whatever the rules do not cover."""

from bridge.protocol import limits
from bridge.protocol.base import Secrecy
from bridge.protocol.cards import RollCard
from bridge.protocol.commands.play import Roll
from bridge.protocol.queries import GetThrows, Throws
from bridge.table.context import Context, Decision
from rules.core.dice import Throw, TypedDice
from rules.core.errors import RefusalError
from rules.core.expression import Expression
from rules.core.free_roll import parse_free_roll
from rules.core.outcome import Line, Reveals, Term, Tone, Verdict
from rules.core.text import say, verbatim


def roll(context: Context, command: Roll) -> Decision:
    expression, reason = parse_free_roll(command.expression)
    label = " · ".join(filter(None, (command.label.strip(), reason)))
    if len(label) > limits.LABEL_LENGTH:
        raise RefusalError("label_too_long", limit=limits.LABEL_LENGTH)
    written = verbatim(str(expression))
    dice = TypedDice(command.dice, _throws(expression), context.env.dice)
    rolled, total = expression.roll("roll", dice)
    bonus = (Term(say("log-bonus"), expression.constant),) if expression.constant else ()
    card = context.card(
        RollCard,
        say("log-roll", expression=written),
        actor=context.who(command.actor) if command.actor else None,
        label=label,
        verdict=Verdict("total", verbatim(total), Tone.NEUTRAL),
        lines=(Line("roll", written, Reveals.NOBODY, rolled, bonus, total=total),),
        secrecy=Secrecy.PRIVATE if command.to else command.secrecy,
        to=context.seat_ids(command.to),
    )
    return Decision(card=card)


def get_throws(context: Context, query: GetThrows) -> Throws:
    throws = _throws(parse_free_roll(query.expression)[0])
    return Throws(id=query.id, throws=throws if context.rights.type_dice else ())


def _throws(expression: Expression) -> tuple[Throw, ...]:
    return expression.throws("roll", verbatim(str(expression)))
