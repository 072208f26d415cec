"""The secret of the owner's one link.

Each start prints it, so it cannot be stored hashed. It has a file of its own, and is therefore in
no backup, export or copy of the database.
"""

import errno
import re
from pathlib import Path

from bridge.hub.randomness import new_secret
from bridge.store.files import write_whole
from rules.core.errors import RefusalError

FILE_NAME = "owner.secret"
_SECRET = re.compile(rb"[\w-]{22}")


def read_owner_secret(folder: Path) -> str | None:
    """The secret; None if its file is missing or damaged."""
    try:
        content = (folder / FILE_NAME).read_bytes().strip()
    except FileNotFoundError:
        return None
    except OSError:
        raise RefusalError("cannot_read", file=str(folder / FILE_NAME)) from None
    return content.decode("ascii") if _SECRET.fullmatch(content) else None


def new_owner_secret(folder: Path) -> str:
    """Stores a new secret in place of the present one."""
    secret = new_secret()
    try:
        write_whole(folder / FILE_NAME, [secret.encode("ascii")], private=True)
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise RefusalError("disk_full") from None
        raise RefusalError("cannot_write", file=str(folder / FILE_NAME)) from None
    return secret
