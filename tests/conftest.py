import socket

import pytest

pytest.register_assert_rewrite("tests.support")

collect_ignore = ["other_browsers", "windows"]
"""These have targets of their own in the Makefile."""


@pytest.fixture(scope="session", autouse=True)
def no_real_tunnel():
    """Keeps every test from ngrok itself: the SDK is pointed at a port that refuses it."""
    with socket.socket() as closed, pytest.MonkeyPatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        patch.setenv("NOCTURNE_TUNNEL_SERVER", f"127.0.0.1:{closed.getsockname()[1]}")
        patch.delenv("NGROK_AUTHTOKEN", raising=False)
        yield
