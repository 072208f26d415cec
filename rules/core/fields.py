"""The widgets that a game builds its sheet, options and settings from."""

from typing import Annotated

from msgspec import Meta, Struct, UnsetType

from rules.core.text import Text

RowId = Annotated[str, Meta(max_length=200)] | UnsetType
"""The identity of a row. An editor sets it; until then, the row is known by its name."""


class Choice(Struct, frozen=True):
    value: str
    label: Text
    group: Text | None = None


class Preset(Struct, frozen=True):
    """A named number, proposed beside a field where any other can be typed."""

    value: int
    label: Text
    hint: Text | None = None
    """Examples of when to pick it."""


class _Field(Struct, frozen=True, kw_only=True, tag_field="widget"):
    id: str
    label: Text
    hint: Text | None = None
    house: bool = False
    """A value that the book does not give."""
    gm_only: bool = False
    """Players may read it on their own sheet, but not change it."""
    rare: bool = False
    """As an action's option: seldom changed, so it is folded away."""


class NumberField(_Field, frozen=True, kw_only=True, tag="number"):
    minimum: int
    maximum: int
    default: int | None = 0
    presets: tuple[Preset, ...] = ()
    amount: bool = False
    """It is gained and spent, like money: `-30` typed in it subtracts, and two changes add up."""


class TextField(_Field, frozen=True, kw_only=True, tag="text"):
    max_length: int
    default: str = ""
    multiline: bool = False
    suggestions: tuple[Text, ...] = ()


class FlagField(_Field, frozen=True, kw_only=True, tag="flag"):
    default: bool = False


class ChoiceField(_Field, frozen=True, kw_only=True, tag="choice"):
    choices: tuple[Choice, ...]
    default: str
    shows_default: bool = False
    """As a column: its default says as much as any other choice, so it is read out too."""


class ChoicesField(_Field, frozen=True, kw_only=True, tag="choices"):
    """Any number of the choices, as a list."""

    choices: tuple[Choice, ...]
    default: tuple[str, ...] = ()


SimpleField = NumberField | TextField | FlagField | ChoiceField | ChoicesField


class RowsField(_Field, frozen=True, kw_only=True, tag="rows"):
    """A list of records. A new row takes its columns' defaults; other keys pass through.

    Each record has an `id`, such as a `RowId`, by which two people's edits are merged.
    """

    columns: tuple[SimpleField, ...]
    add_label: Text
    max_rows: int
    details: tuple[str, ...] = ()
    """Columns that narrow the first one. An editor clears them when another name is picked."""
    summed_up: bool = False
    """Each row has a note that says it all, so a sheet being read shows no cell but its name."""
    usual: dict[str, dict[str, str]] = {}
    """By column, then by value: the names in the first column that usually take that value. They
    are in lower case, without accents or punctuation, and have commas between them."""


class FigureField(_Field, frozen=True, kw_only=True, tag="figure"):
    """A value worked out by the rules, which cannot be edited."""

    value: Text


Field = SimpleField | RowsField | FigureField
