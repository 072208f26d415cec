"""One game's texts in one language."""

import re

from bridge.protocol.base import Language
from bridge.resources.translation import translate
from rules.core.game import AnyGame
from rules.core.text import Text, say

STEM_LENGTH = 60


class Translator:
    def __init__(self, game: AnyGame, language: Language) -> None:
        self.game, self.language = game, language
        self._known: dict[str, str] = {}

    def __call__(self, text: Text) -> str:
        if text.key == "verbatim" and text.args:
            return str(text.args["value"])
        if text.args:
            return translate(text, self.language, self.game.id)
        if text.key not in self._known:
            self._known[text.key] = translate(text, self.language, self.game.id)
        return self._known[text.key]

    def key(self, key: str, /, **args: str | int | Text) -> str:
        return self(say(key, **args))

    def file_name(self, key: str, name: str, extension: str) -> str:
        """An export's file name. It starts with our word, which Windows does not reserve."""
        stem = "-".join(re.findall(r"[^\W_]+", f"{self.key(key)} {name}".lower()))
        return f"{stem[:STEM_LENGTH]}.{extension}"
