"""ngrok's real SDK, against a stand-in for its edge."""

import asyncio
import io
import ssl
import stat
import sys
import zipfile

import pytest
import trustme
from aiohttp import web

from bridge.client import connect
from bridge.online import settings, tunnel, worker
from bridge.online.messages import Report
from bridge.protocol.links import Link
from bridge.resources.translation import translate
from bridge.web.server import tls_context
from tests.support.access import Owner, eventually
from tests.support.command import contents
from tests.support.live import live_bridge
from tests.support.ngrok_edge import OTHER_TOKEN, TOKEN
from tests.support.party import invite, logged, roll
from tests.support.process import BridgeProcess


async def test_the_tunnel_is_off_until_asked_for_then_remembered_until_closed(edge, tmp_path):
    async with live_bridge(tmp_path) as live:
        owner = await Owner.of(live)
        assert await owner.paste(f" ngrok config add-authtoken {TOKEN}\n") == 204
        await owner.set()
        assert (owner.access["tunnel"], owner.access["has_token"]) == ("closed", True)
        await owner.set(tunnel=True)
        await owner.until("open")
        gm = await live.new_table()
        seat = await gm.make("add_seat", name="Anne")
        link = (await gm.send("invite", seat=seat))["link"]
        assert Link.parse(link).address == edge.url()
    await eventually(lambda: not edge.agents)

    async with live_bridge(tmp_path) as live:
        owner = await Owner.of(live)
        assert owner.access["address"] == edge.url()
        await owner.until("open")
        assert edge.requested_domains == ["", "127.0.0.1"]
        async with connect(link) as anne:
            assert [await roll(anne)] == logged(anne)
        await owner.set(tunnel=False)
        assert (owner.access["tunnel"], owner.access["address"]) == ("closed", live.address)
        await eventually(lambda: not edge.agents)

    async with live_bridge(tmp_path) as live:
        assert (await Owner.of(live)).access["tunnel"] == "closed"


async def test_each_fault_of_the_tunnel_is_named_and_it_comes_back_by_itself(edge, live, owner):
    gm = await live.new_table()
    await owner.set(tunnel=True)
    await owner.until("failing", "tunnel_no_token")
    await owner.paste(TOKEN[:-1])
    await owner.until("failing", "tunnel_bad_token")
    assert "ERR_NGROK_107" in owner.problems["tunnel_bad_token"]
    assert TOKEN[:-1] not in owner.frames

    edge.endpoints["127.0.0.1"] = "another agent"
    await owner.paste(TOKEN)
    await owner.until("failing", "tunnel_second_agent")
    edge.endpoints.clear()
    await owner.until("open")

    edge.cut()
    await owner.until("failing", "tunnel_no_internet")
    assert owner.access["address"] == edge.url()
    assert (await gm.send("roll", expression="d6"))["type"] == "receipt"
    edge.reachable, edge.agent_error = True, 123
    await owner.until("failing", "tunnel_unverified")
    edge.agent_error, edge.visitor_error = None, 727
    await owner.until("failing", "tunnel_quota")
    edge.visitor_error = None
    await owner.set(tunnel=True)
    await owner.until("open")


