"""Starting one of the bridge's modules in another process, and seeing that it ends."""

import asyncio
import os
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

LINE_BYTES = 1024 * 1024


class Child(NamedTuple):
    stdin: asyncio.StreamWriter
    stdout: asyncio.StreamReader
    wait: Callable[[], Awaitable[int]]


def python_command(module: str) -> tuple[str, ...]:
    # With -P, a stray file in the current folder cannot pass for one of our modules.
    return sys.executable, "-P", "-m", module


@asynccontextmanager
async def running_child(
    command: Sequence[str], *, background: bool = False, stderr: int | None = None
) -> AsyncIterator[Child]:
    """Starts the child, and kills it on leaving the block.

    A `background` child has a low priority on Windows; elsewhere it lowers its own.
    """
    # Either way, Ctrl+C reaches the bridge alone, which then ends the child.
    apart: dict[str, Any]
    if sys.platform == "win32":
        priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS if background else 0
        apart = {"creationflags": subprocess.CREATE_NO_WINDOW | priority}
    else:
        apart = {"process_group": 0}
    process = await asyncio.create_subprocess_exec(
        *command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        limit=LINE_BYTES,
        **apart,
    )
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        yield Child(process.stdin, process.stdout, process.wait)
    finally:
        process.stdin.close()
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


def output_of(command: Sequence[str], given: bytes, seconds: float) -> bytes:
    """What a child prints, or nothing if it fails or is late. It blocks: call it from a thread."""

    async def run() -> bytes:
        with suppress(TimeoutError):
            async with (
                asyncio.timeout(seconds),
                running_child(command, stderr=subprocess.DEVNULL) as child,
            ):
                child.stdin.write(given)
                child.stdin.close()
                printed = await child.stdout.read()
                return b"" if await child.wait() else printed
        return b""

    return asyncio.run(run())
