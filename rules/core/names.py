"""Matching names that people type."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

_ACCENTS = re.compile("[\u0300-\u036f\ufe0f]")
"""Combining accents, and the mark that asks for a symbol in colour."""


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name without its case, accents and punctuation."""
    return _plain_text(name) or name.strip()


def mentioned(text: str, names: Mapping[str, str]) -> set[str]:
    """The keys of `names` for which a text holds one of the comma-separated names, or its plural.

    The longest name takes its words first: a "throwing knife" is not also a "knife".
    """
    words, found = _singular(_plain_text(text)), set()
    for wanted, key in _longest_first(tuple(names.items())):
        if wanted in words:
            found.add(key)
            words = words.replace(wanted, "  ")
    return found


@lru_cache(maxsize=128)
def _longest_first(names: tuple[tuple[str, str], ...]) -> list[tuple[str, str]]:
    """Each name as `mentioned` looks for it, with its key. One form asks for it many times."""
    pairs = [(plain(name), key) for key, listed in names for name in listed.split(",")]
    pairs.sort(key=lambda pair: -len(pair[0]))
    return [(_singular(name), key) for name, key in pairs if name]


def unaccented(text: str) -> str:
    """A text without its case, accents and ligatures."""
    letters = unicodedata.normalize("NFKD", text.casefold()).replace("œ", "oe").replace("æ", "ae")
    return _ACCENTS.sub("", letters)


def _plain_text(text: str) -> str:
    kept = "".join(c if c.isalnum() else " " for c in unaccented(text))
    return " ".join(kept.split())


def _singular(text: str) -> str:
    """Each word without a final s or x, and between spaces of its own."""
    return "".join(f" {word.rstrip('sx')} " for word in text.split())
