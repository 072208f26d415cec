"""Matching names that people type."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name without its case, accents and punctuation."""
    return _plain_text(name) or name.strip()


def mentioned(text: str, names: Mapping[str, str]) -> set[str]:
    """The keys of `names` for which a text holds one of the comma-separated names, or its plural.

    The longest name takes its words first: a "throwing knife" is not also a "knife".
    """
    words, found = _singular(_plain_text(text)), set()
    pairs = [(plain(name), key) for key, listed in names.items() for name in listed.split(",")]
    for name, key in sorted(pairs, key=lambda pair: -len(pair[0])):
        if name and (wanted := _singular(name)) in words:
            found.add(key)
            words = words.replace(wanted, "  ")
    return found


def _plain_text(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    kept = "".join(c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return " ".join(kept.split())


def _singular(text: str) -> str:
    """Each word without a final s or x, and between spaces of its own."""
    return "".join(f" {word.rstrip('sx')} " for word in text.split())
