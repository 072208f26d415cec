"""The folders of this computer, for the owner to choose one from the page."""

import os
import string
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rules.core.errors import RefusalError

_CLOUD_FOLDERS = (
    *("OneDrive*", "Dropbox*", "Google Drive*", "iCloudDrive", "Nextcloud*", "kDrive*"),
    *("pCloudDrive", "Proton Drive", "Library/CloudStorage/*"),
    "Library/Mobile Documents/com~apple~CloudDocs",
)
"""Where cloud services usually keep their folder, within the home folder."""


def existing_folder(typed: str) -> Path:
    """The folder at a typed or pasted path. Windows puts quotes around a path that it copies."""
    with suppress(OSError, RuntimeError, ValueError):
        path = Path(typed.strip().strip('"') or "~").expanduser()
        if path.is_absolute() and path.is_dir():
            return Path(os.path.normpath(path))
    raise RefusalError("unknown_folder", folder=typed)


def folders_in(folder: Path) -> list[Path]:
    """The folders within one, by name, but for those that the system hides."""
    with os.scandir(folder) as entries:
        found = [Path(each) for each in entries if _is_listed(each)]
    return sorted(found, key=lambda each: each.name.casefold())


def places() -> list[Path]:
    """The home folder, then the cloud folders and other drives that this computer has."""
    # Unlike `Path.is_dir`, this never raises, as an empty card reader would have it do.
    return list(filter(os.path.isdir, (Path.home(), *_clouds(), *_drives())))


def shares_its_disk(folder: Path, data: Path) -> bool:
    """Whether the folder would be lost with the data folder's disk, as far as can be told."""
    in_cloud = any(map(folder.is_relative_to, _clouds()))
    return not in_cloud and folder.stat().st_dev == data.stat().st_dev


def _clouds() -> Iterator[Path]:
    return (each for pattern in _CLOUD_FOLDERS for each in sorted(Path.home().glob(pattern)))


def _drives() -> Iterator[Path]:
    if os.name == "nt":
        yield from (Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:])
        return
    user = Path.home().name
    for mounts in ("/Volumes", f"/media/{user}", f"/run/media/{user}"):
        yield from sorted(Path(mounts).glob("*"))


def _is_listed(entry: os.DirEntry[str]) -> bool:
    with suppress(OSError, UnicodeError):
        # A name that is not text could not be sent.
        entry.name.encode("utf-8")
        return entry.is_dir() and not entry.name.startswith((".", "$"))
    return False
