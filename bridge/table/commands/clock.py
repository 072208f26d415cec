"""The game clock, and what passing time does to everyone."""

from datetime import datetime
from functools import reduce
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from bridge.protocol.cards import ClockCard, Effect
from bridge.protocol.commands.time import AdvanceClock, SetClock
from bridge.protocol.queries import ClockPreview, GetClockPreview, Prospect
from bridge.table.context import Context, Decision
from bridge.table.effects import effect_on
from bridge.table.state import to_date, to_minutes
from bridge.table.turn_order import is_living
from bridge.table.values import amend
from rules.core.action import MINUTES_A_DAY
from rules.core.errors import RefusalError
from rules.core.text import Text, say

END_OF_TIME = to_minutes(datetime.max)


class _Passed(NamedTuple):
    regimen: Any
    sheet: Any
    notes: tuple[Text, ...]


def advance(context: Context, command: AdvanceClock) -> Decision:
    passed = _pass(context, command)
    state = context.state.with_sheets({id_: each.sheet for id_, each in passed.items()})
    title = say("log-clock-advanced", span=_span(command.minutes))
    noted = (
        Effect(context.who(id_), notes=each.notes) for id_, each in passed.items() if each.notes
    )
    return Decision(
        state=replace(state, clock=state.clock + command.minutes),
        card=context.card(ClockCard, title, effects=tuple(noted)),
    )


def preview(context: Context, query: GetClockPreview) -> ClockPreview:
    prospects = []
    for id_, (regimen, sheet, notes) in _pass(context, query).items():
        status = context.game.status(sheet)
        effect = effect_on(context.who(id_), context.table.statuses[id_], status)
        prospects.append(Prospect(id_, msgspec.to_builtins(regimen), effect, status.dead, notes))
    clock = to_date(context.state.clock + query.minutes)
    return ClockPreview(id=query.id, clock=clock, prospects=tuple(prospects))


def set_clock(context: Context, command: SetClock) -> Decision:
    return Decision(
        state=replace(context.state, clock=to_minutes(command.date)),
        card=context.card(ClockCard, say("log-clock-set")),
    )


def _pass(context: Context, span: AdvanceClock | GetClockPreview) -> dict[str, _Passed]:
    """What the span does to each living character."""
    game, state = context.game, context.state
    if state.clock + span.minutes > END_OF_TIME:
        raise RefusalError("end_of_time")
    for id_ in span.regimens:
        context.character(id_)
    passed = {}
    for id_, character in state.characters.items():
        if is_living(context.table, id_):
            proposed = game.propose_regimen(character.sheet, span.minutes)
            regimen = amend(proposed, span.regimens.get(id_, {}), game.regimen_fields)
            sheet = game.pass_time(character.sheet, span.minutes, regimen, state.rules)
            passed[id_] = _Passed(
                regimen, sheet, game.time_notes(character.sheet, span.minutes, regimen)
            )
    return passed


def _span(minutes: int) -> Text:
    days, rest = divmod(minutes, MINUTES_A_DAY)
    counts = zip(("log-days", "log-hours", "log-minutes"), (days, *divmod(rest, 60)), strict=True)
    parts = [say(key, count=count) for key, count in counts if count]
    return reduce(lambda first, second: say("log-pair", first=first, second=second), parts)