async def test_a_tunnel_whose_process_dies_is_started_again(owner, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(tunnel, "COMMAND", (sys.executable, "-c", "raise SystemExit(3)"))
        await owner.open_tunnel(TOKEN)
        await owner.until("failing", "tunnel_crashed")
    await owner.until("open")


@pytest.mark.parametrize("number", [None, 1, *(each[0] for each in tunnel.PROBLEMS.values())])
def test_each_error_of_the_tunnel_has_words_in_both_languages(number):
    text = tunnel.problem_in(Report(error=number)).text
    french, english = translate(text, "fr"), translate(text, "en")
    assert len({french, english, text.key}) == 3
    assert number is None or all(f"ERR_NGROK_{number}" in each for each in (french, english))


async def test_the_tunnels_check_brings_its_own_roots_and_admits_when_it_fails(
    aiohttp_server, monkeypatch
):
    async def spent(request):
        return web.Response(status=403, headers={"ngrok-error-code": "ERR_NGROK_4027"})

    app, authority = web.Application(), trustme.CA()
    app.router.add_get("/health", spent)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    address = f"https://127.0.0.1:{(await aiohttp_server(app, ssl=tls)).port}/"

    async def problem():
        return tunnel.problem_in(await asyncio.to_thread(worker.check, address)).code

    assert await problem() == "tunnel_unchecked"
    with authority.cert_pem.tempfile() as roots:
        monkeypatch.setattr(worker.certifi, "where", lambda: roots)
        assert await problem() == "tunnel_bandwidth"


async def test_a_changed_tunnel_address_is_told_until_the_owner_has_read_it(edge, tmp_path):
    settings.save(tmp_path, settings.OnlineSettings(True, token=OTHER_TOKEN, address=edge.url()))
    async with live_bridge(tmp_path) as live:
        owner = await Owner.of(live, language="en")
        await owner.until("open", "tunnel_address_changed")
        assert owner.access["address"] == edge.url(OTHER_TOKEN)
    async with live_bridge(tmp_path) as live:
        owner = await Owner.of(live, language="en")
        told = owner.problems["tunnel_address_changed"]
        assert f"{edge.url()} is now {edge.url(OTHER_TOKEN)}" in told
        await owner.set(forget_former_address=True)
        assert not owner.problems


async def test_the_tunnels_token_is_in_one_private_file_and_nowhere_else(live, owner, caplog):
    gm = await live.new_table()
    await owner.open_tunnel(TOKEN)
    await owner.until("open")
    await live.hub.backups.back_up(gm.table)
    async with live.request("GET", f"tables/{gm.table}/export", live.owner) as reply:
        exported = await reply.read()
    folder = live.hub.store.folder
    files = contents(folder) | {"export.nocturne": exported}
    zips = [
        zipfile.ZipFile(io.BytesIO(files[name])) for name in files if name.endswith(".nocturne")
    ]
    assert len(zips) == 2
    files |= {(zipped, name): zipped.read(name) for zipped in zips for name in zipped.namelist()}
    assert [name for name, content in files.items() if TOKEN.encode() in content] == ["online.json"]
    assert TOKEN not in owner.frames + caplog.text
    assert sys.platform == "win32" or stat.S_IMODE((folder / "online.json").stat().st_mode) == 0o600

    assert await owner.paste("") == 204
    await owner.until("closed")
    assert TOKEN.encode() not in contents(folder)["online.json"]


@pytest.mark.parametrize("pasted", ["bonjour", " ", "é" * 40, "x" * 5000, b"\xff" * 40])
async def test_what_is_no_tunnel_token_is_refused_and_keeps_the_last(live, owner, pasted):
    await owner.paste(TOKEN)
    assert await owner.paste(pasted) == 400
    assert settings.load(live.hub.store.folder).token == TOKEN


async def test_settings_that_cannot_be_read_or_saved_leave_the_tunnel_closed(edge, tmp_path):
    (tmp_path / "online.json").write_text('{"tunnel": true, "tok', encoding="utf-8")
    async with live_bridge(tmp_path) as live:
        owner = await Owner.of(live)
        await owner.until("closed", "online_settings_unreadable")
        (tmp_path / "partial").mkdir()
        await owner.set(tunnel=False)
        await owner.until("closed", "online_settings_unsaved")


async def test_the_tunnel_reaches_a_bridge_that_serves_https(edge, tmp_path):
    with (
        trustme.CA().issue_cert("game.example.org").private_key_and_cert_chain_pem.tempfile() as pem
    ):
        tls = tls_context(pem, None)
    settings.save(tmp_path, settings.OnlineSettings(tunnel=True, token=TOKEN))
    async with live_bridge(tmp_path, tls=tls) as live:
        await eventually(lambda: live.hub.access.tunnel_state == "open")
        async with connect(str(Link(edge.url(), live.owner))) as owner:
            await eventually(lambda: owner.access)
            assert owner.access.exposure == "public"


async def test_serve_online_opens_a_tunnel_that_ends_with_a_killed_bridge(
    edge, tmp_path, monkeypatch
):
    monkeypatch.setenv("NGROK_AUTHTOKEN", TOKEN)
    with BridgeProcess(tmp_path, "--demo", "--online") as bridge:
        await eventually(lambda: settings.load(tmp_path).address)
        async with connect(bridge.link) as gm, connect(await invite(gm, "Anne")) as anne:
            assert [await roll(anne)] == logged(anne)
        bridge.process.kill()
        await eventually(lambda: not edge.agents)
        said = bridge.process.stdout.read() + bridge.errors()
    assert f"vous rejoindre à l’adresse {edge.url()[:-1]}" in said
    assert TOKEN not in said
    assert not any(TOKEN.encode() in content for content in contents(tmp_path).values())
