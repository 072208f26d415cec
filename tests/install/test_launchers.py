"""The zip, on a computer that has Python and nothing else. The Windows launcher is not run."""

import os
import re
import shutil
import signal
import stat
import subprocess
import sys
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from bridge.protocol.links import Link
from launchers import launch
from tests.install.support import (
    EARLIER_FORMATS,
    MARKS,
    EarlierVersion,
    assert_serves_the_demo,
    started,
)
from tests.support.command import hearing
from tests.support.process import ROOT, BridgeProcess

pytestmark = MARKS
STREAMS = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}


class Computer:
    def __init__(self, root, release):
        self.home, self.programs = root / "Hélène d’Arc", root / "bin"
        self.programs.mkdir()
        downloads = self.home / "Téléchargements (1) & jeux"
        with zipfile.ZipFile(release) as zipped:
            for member in zipped.infolist():
                Path(zipped.extract(member, downloads)).chmod(member.external_attr >> 16)
        (self.folder,) = downloads.iterdir()
        (self.programs / "dirname").symlink_to(shutil.which("dirname"))
        (self.programs / "python3").symlink_to(Path(sys.executable).resolve())
        unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_DATA_HOME", "PYTHONPATH")
        self.env = {name: value for name, value in os.environ.items() if name not in unset}
        self.env |= {"HOME": str(self.home), "PATH": str(self.programs), "LC_ALL": "C.UTF-8"}
        # pip keeps its way to the packages, and its cache.
        for name, usual in (("XDG_CONFIG_HOME", ".config"), ("XDG_CACHE_HOME", ".cache")):
            self.env.setdefault(name, str(Path.home() / usual))

    def fake(self, program, script):
        (self.programs / program).unlink(missing_ok=True)
        (self.programs / program).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (self.programs / program).chmod(0o755)

    @contextmanager
    def running(self, launcher="Linux.sh", stdin=subprocess.DEVNULL):
        with subprocess.Popen(
            [self.folder / launcher],
            cwd="/",
            env=self.env,
            stdin=stdin,
            start_new_session=True,
            **STREAMS,
        ) as process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    with suppress(ProcessLookupError):
                        os.killpg(process.pid, signal.SIGKILL)

    def failure(self):
        with self.running() as process:
            said = process.communicate(timeout=300)[0]
        assert process.returncode == 1
        assert "Traceback" not in said
        return said


@pytest.fixture
def computer(tmp_path, release):
    return Computer(tmp_path, release)


def test_the_zip_keeps_what_each_system_needs(release):
    with zipfile.ZipFile(release) as zipped:
        members = {each.filename.partition("/")[2]: each for each in zipped.infolist()}
        batch = zipped.read(members["Windows.bat"])
    assert batch.isascii()
    assert batch.count(b"\n") == batch.count(b"\r\n") > 0
    runnable = {name for name, each in members.items() if each.external_attr >> 16 & stat.S_IXUSR}
    assert runnable == {"Linux.sh", "macOS.command"}
    named = re.findall(r"manual/\S+\.md", (ROOT / "launchers/readme.txt").read_text("utf-8"))
    assert named
    assert set(named) <= set(members)


async def test_it_installs_once_then_starts_offline_and_updates_each_earlier_format(computer):
    data = computer.home / "Mes campagnes"
    with (computer.folder / "options.txt").open("a", encoding="utf-8") as options:
        options.write("--no-browser --port 0\n--data ~/Mes campagnes\n")
    with hearing(signal.SIGINT), computer.running() as process:
        bridge = started(process)
        assert "Installing" in bridge.said
        assert Link.parse(bridge.link).table
        await assert_serves_the_demo(bridge)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(60) == 0
    assert any(data.glob("backups/*/*.nocturne"))

    computer.env["PIP_NO_INDEX"] = "1"
    with computer.running("macOS.command") as process:
        bridge = started(process)
        assert "Installing" not in bridge.said
        await assert_serves_the_demo(bridge)
        assert "Another bridge is already using" in computer.failure()

    for format_ in EARLIER_FORMATS:
        earlier = EarlierVersion(computer.folder, format_)
        with computer.running() as process:
            await earlier.assert_goes_on_in(started(process))

    (nocturne,) = computer.home.glob(".nocturne-bridge-program/*/bin/nocturne")
    command = (shutil.which("env"), f"PATH={computer.programs}", nocturne)
    with BridgeProcess(data / "other", "--demo", command=command, cwd="/") as bridge:
        await assert_serves_the_demo(bridge)

    pins = (computer.folder / "program/constraints.txt").read_text(encoding="utf-8").split()
    pins = {re.sub(r"[-_.]", "", pin).lower() for pin in pins}
    for path in nocturne.parents[1].glob("lib/*/site-packages/*.dist-info"):
        name, version = re.sub(r"[_.]", "", path.stem).lower().split("-")
        assert f"{name}=={version}" in pins or name in ("nocturnebridge", "pip", "setuptools")


