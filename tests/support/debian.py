"""Installing Debian's packages, for the tests that need a program of the system's."""

import os
import shutil
import subprocess
from pathlib import Path


def is_root_on_debian() -> bool:
    """Not its derivatives: Ubuntu's browsers are stubs for snaps."""
    release = Path("/etc/os-release")
    return (
        release.is_file()
        and "ID=debian" in release.read_text(encoding="utf-8").splitlines()
        and os.geteuid() == 0
    )


def apt_install(*packages: str) -> None:
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages]
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(install, check=True, env=quiet)


def require(packages: dict[str, list[str]]) -> None:
    """Installs the packages of each program that is missing, or exits, naming them."""
    missing = [
        each for program in packages if not shutil.which(program) for each in packages[program]
    ]
    if missing and not is_root_on_debian():
        raise SystemExit(f"These tests need what Debian calls: {' '.join(missing)}")
    if missing:
        apt_install(*missing)
