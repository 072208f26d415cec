"""A queue for each seat's slow work, so that no seat can take it all from the others."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rules.core.errors import RefusalError


class SeatQueue:
    def __init__(self, length: int, refusal: str) -> None:
        self._length, self._refusal = length, refusal
        self._locks = defaultdict[tuple[str, str], asyncio.Lock](asyncio.Lock)
        self._queued = Counter[tuple[str, str]]()

    @asynccontextmanager
    async def turn(self, table: str, seat: str) -> AsyncIterator[None]:
        """Waits for the seat's earlier work. Refuses if too much of it is waiting already."""
        key = table, seat
        if self._queued[key] >= self._length:
            raise RefusalError(self._refusal, limit=self._length)
        self._queued[key] += 1
        try:
            async with self._locks[key]:
                yield
        finally:
            self._queued[key] -= 1
