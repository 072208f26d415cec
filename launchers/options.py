"""The bridge's arguments, from options.txt and the launcher's own command line."""

import itertools
import re
import sys
from contextlib import suppress
from pathlib import Path

PATH_OPTIONS = ("--data", "--tls-cert", "--tls-key")
BAD_OPTIONS = (
    "Le fichier options.txt est illisible : enregistrez-le en UTF-8 et fermez ses guillemets.\n"
    "The file options.txt cannot be read: save it as UTF-8, and close its quotes."
)
CARRIED_OVER = "# Repris de la version précédente / Carried over from the earlier version"
STILL_THERE = (
    "Vos campagnes sont dans le dossier de la version précédente : ne le supprimez pas.\n"
    "Your campaigns are in the earlier version's folder: do not delete it."
)
_NAME = "nocturne-bridge-"
_CURLY_QUOTES = re.compile(r"[“”]|«\s*|\s*»")
_WORD = re.compile(r'(?:"[^"]*"|\S)+')


def arguments(folder: Path, given: list[str]) -> list[str]:
    """The whole `serve` command. `folder` holds the launchers and options.txt."""
    lines = [*(_options_in(folder) or _carry_over(folder)), _anchor(given, folder)]
    return ["serve", "--demo-if-new", *itertools.chain.from_iterable(lines)]


def _options_in(folder: Path) -> list[list[str]]:
    lines = map(_words, _text_in(folder).splitlines())
    return [_anchor(words, folder) for words in lines if words]


def _text_in(folder: Path) -> str:
    path = folder / "options.txt"
    try:
        return path.read_text("utf-8-sig") if path.exists() else ""
    except UnicodeError:
        raise SystemExit(BAD_OPTIONS) from None


def _carry_over(folder: Path) -> list[list[str]]:
    """Takes, once, the options of an earlier version beside this one.

    Without its `--data` or its `--port`, an update would seem to have lost the campaigns or the
    players' links.
    """
    for each in [folder, *_earlier_versions(folder)]:
        if lines := _options_in(each):
            _append(folder, lines)
            words = list(itertools.chain.from_iterable(lines))
            data = (Path(path) for name, path in itertools.pairwise(words) if name == "--data")
            if any(path.is_relative_to(each) for path in data):
                sys.stdout.write(f"{STILL_THERE}\n{each}\n\n")
                sys.stdout.flush()
            return lines
        if CARRIED_OVER in _text_in(each):
            # The options that it took have been removed since.
            break
    return []


def _earlier_versions(folder: Path) -> list[Path]:
    """Their folders, the latest first. An unpacker may put each in one more, named as the zip."""
    downloads = folder.parents[1] if folder.parent.name.startswith(_NAME) else folder.parent
    found = [*downloads.glob(f"{_NAME}*"), *downloads.glob(f"{_NAME}*/{_NAME}*")]
    earlier = (each for each in found if each.is_dir() and _version(each) < _version(folder))
    return sorted(earlier, key=_version, reverse=True)


def _version(folder: Path) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", folder.name)[:3]]


def _append(folder: Path, lines: list[list[str]]) -> None:
    """Adds them to options.txt, which then no longer needs the earlier version's."""
    typed = (
        " ".join(word if word.startswith("--") else f'"{word}"' for word in line) for line in lines
    )
    with suppress(OSError), (folder / "options.txt").open("a", encoding="utf-8") as file:
        file.write("\n".join(["", CARRIED_OVER, *typed, ""]))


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
