"""Finding and handling things in the panel, the sheet and the action bar."""

import re

from playwright.async_api import expect

from tests.browser.board import disc

DOUBLE_CLICK_MS = 450
"""Two clicks on one target within this time count as one."""


async def show_tab(page, name):
    await page.locator(f"nb-panel [data-tab={name}]").click()


def cards(page, subject="action"):
    return page.locator(f"nb-log nb-card article[data-subject={subject}]")


def option(within, field):
    """The input or the list of one field. A number's presets are left aside."""
    return within.locator(f"[name={field}]")


async def open_sheet(page, name):
    await page.keyboard.press("Escape")
    await disc(page, name).click()
    await page.locator("nb-actions [data-sheet]").click()
    sheet = page.locator("nb-sheet")
    await expect(sheet.get_by_role("heading", name=name)).to_be_visible()
    return sheet


def percent(number):
    return re.compile(rf"(?<!\d){number}\s%")


async def type_dice(page, **faces):
    """Answers the request for real dice. The throws that are left out are rolled."""
    dialog = page.locator("nb-dice-prompt dialog")
    for purpose, thrown in faces.items():
        for index, face in enumerate(thrown):
            await dialog.locator(f"[name={purpose}]").nth(index).fill(str(face))
    await dialog.get_by_role("button", name="Valider").click()


async def more_options(within):
    """Unfolds a roll's rare options, which then stay on show wherever a roll is prepared."""
    more = within.get_by_role("button", name="Autres options du jet")
    if await more.get_attribute("aria-expanded") == "false":
        await more.click()
