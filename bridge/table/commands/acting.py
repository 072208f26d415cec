"""Acts, and the questions that they wait for: check, ask who must be asked, roll in order."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import QuestionKind, Secrecy
from bridge.protocol.cards import Asked, QuestionCard
from bridge.protocol.commands.play import (
    Act,
    ActTogether,
    AnswerRoll,
    AskRoll,
    Attempt,
    CancelRoll,
)
from bridge.table.acts.plans import Plan, as_sender, check, declare, replanned
from bridge.table.acts.questions import Causes, choices, throws_of, to_ask
from bridge.table.acts.rolling import roll_in_order
from bridge.table.context import Context, Decision
from bridge.table.state import Cause, DeclaredAct, Question, Reply, State
from bridge.table.summary import joint_title
from rules.core.dice import TypedDice
from rules.core.errors import RefusalError
from rules.core.text import Text, say


def act(context: Context, command: Act | ActTogether) -> Decision:
    plans = check(context, command.acts)
    declared = declare(context, plans, command.secrecy, command.label)
    if _is_waiting(context.state, declared):
        raise RefusalError("already_waiting")
    if causes := to_ask(context, declared, plans):
        return _announce(context, declared, plans, causes)
    return roll_in_order(context, declared, plans)


def ask(context: Context, command: AskRoll) -> Decision:
    """Declares an act for each character, unless the very same is still asked of them."""
    characters, state = tuple(dict.fromkeys(command.characters)), context.state
    titles = []
    for character in characters:
        attempt = Attempt(actor=character, action=command.action, options=command.options)
        [planned] = plans = check(context, [attempt])
        if planned.attempt.actor != character:
            raise RefusalError("not_a_roll")
        declared = replace(declare(context, plans, command.secrecy, command.label), asked=True)
        if not _is_waiting(state, declared):
            titles.append(planned.verified().title())
            causes = {(QuestionKind.ROLL, character): [Cause(character, titles[-1])]}
            state = _with_questions(context, state, context.env.new_id(), declared, causes)
    if not titles:
        raise RefusalError("already_waiting")
    card = context.card(
        QuestionCard,
        say("log-roll-asked", roll=titles[0], count=len(titles)),
        label=command.label.strip(),
        asked=Asked(characters, command.action, command.options, command.secrecy),
    )
    return _asking(context, state, card=card, gm_only=True)


def answer(context: Context, command: AnswerRoll) -> Decision:
    question = context.state.questions[command.request]
    declared, offered = context.state.acts[question.act], choices(context, question)
    chosen = next((c for c in offered if not command.options or c.options == command.options), None)
    if chosen is None:
        raise RefusalError("choice_not_offered")
    TypedDice(command.dice, throws_of(context, question, chosen), context.env.dice)
    others = {id_: q for id_, q in context.state.questions.items() if id_ != command.request}
    context = context.with_state(replace(context.state, questions=others))
    if declared.asked:
        [planned] = chosen.plans
        planned = replace(planned, attempt=replace(planned.attempt, dice=command.dice))
        rolled = roll_in_order(context, declared, [planned])
        return replace(rolled, answers=command.request)
    response = chosen.response if command.options else None
    reply = Reply(
        question.kind, question.character, response.id if response else None, command.dice
    )
    declared = replace(declared, replies=(*declared.replies, reply))
    title = say("log-defence-chosen", defence=response.label) if response else say("log-answered")
    decision = _go_on(context, question, declared, title)
    return replace(decision, act=question.act, answers=command.request)


def cancel(context: Context, command: CancelRoll) -> Decision:
    """Drops the question's act. Its other questions lapse with it."""
    state, question = context.state, context.state.questions[command.request]
    declared = state.acts[question.act]
    key = "log-roll-cancelled" if context.audience.gm else "log-opposition-declined"
    by_gm = as_sender(context, declared).audience.gm
    card = context.card(
        QuestionCard,
        say(key, roll=_title(question.kind, question.causes)),
        actor=None if by_gm else context.who(question.causes[0].actor),
        secrecy=_step_secrecy(declared),
    )
    declined = None if context.audience.gm else command.request
    state = _without_act(state, question.act)
    return Decision(state=state, card=card, gm_only=by_gm, answers=declined)


