"""`python -m launchers.pack OUT` builds the sdist, the wheel from it, and the zip for GMs."""

import shutil
import stat
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
COMMON_FILES = {
    "options.txt": HERE / "options.txt",
    "program/launchers/__init__.py": HERE / "__init__.py",
    "program/launchers/options.py": HERE / "options.py",
    **{f"manual/{name}": ROOT / name for name in ("README.md", "CHANGELOG.md", "LICENSE")},
    **{f"manual/{page.relative_to(ROOT).as_posix()}": page for page in ROOT.glob("docs/**/*.*")},
}
"""What the Windows zip has too."""
FILES = COMMON_FILES | {
    "Windows.bat": HERE / "start.bat",
    "macOS.command": HERE / "start.sh",
    "Linux.sh": HERE / "start.sh",
    "LISEZMOI-README.txt": HERE / "readme.txt",
    "program/launch.py": HERE / "launch.py",
    "program/constraints.txt": ROOT / "constraints.txt",
}
_UNIX = 3


def build(out: Path) -> Path:
    """Returns the wheel."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", scratch, str(ROOT)]
        subprocess.run(command, check=True)
        built = [Path(shutil.copy(path, out)) for path in Path(scratch).iterdir()]
    return next(path for path in built if path.suffix == ".whl")


def pack(wheel: Path) -> Path:
    """Returns the zip, which is written beside the wheel."""
    files = FILES | {f"program/{wheel.name}": wheel}
    return write_zip(wheel.with_name(f"{name_of(wheel)}.zip"), name_of(wheel), files)


def name_of(wheel: Path) -> str:
    return f"nocturne-bridge-{wheel.name.split('-')[1]}"


def write_zip(path: Path, folder: str, files: dict[str, Path]) -> Path:
    """Writes each source file to its place in one top `folder`."""
    with zipfile.ZipFile(path, "w") as zipped:
        for inside, source in files.items():
            member = zipfile.ZipInfo(f"{folder}/{inside}", time.localtime()[:6])
            mode = 0o755 if source.suffix == ".sh" else 0o644
            # Unpackers heed the mode only in a zip that says it was made on Unix.
            member.create_system, member.external_attr = _UNIX, (stat.S_IFREG | mode) << 16
            zipped.writestr(member, source.read_bytes(), zipfile.ZIP_DEFLATED)
    return path


if __name__ == "__main__":
    try:
        sys.stdout.write(f"{pack(build(Path(sys.argv[1])))}\n")
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
