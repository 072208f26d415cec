"""A real bridge in a process of its own, which a test can kill and restart."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from bridge.protocol.links import Link

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "bridge")


class BridgeProcess:
    """`with BridgeProcess(folder, "--demo") as bridge:` has `link`, the owner's, and `address`."""

    def __init__(self, folder, *options, command=COMMAND, cwd=ROOT):
        self.folder = folder
        self.port = 0
        self._start = [*command, "serve", "--no-browser", "--data", str(folder), *options]
        self._cwd = cwd
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - closed on leaving the block
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._errors.close()

    def start(self):
        """After a kill, it comes back on the same port."""
        self.process = subprocess.Popen(
            [*self._start, "--port", str(self.port)],
            cwd=self._cwd,
            env={**os.environ, "LC_ALL": "", "LANG": "fr_FR.UTF-8", "PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        for line in self.process.stdout:
            if found := re.search(r"https?://\S+:(\d+)/#\S+", line):
                self.link, self.port = found[0], int(found[1])
                parsed = Link.parse(self.link)
                self.address, self.demo_table = parsed.address, parsed.table
                self.lobby_link = str(Link(parsed.address, parsed.secret))
                return self
        self.kill()
        raise RuntimeError(f"The bridge did not start:\n{self.errors()}")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        return self.start()

    def peak_megabytes(self):
        """Of resident memory; its present size, where the system keeps no peak."""
        pid = self.process.pid
        if (status := Path(f"/proc/{pid}/status")).exists():
            kibibytes = re.search(rb"VmHWM:\s*(\d+)", status.read_bytes())[1]
        else:
            kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])
        return int(kibibytes) * 1024 / 1e6

    def errors(self):
        """All that it has written to its standard error."""
        self._errors.seek(0)
        return self._errors.read().decode("utf-8", "replace")
