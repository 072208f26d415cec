"""What each label means in one game: its form's words in every language, and its notation's."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, get_args

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import Meaning, Role
from bridge.exchange.reading.numbers import is_nothing
from bridge.exchange.reading.vocabulary import BRACKETS, key, keys, names_secret, spellings
from bridge.protocol.base import Language
from bridge.resources.translation import translate
from rules.core.fields import ChoiceField, FlagField, NumberField, RowsField, TextField
from rules.core.game import AnyGame, notation_of
from rules.core.names import plain
from rules.core.notation import Listing
from rules.core.text import Text

ABBREVIATION = 3
LONGEST_TITLE = 80
_NO_LISTING = Listing(field="", name="", level="")
_POSSESSIVES = keys("mon, ma, mes, son, sa, ses, les, autres, my, his, her, other")
_GROUPS = keys(vocabulary.SKILL_GROUPS)
_SECTIONS = (Role.PROSE, Role.SKILLS, Role.STORY, Role.HEADING)
_ROLES = {
    NumberField: Role.NUMBER,
    TextField: Role.TEXT,
    FlagField: Role.FLAG,
    ChoiceField: Role.CHOICE,
}
_SCALE = re.compile(r"(?:[\d\W]|sur|de|à|to|of|max|pts?|points?){0,20}|[es]", re.IGNORECASE)


class Lexicon:
    def __init__(self, game: AnyGame, settings: Any) -> None:
        self.game, self.settings = game, settings
        self.notation = notation_of(game)
        self.listing = self.notation.listing or _NO_LISTING
        form = game.sheet_form(self.notation.specimen, settings)
        self.fields = {field.id: field for section in form.sections for field in section.fields}
        rows = self.fields.get(self.listing.field)
        self.columns = {c.id: c for c in rows.columns} if isinstance(rows, RowsField) else {}
        self.free_names = isinstance(self.columns.get(self.listing.name), TextField)
        self._column_ids = dict.fromkeys(keys(vocabulary.CHARACTERISTIC), "characteristic")
        for id_, column in self.columns.items():
            self._column_ids |= dict.fromkeys(self._names(id_, column.label), id_)
        self.usual = {
            key(name): {self.listing.name: name, **cells}
            for names, cells in self.listing.usual.items()
            for name in spellings(names)
        }
        titles = (*spellings(vocabulary.SHEET), game.id, *self._wordings(game.label))
        self._titles = re.compile(rf"\b(?:{'|'.join(sorted(map(plain, titles), reverse=True))})\b")
        self._meanings: dict[str, tuple[Meaning, ...]] = {}
        self._learn_labels([section.label for section in form.sections])
        labels = (*self._meanings, *keys(vocabulary.PARTICULARS))
        self.first_words = frozenset(label.partition(" ")[0] for label in labels)
        every = (*self.fields.values(), *self.columns.values())
        self._values = {f.id: self._values_of(f) for f in every if isinstance(f, ChoiceField)}

    def meanings(self, label: str) -> tuple[Meaning, ...]:
        if (found := self._meanings.get(key(label))) or names_secret(label, wholly=True):
            return found or (Meaning(Role.SECRET),)
        if label[-1:] not in ")]" or not (bare := BRACKETS.sub("", label).strip(" )]")):
            return ()
        found = self._meanings.get(key(bare), ())
        secret = names_secret(label) if found else names_secret(bare, wholly=True)
        return (Meaning(Role.SECRET),) if secret else found

    def means(self, label: str, *roles: Role) -> bool:
        return any(meaning.role in roles for meaning in self.meanings(label))

    def heading(self, text: str) -> tuple[Meaning, ...]:
        """The meaning of a label that is not known whole: "Équipement de départ", "Mes talents"."""
        words = key(text).split()
        word = next((each for each in words[:2] if each not in _POSSESSIVES), "")
        plausible = len(words) <= vocabulary.LABEL_WORDS and word not in _GROUPS
        return tuple(m for m in self._meanings.get(word, ()) if plausible and m.role in _SECTIONS)

    def column(self, label: str) -> str | None:
        """The column of the list of skills that a label names."""
        return self._column_ids.get(key(label))

    def detail(self, label: str, cell: str) -> str:
        """A cell of one of the list's columns, as it would be typed in brackets after a skill."""
        field = self.columns.get(id_ := self.column(label) or "")
        if isinstance(field, FlagField):
            cell = label if vocabulary.FLAGS.get(key(cell)) else ""
        elif cell.isdigit() and not isinstance(field, NumberField):
            # Under "Characteristic", a figure is only the score copied.
            cell = f"+{cell}" if self.choice(id_, f"+{cell}") else ""
        return "" if field is None or is_nothing(cell) else f" ({cell})"

    def book_range(self, field: NumberField) -> range:
        return self.notation.ranges.get(field.id, range(field.minimum, field.maximum + 1))

    def budget(self, id_: str, sheet: Any) -> int:
        """The points that a sheet has to share out; 0 if the game sets none."""
        budgets = self.game.sheet_form(sheet, self.settings).budgets
        return next((each.allowed for each in budgets if each.id == id_), 0)

    def is_banner(self, text: str) -> bool:
        """Plurals count here: "Clans" is the game, and "Clan" a field."""
        rest, titles = self._titles.subn("", plain(text[: LONGEST_TITLE + 1]))
        return titles > 0 and set(key(rest).split()) <= keys(vocabulary.SHEET_WORDS)

    def says_more(self, label: str) -> bool:
        """Its brackets hold more than an abbreviation, a scale or a budget."""
        return key(label) not in self._meanings and not all(
            self.meanings(inside) or _SCALE.fullmatch(inside) for inside in BRACKETS.findall(label)
        )

    def score(self, label: str) -> str | None:
        """The score that a text names, if it says nothing else."""
        meanings = () if label[-1:].isdigit() else self.meanings(label)
        return next((m.id for m in meanings if m.id in self.notation.scores), None)

    def choice(self, field: str, text: str) -> str | None:
        values = self._values.get(field, {})
        # A sign is all that tells the choice "+2" from a level.
        return values.get(text.replace(" ", "") if text.startswith("+") else key(text))

    def choice_in(self, field: str, text: str) -> str | None:
        """The choice that a text's earliest words name: a pistol, in "my old pistol"."""
        words = key(text).split()[: vocabulary.LABEL_WORDS]
        spans = (words[a:b] for a in range(len(words)) for b in range(len(words), a, -1))
        return next(filter(None, (self.choice(field, " ".join(each)) for each in spans)), None)

    def _wordings(self, text: Text) -> list[str]:
        return [translate(text, language, self.game.id) for language in get_args(Language)]

    def _learn(self, names: Iterable[str], role: Role, id_: str = "") -> None:
        for name in names:
            known = dict.fromkeys((*self._meanings.get(name, ()), Meaning(role, id_)))
            self._meanings[name] = tuple(sorted(known, key=lambda meaning: meaning.role.value))

    def _names(self, id_: str, label: Text) -> list[str]:
        return [
            *map(key, self._wordings(label)),
            key(id_),
            *keys(self.notation.labels.get(id_, "")),
        ]

    def _learn_labels(self, sections: list[Text]) -> None:
        for field in self.fields.values():
            role = _ROLES.get(type(field))
            if isinstance(field, TextField) and field.multiline:
                role = Role.PROSE
            if role or field.id in self.notation.figures:
                self._learn(self._names(field.id, field.label), role or Role.DERIVED, field.id)
            elif field.id == self.listing.field:
                self._learn(map(key, self._wordings(field.label)), Role.SKILLS)
                self._learn(keys(self.listing.headings), Role.SKILLS)
        for gauge in self.game.gauges:
            self._learn(self._names(gauge.id, gauge.label), Role.DERIVED, gauge.id)
        for id_ in self.notation.scores:
            names = self._names(id_, self.fields[id_].label)
            starts = {name[:size] for name in names for size in range(ABBREVIATION, len(name))}
            self._learn(starts - self._meanings.keys(), Role.NUMBER, id_)
        for index, mark in enumerate(self.listing.marks):
            self._learn(keys(mark.names), Role.MARK, str(index))
        self._learn(keys(vocabulary.NAME), Role.NAME, "name")
        self._learn(keys(vocabulary.FIRST_NAME), Role.NAME, "first")
        self._learn(keys(vocabulary.KIND), Role.KIND)
        self._learn(keys(vocabulary.STORIES), Role.STORY)
        self._learn(keys(vocabulary.HEADINGS), Role.HEADING)
        self._learn((key(name) for each in sections for name in self._wordings(each)), Role.HEADING)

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
