"""Rolls that the GM asks for, which wait until someone makes them."""

from msgspec.structs import replace

from bridge.protocol.cards import Subject
from bridge.protocol.commands.play import AnswerRoll, AskRoll, CancelRoll
from bridge.table.attempts import plan
from bridge.table.commands import defending
from bridge.table.commands.acting import labelled, resolve, usual_secrecy
from bridge.table.context import Context, Decision
from bridge.table.state import RollRequest, State
from rules.core.errors import RefusalError
from rules.core.text import say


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
    return Decision(
        state=context.state.with_requests(asked),
        card=context.card(Subject.REQUEST, title, label=command.label.strip()),
        gm_only=True,
        created=tuple(asked),
    )


def answer(context: Context, command: AnswerRoll) -> Decision:
    request = context.state.requests[command.request]
    if request.attack:
        return defending.answer(context, command, request.attack)
    action = context.action(request.action)
    planned = plan(context, action, request.character, (), request.options)
    decision = labelled(resolve(context, planned, command.dice, request.secrecy), request.label)
    return replace(decision, state=_without(decision.state or context.state, command.request))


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


def _without(state: State, request: str) -> State:
    return replace(state, requests={k: v for k, v in state.requests.items() if k != request})
