"""Counts the bytes that the bridge sends to a player who opens the table, at each visit."""

import asyncio
import re
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.async_api import expect

from bridge.protocol.links import Link

ENCODINGS = re.compile(rb"(?im)^accept-encoding:[^\r]*")


async def first_load_bytes(table):
    return (await bytes_of_visits(table, 1))[0]


async def bytes_of_visits(table, visits):
    """What each visit fetches before the sheet can be played from.

    Headers and websocket frames count, and uploaded images do not. Brotli is refused, as a
    browser refuses it at a plain http address on a home network.
    """
    hero = next(each.name for each in table.view.characters if each.kind == "pc")
    link = Link.parse(await table.invite(hero))
    bridge = urlsplit(link.address)
    received = []

    async def relay(browser_reader, browser_writer):
        reader, writer = await asyncio.open_connection(bridge.hostname, bridge.port)
        is_image = False

        def note_request(data):
            nonlocal is_image
            is_image = b"/images/" in data.partition(b"\r\n")[0]
            return ENCODINGS.sub(b"Accept-Encoding: gzip", data)

        def count(data):
            received.append(0 if is_image else len(data))
            return data

        await asyncio.gather(
            _pipe(browser_reader, writer, note_request), _pipe(reader, browser_writer, count)
        )

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        address = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        context, totals = await table.visitors.context(), []
        for _ in range(visits):
            received.clear()
            page = await context.new_page()
            await page.goto(str(Link(address, link.secret)))
            await expect(page.locator("nb-sheet .chance").first).to_contain_text("%")
            totals.append(sum(received))
            await page.evaluate("navigator.serviceWorker.ready")
            await page.close()
        await context.close()
    return totals


async def _pipe(reader, writer, through):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(through(data))
    writer.close()
