"""Limits a seat's requests, so that no one seat can slow the others."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from bridge.protocol import limits
from rules.core.errors import RefusalError

WORK_SHARE = 0.25
"""The most of the bridge's time that one seat's queries may take, over a while."""


class RateLimiter:
    """A token bucket that holds `limits.BURST_SECONDS` of requests."""

    def __init__(self, per_second: int) -> None:
        self._rate = per_second
        self._left = self._full = float(per_second * limits.BURST_SECONDS)
        self._at = time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self._left = min(self._full, self._left + (now - self._at) * self._rate)
        self._at = now
        if self._left < 1:
            raise RefusalError("too_fast", limit=self._rate)
        self._left -= 1

    @contextmanager
    def charging(self) -> Iterator[None]:
        """Charges the seat for the processor time of the block, which must not await."""
        start = time.thread_time()
        try:
            yield
        finally:
            self._left -= (time.thread_time() - start) * self._rate / WORK_SHARE
