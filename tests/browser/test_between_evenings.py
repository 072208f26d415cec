"""A player's link while the bridge is stopped, through the stand-in for ngrok."""

import asyncio
import json
import re
import shutil
import sys

import pytest
from playwright.async_api import expect

from bridge.client import connect
from bridge.resources.files import STATIC
from tests.browser.axe import violations
from tests.browser.contract.checks import eventually
from tests.browser.surface import option, show_tab
from tests.browser.tools import button
from tests.browser.visitors import OUTAGE
from tests.support import access
from tests.support.ngrok_edge import TOKEN, ngrok_edge
from tests.support.party import invite, send
from tests.support.process import BridgeProcess

SIMONE = "Simone Vasseur"
STORED = """async () => {
    const texts = [];
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of await cache.keys()) texts.push(await (await cache.match(key)).text());
    }
    return texts.join() + JSON.stringify(localStorage);
}"""
IS_STORED = f"async (text) => (await ({STORED})()).includes(text)"
SERVING = """
import pathlib
from bridge.cli.main import main
from bridge.web import app
app.STATIC = pathlib.Path({folder!r})
main()
"""


@pytest.fixture
async def edge(monkeypatch):
    monkeypatch.setenv("NGROK_AUTHTOKEN", TOKEN)
    async with ngrok_edge() as edge:
        yield edge


@pytest.fixture
def static(tmp_path):
    """A copy of the page's files, which a test may turn into a new release."""
    return shutil.copytree(STATIC / "builtin", tmp_path / "static" / "builtin")


@pytest.fixture
async def bridge(edge, static, tmp_path):
    command = (sys.executable, "-c", SERVING.format(folder=str(static.parent)))
    with BridgeProcess(tmp_path / "data", "--demo", "--online", command=command) as bridge:
        async with connect(bridge.link) as gm:
            await access.eventually(lambda: gm.access and gm.access.tunnel == "open")
        yield bridge


@pytest.fixture
async def evening(edge, bridge, visitors):
    """A player's phone after an evening of play, with the link and the character's id."""
    visitors.tolerate(f"{OUTAGE}|status of 404 .*:{edge.port}/")
    async with connect(bridge.link) as gm:
        simone = next(each.id for each in gm.table.characters if each.name == SIMONE)
        link = await invite(gm, "Camille", simone)
        await send(gm, "edit_character", character=simone, gm_notes="Agent double")
        photo = gm.table.board.scenes[0].map.image
        letter = await send(
            gm, "save_document", title="Lettre", text="Les sanglots longs", image=photo
        )
        await send(gm, "show_document", document=letter.created[0])
        await send(gm, "save_document", title="Plan", text="La cache est sous le pont")
        await send(gm, "post_note", text="Rendez-vous au moulin")
    player = await visitors.open(link, phone=True)
    await button(player, "Visit Site").click()
    await player.evaluate("navigator.serviceWorker.ready.then(() => null)")
    await until_stored(player, "Rendez-vous au moulin")
    return player, link, simone


async def until_stored(page, text, *, present=True):
    await eventually(lambda: page.evaluate(IS_STORED, text), present)


async def come_back(page, link):
    await page.goto("about:blank")
    await page.goto(link)


def state(page, name):
    return page.locator(f"nb-status [data-state={name}]")


