"""Where the bridge can be reached, and by whom."""

import ipaddress
import re
from urllib.parse import urlsplit

from msgspec import Struct

from bridge.protocol.access import Exposure
from rules.core.errors import RefusalError

URL_LENGTH = 300
_LOCAL_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal")
_HOST = re.compile(r"([\w-]+(\.[\w-]+)*\.?|\[[0-9a-f:.]+\])(:[0-9]+)?", re.IGNORECASE)


class Address(Struct, frozen=True):
    url: str
    """The address in invitations. It ends with a slash."""
    exposure: Exposure
    chosen: bool = False
    """True if the GM typed it; otherwise it is the tunnel's, or where the bridge listens."""

    @classmethod
    def of_choice(cls, url: str) -> "Address":
        """An address that the GM typed. It may be local, if the bridge guessed that one wrong."""
        host = (urlsplit(url).hostname or "").rstrip(".")
        try:
            number = ipaddress.ip_address(host)
            own, public = number.is_loopback, number.is_global
        except ValueError:
            own, public = host == "localhost", "." in host and not host.endswith(_LOCAL_NAMES)
        return cls(url, "computer" if own else "public" if public else "network", chosen=True)


def public_url(typed: str) -> str:
    """Checks a pasted address, and drops its fragment, which may be a secret. Blank for none."""
    if not typed.strip():
        return ""
    text = typed.strip().partition("#")[0]
    refusal = RefusalError("bad_address", address=text[:URL_LENGTH])
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
        port = url.port
    except ValueError:
        raise refusal from None
    if (
        url.scheme not in ("http", "https")
        or not _HOST.fullmatch(url.netloc)
        or port == 0
        or url.query
        or len(text) > URL_LENGTH
        or re.search(r"\s", text)
    ):
        raise refusal
    return f"{url.scheme}://{url.netloc}{url.path.rstrip('/')}/"
