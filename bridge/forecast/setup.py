"""All that a forecast needs of a table, in a form that can be sent to another process."""

from typing import Any

from msgspec import Struct

FIGHTS = 1000
ROUND_LIMIT = 100
SECONDS = 60


class Fighter(Struct, frozen=True):
    side: int
    contingent: int
    """Its place in the side, as it was asked for."""
    sheet: Any


class Setup(Struct, frozen=True, kw_only=True):
    request: str
    game: str
    settings: Any
    now: int
    fighters: tuple[Fighter, ...]
    ambushers: int | None = None
    """The side that attacks by surprise, if any."""
    fights: int = FIGHTS
    seconds: float = SECONDS
    """The time limit, after which the forecast is made from the fights already played."""
