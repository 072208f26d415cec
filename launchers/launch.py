"""Starts Nocturne Bridge, having installed the wheel beside this file if it is a new one.

Each system's launcher only finds a Python, runs this, and keeps its window open on failure.
"""

import hashlib
import io
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from launchers.options import arguments

HERE = Path(__file__).resolve().parent
READY = "ready"
"""Written last, so that an installation that was cut short is done again."""
LOCK = "install.lock"
INSTALL_SECONDS = 3600

INSTALLING = (
    "Installation de Nocturne Bridge : une minute environ, une seule fois…\n"
    "Installing Nocturne Bridge: about a minute, this once…"
)
INCOMPLETE = (
    "Il manque des fichiers : extrayez tout le zip dans un nouveau dossier, puis relancez.\n"
    "Some files are missing: extract the whole zip into a new folder, then start again."
)
NO_VENV = (
    "Python n’a pas pu créer son environnement. "
    "Sous Debian ou Ubuntu, installez le paquet python3-venv, puis relancez.\n"
    "Python could not make its environment. "
    "On Debian or Ubuntu, install the python3-venv package, then start again."
)
NO_DOWNLOAD = (
    "L’installation a besoin d’Internet : vérifiez la connexion, puis relancez. "
    "Si elle fonctionne, vérifiez qu’il reste de la place sur le disque.\n"
    "Installing needs the internet: check the connection, then start again. "
    "If it works, check that the disk has room."
)
NO_WHEEL = (
    "Une bibliothèque n’existe pas pour ce Python, trop récent ou en 32 bits : installez "
    "Python 3.13 en 64 bits. Sous Windows, prenez plutôt le zip « windows », qui a le sien.\n"
    "A library does not exist for this Python, which is too recent or 32-bit: install "
    '64-bit Python 3.13. On Windows, take the "windows" zip instead, which has its own.'
)
STORE_PYTHON = (
    "Ce Python vient du Microsoft Store, qui effacerait vos campagnes en le désinstallant. "
    "Prenez le zip « windows », qui a le sien.\n"
    "This Python is from the Microsoft Store, which would erase your campaigns on uninstalling it. "
    'Take the "windows" zip, which has its own.'
)
FAILED = "Nocturne Bridge n’a pas pu démarrer.\nNocturne Bridge could not start."


def environments() -> Path:
    """Apart from the campaigns, so that deleting it loses nothing."""
    return Path.home() / ".nocturne-bridge-program"


def python_of(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare() -> Path:
    """The environment for this wheel and this Python, installed if it is not yet."""
    wheels, constraints = list(HERE.glob("*.whl")), HERE / "constraints.txt"
    if not wheels or not constraints.is_file():
        raise SystemExit(INCOMPLETE)
    # A zip that was extracted over an older one leaves two.
    wheel = max(wheels, key=lambda path: path.stat().st_mtime)
    python = f"{sys.version}{sys.base_prefix}".encode("utf-8", "replace")
    identity = hashlib.sha256(wheel.read_bytes() + constraints.read_bytes() + python)
    environment = environments() / identity.hexdigest()[:12]
    environments().mkdir(exist_ok=True)
    # A second double click waits here for the first one's installation. SQLite's lock works on
    # every system, and ends with the process.
    with closing(sqlite3.connect(environments() / LOCK, timeout=INSTALL_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not ((environment / READY).exists() and python_of(environment).exists()):
            install(environment, wheel, constraints)
            for older in environments().glob(f"*/{READY}"):
                if older.parent != environment:
                    older.unlink()
                    shutil.rmtree(older.parent, ignore_errors=True)
    return environment


def install(environment: Path, wheel: Path, constraints: Path) -> None:
    sys.stdout.write(f"{INSTALLING}\n\n")
    sys.stdout.flush()
    pip = [str(python_of(environment)), "-I", "-m", "pip", "install", "--disable-pip-version-check"]
    # A GM has no compiler; and without a network, more retries only delay the message.
    pip += ["--only-binary=:all:", "--retries=2", "--constraint", constraints.name, wheel.name]
    steps = {NO_VENV: [sys.executable, "-m", "venv", "--clear", str(environment)], NO_DOWNLOAD: pip}
    path = environments() / "install.log"
    with path.open("wb") as log:
        for failure, command in steps.items():
            if subprocess.call(command, cwd=HERE, stdout=log, stderr=log):
                shutil.rmtree(environment, ignore_errors=True)
                cause = NO_WHEEL if lacks_a_wheel(path.read_bytes()) else failure
                raise SystemExit(f"{cause}\nDétails / details: {path}")
    (environment / READY).touch()


def lacks_a_wheel(log: bytes) -> bool:
    """Whether pip's log shows that it reached the index, and found no build of some library."""
    reached = (b"Downloading " in log or b"Using cached " in log) and b"Retrying" not in log
    return reached and (b"No matching distribution" in log or b"ResolutionImpossible" in log)


def refuse_store_python(serve: list[str]) -> None:
    """Keeps a first campaign out of the Store's private AppData, which goes with its Python."""
    if "PythonSoftwareFoundation.Python" in sys.base_prefix and "--data" not in serve:
        usual = Path(os.environ["LOCALAPPDATA"], "nocturne-bridge")
        if not usual.exists():
            raise SystemExit(STORE_PYTHON)


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        serve = arguments(HERE.parent, sys.argv[1:])
        refuse_store_python(serve)
        # Isolated, so that nothing in the current folder is taken for one of its packages.
        command = [str(python_of(prepare())), "-I", "-m", "bridge", *serve]
        if os.name != "nt":
            os.execv(command[0], command)
        # Ctrl+C reaches the bridge too, which needs a moment for its last backup.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    except (OSError, sqlite3.Error) as error:
        raise SystemExit(f"{FAILED}\n{error}") from None
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
