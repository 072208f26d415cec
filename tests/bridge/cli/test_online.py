"""The public address, TLS, and the reverse proxy that the guide describes."""

import io
import random
import re
import ssl
from urllib.parse import urljoin

import aiohttp
import PIL.Image
import pytest
import trustme

from bridge.client import BridgeError, connect
from bridge.hub.address import Address, public_url
from bridge.web.server import tls_context
from tests.support import nginx
from tests.support.campaign import local_bridge
from tests.support.command import refusal
from tests.support.party import bearer, invite, logged, roll, send, through
from tests.support.process import ROOT, BridgeProcess
from tests.support.skirmish import refused


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


@pytest.fixture
def trust(authority):
    context = ssl.create_default_context()
    authority.configure_trust(context)
    return context


@pytest.fixture
def pems(authority, tmp_path):
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(tmp_path / "fullchain.pem")
    issued.private_key_pem.write_to_path(tmp_path / "privkey.pem")
    return tmp_path / "fullchain.pem", tmp_path / "privkey.pem"


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://calm-owl.trycloudflare.com", "https://calm-owl.trycloudflare.com/"),
        (" game.example.org/nocturne ", "https://game.example.org/nocturne/"),
        ("HTTP://game.example.org:8744//", "http://game.example.org:8744/"),
        ("https://game.example.org/#0123456789012345678901/table", "https://game.example.org/"),
        ("http://[::1]:8744", "http://[::1]:8744/"),
        (" ", ""),
    ],
)
def test_an_address_is_taken_as_people_paste_it(typed, address):
    assert public_url(typed) == address


@pytest.mark.parametrize(
    "typed",
    ["ftp://a.org", "https://", "my game", "https://me:pw@a.org", "a.org:99999", "a.org/?b=1"],
)
def test_what_is_no_address_is_refused(typed):
    with refused("bad_address"):
        public_url(typed)


@pytest.mark.parametrize(
    ("exposure", "hosts"),
    [
        ("computer", ["localhost:8744", "127.0.0.1", "[::1]:8744"]),
        ("network", ["192.168.1.4:8744", "100.64.0.9", "[fd00::4]", "salon", "Salon.local."]),
        ("public", ["game.example.org", "local.example.org/jdr", "82.64.1.2:8744"]),
    ],
)
def test_who_can_reach_an_address_that_the_gm_set(exposure, hosts):
    assert {Address.of_choice(public_url(host)).exposure for host in hosts} == {exposure}


async def test_the_address_is_remembered_and_seats_survive_its_change(tmp_path):
    with BridgeProcess(tmp_path, "--demo", "--public-url", "one.example.org/jdr") as first:
        assert first.address.startswith("http://127.0.0.1:")
    async with local_bridge(tmp_path) as bridge, connect(bridge.link(first.demo_table)) as gm:
        anne = await invite(gm, "Anne")
        assert anne.startswith("https://one.example.org/jdr/#")
        await send(gm, "set_access", own_address="https://two.example.org")
        with pytest.raises(BridgeError):
            await send(gm, "set_access", own_address="not an address")
    async with local_bridge(tmp_path) as bridge, connect(bridge.link(first.demo_table)) as gm:
        assert (await send(gm, "get_reach")).exposure == "public"
        assert (await invite(gm, "Bruno")).startswith("https://two.example.org/#")
        async with bridge.seat(anne) as seated:
            assert seated.welcome.name == "Anne"
    with BridgeProcess(tmp_path, "--demo", "--public-url", "") as last:
        async with connect(last.link) as gm:
            assert (await invite(gm, "Chloé")).startswith(last.address)


async def test_tls(tmp_path, pems, trust):
    options = ("--demo", "--tls-cert", pems[0], "--tls-key", pems[1])
    with BridgeProcess(tmp_path / "data", *options) as bridge:
        assert bridge.address.startswith("https://")
        with pytest.raises(ssl.SSLCertVerificationError):
            async with connect(bridge.link):
                pass
        async with aiohttp.ClientSession() as http:
            with pytest.raises(aiohttp.ClientError):
                await http.get(f"http://127.0.0.1:{bridge.port}/health")
            assert (await http.get(f"{bridge.address}health", ssl=trust)).status == 200
        async with (
            connect(bridge.link, ssl=trust) as gm,
            connect(await invite(gm, "Anne"), ssl=trust) as anne,
        ):
            assert [await roll(gm), await roll(anne)] == logged(anne)
        assert bridge.errors() == ""


def test_a_certificate_without_its_key_is_told_in_one_sentence(tmp_path, pems):
    assert "or its key cannot be read" in refusal(tmp_path / "data", "--tls-cert", pems[0])


def test_a_certificate_may_hold_its_key_but_not_anothers(authority, pems):
    other = authority.issue_cert("127.0.0.1")
    other.private_key_and_cert_chain_pem.write_to_path(pems[1])
    assert tls_context(pems[1], None)
    for certificate, key in (pems, (pems[0].with_name("absent"), None)):
        with refused("bad_certificate"):
            tls_context(certificate, key)


def the_guides_server(port, bridge_port, certificates):
    """Only the ports and the certificates' folder differ from what is printed."""
    guide = (ROOT / "docs/playing-online.md").read_text(encoding="utf-8")
    (server,) = re.findall(r"```nginx\n(.*?)```", guide, re.DOTALL)
    for printed, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8744": f"127.0.0.1:{bridge_port}",
        "/etc/letsencrypt/live/game.example.org": str(certificates),
    }.items():
        assert printed in server
        server = server.replace(printed, here)
    return server


def a_heavy_map():
    """Well over the megabyte that nginx allows by default."""
    file, pixels = io.BytesIO(), random.Random(0).randbytes(3_000_000)
    PIL.Image.frombytes("RGB", (1000, 1000), pixels).save(file, "PNG", compress_level=0)
    return file.getvalue()


@pytest.mark.skipif(not nginx.find(), reason="There is no nginx; `make nginx` installs Debian's.")
async def test_nginx_under_a_path_prefix(tmp_path, pems, trust):
    port = nginx.free_port()
    public = f"https://127.0.0.1:{port}/nocturne/"
    with (
        BridgeProcess(tmp_path / "data", "--demo", "--public-url", public) as bridge,
        nginx.nginx(tmp_path, the_guides_server(port, bridge.port, tmp_path), port),
    ):
        async with (
            aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(ssl=trust),
                headers=bearer(bridge.link),
                raise_for_status=True,
            ) as http,
            connect(through(public, bridge.link), ssl=trust) as gm,
        ):
            page = await http.get(public.rstrip("/"))
            assert str(page.url) == public
            files = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', await page.text())
            assert any(file.endswith(".js") for file in files)
            for file in files:
                assert await (await http.get(urljoin(public, file))).read()

            link = await invite(gm, "Anne")
            assert link.startswith(f"{public}#")
            async with connect(link, ssl=trust) as anne:
                assert [await roll(gm), await roll(anne)] == logged(anne)

            table, picture = f"{public}tables/{bridge.demo_table}", a_heavy_map()
            stored = await (await http.post(f"{table}/images", data=io.BytesIO(picture))).json()
            await send(gm, "set_map", image=stored["image"])
            assert await (await http.get(f"{table}/images/{stored['image']}")).read() == picture
            exported = io.BytesIO(await (await http.get(f"{table}/export")).read())
            assert (await http.post(f"{public}tables", data=exported)).status == 201

            bridge.kill()
            with pytest.raises(ConnectionError, match="502"):
                async with connect(link, ssl=trust):
                    pass
            bridge.start()
            assert await roll(gm) == logged(gm)[-1]
        assert bridge.errors() == ""
