"""Installing from source."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest

from bridge import __version__
from launchers.release import tabletop_packages, write_checksums
from tests.install.support import MARKS, assert_serves_the_demo
from tests.support.process import ROOT, BridgeProcess

pytestmark = MARKS


def test_the_wheel_holds_the_two_packages_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as zipped:
        tops = {name.partition("/")[0] for name in zipped.namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"bridge", "rules"}


def test_the_files_of_a_release_have_one_version_and_their_checksums(wheel, release):
    mod, system = tabletop_packages(wheel)
    with zipfile.ZipFile(mod) as zipped:
        assert tomllib.loads(zipped.read("mod.toml").decode())["mod"]["version"] == __version__
    with zipfile.ZipFile(system) as zipped:
        assert json.loads(zipped.read("system.json"))["version"] == __version__
    with zipfile.ZipFile(wheel) as zipped:
        licence = zipped.read(f"nocturne_bridge-{__version__}.dist-info/licenses/LICENSE")
    assert licence.startswith(b"MIT License")

    sums = write_checksums(wheel.parent, [wheel, release, mod, system])
    checked = subprocess.check_output(["sha256sum", "--check", sums], cwd=wheel.parent)
    assert len(checked.splitlines()) == 4


@pytest.mark.parametrize("node", [None, "v18.19.0"])
def test_building_without_a_recent_node_says_so(wheel, tmp_path, node):
    (sdist,) = wheel.parent.glob("*.tar.gz")
    subprocess.run(["tar", "-xzf", sdist], cwd=tmp_path, check=True)
    (source,) = tmp_path.iterdir()
    for name in ("node", "npm") if node else ():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {node}\n", encoding="utf-8")
        (tmp_path / name).chmod(0o755)
    done = subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "--target", "wheel"],
        cwd=source,
        env=os.environ | {"PATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 1
    assert "needs Node.js 20 or later" in done.stderr
    assert (node or "") in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(
    not (shutil.which("git") and (ROOT / ".git").exists()), reason="This is no git checkout."
)
async def test_installed_from_a_git_url_it_serves_the_demo(tmp_path):
    """The last commit, on this environment's dependencies: the launcher's test fetches them."""
    target = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.check_call([*pip, "--target", target, f"git+{ROOT.as_uri()}"])  # noqa: ASYNC221
    first = ("env", f"PYTHONPATH={target}")
    where = [*first, sys.executable, "-c", "import bridge; print(bridge.__file__)"]
    assert bytes(target) in subprocess.check_output(where, cwd=tmp_path)  # noqa: ASYNC221
    command = (*first, target / "bin" / "nocturne")
    with BridgeProcess(tmp_path / "data", "--demo", command=command, cwd=tmp_path) as bridge:
        await assert_serves_the_demo(bridge)
