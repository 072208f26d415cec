"""The bridge's arguments, from options.txt and the launcher's own command line."""

import itertools
import re
from pathlib import Path

PATH_OPTIONS = ("--data", "--tls-cert", "--tls-key")
BAD_OPTIONS = (
    "Le fichier options.txt est illisible : enregistrez-le en UTF-8 et fermez ses guillemets.\n"
    "The file options.txt cannot be read: save it as UTF-8, and close its quotes."
)
_CURLY_QUOTES = re.compile(r"[“”]|«\s*|\s*»")
_WORD = re.compile(r'(?:"[^"]*"|\S)+')


def arguments(folder: Path, given: list[str]) -> list[str]:
    """The whole `serve` command. `folder` holds the launchers and options.txt."""
    lines = [*_read(folder / "options.txt"), given]
    return ["serve", "--demo-if-new", *(word for line in lines for word in _anchor(line, folder))]


def _read(path: Path) -> list[list[str]]:
    try:
        text = path.read_text("utf-8-sig") if path.exists() else ""
    except UnicodeError:
        raise SystemExit(BAD_OPTIONS) from None
    return [_words(line) for line in text.splitlines()]


def _words(line: str) -> list[str]:
    """Splits a line, up to its comment. A backslash is part of a path, and escapes nothing."""
    # A text editor may have curled the quotes as they were typed.
    found = _WORD.findall(_CURLY_QUOTES.sub('"', line))
    words = list(itertools.takewhile(lambda word: not word.startswith("#"), found))
    if any(word.count('"') % 2 for word in words):
        raise SystemExit(BAD_OPTIONS)
    return [word.replace('"', "") for word in words]


def _anchor(words: list[str], folder: Path) -> list[str]:
    """Makes each path absolute. One with spaces and no quotes runs up to the next option."""
    options: list[list[str]] = []
    for word in words:
        if word.startswith("--") or not options:
            options.append(word.split("=", 1))
        else:
            options[-1].append(word)
    anchored = []
    for name, *values in options:
        is_path = name in PATH_OPTIONS and values
        anchored += [name, str(_locate(" ".join(values), folder))] if is_path else [name, *values]
    return anchored


def _locate(typed: str, folder: Path) -> Path:
    """A relative path starts beside the launchers, whatever the current folder is.

    A double click on macOS starts in the home folder, so campaigns that are there are still found.
    """
    if typed.startswith("~"):
        return Path(typed)
    beside, at_home = folder / typed, Path.home() / typed
    campaigns = "campaigns.sqlite3"
    only_at_home = (at_home / campaigns).exists() and not (beside / campaigns).exists()
    return at_home if only_at_home else beside
