"""`nocturne serve`."""

import asyncio
import gc
import sqlite3
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import platformdirs
from msgspec import Struct

from bridge.cli.parsing import HomePath, PlainUsageErrors
from bridge.cli.second_start import Notice, link_to_running_bridge, posted
from bridge.cli.stopping import stop_event
from bridge.cli.terminal import language, refusals_in_words, tell
from bridge.games import GAMES
from bridge.hub.access import Access
from bridge.hub.hub import Hub
from bridge.hub.new_tables import ensure_demos
from bridge.protocol import limits
from bridge.protocol.links import Link
from bridge.resources.translation import translate
from bridge.store.database import FILE_NAME, refusal_for, suspect
from bridge.store.recovery import recover
from bridge.web.server import Options, running, tls_context
from rules.core.errors import RefusalError
from rules.core.text import Text, say

DEFAULT_PORT = 8744
PATH = HomePath(path_type=Path)


class Flags(Struct, frozen=True):
    demo: bool
    demo_if_new: bool
    online: bool
    host: str
    port: int
    data: Path | None
    no_browser: bool
    public_url: str | None
    tls_cert: Path | None
    tls_key: Path | None
    rate_limit: int
    revoke_owner_links: bool
    recover: bool

    @property
    def folder(self) -> Path:
        usual = platformdirs.user_data_path("nocturne-bridge", appauthor=False)
        return (self.data or usual).absolute()


@click.command(cls=PlainUsageErrors)
@click.option("--demo", is_flag=True, help="Open a table that is ready to play.")
@click.option("--demo-if-new", is_flag=True, help="The same, if the data folder has no table yet.")
@click.option(
    "--online",
    is_flag=True,
    help="Open the tunnel, with the saved ngrok token or NGROK_AUTHTOKEN. It is remembered.",
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on; 0.0.0.0 opens the bridge to your network.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True)
@click.option("--data", type=PATH, help="The folder of your campaigns.")
@click.option("--no-browser", is_flag=True, help="Print the owner's link without opening it.")
@click.option("--public-url", help='The address in invitations. It is remembered; "" forgets it.')
@click.option("--tls-cert", type=PATH, help="Serve https, with this PEM file.")
@click.option("--tls-key", type=PATH, help="Its key, if in another file.")
@click.option(
    "--rate-limit",
    type=click.IntRange(min=1),
    default=limits.REQUESTS_A_SECOND,
    show_default=True,
    help="Requests a second, for each seat.",
)
@click.option("--revoke-owner-links", is_flag=True, help="Replace the owner's link.")
@click.option("--recover", is_flag=True, help="If the campaigns are damaged, use the backups.")
def serve(**given: Any) -> None:
    """Start the bridge."""
    flags = Flags(**given)
    with refusals_in_words(), suppress(KeyboardInterrupt):
        if flags.recover:
            suspect(flags.folder / FILE_NAME)
        try:
            _run(flags)
        except RefusalError as refusal:
            if refusal.code == "folder_in_use" and _open_running_bridge(flags):
                return
            recoverable = refusal.code in ("file_damaged", "file_missing")
            if not (recoverable and _may_recover(flags, refusal)):
                raise
            _recover(flags.folder)
            _run(flags)


def _open_running_bridge(flags: Flags) -> bool:
    """Opens the page of the bridge that is already running, unless the flags ask for more."""
    asks_more = flags.recover or flags.revoke_owner_links or flags.public_url is not None
    if flags.no_browser or asks_more or not (link := link_to_running_bridge(flags.folder)):
        return False
    tell(say("cli-already-running", link=link))
    webbrowser.open(link)
    return True


def _recover(folder: Path) -> None:
    recovery = asyncio.run(recover(folder, GAMES))
    if recovery.aside:
        tell(say("cli-set-aside", folder=str(recovery.aside)))
    for each in recovery.restored:
        date = f"{each.made.astimezone():%Y-%m-%d %H:%M}"
        tell(say("cli-restored", name=each.table.name, date=date))
        if each.missing_images:
            tell(say("cli-missing-images", count=each.missing_images))
    for kept in recovery.unreadable:
        tell(say("cli-unreadable", folder=str(kept)))
    links = "cli-links-kept" if recovery.links else "cli-new-links"
    tell(say(links if recovery.restored else "cli-no-backup"))


def _may_recover(flags: Flags, refusal: RefusalError) -> bool:
    """Whether to recover from backups. It asks, since a double click cannot add `--recover`."""
    if flags.recover or not (sys.stdin and sys.stdin.isatty()):
        return flags.recover
    tell(refusal.text, err=True)
    if input(f"{translate(say('cli-recover'), language())} ").strip().lower()[:1] not in ("o", "y"):
        raise SystemExit(1)
    return True


def _run(flags: Flags) -> None:
    if flags.tls_key and not flags.tls_cert:
        raise RefusalError("key_without_certificate")
    tls = tls_context(flags.tls_cert, flags.tls_key) if flags.tls_cert else None
    try:
        asyncio.run(_serve(flags, Options(flags.host, flags.port, tls, flags.rate_limit)))
    except sqlite3.Error as error:
        raise refusal_for(error) from None


async def _serve(flags: Flags, options: Options) -> None:
    stop = stop_event()
    async with running(flags.folder, options) as bridge:
        hub = bridge.hub
        # What is loaded by now stays, so collections need not pause play to go through it.
        gc.freeze()
        # Commands leave few cycles behind, and the default looks for them several times a commit.
        gc.set_threshold(10_000)
        # Beside a busy thread, a command waits this long at each of its many system calls.
        sys.setswitchinterval(0.0005)
        await _prepare(hub, flags)
        demo = flags.demo or (flags.demo_if_new and not hub.store.read.tables())
        table = await ensure_demos(hub, language()) if demo else None
        link = str(Link(bridge.local_url, hub.owner_secret, table))
        hub.on_new_owner_secret = lambda: _report_link(Link(bridge.local_url, hub.owner_secret))
        reach = say(f"cli-reach-{hub.address.exposure}", address=hub.address.url.rstrip("/"))
        watch = asyncio.create_task(hub.backups.watch(_warn))
        try:
            with posted(flags.folder, Notice(bridge.local_url, hub.access.instance)):
                tell(say("cli-started", link=link, folder=str(flags.folder), reach=reach))
                _report_access(hub.access)
                if not flags.no_browser:
                    # Some systems wait for the browser to close.
                    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
                await stop.wait()
        finally:
            watch.cancel()
            await hub.backups.back_up_all(_warn)


async def _prepare(hub: Hub, flags: Flags) -> None:
    if flags.public_url is not None:
        await hub.access.set_own_address(flags.public_url)
    if flags.revoke_owner_links:
        hub.replace_owner_secret()
    if flags.online:
        await hub.access.set_tunnel(True)


def _report_link(link: Link) -> None:
    # A closed output must not fail the command that replaced the link.
    with suppress(OSError):
        tell(say("cli-new-link", link=str(link)))


def _report_access(access: Access) -> None:
    """Prints the tunnel's opening, and each problem as it appears."""
    told: list[Text] = []

    def report() -> None:
        news = [problem.text for problem in access.problems]
        if access.tunnel_state == "open":
            news.append(say("cli-tunnel-open", address=access.address.url.rstrip("/")))
        for text in news:
            if text not in told:
                # A closed output must not stop the tunnel.
                with suppress(OSError):
                    tell(text)
        told[:] = news

    access.observers.append(report)
    report()


def _warn(refusal: RefusalError) -> None:
    tell(refusal.text, err=True)
