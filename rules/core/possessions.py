"""The entries of a list of possessions that someone has typed as free text."""

import re

from rules.core.names import plain

MAX_ENTRY_LENGTH = 200

# An entry ends at a line's end, a semicolon or a comma, unless that is in brackets or in "7,65".
_ENTRY = re.compile(r"(?:\([^()\n]{0,200}\)|(?<=\d),(?=\d)|[^,;\n])+")
_BULLET = re.compile(r"^[\s*•–—-]+")


def entries(text: str) -> list[str]:
    found = (_bare(match[0]) for match in _ENTRY.finditer(text))
    return list(dict.fromkeys(each for each in found if 0 < len(each) <= MAX_ENTRY_LENGTH))


def without_entry(text: str, entry: str) -> str | None:
    """The text without the first entry of that name, otherwise as typed. None if it has none."""
    wanted = plain(entry)
    for match in _ENTRY.finditer(text):
        if plain(_bare(match[0])) != wanted:
            continue
        before, after = text[: match.start()], text[match.end() :]
        if before.endswith((",", ";")) or not after:
            return before[:-1] + after
        return before + after[1:].lstrip(" ")
    return None


def with_entry(text: str, entry: str) -> str:
    return f"{text.rstrip()}\n{entry}".lstrip()


def _bare(entry: str) -> str:
    return _BULLET.sub("", entry).strip().removesuffix(".").strip()
