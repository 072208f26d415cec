"""A real nginx on loopback. Run as a program, this installs one where it can."""

import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.debian import is_root_on_debian

UNPACKED = Path(sys.prefix, "nginx")
FRAME = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    {server}
}}
"""


def find():
    folders = (None, "/usr/sbin", UNPACKED / "usr/sbin")
    return next(filter(None, (shutil.which("nginx", path=each) for each in folders)), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, server, port):
    """Runs a `server` block, which listens on `port`."""
    (folder / "nginx.conf").write_text(FRAME.format(server=server), encoding="utf-8")
    with subprocess.Popen([find(), "-p", str(folder), "-c", "nginx.conf"]) as process:
        try:
            while not _answers(port):
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def unpack(folder):
    """Installing the package would also start a web server on this computer."""
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", "-qq", "nginx"], cwd=scratch, check=True)
        subprocess.run(["dpkg-deb", "--extract", *Path(scratch).glob("*.deb"), folder], check=True)


def main():
    try:
        if not find() and is_root_on_debian():
            unpack(UNPACKED)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"No nginx for the proxy test: {error}")
    found = find()
    sys.stdout.write(f"The proxy test will use {found}\n" if found else "There is no nginx.\n")


if __name__ == "__main__":
    main()
