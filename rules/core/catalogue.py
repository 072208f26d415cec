"""Builders for the things that a game labels from its catalogues."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from functools import cache

from rules.core.fields import Choice, ChoiceField, Field, FigureField, FlagField, NumberField
from rules.core.forms import Layout, Section
from rules.core.odds import Chance, Ratio
from rules.core.status import ConditionKind
from rules.core.text import Text, say, verbatim


@cache
def _word(*parts: str) -> Text:
    return Text("-".join(parts).replace("_", "-"))


class Catalogue:
    """One game's message keys. They start with `prefix`; `hint` is the pattern for a hint."""

    def __init__(self, prefix: str, hint: str = "{}-hint") -> None:
        self._prefix, self._hint = prefix, hint

    def word(self, *parts: str) -> Text:
        """A message without arguments: `word("talent", "big_brute")` is `cl-talent-big-brute`."""
        return _word(self._prefix, *parts)

    def phrase(self, key: str, /, **args: str | int | Text) -> Text:
        return say(self.word(key).key, **args)

    def hint(self, field: str) -> Text:
        return self.word(self._hint.format(field))

    def chance(self, id_: str, probability: Fraction) -> Chance:
        return Chance(id_, self.word("chance", id_), Ratio.of(probability))

    def condition(
        self, id_: str, icon: str, *, visible: bool = True, down: bool = False
    ) -> ConditionKind:
        return ConditionKind(id_, self.word("condition", id_), icon, visible, down)

    def section(self, id_: str, layout: Layout, *fields: Field, folded: bool = False) -> Section:
        return Section(id_, self.word("section", id_), layout, fields, folded)

    def choices(self, prefix: str, values: Iterable[str]) -> tuple[Choice, ...]:
        return tuple(Choice(str(value), self.word(prefix, value)) for value in values)

    def choice(self, id_: str, default: StrEnum, *, hint: bool = False) -> ChoiceField:
        """A choice among the members of the default's enumeration."""
        return ChoiceField(
            id=id_,
            label=self.word(id_),
            hint=self.hint(id_) if hint else None,
            choices=self.choices(id_, type(default)),
            default=default.value,
        )

    def number(
        self, id_: str, maximum: int, *, minimum: int = 0, default: int = 0, gm_only: bool = False
    ) -> NumberField:
        return NumberField(
            id=id_,
            label=self.word(id_),
            hint=self.hint(id_),
            minimum=minimum,
            maximum=maximum,
            default=default,
            gm_only=gm_only,
        )

    def flag(self, id_: str, *, gm_only: bool = False) -> FlagField:
        return FlagField(id=id_, label=self.word(id_), hint=self.hint(id_), gm_only=gm_only)

    def figure(self, id_: str, value: str | int) -> FigureField:
        return FigureField(id=id_, label=self.word(id_), hint=self.hint(id_), value=verbatim(value))
