"""Finding and handling things in the panel's tools."""

from playwright.async_api import expect

from tests.browser.axe import violations

NARROW = {"viewport": {"width": 380, "height": 800}}


async def tool(page, tab, element):
    await page.locator(f"nb-panel [data-tab={tab}]").click()
    return page.locator(element)


def button(within, name):
    return within.get_by_role("button", name=name)


def entry(page, name):
    """A character's line in the roster."""
    return page.locator("nb-roster-row").filter(has=page.get_by_text(name, exact=True))


def gauge(page, name, id_):
    return entry(page, name).locator(f"[data-gauge={id_}] b")


async def choose(row, name):
    """Clicks one of a row's other actions."""
    more = button(row, "Autres actions")
    if await more.get_attribute("aria-expanded") == "false":
        await more.click()
    await button(row, name).click()


async def type_dice(page, **faces):
    """Answers the prompt for real dice, by the purpose of each throw."""
    prompt = page.locator("nb-dice-prompt")
    for purpose, each in faces.items():
        for index, face in enumerate(each):
            await prompt.locator(f"[name={purpose}]").nth(index).fill(str(face))
    await button(prompt, "Valider").click()
    await expect(prompt.locator("dialog")).to_have_count(0)


async def assert_usable(page):
    """Axe finds nothing grave in the panel, and the open tab needs no sideways scrolling."""
    assert await violations(page, {"fromShadowDom": await _path_to_panel(page)}) == []
    overflow = "(tab) => tab.scrollWidth - tab.clientWidth"
    assert await page.get_by_role("tabpanel").evaluate(overflow) == 0


async def _path_to_panel(page):
    return await page.locator("nb-panel").evaluate(
        """(panel) => {
            const path = [];
            for (let each = panel; each; each = each.getRootNode().host) {
                path.unshift(each.localName);
            }
            return path;
        }"""
    )
