"""The messages between the bridge and the tunnel's process: one JSON object a line."""

from msgspec import Struct


class Setup(Struct, frozen=True):
    """The bridge's first line. Each later line asks for a check of the public address."""

    token: str
    upstream: str
    """The bridge's own address."""
    address: str
    """The public address to ask for; blank for the account's own."""


class Report(Struct, frozen=True):
    """The tunnel's state. It never has ngrok's own sentences, some of which quote the token."""

    address: str | None = None
    """The tunnel's public address. None if it is closed, and the process is ending."""
    error: int | None = None
    """The number in ngrok's `ERR_NGROK_…`. A closed tunnel with none could not reach ngrok."""
    unchecked: bool = False
    """The public address could not be checked, because its certificate is not trusted here."""
