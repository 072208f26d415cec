"""What each label means in one game: its form's words in every language, and its notation's."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, get_args

from bridge.exchange.reading import vocabulary
from bridge.exchange.reading.found import Meaning, Role
from bridge.exchange.reading.numbers import is_nothing
from bridge.exchange.reading.vocabulary import BRACKETS, FLAGS, key, keys, names_secret
from bridge.protocol.base import Language
from bridge.resources.translation import translate
from rules.core.fields import ChoiceField, FlagField, NumberField, TextField
from rules.core.game import AnyGame, notation_of
from rules.core.names import plain
from rules.core.notation import Listing
from rules.core.text import Text

ABBREVIATION, LONGEST_TITLE = 3, 80
_POSSESSIVES = keys("mon, ma, mes, son, sa, ses, les, autres, my, his, her, other")
_SECTIONS = (Role.PROSE, Role.SKILLS, Role.STORY, Role.HEADING)
_ROLES = {NumberField: "NUMBER", TextField: "TEXT", FlagField: "CHOICE", ChoiceField: "CHOICE"}
_SCALE = re.compile(r"(?:[\d\W]|sur|de|à|to|of|max|pts?|points?){0,20}|[es]", re.IGNORECASE)


class Lexicon:
    def __init__(self, game: AnyGame, settings: Any) -> None:
        self.game, self.settings, self.notation = game, settings, notation_of(game)
        self.listing = listing = self.notation.listing or Listing(field="", name="", level="")
        form = game.sheet_form(self.notation.specimen, settings)
        self.fields = {field.id: field for section in form.sections for field in section.fields}
        self.rows: Any = self.fields.get(listing.field)
        self.columns: dict[str, Any] = {c.id: c for c in getattr(self.rows, "columns", ())}
        self.free_names = isinstance(self.columns.get(listing.name), TextField)
        self._column_ids = dict.fromkeys(keys(vocabulary.CHARACTERISTIC), "characteristic")
        self._column_ids |= {n: c.id for c in self.columns.values() for n in self._names(c)}
        usual = ((name, row) for names, row in listing.usual.items() for name in names.split(","))
        self.usual = {key(name): {listing.name: name.strip(), **row} for name, row in usual}
        titles = (*vocabulary.SHEET.split(","), game.id, *self._wordings(game.label))
        self._titles = re.compile(rf"\b(?:{'|'.join(sorted(map(plain, titles), reverse=True))})\b")
        self._meanings: dict[str, tuple[Meaning, ...]] = {}
        self._learn_labels([section.label for section in form.sections])
        self.first_words = {n.split()[0] for n in (*self._meanings, *keys(vocabulary.PARTICULARS))}
        every = (*self.fields.values(), *self.columns.values())
        self._values = {f.id: self._values_of(f) for f in every if isinstance(f, ChoiceField)}
        self._values |= {f.id: FLAGS for f in self.fields.values() if type(f) is FlagField}

    def meanings(self, label: str) -> tuple[Meaning, ...]:
        bare = BRACKETS.sub("", label).strip(" )]") if label.endswith((")", "]")) else label
        found = self._meanings.get(key(label)) or self._meanings.get(key(bare), ())
        secret = names_secret(label if found else bare, wholly=not found)
        return (Meaning(Role.SECRET),) if secret and key(label) not in self._meanings else found

    def means(self, label: str, *roles: Role) -> bool:
        return any(meaning.role in roles for meaning in self.meanings(label))

    def heading(self, text: str) -> tuple[Meaning, ...]:
        """The meaning of a label that is not known whole: "Équipement de départ", "Mes talents"."""
        words = key(text).split()
        word = next((each for each in words[:2] if each not in _POSSESSIVES), "")
        odd = words[vocabulary.LABEL_WORDS :] or word in keys(vocabulary.SKILL_GROUPS)
        return tuple(m for m in self._meanings.get(word, ()) if m.role in _SECTIONS and not odd)

    def column(self, label: str) -> str | None:
        """The column of the list of skills that a label names."""
        return self._column_ids.get(key(label))

    def detail(self, label: str, cell: str) -> str:
        """A cell of one of the list's columns, as it would be typed in brackets after a skill."""
        field = self.columns.get(id_ := self.column(label) or "")
        if isinstance(field, FlagField):
            cell = label if FLAGS.get(key(cell)) else ""
        elif cell.isdigit() and not isinstance(field, NumberField):
            cell = f"+{cell}" if self.choice(id_, f"+{cell}") else ""
        return "" if field is None or is_nothing(cell) else f" ({cell})"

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
        insides = () if key(label) in self._meanings else BRACKETS.findall(label)
        return not all(self.meanings(each) or _SCALE.fullmatch(each) for each in insides)

    def score(self, label: str) -> str | None:
        """The score that a text names, if it says nothing else."""
        meanings = () if label[-1:].isdigit() else self.meanings(label)
        return next((m.id for m in meanings if m.id in self.notation.scores), None)

    def choice(self, field: str, text: str) -> Any:
        # A sign is all that tells the choice "+2" from a level.
        typed = text.replace(" ", "") if text.startswith("+") else key(text)
        return self._values.get(field, {}).get(typed)

    def choice_in(self, field: str, text: str) -> Any:
        """The choice that a text's earliest words name: a pistol, in "my old pistol"."""
        words = key(text).split()[: vocabulary.LABEL_WORDS]
        spans = (words[a:b] for a in range(len(words)) for b in range(len(words), a, -1))
        return next((c for s in spans if (c := self.choice(field, " ".join(s))) is not None), None)

    def _wordings(self, text: Text) -> list[str]:
        return [translate(text, language, self.game.id) for language in get_args(Language)]

    def _names(self, thing: Any) -> set[str]:
        """The keys of all that a field or a gauge is called."""
        synonyms = keys(self.notation.labels.get(thing.id, ""))
        return {*map(key, self._wordings(thing.label)), key(thing.id), *synonyms}

    def _learn(self, names: Iterable[str], role: Role, id_: str = "") -> None:
        for name in names:
            known = dict.fromkeys((*self._meanings.get(name, ()), Meaning(role, id_)))
            self._meanings[name] = tuple(sorted(known, key=lambda meaning: meaning.role.value))

    def _learn_labels(self, sections: list[Text]) -> None:
        for field in self.fields.values():
            role = "PROSE" if getattr(field, "multiline", False) else _ROLES.get(type(field))
            if role or field.id in self.notation.figures:
                self._learn(self._names(field), Role[role or "DERIVED"], field.id)
            elif field.id == self.listing.field:
                self._learn(self._names(field) | keys(self.listing.headings), Role.SKILLS)
        for gauge in self.game.gauges:
            self._learn(self._names(gauge), Role.DERIVED, gauge.id)
        for id_ in self.notation.scores:
            names = self._names(self.fields[id_])
            starts = {name[:size] for name in names for size in range(ABBREVIATION, len(name))}
            self._learn(starts - self._meanings.keys(), Role.NUMBER, id_)
        for index, mark in enumerate(self.listing.marks):
            self._learn(keys(mark.names), Role.MARK, str(index))
        for meaning, words in vocabulary.LABELS.items():
            self._learn(keys(words), meaning.role, meaning.id)
        self._learn((key(name) for each in sections for name in self._wordings(each)), Role.HEADING)

    def _values_of(self, field: ChoiceField) -> dict[str, Any]:
        others, own = self.notation.values.get(field.id, {}), [c.value for c in field.choices]
        values = {name: m[0].id for name, m in self._meanings.items() if self.score(name) in own}
        values |= {name: each for each in own for name in keys(f"{each}, {others.get(each, '')}")}
        # A label comes before another choice's alias: the table may have a weapon of that name.
        labels = ((label, c.value) for c in field.choices for label in self._wordings(c.label))
        return values | {label if label[:1] == "+" else key(label): each for label, each in labels}


lexicon_of = lru_cache(maxsize=8)(Lexicon)
