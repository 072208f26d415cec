"""The Windows zip, extracted on a wine of its own. Run as a program, this installs wine."""

import os
import subprocess
import zipfile
from contextlib import contextmanager

from tests.install.support import started
from tests.support.debian import require

LINKER = "x86_64-w64-mingw32-ld"
FOLDER = "Téléchargements (1) & jeux"
MISSING_LIBRARY = "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
"""Windows 10 has this source of random bytes, which libraries in Rust call. Wine 8 has it under its
older name alone."""


class Wine:
    def __init__(self, root, release):
        self.prefix = root / "prefix"
        self.drive = self.prefix / "drive_c"
        with self.start("winecfg", "-v", "win10") as process:
            process.communicate(timeout=120)
        self._add_missing_library()
        with zipfile.ZipFile(release) as zipped:
            zipped.extractall(self.drive / FOLDER)
        (self.folder,) = (self.drive / FOLDER).iterdir()
        self.python = self.folder / "program/python/python.exe"
        # Python asks WMI for the system's version, which hangs under wine.
        (self.python.parent / "DLLs/_wmi.pyd").unlink()

    @property
    def env(self):
        # The overrides keep wine from offering to download Mono and Gecko.
        wine = {"WINEPREFIX": str(self.prefix), "WINEDLLOVERRIDES": "mscoree,mshtml="}
        return os.environ | wine | {"WINEDEBUG": "-all", "LC_ALL": "C.UTF-8", "PYTHONUTF8": "1"}

    def _add_missing_library(self):
        exports = self.prefix / "bcryptprimitives.def"
        exports.write_text(MISSING_LIBRARY, encoding="ascii")
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        subprocess.run([LINKER, "--shared", "--entry=0", "-o", library, exports], check=True)

    def launch(self, *options):
        """Runs Windows.bat, from another folder."""
        batch = rf"C:\{FOLDER}\{self.folder.name}\Windows.bat"
        return self.start("cmd", "/c", "call", batch, *options)

    def start(self, *command):
        """Python under wine needs pipes, not files."""
        return subprocess.Popen(
            ["wine", *command],
            cwd=self.prefix.parent,
            env=self.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    @contextmanager
    def bridge(self, *options):
        """A running bridge. Leaving the block is a power cut for this wine."""
        with self.launch("--no-browser", *options) as process:
            try:
                yield started(process)
            finally:
                self.power_off()

    def power_off(self):
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.env, check=False)


if __name__ == "__main__":
    require({"wine": ["wine", "wine64"], LINKER: ["binutils-mingw-w64-x86-64"]})
