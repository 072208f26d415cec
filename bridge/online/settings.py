"""What the owner chose, in a file of its own: no backup or export can then hold the token."""

import os
import re
from pathlib import Path

import msgspec
from msgspec import Struct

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
    """Raises a refusal if the file is there and cannot be read."""
    try:
        return msgspec.json.decode((folder / FILE_NAME).read_bytes(), type=OnlineSettings)
    except FileNotFoundError:
        return OnlineSettings()
    except (OSError, ValueError):
        raise RefusalError("online_settings_unreadable", file=FILE_NAME) from None


def save(folder: Path, settings: OnlineSettings) -> None:
    """Whole or not at all, and readable by this user alone."""
    draft = folder / f"{FILE_NAME}.draft"
    try:
        with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(msgspec.json.encode(settings))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(folder / FILE_NAME)
    except OSError:
        raise RefusalError("online_settings_unsaved", file=FILE_NAME) from None


def parse_token(pasted: str) -> str:
    """The token alone, or the last word of the command that ngrok's site shows it in."""
    token = re.split(r"[\s=:]", pasted.strip())[-1].strip("\"'")
    if not _TOKEN.fullmatch(token):
        raise RefusalError("not_a_token")
    return token