def test_a_first_start_without_a_network(computer):
    computer.env |= {"PIP_NO_INDEX": "1"}
    said = computer.failure()
    assert "a besoin d’Internet" in said
    assert "needs the internet" in said
    left = {path.name for path in computer.home.glob(".nocturne*/*")}
    assert left == {"install.log", launch.LOCK}


@pytest.mark.parametrize("python", ["missing", "too old"])
def test_without_a_suitable_python(computer, python):
    (computer.programs / "python3").unlink()
    if python == "too old":
        as_old = "import sys; sys.version_info = (3, 10, 14)"
        computer.fake("python3", f'exec "{sys.executable}" -c "{as_old}; $2"')
    said = computer.failure()
    assert "Python est absent ou trop ancien" in said
    assert "Python is missing or too old" in said


@pytest.mark.parametrize("lost", ["launch.py", "*.whl"])
def test_a_zip_that_was_not_wholly_extracted(computer, lost):
    next(computer.folder.glob(f"program/{lost}")).unlink()
    assert "extract the whole zip" in computer.failure()


def test_the_window_stays_open_on_an_error(computer):
    (computer.programs / "python3").unlink()
    keyboard, terminal = os.openpty()
    with computer.running(stdin=terminal) as process:
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
        os.write(keyboard, b"\n")
        assert "Press Enter" in process.communicate(timeout=60)[0]
    os.close(keyboard)
    os.close(terminal)


def test_from_a_file_manager_it_opens_a_terminal(computer):
    computer.env["DISPLAY"] = ":0"
    computer.fake("konsole", 'printf "%s\\n" "$@"')
    with computer.running() as process:
        asked = process.communicate(timeout=60)[0].splitlines()
    assert asked == ["-e", "/bin/sh", str(computer.folder / "Linux.sh")]


def test_a_changed_wheel_is_installed_in_place_of_the_last(computer, monkeypatch):
    installed = []

    def install(environment, wheel, _):
        installed.append(wheel.read_bytes())
        launch.python_of(environment).parent.mkdir(parents=True)
        launch.python_of(environment).touch()
        (environment / launch.READY).touch()

    monkeypatch.setenv("HOME", str(computer.home))
    monkeypatch.setattr(launch, "HERE", computer.folder / "program")
    monkeypatch.setattr(launch, "install", install)
    (wheel,) = launch.HERE.glob("*.whl")
    for content in (b"one", b"one", b"two", b"two"):
        wheel.write_bytes(content)
        environment = launch.prepare()
    assert installed == [b"one", b"two"]
    assert list(launch.environments().glob("*/")) == [environment]


def test_the_stores_python_starts_no_campaign_that_would_go_with_it(tmp_path, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    launch.refuse_store_python(["serve"])
    store = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.13_x64"
    monkeypatch.setattr(sys, "base_prefix", store)
    with pytest.raises(SystemExit, match="Microsoft Store"):
        launch.refuse_store_python(["serve"])
    launch.refuse_store_python(["serve", "--data", "D:\\Campagnes"])
    (tmp_path / "nocturne-bridge").mkdir()
    launch.refuse_store_python(["serve"])


@pytest.mark.parametrize(
    ("log", "lacking"),
    [
        ("Downloading click.whl\nERROR: No matching distribution found for msgspec", True),
        ("Using cached click.whl\nERROR: ResolutionImpossible", True),
        ("WARNING: Retrying\nERROR: No matching distribution found for aiohttp", False),
        ("Downloading click.whl\nERROR: [Errno 28] No space left on device", False),
    ],
)
def test_a_library_that_is_not_built_for_this_python_is_not_blamed_on_the_network(log, lacking):
    assert launch.lacks_a_wheel(log.encode()) == lacking
