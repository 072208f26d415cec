"""Finds a Chromium for the browser tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.debian import apt_install, is_root_on_debian

VARIABLE = "NOCTURNE_CHROMIUM"
# The same engine without the browser's own windows, whose drawing takes a third of the tests' time.
SHELL = "chromium-headless-shell"
COMMANDS = (
    SHELL,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
MACOS_APPS = ("Chromium", "Google Chrome", "Microsoft Edge")
WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
WINDOWS_PROGRAMS = (
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)


def find(playwrights_own: str) -> Path | None:
    """The one that the variable names; else the system's; else Playwright's, if it is there."""
    if named := os.environ.get(VARIABLE):
        if not (found := shutil.which(named)):
            raise FileNotFoundError(f"{VARIABLE} names {named}, which is not a program.")
        return Path(found)
    return next((path for path in (*usual_places(), Path(playwrights_own)) if path.is_file()), None)


def usual_places() -> Iterator[Path]:
    yield from (Path(found) for command in COMMANDS if (found := shutil.which(command)))
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        yield from (folder / f"{app}.app/Contents/MacOS/{app}" for app in MACOS_APPS)
    for variable in WINDOWS_FOLDERS:
        if root := os.environ.get(variable):
            yield from (Path(root, program) for program in WINDOWS_PROGRAMS)


def install() -> None:
    if is_root_on_debian():
        apt_install(SHELL, "fonts-liberation")
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def main() -> None:
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    try:
        if not find(own):
            install()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"No Chromium for the browser tests: {error}\nInstall one, or set {VARIABLE}.")
    if not (found := find(own)):
        sys.exit(f"Chromium was installed, but not in a usual place: set {VARIABLE}.")
    sys.stdout.write(f"Browser tests will use {found}\n")


if __name__ == "__main__":
    main()
