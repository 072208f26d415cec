"""`python -m launchers.pack_windows OUT` builds the zip that has Python for Windows inside.

It runs on any system. Python comes from conda-forge, and the libraries are the wheel's own
dependencies, at the versions in constraints.txt.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

import rattler
from rattler.package_streaming import download_and_extract

from launchers.pack import COMMON_FILES, HERE, ROOT, build, name_of, write_zip

PYTHON = "3.13"
CHANNELS = ["conda-forge"]
UNUSED_PACKAGES = {"ca-certificates", "python_abi", "tk", "tzdata", "ucrt", "vc", "vcomp14"}
"""Windows 10 has its own C runtime and certificates; the bridge has no use for the rest."""
UNUSED_FILES = (
    *("info", "include", "libs", "Scripts", "Tools", "*.pdb", "pythonw.exe", "**/__pycache__"),
    *("DLLs/_test*", "DLLs/_ctypes_test*", "DLLs/_tkinter*", "DLLs/xx*"),
    *("Lib/test", "Lib/idlelib", "Lib/tkinter", "Lib/turtle*", "Lib/ensurepip", "Lib/pydoc_data"),
    *("Lib/site-packages/bin", "Lib/site-packages/.lock", "Lib/site-packages/*/direct_url.json"),
)
LOCALES = {"root", "en", "en_US", "fr", "fr_FR"}
"""Of Babel's thousand, which would make up a third of the zip."""
FILES = COMMON_FILES | {
    "Windows.bat": HERE / "run.bat",
    "LISEZMOI-README.txt": HERE / "readme-windows.txt",
    "program/run.py": HERE / "run.py",
}


class Component(NamedTuple):
    """Something of another author's that the zip contains."""

    name: str
    version: str
    licence_files: list[Path]


async def fetch_python(python: Path, downloads: Path) -> list[Component]:
    """Unpacks Python into `python`, with every DLL beside python.exe, where Windows looks first."""
    records = await rattler.solve(CHANNELS, [f"python {PYTHON}.*"], platforms=["win-64", "noarch"])
    components = []
    for record in records:
        name = record.name.normalized
        if name in UNUSED_PACKAGES:
            continue
        package = downloads / name
        await download_and_extract(rattler.Client(), record.url, package, record.sha256)
        components.append(_unpack(package, str(record.version), python))
    return components


def _unpack(package: Path, version: str, python: Path) -> Component:
    python.mkdir(exist_ok=True)
    if package.name == "python":
        shutil.copytree(package, python, dirs_exist_ok=True)
    for library in package.glob("Library/bin/*.dll"):
        shutil.copy(library, python)
    # SQLite is in the public domain, and has no licence file.
    licences = _files_in(package / "info/licenses") or [package / "info/about.json"]
    return Component(package.name, version, licences)


def install_libraries(wheel: Path, site_packages: Path) -> list[Component]:
    """With uv, since pip would judge the dependencies' markers by the building computer."""
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--only-binary=:all:"]
    command += ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={PYTHON}"]
    command += ["--link-mode=copy", "--constraint=constraints.txt", f"--target={site_packages}"]
    subprocess.run([*command, wheel.absolute()], cwd=ROOT, check=True)
    components = []
    for each in distributions(path=[str(site_packages)]):
        files = [site_packages / file for file in each.files or ()]
        licences = [path for path in files if _is_licence(path)]
        # A wheel with no licence file names its licence in its metadata.
        metadata = [path for path in files if path.name == "METADATA"]
        components.append(Component(each.name, each.version, licences or metadata))
    return components


def bundled_scripts() -> Iterator[Component]:
    """The npm packages that the module needs at run time, and the bundler's helpers."""
    module = ROOT / "vtt-module"
    lock = json.loads((module / "package-lock.json").read_text(encoding="utf-8"))
    for path, package in lock["packages"].items():
        if path and not (package.get("dev") or package.get("optional")):
            licences = [file for file in (module / path).iterdir() if _is_licence(file)]
            name = path.rpartition("node_modules/")[2].replace("/", "-")
            yield Component(name, package["version"], licences or [module / path / "package.json"])


def remove_unused(python: Path) -> None:
    unused = [path for pattern in UNUSED_FILES for path in python.glob(pattern)]
    locales = python.glob("Lib/site-packages/babel/locale-data/*.dat")
    for path in [*unused, *(path for path in locales if path.stem not in LOCALES)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def compile_bytecode(library: Path, scratch: Path) -> None:
    """With this system's build of the same Python, so that the first start is as quick as any.

    Extracting a zip changes the files' dates, so the bytecode is checked against their content.
    """
    system = rattler.VirtualPackage.detect()
    records = asyncio.run(rattler.solve(CHANNELS, [f"python {PYTHON}.*"], virtual_packages=system))
    asyncio.run(rattler.install(records, scratch, show_progress=False))
    compiler = scratch / ("python.exe" if sys.platform == "win32" else "bin/python")
    compileall = ["-I", "-Wignore", "-m", "compileall", "-q", "--invalidation-mode=checked-hash"]
    compileall += ["-s", str(library), str(library)]
    subprocess.run([compiler, *compileall], check=True)


def licence_files(component: Component) -> dict[str, Path]:
    """Their places in the zip. They keep their folders, since several may have the same name."""
    name, version, paths = component
    top = os.path.commonpath([path.parent for path in paths])
    return {f"licences/{name}-{version}/{path.relative_to(top).as_posix()}": path for path in paths}


def pack(wheel: Path) -> Path:
    """Returns the zip, which is written beside the wheel."""
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        python = scratch / "python"
        components = asyncio.run(fetch_python(python, scratch / "downloads"))
        components += install_libraries(wheel, python / "Lib/site-packages")
        components += bundled_scripts()
        remove_unused(python)
        compile_bytecode(python / "Lib", scratch / "compiler")
        # Fluent's packages name this licence without including it.
        apache = scratch / "downloads/openssl/info/licenses/LICENSE.txt"
        files = FILES | {"licences/Apache-2.0.txt": apache}
        for path in _files_in(python):
            files[f"program/python/{path.relative_to(python).as_posix()}"] = path
        for component in components:
            files |= licence_files(component)
        return write_zip(wheel.with_name(f"{name_of(wheel)}-windows.zip"), name_of(wheel), files)


def _is_licence(path: Path) -> bool:
    return path.name.upper().startswith(("LICENSE", "LICENCE", "COPYING", "NOTICE", "OFL"))


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


if __name__ == "__main__":
    try:
        sys.stdout.write(f"{pack(build(Path(sys.argv[1])))}\n")
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
