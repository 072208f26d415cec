"""How players reach the bridge, which the owner alone sees and decides."""

from typing import Literal

from msgspec import Struct

from bridge.protocol.base import Command, Message

Exposure = Literal["computer", "network", "public"]
TunnelState = Literal["closed", "opening", "open", "failing"]
NetworkState = Literal["closed", "open", "always"]


class SetAccess(Command, frozen=True, kw_only=True, tag="set_access"):
    """Opens or closes a way in, and remembers it. What is left out stays as it is."""

    tunnel: bool | None = None
    """True for a tunnel that is already wanted tries it, or checks it, at once."""
    network: bool | None = None
    own_address: str | None = None
    """The address of the owner's own tunnel or proxy, for invitations. A blank clears it."""
    forget_former_address: bool = False


class ReplaceOwnerLink(Command, frozen=True, kw_only=True, tag="replace_owner_link"):
    """Voids the owner's link and closes its other connections. The receipt has the new `link`."""


class Problem(Struct, frozen=True):
    code: str
    message: str
    """The cause and the cure, in the connection's language."""


class AccessView(Message, frozen=True, kw_only=True, tag="access"):
    """The state of each way in. The owner is sent it on connecting, and whenever it changes."""

    address: str
    """The address in invitations."""
    exposure: Exposure
    tunnel: TunnelState
    """A failing tunnel is tried again, unless its problem is the token or the version."""
    has_token: bool
    network: NetworkState
    """It is always open when `--host` opened it."""
    own_address: str
    """The address of the owner's own tunnel or proxy, or a blank."""
    problems: tuple[Problem, ...]
    instance: str
    """What `/health` says until the bridge restarts: it tells this bridge from another."""
