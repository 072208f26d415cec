import pytest

from tests.support.process import BridgeProcess


@pytest.fixture
def bridge(tmp_path):
    with BridgeProcess(tmp_path) as bridge:
        yield bridge
