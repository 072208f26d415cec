"""People with a browser each, and what their browsers complain of."""

import os
import re
from pathlib import Path

PATIENCE_MS = 30_000
DESKTOP = {"viewport": {"width": 1366, "height": 820}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
OUTAGE = (
    r"net::ERR_(CONNECTION_|EMPTY_RESPONSE|SOCKET_)|WebSocket connection to .* failed"
    r"|when fetching the script"
)
"""What Chromium itself logs while a bridge is down."""

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`), true)"""

SLOW_LINE = Path(__file__).with_name("slow_line.js").read_text(encoding="utf-8")
LAG_MS = int(os.environ.get("NOCTURNE_LAG", "0"))
"""Turns what would fail once in a while, on a busy machine, into what fails every time."""


class Visitors:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._complaints = []
        self._tolerated = []

    async def context(self, *, phone=False, **options):
        """A browser profile of its own, in French. `options` go to Playwright's `new_context`."""
        defaults = {"locale": "fr-FR", "reduced_motion": "reduce", **(PHONE if phone else DESKTOP)}
        context = await self._browser.new_context(**defaults | options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._hear)
        context.on("weberror", lambda each: self._complaints.append(f"Uncaught: {each.error}"))
        await context.add_init_script(REPORT_VIOLATIONS)
        if LAG_MS:
            await context.add_init_script(f"{{ {SLOW_LINE}\nslowLine({LAG_MS}); }}")
        return context

    async def open(self, url, **options):
        page = await (await self.context(**options)).new_page()
        await page.goto(url)
        return page

    def tolerate(self, pattern):
        """Any other console error, uncaught exception or CSP violation fails the test."""
        self._tolerated.append(pattern)

    def faults(self):
        return [
            complaint
            for complaint in dict.fromkeys(self._complaints)
            if not any(re.search(pattern, complaint) for pattern in self._tolerated)
        ]

    async def photograph(self, folder):
        pages = [page for context in self._contexts for page in context.pages]
        for number, page in enumerate(pages, 1):
            await page.screenshot(path=folder / f"{number}.png")

    async def close(self):
        for context in self._contexts:
            await context.close()

    def _hear(self, message):
        if message.type == "error":
            self._complaints.append(f"{message.text} ({message.location['url']})")
