"""Rolls that the GM asks for, which wait until someone makes them."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from bridge.protocol.base import Secrecy, Values
from bridge.protocol.cards import Asked, Subject
from bridge.protocol.commands.play import AnswerRoll, AskRoll, CancelRoll
from bridge.protocol.queries import AnswerChoice, AskedRoll, GetAskedRoll
from bridge.table.attempts import Plan, plan
from bridge.table.commands import defending
from bridge.table.commands.acting import labelled, resolve, usual_secrecy
from bridge.table.context import Context, Decision
from bridge.table.state import RollRequest, State
from rules.core.errors import RefusalError
from rules.core.text import Text, say


def ask(context: Context, command: AskRoll) -> Decision:
    action = context.action(command.action)
    asked = {}
    for character in dict.fromkeys(command.characters):
        planned = plan(context, action, character, (), command.options)
        asked[context.env.new_id()] = RollRequest(
            character=character,
            action=action.id,
            options=command.options,
            secrecy=command.secrecy or usual_secrecy(context, action, character),
            title=action.title(planned.scene, planned.options),
            throws=planned.throws(context),
            label=command.label.strip(),
        )
    title = say("log-roll-asked", roll=next(iter(asked.values())).title, count=len(asked))
    again = Asked(
        tuple(dict.fromkeys(command.characters)), action.id, command.options, command.secrecy
    )
    return Decision(
        state=context.state.with_requests(asked),
        card=context.card(Subject.REQUEST, title, label=command.label.strip(), asked=again),
        gm_only=True,
        created=tuple(asked),
    )


def answer(context: Context, command: AnswerRoll) -> Decision:
    request = context.state.requests[command.request]
    if request.attack:
        return defending.answer(context, command, request.attack)
    planned = _plan(context, request, {})
    if command.options:
        if command.options not in [each.options for each in _choices(context, request)]:
            raise RefusalError("choice_not_offered")
        planned = _plan(context, request, command.options)
    decision = labelled(resolve(context, planned, command.dice, request.secrecy), request.label)
    again = Asked((request.character,), request.action, request.options, request.secrecy)
    return replace(
        decision,
        state=_without(decision.state or context.state, command.request),
        card=decision.card and replace(decision.card, asked=again),
    )


def get_asked_roll(context: Context, query: GetAskedRoll) -> AskedRoll:
    request = context.state.requests[query.request]
    if request.attack:
        return AskedRoll(id=query.id, difficulty=None, choices=())
    planned = _plan(context, request, {})
    describe = planned.action.difficulty if _sees_terms(context, request) else None
    return AskedRoll(
        id=query.id,
        difficulty=describe(planned.scene, planned.options) if describe else None,
        choices=tuple(_choices(context, request)),
    )


def cancel(context: Context, command: CancelRoll) -> Decision:
    request = context.state.requests.get(command.request)
    if request is None:
        raise RefusalError("unknown_request")
    state = _without(context.state, command.request)
    return Decision(
        state=defending.without_attack(state, request.attack) if request.attack else state,
        card=context.card(Subject.REQUEST, say("log-roll-cancelled", roll=request.title)),
        gm_only=True,
    )


def _plan(context: Context, request: RollRequest, added: Values) -> Plan:
    action = context.action(request.action)
    return plan(context, action, request.character, (), request.options | added)


def _sees_terms(context: Context, request: RollRequest) -> bool:
    return context.audience.gm or request.secrecy is not Secrecy.BLIND


def _choices(context: Context, request: RollRequest) -> Iterator[AnswerChoice]:
    """The roll as it was asked, then with each of the player's options that the rules accept."""
    asked = _plan(context, request, {})
    yield _choice(context, request, None, {})
    offered = asked.action.player_choices
    for offer in offered(asked.scene, asked.options) if offered else ():
        with suppress(RefusalError):
            yield _choice(context, request, offer.label, dict(offer.preset))


def _choice(
    context: Context, request: RollRequest, label: Text | None, added: Values
) -> AnswerChoice:
    planned = _plan(context, request, added)
    # Called whoever asks: it is what refuses an option that does not suit.
    planned.all_throws()
    odds = planned.action.odds if _sees_terms(context, request) else None
    chance = odds(planned.scene, planned.options).chances[0] if odds else None
    return AnswerChoice(label, added, chance, planned.throws(context))


def _without(state: State, request: str) -> State:
    return replace(state, requests={k: v for k, v in state.requests.items() if k != request})
