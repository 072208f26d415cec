"""The settings for playing online. They have their own file, so no backup holds the token."""

import re
from pathlib import Path

import msgspec
from msgspec import Struct

from bridge.store.files import write_whole
from rules.core.errors import RefusalError

FILE_NAME = "online.json"
_TOKEN = re.compile(r"[\w-]{20,200}", re.ASCII)


class OnlineSettings(Struct, frozen=True, omit_defaults=True):
    tunnel: bool = False
    network: bool = False
    token: str = ""
    address: str = ""
    """The tunnel's address, which is asked for by name so that links keep working."""
    former_address: str = ""
    """The address before it changed, until the owner has read of the change."""

    def __repr__(self) -> str:
        return f"OnlineSettings(tunnel={self.tunnel}, network={self.network}, ...)"


def load(folder: Path) -> OnlineSettings:
    """Reads the settings, or gives the defaults if there are none. Refuses an unreadable file."""
    try:
        return msgspec.json.decode((folder / FILE_NAME).read_bytes(), type=OnlineSettings)
    except FileNotFoundError:
        return OnlineSettings()
    except (OSError, ValueError):
        raise RefusalError("online_settings_unreadable", file=FILE_NAME) from None


def save(folder: Path, settings: OnlineSettings) -> None:
    """Writes the settings, whole or not at all, in a file that only this user can read."""
    try:
        write_whole(folder / FILE_NAME, [msgspec.json.encode(settings)], private=True)
    except OSError:
        raise RefusalError("online_settings_unsaved", file=FILE_NAME) from None


def parse_token(pasted: str) -> str:
    """The token alone, or the last word of the command that ngrok's site shows it in."""
    token = re.split(r"[\s=:]", pasted.strip())[-1].strip("\"'")
    if not _TOKEN.fullmatch(token):
        raise RefusalError("not_a_token")
    return token
