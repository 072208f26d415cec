"""The files that come with the bridge and with each game."""

import re
from base64 import b64encode
from functools import cache
from importlib import import_module
from pathlib import Path

from bridge.protocol.base import Language

_BRIDGE = Path(__file__).parents[1]

STATIC = _BRIDGE / "web" / "static"
"""The bundled module, a folder for each host."""


def _rules_folder(name: str) -> Path:
    return Path(import_module(f"rules.{name}").__path__[0])


def game_file(game: str, path: str) -> Path:
    return _rules_folder(game) / path


@cache
def game_style(game: str) -> str:
    """With its fonts inside: a relayed player has no way to fetch a file from the bridge."""

    def embedded(font: re.Match[str]) -> str:
        data = b64encode(game_file(game, font[1]).read_bytes()).decode("ascii")
        return f'url("data:font/woff2;base64,{data}")'

    style = game_file(game, "style.css").read_text(encoding="utf-8")
    return re.sub(r'url\("([^":]+\.woff2)"\)', embedded, style)


@cache
def catalogue(language: Language, *games: str) -> str:
    """The messages that word the texts of the core, the table and these games, less comments."""
    parts = [_BRIDGE / part for part in ("table", "exchange", "forecast")]
    folders = [_rules_folder("core"), *parts, *map(_rules_folder, games)]
    messages = "\n".join(_messages(folder, language) for folder in folders)
    return re.sub(r"(?m)^(#.*)?\n", "", messages)


def own_catalogue(language: Language) -> str:
    """The messages that only the bridge itself words."""
    return _messages(_BRIDGE / "resources", language)


def _messages(folder: Path, language: Language) -> str:
    return (folder / "locales" / f"{language}.ftl").read_text(encoding="utf-8")
