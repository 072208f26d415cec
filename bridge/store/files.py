"""Writing a file whole or not at all."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, parts: Iterable[bytes], *, private: bool = False) -> None:
    """Writes a file, which appears only once it is whole and on the disk.

    Only this user can read a private one. A folder takes one such write at a time.
    """
    partial, mode = path.with_name("partial"), 0o600 if private else 0o666
    try:
        partial.unlink(missing_ok=True)
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()
