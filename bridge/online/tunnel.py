"""Keeping the tunnel's process running, and naming what goes wrong with it."""

import asyncio
import itertools
import subprocess
from collections.abc import Callable, Iterator

import msgspec
from msgspec.structs import replace

from bridge.online.messages import Report, Setup
from bridge.processes.child import python_command, running_child
from rules.core.errors import RefusalError

COMMAND = python_command("bridge.online.worker")
RETRY_SECONDS = (0.5, 2, 5, 10, 20)
PROBLEMS = {
    "tunnel_bad_token": (105, 106, 107, 300, 4018),
    "tunnel_unverified": (123,),
    "tunnel_too_old": (120, 121),
    "tunnel_second_agent": (108, 334, 348, 18021),
    "tunnel_quota": (725, 726, 727, 728, 731, 4026),
    "tunnel_bandwidth": (4027,),
    "tunnel_anonymous": (9040,),
}
"""The numbers of ngrok's errors, as https://ngrok.com/docs/errors/reference lists them."""
HOPELESS = ("tunnel_bad_token", "tunnel_too_old")
"""The problems that trying again cannot cure."""

OnChange = Callable[[str | None, RefusalError | None], None]
"""Takes the address at which the tunnel is open, if it is, and what is wrong, if anything."""

_decode = msgspec.json.Decoder(Report).decode


def problem_in(report: Report) -> RefusalError | None:
    if report.unchecked:
        return RefusalError("tunnel_unchecked")
    if report.error is None:
        return None if report.address else RefusalError("tunnel_no_internet")
    named = (code for code, numbers in PROBLEMS.items() if report.error in numbers)
    return RefusalError(next(named, "tunnel_refused"), error=f"ERR_NGROK_{report.error}")


class Tunnel:
    """A tunnel that opens at once, and again after each fault, until it is closed."""

    def __init__(self, setup: Setup, on_change: OnChange) -> None:
        self._setup = setup
        self._on_change = on_change
        self._stdin: asyncio.StreamWriter | None = None
        self._task = asyncio.create_task(self._keep_open())

    def check(self) -> None:
        """Asks the tunnel's process to check the public address now."""
        if self._stdin and not self._stdin.is_closing():
            self._stdin.write(b"\n")

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _keep_open(self) -> None:
        delays = _delays()
        while True:
            try:
                was_open, problem = await self._run_process()
            except (OSError, msgspec.DecodeError):
                was_open, problem = False, RefusalError("tunnel_crashed")
            self._on_change(None, problem)
            if problem and problem.code in HOPELESS:
                return
            if was_open:
                delays = _delays()
            await asyncio.sleep(next(delays))

    async def _run_process(self) -> tuple[bool, RefusalError | None]:
        """Returns whether the tunnel opened, and why it then closed or did not open."""
        was_open = False
        # The SDK's own output may quote the token.
        async with running_child(COMMAND, stderr=subprocess.DEVNULL) as child:
            self._stdin = child.stdin
            child.stdin.write(msgspec.json.encode(self._setup) + b"\n")
            while (report := _decode(await child.stdout.readline())).address:
                was_open, self._setup = True, replace(self._setup, address=report.address)
                self._on_change(report.address, problem_in(report))
        return was_open, problem_in(report)


def _delays() -> Iterator[float]:
    return itertools.chain(RETRY_SECONDS, itertools.repeat(RETRY_SECONDS[-1]))