async def test_the_sheet_is_read_and_edited_all_week_then_merged(evening, edge, bridge):
    player, link, simone = evening
    assert not re.search("Agent double|sous le pont|Vogel", await player.evaluate(STORED))
    async with connect(bridge.link) as gm:
        rows = (await send(gm, "get_sheet", character=simone)).values["skills"]
    bridge.kill()
    await come_back(player, link)
    sheet = player.locator("nb-sheet")
    await expect(sheet.get_by_role("heading", name=SIMONE)).to_be_visible()
    await expect(sheet.locator("[data-action]")).to_have_count(0)
    await expect(player.locator("nb-status")).to_contain_text(re.compile(r"Copie du \w+ \d"))
    assert await violations(player) == []
    assert len(re.findall(rb"/Type /Page\b", await player.pdf(format="A4"))) == 1
    await player.emulate_media(media="print")
    await expect(sheet.locator("img")).to_be_visible()
    await player.emulate_media(media="screen")
    await show_tab(player, "documents")
    await button(player, "Lettre").click()
    await expect(player.get_by_text("Les sanglots longs")).to_be_visible()
    await expect(player.locator("nb-document-viewer img")).to_be_visible()
    await player.keyboard.press("Escape")
    await player.keyboard.press("?")
    await player.locator("nb-help [name=soleil_nocturne]").click()
    await expect(player.locator("nb-help var").first).to_contain_text(re.compile(r"\w"))
    await player.keyboard.press("Escape")
    await show_tab(player, "sheet")

    await sheet.locator("[data-edit]").click()
    await expect(sheet.locator("nb-form .budget").first).to_be_visible()
    await option(sheet.locator(".record").first, "level").fill("5")
    await expect(sheet.locator("nb-form .budget").first).to_be_hidden()
    await sheet.locator("[data-save]").click()
    await expect(sheet.locator("[data-field=skills] .figure").first).to_contain_text("5")
    await show_tab(player, "log")
    await expect(player.locator("nb-log")).to_contain_text("Rendez-vous au moulin")
    for text in ("Je serai en retard", "À oublier"):
        await player.locator("nb-composer textarea").fill(text)
        await player.keyboard.press("Enter")
    await player.set_viewport_size({"width": 360, "height": 640})
    await come_back(player, link)
    await player.get_by_text("Pas encore envoyé (3)").click()
    await button(player.locator("nb-outbox li", has_text="À oublier"), "Retirer").click()

    # A week later ngrok's cookie has expired, and the GM has raised another skill.
    edge.week += 1
    bridge.start()
    async with connect(bridge.link) as gm:
        rows[1]["level"] = 4
        await send(gm, "edit_character", character=simone, values={"skills": rows})
        await expect(player.locator("nb-status")).to_contain_text("Visit Site")
        # A second tab has the same commands to send.
        second = await player.context.new_page()
        await second.goto(link)
        await button(player, "Recharger").click()
        await asyncio.gather(*(button(page, "Visit Site").click() for page in (player, second)))

        async def levels():
            skills = (await send(gm, "get_sheet", character=simone)).values["skills"]
            return [row["level"] for row in skills[:2]]

        await eventually(levels, [5, 4])
        log = str(gm.table.log)
        assert (log.count("Je serai en retard"), log.count("À oublier")) == (1, 0)
    assert not await player.evaluate(IS_STORED, "abuse_interstitial")

    await second.close()
    player.on("dialog", lambda question: question.accept())
    await player.locator("[popovertarget=menu]").first.click()
    await button(player, "Oublier mon lien").click()
    await until_stored(player, SIMONE, present=False)
    assert "nocturne.seat" not in await player.evaluate("JSON.stringify(localStorage)")


async def test_the_home_screen_a_new_release_and_a_revoked_link(evening, bridge, static, visitors):
    player, link, _ = evening
    devtools = await player.context.new_cdp_session(player)
    manifest = await devtools.send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["start_url"]) == ([], link)

    worker = static / "away.js"
    (static / "page.css").write_text("body { --release: next; }", encoding="utf-8")
    code = worker.read_text(encoding="utf-8")
    worker.write_text(re.sub(r'"[0-9a-f]{12}"', '"next"', code), encoding="utf-8")
    await come_back(player, link)
    await until_stored(player, "--release: next")
    await until_stored(player, "overscroll-behavior: none", present=False)

    owner = await visitors.open(bridge.link)
    await expect(owner.locator("nb-log")).to_contain_text("Rendez-vous au moulin")
    async with connect(bridge.link) as gm:
        await send(gm, "revoke", seat=gm.table.seats[0].id)
    await until_stored(player, SIMONE, present=False)
    bridge.kill()
    await expect(state(owner, "offline")).to_be_visible()
    await come_back(player, link)
    await expect(player.get_by_role("heading", name="La table n’est pas ouverte")).to_be_visible()
    assert not await owner.evaluate(IS_STORED, "au moulin")
