"""`python -m launchers.release OUT` builds every file of a release, and their `SHA256SUMS`."""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from launchers import pack

PACKAGES = {"planarally": "planarally.pam", "foundry": "foundry.zip"}
"""How the name of each tabletop's package ends."""


def tabletop_packages(wheel: Path) -> list[Path]:
    """Has the wheel's own code write the mod and the system beside it, so that they match it."""
    paths = []
    with tempfile.TemporaryDirectory() as unpacked, zipfile.ZipFile(wheel) as zipped:
        zipped.extractall(unpacked)
        for tabletop, ending in PACKAGES.items():
            path = wheel.with_name(f"{pack.name_of(wheel)}-{ending}").absolute()
            command = [sys.executable, "-m", "bridge", "module", tabletop, "--out", str(path)]
            subprocess.run(command, cwd=unpacked, check=True)
            paths.append(path)
    return paths


def write_checksums(folder: Path, files: Iterable[Path]) -> Path:
    """Writes the list that `sha256sum --check` reads."""
    lines = (f"{hashlib.sha256(each.read_bytes()).hexdigest()}  {each.name}\n" for each in files)
    path = folder / "SHA256SUMS"
    path.write_text("".join(lines), encoding="ascii", newline="\n")
    return path


def release(out: Path) -> Path:
    """Returns the list of checksums, which names each file."""
    # Imported here, since only this step needs the `dist-windows` extra.
    from launchers import pack_windows

    wheel = pack.build(out)
    sdist = wheel.with_name(f"{wheel.name.removesuffix('-py3-none-any.whl')}.tar.gz")
    files = [wheel, sdist, pack.pack(wheel), pack_windows.pack(wheel), *tabletop_packages(wheel)]
    return write_checksums(out, sorted(files, key=lambda each: each.name))


if __name__ == "__main__":
    try:
        sys.stdout.write(release(Path(sys.argv[1])).read_text(encoding="ascii"))
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
