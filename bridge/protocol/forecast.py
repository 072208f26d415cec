"""Forecasting a fight, for a GM. A connection has one forecast under way at most."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from bridge.protocol import limits
from bridge.protocol.base import Command, Id, Message, Part, Query
from bridge.protocol.queries import Answer
from rules.core.text import Text


class Contingent(Part, frozen=True, kw_only=True):
    """A character as they now stand, or one of the game's templates, once or several times."""

    character: Id | None = None
    template: Id | None = None
    count: Annotated[int, Meta(ge=1, le=limits.FORECAST_SIDE)] = 1


Side = Annotated[tuple[Contingent, ...], Meta(max_length=limits.FORECAST_SIDE)]


class GetForecast(Query, frozen=True, kw_only=True, tag="get_forecast"):
    """Forecast a fight. Progress messages come first, and other requests are served meanwhile."""

    first: Side
    second: Side
    ambush: Literal["first", "second"] | None = None
    """The side that takes the other by surprise."""


class CancelForecast(Command, frozen=True, kw_only=True, tag="cancel_forecast"):
    """Stop the forecast under way, whose query is then refused with `forecast_cancelled`."""


class ForecastProgress(Message, frozen=True, kw_only=True, tag="forecast_progress"):
    played: int
    fights: int


class Estimate(Struct, frozen=True):
    value: float
    margin: float
    """The margin of error: the true value is this close, 19 times in 20."""


class Duration(Struct, frozen=True):
    """A fight's length, in rounds. Four fights in five last from `short` to `long`."""

    mean: Estimate
    short: int
    long: int


class SideForecast(Struct, frozen=True):
    wins: Estimate
    risks: tuple[tuple[Estimate, ...], ...]
    """For each contingent, the chance of each risk to any one of its fighters."""


class Forecast(Answer, frozen=True, kw_only=True, tag="forecast"):
    fights: int
    """How many were played: fewer than announced if time ran out."""
    first: SideForecast
    second: SideForecast
    draws: Estimate
    """The chance that nobody is left standing."""
    unfinished: Estimate
    """The chance that both sides still stand after `round_limit` rounds."""
    round_limit: int
    duration: Duration | None
    """The length of the fights that ended."""
    risks: tuple[Text, ...]
    tactic: tuple[Text, ...]
