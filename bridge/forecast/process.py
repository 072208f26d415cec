"""Running a forecast in a worker process."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from bridge.forecast.setup import Setup
from bridge.protocol.forecast import Forecast, ForecastProgress
from rules.core.errors import RefusalError

# With -P, a stray file in the current folder cannot pass for one of our modules.
COMMAND = (sys.executable, "-P", "-m", "bridge.forecast.worker")
LINE_BYTES = 1024 * 1024
GRACE_SECONDS = 60

_decode = msgspec.json.Decoder(ForecastProgress | Forecast).decode

# Either way, Ctrl+C reaches the bridge alone, which then ends the worker.
_DETACHED: dict[str, Any]
if sys.platform == "win32":
    _DETACHED = {
        "creationflags": subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    }
else:
    _DETACHED = {"process_group": 0}


async def run(setup: Setup, progress: Callable[[ForecastProgress], None]) -> Forecast:
    """Runs one forecast in a new worker. Cancelling the call ends the process."""
    try:
        process = await asyncio.create_subprocess_exec(
            *COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            limit=LINE_BYTES,
            **_DETACHED,
        )
    except OSError:
        raise RefusalError("forecast_failed") from None
    try:
        async with asyncio.timeout(setup.seconds + GRACE_SECONDS):
            return await _exchange_messages(process, setup, progress)
    except (OSError, msgspec.DecodeError):
        raise RefusalError("forecast_failed") from None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _exchange_messages(
    process: asyncio.subprocess.Process, setup: Setup, progress: Callable[[ForecastProgress], None]
) -> Forecast:
    assert process.stdin is not None
    assert process.stdout is not None
    process.stdin.write(msgspec.json.encode(setup))
    process.stdin.close()
    while isinstance(message := _decode(await process.stdout.readline()), ForecastProgress):
        progress(message)
    await process.wait()
    forecast: Forecast = message
    return forecast
