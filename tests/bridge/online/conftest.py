import pytest

from bridge.online import tunnel
from tests.support.access import Owner
from tests.support.ngrok_edge import ngrok_edge


@pytest.fixture
async def edge(monkeypatch):
    monkeypatch.setattr(tunnel, "RETRY_SECONDS", (0.1,))
    async with ngrok_edge() as edge:
        yield edge


@pytest.fixture
async def owner(edge, live):
    return await Owner.of(live)
