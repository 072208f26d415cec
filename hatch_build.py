"""Bundles the tabletop module into the Python package while it is built."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NODE_MAJOR = 20
NO_NODE = (
    f"Building Nocturne Bridge from source needs Node.js {NODE_MAJOR} or later, with npm "
    "(https://nodejs.org). Installing a built wheel needs neither."
)


def _npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        raise SystemExit(NO_NODE)
    version = subprocess.check_output([node, "--version"], encoding="utf-8")
    if int(version.removeprefix("v").split(".")[0]) < NODE_MAJOR:
        raise SystemExit(f"{NO_NODE} This computer has {version.strip()}.")
    return npm


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm, root = _npm(), Path(self.root)
        # In place, `npm ci --omit=dev` would delete the developer's tools.
        with tempfile.TemporaryDirectory() as scratch:
            module = Path(scratch, "vtt-module")
            shutil.copytree(
                root / "vtt-module", module, ignore=shutil.ignore_patterns("node_modules")
            )
            shutil.copytree(root / "docs" / "help", Path(scratch, "docs", "help"))
            subprocess.run([npm, "ci", "--omit=dev", "--ignore-scripts"], cwd=module, check=True)
            out = root / "bridge" / "web" / "static"
            subprocess.run([npm, "run", "build", "--", str(out)], cwd=module, check=True)
