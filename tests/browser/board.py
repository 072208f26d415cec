"""Finding and handling things on the built-in board."""

import re

NOTE_VERDICTS = """(world) => {
    const seen = new Set();
    window.verdicts = [];
    new MutationObserver(() => {
        for (const impact of world.querySelectorAll(".impact")) {
            const name = impact.closest(".token").querySelector(".name").textContent;
            if (!seen.has(impact)) verdicts.push(`${name}: ${impact.textContent.trim()}`);
            seen.add(impact);
        }
    }).observe(world, { childList: true, subtree: true });
}"""


def token(page, name):
    """The whole token: its disc, bars (`.bar`), marks (`.mark`) and latest verdict (`.impact`)."""
    named = page.locator(".name", has_text=re.compile(f"^{re.escape(name)}$"))
    return page.locator("nb-board .token").filter(has=named)


def disc(page, name):
    """The part that is clicked. Its accessible name tells all that the token shows."""
    return token(page, name).get_by_role("button")


def bar(page, name, gauge):
    """It has `data-value` and `data-maximum`. Secret gauges give way to one bar, `band`."""
    return token(page, name).locator(f"[data-bar={gauge}]")


def crosshair(page, name):
    """The button that attacks this token, once an attacker is selected."""
    return page.locator("nb-board").get_by_role(
        "button", name=f"Prendre pour cible : {name}", exact=True
    )


async def click_crosshair(page, name):
    """The pointer first comes to the token: in a fight, an ally's crosshair shows then."""
    await disc(page, name).hover()
    await crosshair(page, name).click()


async def attack(page, attacker, target):
    """Escape comes first, since the turn may have armed another attacker."""
    await page.keyboard.press("Escape")
    await disc(page, attacker).click()
    await click_crosshair(page, target)


async def centre(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def cell_width(page):
    return await page.locator("nb-board #world").evaluate(
        "(world) => parseFloat(world.style.getPropertyValue('--cell'))"
    )


async def drag(page, name, right, down):
    """By so many cells."""
    (x, y), cell = await centre(disc(page, name)), await cell_width(page)
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + right * cell, y + down * cell, steps=3)
    await page.mouse.up()


async def note_verdicts(page):
    """A verdict leaves its token after a moment, which a slow machine could miss."""
    await page.locator("nb-board #world").evaluate(NOTE_VERDICTS)


async def verdicts(page):
    """Those shown since `note_verdicts`, each as "name: verdict"."""
    return await page.evaluate("verdicts")


async def spot(page, x, y):
    """Where a point of the board, in cells, is on the page."""
    origin, cell = await page.locator("nb-board .ground").bounding_box(), await cell_width(page)
    return origin["x"] + x * cell, origin["y"] + y * cell


async def select_box(page, corner, opposite):
    """Drags with Shift held, between two points in cells."""
    await page.mouse.move(*await spot(page, *corner))
    await page.keyboard.down("Shift")
    await page.mouse.down()
    await page.mouse.move(*await spot(page, *opposite), steps=3)
    await page.mouse.up()
    await page.keyboard.up("Shift")


async def place_in_the_middle(page):
    """Puts down the tokens that wait for the GM to point at the map."""
    await page.get_by_role("button", name="Au centre").click()
