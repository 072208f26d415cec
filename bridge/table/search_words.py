"""The words of a search, and whether a text holds them."""

import unicodedata
from collections.abc import Iterable

from rules.core.names import unaccented


class SearchWords:
    """What was typed in a search box. Case, accents and ligatures do not count.

    A symbol, such as `€`, is a word of its own. Punctuation counts only if there is nothing else.
    """

    def __init__(self, typed: str) -> None:
        text = unaccented(typed)
        self._words = "".join(map(_spaced, text)).split() or text.split()

    def are_in(self, phrases: Iterable[str]) -> bool:
        text = unaccented(" ".join(phrases)) if self._words else ""
        return all(word in text for word in self._words)


def _spaced(character: str) -> str:
    if unicodedata.category(character).startswith("S"):
        return f" {character} "
    return character if character.isalnum() else " "
