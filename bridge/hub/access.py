"""Opens and closes the ways to reach the bridge: the tunnel, the local network, a proxy."""

import os
import secrets
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from msgspec import Struct
from msgspec.structs import replace

from bridge.hub.address import Address, public_url
from bridge.online import settings
from bridge.online.listener import Listener
from bridge.online.messages import Setup
from bridge.online.network import network_address
from bridge.online.settings import OnlineSettings
from bridge.online.tunnel import Tunnel
from bridge.protocol.access import AccessView, NetworkState, Problem, TunnelState
from bridge.protocol.base import Language
from bridge.resources.translation import translate
from bridge.store import statements
from bridge.store.store import Store
from rules.core.errors import RefusalError

TOKEN_VARIABLE = "NGROK_AUTHTOKEN"


class Server(Struct, frozen=True):
    """The running web server."""

    local_url: str
    """The address at which this computer reaches the server."""
    listen: Callable[[str], Listener]
    """Makes the server listen at one more of this computer's addresses, on the same port."""


class Access:
    """The state of the tunnel and of the network listener.

    Nothing that goes wrong here stops local play: it becomes one of `problems`.
    """

    def __init__(self, store: Store, listening: Address) -> None:
        self.instance = secrets.token_hex(8)
        self.observers: list[Callable[[], None]] = []
        """Functions to call after any change."""
        self._store = store
        self._listening = listening
        self._server: Server
        self._settings = OnlineSettings()
        self._tunnel: Tunnel | None = None
        self._tunnel_url: str | None = None
        self._network: Listener | None = None
        self._network_url: str | None = None
        self._problems: dict[str, RefusalError | None] = {}
        """The present problem with each of "tunnel", "network" and "settings"."""

    @property
    def address(self) -> Address:
        """The address in invitations. A tunnel keeps its own while it is failing."""
        if self._settings.tunnel and self._settings.address:
            return Address(self._settings.address, "public")
        if own := self._own_address():
            return Address.of_choice(own)
        return Address(self._network_url, "network") if self._network_url else self._listening

    @property
    def tunnel_state(self) -> TunnelState:
        if not self._settings.tunnel:
            return "closed"
        if self._problems.get("tunnel"):
            return "failing"
        return "open" if self._tunnel_url else "opening"

    @property
    def problems(self) -> list[RefusalError]:
        problems = [problem for problem in self._problems.values() if problem]
        if former := self._settings.former_address:
            address = self._settings.address
            problems.append(RefusalError("tunnel_address_changed", former=former, address=address))
        return problems

    def is_tunnel(self, host: str) -> bool:
        """Whether a request's `Host` is that of the open tunnel."""
        return self._tunnel_url is not None and urlsplit(self._tunnel_url).netloc == host

    def view(self, language: Language) -> AccessView:
        address = self.address
        return AccessView(
            address=address.url,
            exposure=address.exposure,
            tunnel=self.tunnel_state,
            has_token=bool(self._token()),
            network=self._network_state(),
            own_address=self._own_address(),
            problems=tuple(
                Problem(each.code, translate(each.text, language)) for each in self.problems
            ),
            instance=self.instance,
        )

    def start(self, server: Server) -> None:
        """Opens again whatever was open when the bridge last stopped."""
        self._server = server
        try:
            self._settings = settings.load(self._store.folder)
        except RefusalError as refusal:
            self._problems["settings"] = refusal
        if self._settings.network:
            self._open_network()
        if self._settings.tunnel:
            self._open_tunnel()

    async def stop(self) -> None:
        self.observers.clear()
        await self._close_tunnel()
        await self._close_network()

    async def set_tunnel(self, wanted: bool) -> None:
        if wanted and self._tunnel and self._tunnel_url:
            self._tunnel.check()
            return
        await self._close_tunnel()
        self._remember(tunnel=wanted)
        if wanted:
            self._open_tunnel()
        self.announce()

    async def set_token(self, token: str) -> None:
        """Saves the ngrok token. A blank forgets it, and closes the tunnel."""
        await self._close_tunnel()
        self._remember(token=token)
        await self.set_tunnel(self._settings.tunnel and bool(token))

    async def set_network(self, wanted: bool) -> None:
        if not wanted:
            await self._close_network()
        elif not self._network:
            self._open_network()
        self._remember(network=self._network is not None)
        self.announce()

    async def set_own_address(self, typed: str) -> None:
        """Stores the address of the owner's own tunnel or proxy. A blank clears it."""
        await self._store.write([statements.public_url(public_url(typed))])
        self.announce()

    def forget_former_address(self) -> None:
        self._remember(former_address="")
        self.announce()

    def announce(self) -> None:
        for observer in self.observers:
            observer()

    def _token(self) -> str:
        return self._settings.token or os.environ.get(TOKEN_VARIABLE, "").strip()

    def _own_address(self) -> str:
        return self._store.read.setting(statements.PUBLIC_URL) or ""

    def _open_tunnel(self) -> None:
        if token := self._token():
            setup = Setup(token, self._server.local_url, self._settings.address)
            self._tunnel = Tunnel(setup, self._tunnel_changed)
        else:
            self._problems["tunnel"] = RefusalError("tunnel_no_token")

    async def _close_tunnel(self) -> None:
        if self._tunnel:
            await self._tunnel.close()
        self._tunnel = self._tunnel_url = self._problems["tunnel"] = None

    def _tunnel_changed(self, url: str | None, problem: RefusalError | None) -> None:
        known, former = self._settings.address, self._settings.former_address
        if url and url != known:
            # Back at the address that players' links have, there is no change left to tell of.
            former = "" if url == former else former or known
            self._remember(address=url, former_address=former)
        self._tunnel_url, self._problems["tunnel"] = url, problem
        self.announce()

    def _network_state(self) -> NetworkState:
        if self._listening.exposure != "computer":
            return "always"
        return "open" if self._network else "closed"

    def _open_network(self) -> None:
        if self._network_state() == "always":
            return
        try:
            if (host := network_address()) is None:
                raise RefusalError("no_network")
            self._network = self._server.listen(host)
        except RefusalError as refusal:
            self._problems["network"] = refusal
            return
        local = urlsplit(self._server.local_url)
        self._network_url = f"{local.scheme}://{host}:{local.port}/"
        self._problems["network"] = None

    async def _close_network(self) -> None:
        if self._network:
            await self._network.close()
            self._network.disconnect_all()
        self._network = self._network_url = self._problems["network"] = None

    def _remember(self, **changes: Any) -> None:
        """Changes the settings, even if they cannot be saved: a full disk must not keep a tunnel
        open."""
        self._settings = replace(self._settings, **changes)
        try:
            settings.save(self._store.folder, self._settings)
            self._problems["settings"] = None
        except RefusalError as refusal:
            self._problems["settings"] = refusal
