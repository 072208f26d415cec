"""What each label means in one game: its form's words in every language, and its notation's."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import Any, get_args

from msgspec import Struct

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.vocabulary import BRACKETS, key, keys, spellings
from bridge.protocol.base import Language
from bridge.translation import translate
from rules.core.fields import (
    ChoiceField,
    Field,
    FigureField,
    FlagField,
    NumberField,
    RowsField,
    TextField,
)
from rules.core.game import AnyGame
from rules.core.names import plain
from rules.core.text import Text

ABBREVIATION = 3
LONGEST_TITLE = 80
_SCALE = re.compile(r"(?:[\d\W]|sur|de|à|to|of|max|pts?|points?){0,20}|[es]", re.IGNORECASE)


class Role(Enum):
    """When a label has several meanings, they are tried in this order."""

    NAME = auto()
    KIND = auto()
    NUMBER = auto()
    GAUGE = auto()
    FIGURE = auto()
    CHOICE = auto()
    FLAG = auto()
    TEXT = auto()
    PROSE = auto()
    MARK = auto()
    ROWS = auto()
    STORY = auto()
    HEADING = auto()


NUMERIC = frozenset({Role.NUMBER, Role.GAUGE, Role.FIGURE})


class Meaning(Struct, frozen=True):
    role: Role
    id: str = ""


Meanings = tuple[Meaning, ...]
BANNER = Meaning(Role.HEADING, "banner")
"""A title above a sheet that names nobody, such as "Fiche Clans"."""


class Lexicon:
    def __init__(self, game: AnyGame, settings: Any) -> None:
        self.game, self.settings = game, settings
        self.notation, self.listing = game.notation, game.notation.listing
        form = game.sheet_form(self.notation.specimen, settings)
        self.fields = {field.id: field for section in form.sections for field in section.fields}
        rows = self.fields[self.listing.field]
        assert isinstance(rows, RowsField)
        self.rows = rows
        self.columns = {column.id: column for column in rows.columns}
        self.free_names = isinstance(self.columns[self.listing.name], TextField)
        self.usual = {
            key(name): {self.listing.name: name, **cells}
            for names, cells in self.listing.usual.items()
            for name in spellings(names)
        }
        self.homonyms = keys(self.listing.homonyms)
        self._banner = self._banner_pattern()
        self._meanings: dict[str, list[Meaning]] = {}
        self._learn_fields()
        self._learn_common([section.label for section in form.sections])
        self._values = {
            field.id: self._values_of(field)
            for field in (*self.fields.values(), *rows.columns)
            if isinstance(field, ChoiceField)
        }

    def meanings(self, label: str) -> Meanings:
        found = self._meanings.get(key(label)) or self._meanings.get(key(BRACKETS.sub("", label)))
        return tuple(sorted(found or (), key=lambda meaning: meaning.role.value))

    def is_banner(self, text: str) -> bool:
        """Plurals count here: "Clans" is the game, and "Clan" a field."""
        return len(text) <= LONGEST_TITLE and self._banner.fullmatch(f"{plain(text)} ") is not None

    def says_more(self, label: str) -> bool:
        """Its brackets hold more than an abbreviation, a scale or a budget."""
        return key(label) not in self._meanings and not all(
            self.meanings(inside) or _SCALE.fullmatch(inside) for inside in BRACKETS.findall(label)
        )

    def score(self, label: str) -> str | None:
        return next((m.id for m in self.meanings(label) if m.id in self.notation.scores), None)

    def scores_starting(self, letters: str) -> list[str]:
        return [
            id_
            for id_ in self.notation.scores
            if any(name.startswith(key(letters)) for name in self.keys_of(self.fields[id_].label))
        ]

    def choice(self, field: str, text: str) -> str | None:
        values = self._values.get(field, {})
        # A sign is all that tells the choice "+2" from a level.
        return values.get(text.replace(" ", "") if text.startswith("+") else key(text))

    def keys_of(self, text: Text) -> list[str]:
        return [key(each) for each in self._wordings(text)]

    def _wordings(self, text: Text) -> list[str]:
        return [translate(text, language, self.game.id) for language in get_args(Language)]

    def _banner_pattern(self) -> re.Pattern[str]:
        titles = (*spellings(vocabulary.SHEET), self.game.id, *self._wordings(self.game.label))
        title, filler = (
            f"(?:(?:{'|'.join(re.escape(plain(name)) for name in names)}) )"
            for names in (titles, spellings(vocabulary.SHEET_WORDS))
        )
        return re.compile(f"{filler}*{title}(?:{title}|{filler})*")

    def _learn(self, names: Iterable[str], role: Role, id_: str = "") -> None:
        for name in names:
            known = self._meanings.setdefault(name, [])
            if Meaning(role, id_) not in known:
                known.append(Meaning(role, id_))

    def _names(self, id_: str, label: Text) -> list[str]:
        return [*self.keys_of(label), key(id_), *keys(self.notation.labels.get(id_, ""))]

    def _learn_fields(self) -> None:
        for field in self.fields.values():
            if role := self._role_of(field):
                self._learn(self._names(field.id, field.label), role, field.id)
        for gauge in self.game.gauges:
            self._learn(self._names(gauge.id, gauge.label), Role.GAUGE, gauge.id)
        for id_ in self.notation.scores:
            for name in self._names(id_, self.fields[id_].label):
                starts = [name[:size] for size in range(ABBREVIATION, len(name))]
                unique = (each for each in starts if set(self.scores_starting(each)) <= {id_})
                self._learn((s for s in unique if s not in self._meanings), Role.NUMBER, id_)

    def _role_of(self, field: Field) -> Role | None:
        match field:
            case NumberField():
                return Role.NUMBER
            case TextField():
                return Role.PROSE if field.multiline else Role.TEXT
            case FlagField():
                return Role.FLAG
            case ChoiceField():
                return Role.CHOICE
            case FigureField() if field.id in self.notation.figures:
                return Role.FIGURE
            case _:
                return Role.ROWS if field is self.rows else None

    def _learn_common(self, sections: list[Text]) -> None:
        self._learn(keys(vocabulary.NAME), Role.NAME, "name")
        self._learn(keys(vocabulary.FIRST_NAME), Role.NAME, "first")
        self._learn(keys(vocabulary.LAST_NAME), Role.NAME, "name")
        self._learn(keys(vocabulary.KIND), Role.KIND)
        self._learn(keys(vocabulary.STORIES), Role.STORY)
        self._learn(keys(self.listing.headings), Role.ROWS, self.rows.id)
        for index, mark in enumerate(self.listing.marks):
            self._learn(keys(mark.names), Role.MARK, str(index))
        self._learn(keys(vocabulary.HEADINGS), Role.HEADING)
        self._learn([key(self.game.id)], Role.HEADING)
        for label in (*sections, self.game.label):
            self._learn(self.keys_of(label), Role.HEADING)

    def _values_of(self, field: ChoiceField) -> dict[str, str]:
        others = self.notation.values.get(field.id, {})
        values: dict[str, str] = {}
        for choice in field.choices:
            names = [*keys(others.get(choice.value, "")), key(choice.value)]
            if choice.value in self.notation.scores:
                names += [k for k, m in self._meanings.items() if m[0].id == choice.value]
            values |= dict.fromkeys(names, choice.value)
        # A label comes before another choice's alias: the table may have a weapon of that name.
        for choice in field.choices:
            for label in self._wordings(choice.label):
                values[label if label.startswith("+") else key(label)] = choice.value
        return values


@lru_cache(maxsize=8)
def lexicon_of(game: AnyGame, settings: Any) -> Lexicon:
    return Lexicon(game, settings)
