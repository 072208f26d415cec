"""Who must be asked before an act is rolled, and the ways in which they can answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from bridge.protocol.base import QuestionKind, Role, Secrecy, Values
from bridge.table.acts.plans import Plan, plan, replanned, typable_throws
from bridge.table.acts.rolling import own_purpose
from bridge.table.acts.targets import possible_victims
from bridge.table.context import Context
from bridge.table.state import Cause, DeclaredAct, Question
from bridge.table.view.questions import known_attempts
from rules.core.action import Person, Response
from rules.core.dice import Throw, numbered
from rules.core.errors import RefusalError
from rules.core.text import Text, say

_RESPONSE_OPTION = {QuestionKind.DEFENCE: "defence", QuestionKind.OPPOSITION: "against"}
"""The option of `answer_roll` that names a target's response."""

Causes = dict[tuple[QuestionKind, str], list[Cause]]
"""By kind of question and by character, the attempts that it is asked about."""


class Choice(Struct, frozen=True):
    """One way to answer a question."""

    label: Text | None = None
    options: Values = {}
    plans: Sequence[Plan] = ()
    """The attempts that the question is about, as they go with this choice."""
    response: Response | None = None


def to_ask(context: Context, act: DeclaredAct, plans: Sequence[Plan]) -> Causes:
    """Whoever may be struck, has a say and has not answered yet. `context` is the sender's."""
    defenders = _defenders(context, act)
    if not (defenders or any(each.action.needs_consent for each in plans)):
        return {}
    answered = {(reply.kind, reply.character) for reply in act.replies}
    sender, found = context.audience, defaultdict(list)
    for id_, planned in _confrontations(context, plans):
        key = planned.question_kind, id_
        if planned.action.needs_consent:
            has_a_say = not sender.gm and id_ not in sender.characters
        else:
            has_a_say = id_ in defenders
        if has_a_say and key not in answered and _responses(planned):
            found[key].append(Cause(planned.attempt.actor, planned.title()))
    return found


def choices(context: Context, question: Question) -> list[Choice]:
    """The ways in which this seat can answer, the usual one first. There is always one."""
    act = context.state.acts[question.act]
    match question.kind:
        case QuestionKind.ROLL:
            return list(_ways_to_roll(context, act))
        case QuestionKind.DEFENCE | QuestionKind.OPPOSITION:
            return _ways_to_respond(context, act, question) or [Choice()]
        case QuestionKind.CONFIRMATION:
            return [Choice()]


def throws_of(context: Context, question: Question, choice: Choice) -> tuple[Throw, ...]:
    """The dice that this seat may type in with a choice: those of the asked character."""
    if question.kind is QuestionKind.ROLL:
        return typable_throws(context, choice.plans[0])
    throws = []
    for rank, planned in enumerate(choice.plans if context.rights.type_dice else ()):
        attempt = planned.attempt
        place = (
            attempt.targets.index(question.character)
            if question.character in attempt.targets
            else 0
        )
        for throw in planned.throws():
            if throw.target is not None and numbered(throw.purpose, place) not in attempt.dice:
                label = throw.label
                if len(choice.plans) > 1:
                    label = say("log-for-attack", label=label, number=rank + 1)
                throws.append(Throw(own_purpose(throw, rank), label, throw.count, throw.sides))
    return tuple(throws)


def _defenders(context: Context, act: DeclaredAct) -> set[str]:
    """The characters who choose their defence. A secret attack asks none: it would not be one."""
    if not context.state.settings.players_defend or act.secrecy is not Secrecy.PUBLIC:
        return set()
    return {
        character
        for id_, seat in context.table.seats.items()
        if seat.role is Role.PLAYER and id_ in context.online
        for character in seat.characters
    }


def _confrontations(context: Context, plans: Sequence[Plan]) -> Iterator[tuple[str, Plan]]:
    """Each character that an attempt may strike, with the plan against that one alone."""
    struck = possible_victims(context.table, [each.attempt for each in plans])
    for planned, victims in zip(plans, struck, strict=True):
        for id_ in dict.fromkeys([*victims, *(each.id for each in planned.unseen)]):
            yield id_, planned.against(Person(id_, context.state.characters[id_].sheet))


def _responses(planned: Plan) -> tuple[Response, ...]:
    responses = planned.action.responses
    return responses(planned.situation, planned.options) if responses else ()


def _ways_to_roll(context: Context, act: DeclaredAct) -> Iterator[Choice]:
    """The roll as it was asked, then with each of the player's options that the rules accept."""
    [attempt] = act.attempts
    asked = plan(context, attempt)
    yield Choice(plans=[asked])
    offers = asked.action.player_choices
    for offer in offers(asked.situation, asked.options) if offers else ():
        with suppress(RefusalError):
            planned = plan(context, replace(attempt, options=attempt.options | offer.preset))
            yield Choice(offer.label, dict(offer.preset), [planned.verified()])


def _ways_to_respond(context: Context, act: DeclaredAct, question: Question) -> list[Choice]:
    """What a character can do about any of the attempts that the seat knows of. One serves all."""
    against = [
        planned
        for id_, planned in _confrontations(context, list(replanned(context, act)))
        if id_ == question.character and planned.question_kind is question.kind
    ]
    plans = known_attempts(context.table, context.audience, against, lambda p: p.attempt.actor)
    responses: dict[str, Response] = {}
    for planned in plans:
        for response in _responses(planned):
            responses.setdefault(response.id, response)
    return [
        Choice(
            response.label,
            {_RESPONSE_OPTION[question.kind]: id_},
            [each.against(replace(each.situation.targets[0], response=id_)) for each in plans],
            response,
        )
        for id_, response in responses.items()
    ]