def _announce(
    context: Context, declared: DeclaredAct, plans: Sequence[Plan], causes: Causes
) -> Decision:
    kind, id_ = plans[0].question_kind, context.env.new_id()
    title = _title(kind, [Cause(each.attempt.actor, each.verified().title()) for each in plans])
    key = "log-attack-announced" if kind is QuestionKind.DEFENCE else "log-opposition-announced"
    card = context.card(
        QuestionCard,
        say(key, attack=title),
        actor=context.who(plans[0].attempt.actor) if len(plans) == 1 else None,
        secrecy=_step_secrecy(declared),
    )
    state = _with_questions(context, context.state, id_, declared, causes)
    return replace(_asking(context, state, card=card, gm_only=context.audience.gm), act=id_)


def _go_on(context: Context, answered: Question, declared: DeclaredAct, title: Text) -> Decision:
    """Rolls what is left of an act after an answer, unless someone else has yet to give theirs."""
    id_, state, sender = answered.act, context.state, as_sender(context, declared)
    plans = list(replanned(context, declared))
    waiting = {(each.kind, each.character) for each in state.questions.values() if each.act == id_}
    # A player who has connected meanwhile is asked too.
    late = {k: v for k, v in to_ask(sender, declared, plans).items() if k not in waiting}
    if plans and (waiting or late):
        state = _with_questions(context, state, id_, declared, late)
    else:
        state, title = _without_act(state, id_), say("log-attack-lapsed")
        # The cause of a refusal is the sender's business, and must not hold the answer up.
        with suppress(RefusalError):
            if plans:
                return roll_in_order(sender.with_state(state), declared, plans)
    actor = context.who(answered.character)
    card = context.card(QuestionCard, title, actor=actor, secrecy=_step_secrecy(declared))
    return Decision(state=state, card=card, gm_only=answered.kind is QuestionKind.CONFIRMATION)


def _with_questions(
    context: Context, state: State, id_: str, declared: DeclaredAct, causes: Causes
) -> State:
    asked = {
        context.env.new_id(): Question(id_, kind, character, tuple(each))
        for (kind, character), each in causes.items()
    }
    return replace(state, acts=state.acts | {id_: declared}, questions=state.questions | asked)


def _without_act(state: State, id_: str) -> State:
    return replace(state, acts={key: each for key, each in state.acts.items() if key != id_})


def _asking(context: Context, state: State, *, card: QuestionCard, gm_only: bool) -> Decision:
    """The decision to raise new questions, within this seat's share."""
    limit = limits.QUESTIONS_A_GM if context.audience.gm else limits.QUESTIONS_A_PLAYER
    seat = context.audience.seat
    if sum(state.acts[each.act].seat == seat for each in state.questions.values()) > limit:
        raise RefusalError("too_many_requests", limit=limit)
    created = tuple(id_ for id_ in state.questions if id_ not in context.state.questions)
    return Decision(state=state, card=card, gm_only=gm_only, created=created)


def _is_waiting(state: State, declared: DeclaredAct) -> bool:
    """Whether one of its attempts is waiting already: this one would be a double."""
    own = list(_identities(declared)) if state.acts else []
    return any(each in own for other in state.acts.values() for each in _identities(other))


def _identities(declared: DeclaredAct) -> Iterable[object]:
    """What makes each attempt the same as another. The GM may ask for one roll for two reasons."""
    terms = (declared.secrecy, declared.label) if declared.asked else None
    for each in declared.attempts:
        yield each.actor, each.action, each.options, each.nearest_foe or each.targets, terms


def _title(kind: QuestionKind, causes: Sequence[Cause]) -> Text:
    return joint_title([each.title for each in causes], attacks=kind is QuestionKind.DEFENCE)


def _step_secrecy(declared: DeclaredAct) -> Secrecy:
    """Who reads that an act waits. The player whose secret act it is must know."""
    return Secrecy.PUBLIC if declared.secrecy is Secrecy.PUBLIC else Secrecy.PRIVATE
