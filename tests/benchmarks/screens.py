"""What a player's browser has to load, and how soon it shows the GM's attack."""

import asyncio
from statistics import median

from playwright.async_api import async_playwright

from bridge.client import connect
from bridge.games import GAMES
from bridge.protocol.links import Link
from tests.benchmarks.battle import GM
from tests.benchmarks.campaigns import set_tables
from tests.benchmarks.measures import CHARACTERS
from tests.browser import chromium
from tests.browser.board import crosshair, disc
from tests.browser.first_load import first_load_bytes
from tests.browser.tables import sit_at_new_table
from tests.browser.visitors import Visitors
from tests.support.process import BridgeProcess

WARM_UP, CLICKS = 3, 20
PAUSE_SECONDS = 0.5
"""For the odds to come and the last card's animation to end, as between a person's clicks."""

# Both browsers read this computer's clock. An event's stamp dates from before any wait in a queue.
NOTE_CLICKS = """() => addEventListener("pointerup", (event) => {
    window.clicked = Date.now() - (performance.now() - event.timeStamp);
}, true)"""
# A message posted from an animation frame is delivered once that frame has been painted.
AWAIT_CARD = """(log) => {
    const latest = () => [...log.shadowRoot.querySelectorAll("nb-card")].at(-1)?.card.id;
    const before = latest();
    window.painted = new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(Date.now());
        const look = () => latest() === before ? requestAnimationFrame(look) : port2.postMessage(0);
        requestAnimationFrame(look);
    });
}"""


def first_load(folder):
    """The heaviest first visit of a player, among the games' demos."""
    with BridgeProcess(folder / "first-load") as bridge:
        sizes = {f"{game}_load_kb": asyncio.run(_load(bridge, game)) / 1000 for game in GAMES}
    return sizes | {"first_load_kb": max(sizes.values())}


async def _load(bridge, game):
    async with async_playwright() as playwright:
        visitors = Visitors(await _launch(playwright))
        async with sit_at_new_table(bridge, visitors, game=game, demo=True, name=game) as table:
            return await first_load_bytes(table)


def click_to_paint(folder):
    (battle,) = asyncio.run(set_tables(folder / "screens", [CHARACTERS]))
    with BridgeProcess(folder / "screens") as bridge:
        links = [str(Link(bridge.address, secret)) for secret in battle.secrets]
        times = asyncio.run(asyncio.wait_for(_watch(battle, links), 300))[WARM_UP:]
    return {"click_to_paint_ms": median(times), "click_to_paint_worst_ms": max(times)}


async def _watch(battle, links):
    async with async_playwright() as playwright, connect(links[GM]) as client:
        gm, player = await _open(playwright, links[GM]), await _open(playwright, links[1])
        await gm.evaluate(NOTE_CLICKS)
        names = {each.id: each.name for each in client.table.characters}
        pairs = list(zip(battle.foes, battle.heroes, strict=True))
        times = []
        for number in range(WARM_UP + CLICKS):
            if number % len(pairs) == 0:
                for _, command in battle.rest():
                    await client.send(command)
            foe, hero = pairs[number % len(pairs)]
            await gm.keyboard.press("Escape")
            await disc(gm, names[foe]).click()
            await crosshair(gm, names[hero]).hover()
            await asyncio.sleep(PAUSE_SECONDS)
            await player.locator("nb-log").evaluate(AWAIT_CARD)
            await gm.mouse.down()
            await gm.mouse.up()
            times.append(await player.evaluate("painted") - await gm.evaluate("clicked"))
            card = client.table.log[-1]
            assert (card.action, card.actor.id) == ("attack", foe)
        return times


async def _launch(playwright):
    """A browser of its own, which ends with Playwright."""
    program = chromium.find(playwright.chromium.executable_path)
    return await playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


async def _open(playwright, link):
    browser = await _launch(playwright)
    page = await Visitors(browser).open(link, reduced_motion="no-preference")
    await page.get_by_role("tab", name="Journal").click()
    await page.locator("nb-log").wait_for()
    return page
