"""The worker process. It reads a setup, then writes progress and the forecast, a line each."""

import os
import random
import sys
import time
from collections.abc import Callable, Iterator

import msgspec
from msgspec.structs import replace

from bridge.forecast.fight import Fight
from bridge.forecast.setup import Setup
from bridge.forecast.tally import forecast
from bridge.games import GAMES
from bridge.protocol.forecast import Forecast, ForecastProgress
from rules.core.game import AnyGame

PROGRESS_SECONDS = 0.1
NICENESS = 10


def play(
    game: AnyGame, setup: Setup, below: Callable[[int], int]
) -> Iterator[ForecastProgress | Forecast]:
    endings = []
    started = told = time.monotonic()
    for played in range(1, setup.fights + 1):
        endings.append(Fight(game, setup, below).play())
        now = time.monotonic()
        if now - started >= setup.seconds:
            break
        if now - told >= PROGRESS_SECONDS:
            told = now
            yield ForecastProgress(played=played, fights=setup.fights)
    yield forecast(game.tactic, setup, endings)


def _typed(game: AnyGame, setup: Setup) -> Setup:
    fighters = tuple(
        replace(fighter, sheet=msgspec.convert(fighter.sheet, game.sheet_type))
        for fighter in setup.fighters
    )
    settings = msgspec.convert(setup.settings, game.settings_type)
    return replace(setup, fighters=fighters, settings=settings)


def main() -> None:
    try:
        setup = msgspec.json.decode(sys.stdin.buffer.read(), type=Setup)
        game = GAMES[setup.game]
        for message in play(game, _typed(game, setup), random.Random().randrange):
            sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
            sys.stdout.buffer.flush()
    except (OSError, msgspec.DecodeError):
        # The bridge has gone, and its pipes with it. A normal exit would try to flush them again.
        os._exit(1)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(NICENESS)
    main()
