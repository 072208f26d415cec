"""The two sides of a forecast, as they stand at the table."""

from typing import Any

from bridge.forecast.setup import Fighter, Setup
from bridge.protocol import limits
from bridge.protocol.forecast import Contingent, GetForecast, Side
from bridge.table.context import Context
from rules.core.errors import RefusalError

_SIDES = {"first": 0, "second": 1}


def set_up(context: Context, query: GetForecast) -> Setup:
    return Setup(
        request=query.id,
        game=context.game.id,
        settings=context.state.rules,
        now=context.state.clock,
        fighters=(*_fighters(context, 0, query.first), *_fighters(context, 1, query.second)),
        ambushers=_SIDES[query.ambush] if query.ambush else None,
    )


def _fighters(context: Context, side: int, contingents: Side) -> list[Fighter]:
    fighters = [
        Fighter(side, place, _sheet(context, contingent))
        for place, contingent in enumerate(contingents)
        for _ in range(contingent.count)
    ]
    if len(fighters) > limits.FORECAST_SIDE:
        raise RefusalError("forecast_too_large", limit=limits.FORECAST_SIDE)
    if all(context.game.status(fighter.sheet).down for fighter in fighters):
        raise RefusalError("forecast_empty_side")
    return fighters


def _sheet(context: Context, contingent: Contingent) -> Any:
    if (contingent.character is None) == (contingent.template is None):
        raise RefusalError("forecast_one_source")
    if contingent.character is not None:
        return context.character(contingent.character).sheet
    for template in context.game.templates:
        if template.id == contingent.template:
            return template.sheet
    raise RefusalError("unknown_template", template=str(contingent.template))
