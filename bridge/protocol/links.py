"""A seat's link: `address#secret`, and for the owner `address#secret/table`."""

import re
from urllib.parse import urlsplit

from msgspec import Struct

_FRAGMENT = re.compile(r"([\w-]{22})(?:/([\w-]+))?", re.ASCII)


class Link(Struct, frozen=True):
    address: str
    """The bridge's address, ending with a slash."""
    secret: str
    table: str | None = None

    @classmethod
    def parse(cls, text: str) -> "Link":
        url = urlsplit(text.strip())
        parts = _FRAGMENT.fullmatch(url.fragment)
        if parts is None or url.scheme not in ("http", "https"):
            raise ValueError("Not a link to a seat: it should read http://host:port/#secret.")
        return cls(f"{url.scheme}://{url.netloc}{url.path.rstrip('/')}/", parts[1], parts[2])

    def __str__(self) -> str:
        return f"{self.address}#{self.secret}" + (f"/{self.table}" if self.table else "")

    def __repr__(self) -> str:
        return f"Link({self.address!r}, ..., {self.table!r})"
