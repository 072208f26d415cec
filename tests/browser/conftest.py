"""A real Chromium and a real bridge for each worker, and a fresh table for each test.

    async def test_something(demo):
        gm, simone = await demo.gm(), await demo.player("Simone Vasseur")

Tests use Playwright's async API. Its sync API would leave an event loop running, under the feet of
every async test that came after.
"""

import re
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser import chromium
from tests.browser.tables import sit_at_new_table
from tests.browser.visitors import PATIENCE_MS, Visitors
from tests.support.process import ROOT, BridgeProcess

pytest.register_assert_rewrite("tests.browser.contract.checks")
expect.set_options(timeout=PATIENCE_MS)

FAILED = pytest.StashKey[bool]()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    item.stash[FAILED] = True
    result = yield
    item.stash[FAILED] = False
    return result


@pytest.fixture(scope="session")
async def browser():
    if not (ROOT / "bridge/web/static/builtin/index.html").exists():
        pytest.fail("The module is not bundled: run `make bundle`.", pytrace=False)
    async with async_playwright() as playwright:
        program = chromium.find(playwright.chromium.executable_path)
        if not program:
            pytest.fail("There is no Chromium: run `make browser`.", pytrace=False)
        browser = await playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        await browser.close()


@pytest.fixture(scope="session")
def shared_bridge(tmp_path_factory):
    with BridgeProcess(tmp_path_factory.mktemp("bridge")) as bridge:
        yield bridge


@pytest.fixture
def bridge(shared_bridge):
    """A test may kill it: it is running again for the next."""
    if shared_bridge.process.poll() is not None:
        shared_bridge.start()
    before = shared_bridge.errors()
    yield shared_bridge
    assert "Traceback" not in shared_bridge.errors().removeprefix(before)


@pytest.fixture
async def visitors(browser, bridge, request):
    """Opens pages. If the test fails, a picture of each is left in `test-results/`."""
    visitors = Visitors(browser)
    yield visitors
    try:
        if request.node.stash.get(FAILED, False):
            name = re.sub(r"\W+", "-", request.node.nodeid.removeprefix("tests/browser/"))
            await visitors.photograph(ROOT / "test-results" / name)
        faults = visitors.faults()
    finally:
        await visitors.close()
    assert not faults, "The browser complained:\n" + "\n".join(faults)


@pytest.fixture
async def new_table(bridge, visitors):
    """`await new_table("clans", demo=True)`"""
    async with AsyncExitStack() as stack:

        async def new_table(game="soleil_nocturne", *, demo=False, name="Le maquis"):
            sitting = sit_at_new_table(bridge, visitors, game=game, demo=demo, name=name)
            return await stack.enter_async_context(sitting)

        yield new_table


@pytest.fixture
async def demo(new_table):
    """Soleil Nocturne's demo."""
    return await new_table(demo=True)


@pytest.fixture
async def empty(new_table):
    """A Soleil Nocturne table with nothing on it."""
    return await new_table()
