"""The second half of a double click does nothing, whatever the first has slid under the pointer."""

import json
import random
import re

import pytest

from tests.browser.contract.checks import eventually

# Scrolls the chosen button into view, and gives its centre unless something covers it.
BUTTONS = """(chosen) => {
    const within = (root) => [...root.querySelectorAll("*")].flatMap((each) =>
        each.shadowRoot ? within(each.shadowRoot) : each.matches("button:enabled") ? [each] : []);
    const label = (it) => it.dataset.action || it.name || it.ariaLabel || it.innerText;
    const name = (it) => `${it.getRootNode().host.localName} ${label(it)}`;
    const shown = within(document).filter((each) => each.checkVisibility());
    if (!chosen) return shown.map(name);
    const button = shown.find((each) => name(each) === chosen);
    button?.scrollIntoView({ block: "center" });
    const box = button?.getBoundingClientRect();
    const at = box && [box.x + box.width / 2, box.y + box.height / 2];
    return at && button.contains(button.getRootNode().elementFromPoint(...at)) ? at : null;
}"""
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
LEAVING = re.compile(r"^nb-(room|panel|access|board) |Voir ce que")
"""The buttons that lead to another screen, seat or language."""
EVERYWHERE = re.compile(r"^nb-(action|turn-bar|card|latest|scene|quick|toasts|viewport)")
"""Those that show beside every tab, and are tried beside the log alone."""


@pytest.mark.parametrize("tab", ["log", "sheet", "characters", "fight", "time", "table"])
async def test_a_double_click_sends_no_more_than_a_single_one(demo, tab):
    hero, foe = demo.id("Simone Vasseur"), demo.id("Soldat Weiss")
    await demo.send("start_fight")
    await demo.send("act", actor=foe, action="attack", targets=[hero], dice={"attack": [10]})
    page, sent = await demo.gm(), []
    room = page.locator("nb-room")
    page.on("filechooser", lambda _: None)
    page.on(
        "websocket", lambda socket: socket.on("framesent", lambda f: sent.append(json.loads(f)))
    )
    await page.emulate_media(reduced_motion="reduce")
    await page.reload()

    async def commands():
        """Those sent so far, once the page has drawn what they did."""
        await eventually(lambda: room.evaluate("({ client }) => client.commandUnderWay"), False)
        await page.evaluate(PAINTED)
        return [each["type"] for each in sent if not each["type"].startswith(("get_", "ping"))]

    def kind(name):
        """A row's button stands for the same one in the other rows."""
        return re.sub("|".join(each.name for each in demo.view.characters) + r"|\d+", "", name)

    choices, tried, clicked = random.Random(tab), set(), 0
    while True:
        await page.keyboard.press("Escape")
        await page.locator(f"[data-tab={tab}]").dispatch_event("click")
        await room.evaluate(
            "({ play }, hero) => { play.aiming.select(hero); play.aiming.start() }", hero
        )
        await commands()
        names = [each for each in await page.evaluate(BUTTONS) if not LEAVING.search(each)]
        if tab != "log":
            names = [each for each in names if not EVERYWHERE.search(each)]
        left = sorted({each for each in names if kind(each) not in tried})
        if not left:
            break
        tried.add(kind(name := choices.choice(left)))
        if at := await page.evaluate(BUTTONS, name):
            await page.mouse.click(*at)
            before = await commands()
            await page.mouse.down(click_count=2)
            await page.mouse.up(click_count=2)
            assert await commands() == before, name
            clicked += 1
    assert clicked > 3
