"""A short game in Firefox and in WebKit: a link, a roll, an attack, a drag and a reconnection;
then a turn in a window as narrow as they allow.
"""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from bridge.client import connect
from bridge.protocol.links import Link
from tests.browser.contract.checks import eventually
from tests.other_browsers import drivers
from tests.support.party import invite, send

FIND = """const [selector] = arguments;
const within = (root) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll("*")].flatMap((it) => it.shadowRoot ? within(it.shadowRoot) : []),
];
return within(document).find((each) => each.getClientRects().length);"""
IS_KEPT = """return navigator.serviceWorker.controller !== null
    && caches.open("nocturne.copies").then((cache) => cache.keys()).then((all) => all.length);"""
HERO, FOE = "Simone Vasseur", "Soldat Weiss"


@pytest.fixture(params=[drivers.firefox, drivers.webkit], ids=["firefox", "webkit"])
def browser(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with request.param() as driver:
        yield driver


def find(browser, selector):
    """The first element on show, through every shadow root."""
    return WebDriverWait(browser, 30).until(lambda _: browser.execute_script(FIND, selector))


def click(browser, selector):
    ActionChains(browser).move_to_element(find(browser, selector)).click().perform()


async def test_a_player_plays_a_short_game(browser, bridge):
    async with connect(bridge.lobby_link) as owner:
        made = await send(owner, "create_table", name="Démo", game="soleil_nocturne", demo=True)
    owners = Link.parse(bridge.lobby_link)
    async with connect(str(Link(owners.address, owners.secret, made.created[0]))) as gm:
        ids = {each.name: each.id for each in gm.table.characters}
        hero, foe = (f'.token button[aria-label^="{name}"]' for name in (HERO, FOE))

        async def latest():
            return [(getattr(each, "action", None), each.author) for each in gm.table.log[-1:]]

        async def place():
            return next((each.x, each.y) for each in gm.table.tokens if each.character == ids[HERO])

        browser.get(await invite(gm, "Camille", ids[HERO]))
        click(browser, "button[data-action=characteristic]")
        await eventually(latest, [("characteristic", "Camille")])

        click(browser, "[data-aim]")
        click(browser, foe)
        await eventually(latest, [("attack", "Camille")])
        assert gm.table.log[-1].results[0].target.name == FOE

        (x, y), token = await place(), find(browser, hero)
        cell = round(browser.execute_script("return arguments[0].parentNode.offsetWidth", token))
        drag = ActionChains(browser).click_and_hold(token)
        drag.move_by_offset(0, cell).move_by_offset(0, cell).release().perform()
        await eventually(place, (x, y + 2))

        bridge.kill()
        find(browser, "[data-state=offline]")
        bridge.start()
        await send(gm, "roll", expression="1d6")
        find(browser, "[data-state=online]")
        click(browser, "button[data-action=characteristic]")
        await eventually(latest, [("characteristic", "Camille")])

        # Between evenings, the sheet opens and can be edited.
        WebDriverWait(browser, 30).until(lambda _: browser.execute_script(IS_KEPT))
        bridge.kill()
        browser.get("about:blank")
        browser.get(bridge.address)
        click(browser, "[data-edit]")
        find(browser, "input[name=name]").send_keys(Keys.END, "-Roche")
        click(browser, "[data-save]")
        find(browser, "[data-edit]")
        bridge.start()
        click(browser, "h1")

        async def name():
            return next(each.name for each in gm.table.characters if each.id == ids[HERO])

        await eventually(name, f"{HERO}-Roche")


async def test_a_player_plays_a_turn_in_a_phones_layout(browser, bridge, tmp_path):
    async with connect(bridge.lobby_link) as owner:
        made = await send(owner, "create_table", name="Démo", game="soleil_nocturne", demo=True)
    owners = Link.parse(bridge.lobby_link)
    async with connect(str(Link(owners.address, owners.secret, made.created[0]))) as gm:
        ids = {each.name: each.id for each in gm.table.characters}

        async def latest():
            return getattr(gm.table.log[-1], "action", None)

        browser.set_window_size(390, 844)
        browser.get(await invite(gm, "Camille", ids[HERO]))
        find(browser, "[data-tab=map][aria-selected=true]")
        fighters = [{"character": ids[HERO], "face": 10}, {"character": ids[FOE], "face": 1}]
        await send(gm, "start_fight", fighters=fighters)
        click(browser, f'.token button[aria-label^="{FOE}"]')
        assert FOE in find(browser, "[data-aim]").get_property("textContent")
        click(browser, "[data-aim]")
        await eventually(latest, "attack")
        find(browser, "article.folded")
        browser.save_screenshot(tmp_path / "map.png")

        click(browser, "[data-tab=sheet]")
        await send(gm, "ask_roll", characters=[ids[HERO]], action="will")
        click(browser, "button.choice")
        await eventually(latest, "will")
        height = browser.execute_script("return innerHeight")
        assert find(browser, "[role=tabpanel]").rect["height"] >= 0.75 * height
        browser.save_screenshot(tmp_path / "sheet.png")

        click(browser, "[name=turns-end-mine]")
        click(browser, "[popovertarget=menu]")
        find(browser, "#menu [lang]")
