"""Firefox and WebKit, under Selenium. Run as a program, this installs them."""

import asyncio
import os
import shutil
import sys
from pathlib import Path

import rattler
from selenium import webdriver

from tests.support.debian import require

GECKO = Path(sys.prefix) / "geckodriver"
"""Debian has no geckodriver, so it comes from conda-forge."""
SCREEN = 1366, 900


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("intl.accept_languages", "fr")
    service = webdriver.FirefoxService(str(GECKO / "bin/geckodriver"))
    return _sized(webdriver.Firefox(options, service))


def webkit():
    options = webdriver.WebKitGTKOptions()
    (browser,) = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = str(browser)
    options.add_argument("--automation")
    env = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
    return _sized(webdriver.WebKitGTK(options, service))


def _sized(driver):
    driver.set_window_size(*SCREEN)
    return driver


async def _install_geckodriver():
    packages = await rattler.solve(
        ["conda-forge"], ["geckodriver"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(packages, GECKO, show_progress=False)


if __name__ == "__main__":
    require(
        {
            "firefox-esr": ["firefox-esr"],
            "WebKitWebDriver": ["webkit2gtk-driver"],
            "xvfb-run": ["xvfb", "xauth"],
        }
    )
    if not (GECKO / "bin/geckodriver").exists():
        asyncio.run(_install_geckodriver())
        # One of rattler's threads may still be in Python, and would crash an orderly exit.
        os._exit(0)
