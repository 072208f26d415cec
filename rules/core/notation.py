"""How people write a game's sheets by hand.

The labels of the sheet's form are understood in every language, whatever their case, accents or
number, and so are the first letters of a score. A notation adds what the form cannot tell.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic

from msgspec import Struct

from rules.core.forms import OptionValue
from rules.core.outcome import SheetT

Names = str
"""Other ways to write something, in any language, with commas between them."""


class Mark(Struct, frozen=True):
    """A label such as "Reinforced traits", which gives a value to the rows named after it."""

    names: Names
    column: str
    value: OptionValue


class Listing(Struct, frozen=True, kw_only=True):
    """The sheet's list of skills, each typed as a name, a level and perhaps more in brackets."""

    field: str
    name: str
    level: str
    detail: str | None = None
    """The ids of the list and of its columns. `detail` takes any other words in brackets."""
    detailed: frozenset[str] = frozenset()
    """The names that take a detail."""
    headings: Names = ""
    levels: range = range(1)
    """What the book allows. Beyond is a doubt."""
    level_names: tuple[Names, ...] = ()
    """From level 1 up."""
    marks: tuple[Mark, ...] = ()
    usual: dict[Names, dict[str, OptionValue]] = {}
    """Where names are free: common ones, well spelt, with the cells that they imply."""
    homonyms: Names = ""
    """Labels that name a skill in the list, and something else anywhere else."""
    expected: tuple[str, ...] = ()
    """Columns whose default is only a guess, to be pointed out."""
    score: Callable[[Mapping[str, Any]], str] | None = None
    """From a row's cells, the id of the score that its level is added to in a test."""
    bonuses: dict[int, tuple[str, OptionValue]] = {}
    """What else may be added to a level, and the cell that says so."""
    budget: str = ""
    """The id of the budget that levels are paid from."""
    totals_shown: bool = False
    """The book's sheet shows score + level, which people therefore type in place of the level."""


class Notation(Struct, Generic[SheetT], frozen=True, kw_only=True):
    specimen: SheetT
    """A sheet whose form shows every field."""
    scores: tuple[str, ...]
    """The fields that every sheet gives."""
    listing: Listing | None = None
    notes: str = ""
    """The field for a character's story, and for what a player imports that is not understood."""
    budget: str = ""
    """The id of the budget that scores are paid from."""
    inventories: tuple[str, ...] = ()
    """The fields of possessions, where `Explosifs : 3` is a quantity and no skill."""
    ranges: dict[str, range] = {}
    """What the book allows, by the id of a score. Beyond is a doubt."""
    figures: tuple[str, ...] = ()
    """Figures that people copy onto their sheets. They are checked, and never set."""
    terms: dict[str, str] = {}
    """By a figure: the field that is added to it, which a sheet may leave to be deduced."""
    labels: dict[str, Names] = {}
    """By the id of a field, a figure or a gauge."""
    values: dict[str, dict[str, Names]] = {}
    """By the id of a choice or of a column, then by value. A flag's value is `yes`."""
    overflow: dict[str, str] = {}
    """For a choice of which a character may have two: the field that takes the second."""
