"""Running a forecast in a worker process."""

import asyncio
from collections.abc import Callable

import msgspec

from bridge.forecast.setup import Setup
from bridge.processes.child import python_command, running_child
from bridge.protocol.forecast import Forecast, ForecastProgress
from rules.core.errors import RefusalError

COMMAND = python_command("bridge.forecast.worker")
GRACE_SECONDS = 60

_decode = msgspec.json.Decoder(ForecastProgress | Forecast).decode


async def run(setup: Setup, progress: Callable[[ForecastProgress], None]) -> Forecast:
    """Cancelling this ends the process."""
    try:
        async with (
            asyncio.timeout(setup.seconds + GRACE_SECONDS),
            running_child(COMMAND, background=True) as child,
        ):
            child.stdin.write(msgspec.json.encode(setup))
            child.stdin.close()
            while isinstance(message := _decode(await child.stdout.readline()), ForecastProgress):
                progress(message)
            await child.wait()
    except (OSError, msgspec.DecodeError):
        raise RefusalError("forecast_failed") from None
    forecast: Forecast = message
    return forecast
