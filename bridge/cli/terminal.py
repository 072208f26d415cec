"""Prints messages and refusals in the terminal, in the user's language."""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager

import click

from bridge.protocol.base import Language
from bridge.resources.translation import translate
from rules.core.errors import RefusalError
from rules.core.text import Text


def language() -> Language:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "fr" if chosen.lower().startswith("fr") else "en"


def tell(text: Text, *, err: bool = False) -> None:
    click.echo(translate(text, language()), err=err)


@contextmanager
def refusals_in_words(*games: str) -> Iterator[None]:
    """Turns a refusal into one sentence and a failing exit status, in place of a traceback.

    `games` are those whose own words the sentence may quote.
    """
    try:
        yield
    except RefusalError as refusal:
        click.echo(_sentence(refusal.text, games), err=True)
        raise SystemExit(1) from None


def _sentence(text: Text, games: tuple[str, ...]) -> str:
    """Translates a text, each part with the first catalogue that has it."""
    args: dict[str, str | int | Text] = {
        name: _sentence(value, games) if isinstance(value, Text) else value
        for name, value in (text.args or {}).items()
    }
    wordings = (translate(Text(text.key, args), language(), game) for game in games or (None,))
    return next((each for each in wordings if each != text.key), text.key)
