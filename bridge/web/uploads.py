"""Receiving a request's body into a file."""

import asyncio
import errno
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import IO

from aiohttp import web

from bridge.protocol import limits
from bridge.web.keys import HUB
from rules.core.errors import RefusalError


@asynccontextmanager
async def received(request: web.Request, limit: int, too_large: str) -> AsyncIterator[IO[bytes]]:
    """The body, in a temporary file that the system removes even if the bridge is killed."""
    refusal = RefusalError(too_large, megabytes=limit // 2**20)
    if (request.content_length or 0) > limit:
        raise refusal
    with _refusing_disk_errors():
        # Without a buffer, so that a full disk shows at the write that meets it.
        file = tempfile.TemporaryFile(buffering=0, dir=request.app[HUB].store.folder)  # noqa: SIM115
    with file:
        while chunk := await _next_chunk(request):
            await asyncio.to_thread(_append, file, chunk)
            if file.tell() > limit:
                raise refusal
        file.seek(0)
        yield file


async def _next_chunk(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(limits.UPLOAD_SILENCE_SECONDS):
            return await request.content.readany()
    except TimeoutError:
        raise RefusalError("upload_interrupted") from None


def _append(file: IO[bytes], chunk: bytes) -> None:
    with _refusing_disk_errors():
        while chunk:
            chunk = chunk[file.write(chunk) :]


@contextmanager
def _refusing_disk_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise RefusalError("disk_full") from error
        raise RefusalError("storage_failed", detail=error.strerror or str(error)) from error
