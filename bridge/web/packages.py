"""The packages that tabletops install: a host's bundled folder, zipped."""

import io
import json
import zipfile
from xml.sax.saxutils import quoteattr

from bridge import __version__
from bridge.games import GAMES
from bridge.resources.files import STATIC
from rules.core.errors import RefusalError

FILE_NAMES = {"planarally": "nocturne-bridge.pam", "foundry": "nocturne-bridge.zip"}
"""A zip unpacks to a folder of its own name, which Foundry requires to be the system's id."""
_MANIFESTS = {"mod.toml", "system.json"}
"""In these, `{version}` stands for the bridge's."""
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-3 -3 30 30">'
    '<rect x="-3" y="-3" width="30" height="30" rx="5" fill="#1b1e27"/>'
    '<path d={path} fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" '
    'stroke-linejoin="round"/></svg>'
)


def _bundled(host: str) -> dict[str, bytes]:
    folder = STATIC / host
    if not folder.is_dir():
        raise RefusalError("not_bundled")
    paths = (each for each in folder.rglob("*") if each.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _condition_icons() -> dict[str, bytes]:
    """A status effect's icon must be a file on Foundry's own server."""
    return {
        f"icons/{game.id}/{kind.id}.svg": _ICON.format(path=quoteattr(kind.icon)).encode("utf-8")
        for game in GAMES.values()
        for kind in game.conditions
    }


def _files(host: str, address: str | None) -> dict[str, bytes]:
    files = _bundled(host)
    for name in files.keys() & _MANIFESTS:
        files[name] = files[name].replace(b"{version}", __version__.encode("ascii"))
    if host != "foundry":
        return files
    if address:
        download = f"{address}modules/foundry"
        addresses = {"manifest": f"{download}/system.json", "download": download}
        manifest = json.loads(files["system.json"]) | addresses
        files["system.json"] = json.dumps(manifest, indent=2).encode("utf-8")
    return files | _condition_icons()


def foundry_manifest(address: str) -> bytes:
    """The manifest from which Foundry installs and updates the system served at `address`."""
    return _files("foundry", address)["system.json"]


def package(host: str, address: str | None = None) -> bytes:
    """A host's package. Given the bridge's `address`, Foundry's looks there for updates."""
    files = _files(host, address)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            # With no date in it, the same bundle always gives the same file.
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
