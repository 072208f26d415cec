"""The forecasts under way: one for each connection, and a few for the whole bridge."""

import asyncio

from bridge.forecast import process
from bridge.forecast.setup import Setup
from bridge.hub.peer import Peer
from bridge.protocol.forecast import ForecastProgress
from rules.core.errors import RefusalError

AT_ONCE = 2


class Forecasts:
    def __init__(self) -> None:
        self._wanted: dict[Peer, tuple[str, asyncio.Task[None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        """Running forecasts. A cancelled one stays until its process exits."""
        self._places = asyncio.Semaphore(AT_ONCE)

    def start(self, peer: Peer, setup: Setup) -> None:
        """Queues a forecast behind other connections', cancelling this one's earlier forecast."""
        self.cancel(peer)
        peer.send(ForecastProgress(played=0, fights=setup.fights))
        task = asyncio.create_task(self._run(peer, setup))
        self._wanted[peer] = setup.request, task
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def cancel(self, peer: Peer) -> None:
        if wanted := self._wanted.pop(peer, None):
            request, task = wanted
            task.cancel()
            peer.refuse(RefusalError("forecast_cancelled"), request)

    async def close(self) -> None:
        for peer in list(self._wanted):
            self.cancel(peer)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, peer: Peer, setup: Setup) -> None:
        try:
            async with self._places:
                peer.send(await process.run(setup, peer.send))
        except RefusalError as refusal:
            peer.refuse(refusal, setup.request)
        del self._wanted[peer]
