"""Turning a text into a sentence, for errors, the terminal and exports."""

import re
from functools import cache
from typing import TYPE_CHECKING, get_args

from bridge.protocol.base import Language
from bridge.resources.files import catalogue, own_catalogue
from rules.core.game import AnyGame
from rules.core.text import Text

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle


def translate(text: Text, language: Language, game: str | None = None) -> str:
    """A key that the catalogues lack comes out as it is."""
    bundle = _bundle(language, game)
    pattern = bundle.get_message(text.key).value if bundle.has_message(text.key) else None
    if pattern is None:
        return text.key
    args = {
        name: translate(value, language, game) if isinstance(value, Text) else value
        for name, value in (text.args or {}).items()
    }
    return str(bundle.format_pattern(pattern, args)[0])


def table_name(name: str, game: AnyGame, language: Language) -> str:
    """A table that still has the name of its game's demo has it in the reader's language."""
    names = _demo_names(game.id, game.demo.name.key) if game.demo else {}
    return names[language] if name in names.values() else name


@cache
def _demo_names(game: str, key: str) -> dict[Language, str]:
    # Parsing each language's catalogues for one line would cost megabytes.
    line = re.compile(rf"^{key} = (.+)$", re.MULTILINE)
    return {each: line.findall(catalogue(each, game))[0] for each in get_args(Language)}


@cache
def _bundle(language: Language, game: str | None) -> "FluentBundle":
    # Imported here because it brings Babel, which would slow every start.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(own_catalogue(language)))
    bundle.add_resource(FluentResource(catalogue(language, *([game] if game else []))))
    return bundle
