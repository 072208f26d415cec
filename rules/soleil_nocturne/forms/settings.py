"""The table's settings, and the choices that come with an advance of the clock."""

from msgspec.structs import replace

from rules.core.expression import MAX_LENGTH
from rules.core.fields import FlagField, NumberField, RowsField, SimpleField, TextField
from rules.core.forms import Form, Layout
from rules.core.text import Text
from rules.core.weapons import COMMON_COLUMN, MAX_WEAPONS
from rules.soleil_nocturne.character import MAX_BONUS, NAME_LENGTH
from rules.soleil_nocturne.recovery import Activity
from rules.soleil_nocturne.settings import (
    MAX_DIVISOR,
    Settings,
)
from rules.soleil_nocturne.weapons import HOUSE, MAX_TO_HIT, Kind, Weapon
from rules.soleil_nocturne.words import WORDS, word

REGIMEN_FIELDS = (
    WORDS.choice("activity", Activity.ACTIVE),
    WORDS.flag("care"),
    WORDS.flag("support"),
)


def _house(name: str, minimum: int, maximum: int) -> NumberField:
    field = WORDS.number(name, maximum, minimum=minimum, default=getattr(Settings(), name))
    return replace(field, house=True)


def weapon_columns(kind: Kind, damage: str) -> tuple[SimpleField, ...]:
    """The columns of a list of weapons, whose new rows are of that kind and damage."""
    return (
        TextField(id="name", label=word("weapon"), max_length=NAME_LENGTH),
        WORDS.choice("kind", kind),
        TextField(id="damage", label=word("damage"), max_length=MAX_LENGTH, default=damage),
        NumberField(
            id="to_hit", label=word("to_hit_bonus"), minimum=-MAX_TO_HIT, maximum=MAX_TO_HIT
        ),
    )


_RULINGS = (
    FlagField(id="equal_succeeds", label=word("equal_succeeds"), default=True),
    WORDS.choice("several_characteristics", Settings().several_characteristics, hint=True),
    WORDS.choice("knockout", Settings().knockout, hint=True),
    WORDS.choice("effort", Settings().effort, hint=True),
)
_HOUSE_VALUES = (
    _house("d10_difficulty_divisor", 1, MAX_DIVISOR),
    _house("d20_difficulty_divisor", 1, MAX_DIVISOR),
    _house("least_rest_gain", 0, MAX_BONUS),
)
_WEAPONS = RowsField(
    id="weapons",
    label=word("section", "weapons"),
    hint=WORDS.hint("weapons"),
    add_label=word("add_weapon"),
    max_rows=MAX_WEAPONS,
    columns=(*weapon_columns(Weapon().kind, Weapon().damage), COMMON_COLUMN),
)
_SECTIONS = (
    WORDS.section("rulings", Layout.STACK, *_RULINGS),
    WORDS.section("weapons", Layout.STACK, _WEAPONS),
    WORDS.section("house", Layout.STACK, *_HOUSE_VALUES, folded=True),
)


def settings_form(settings: Settings) -> Form:
    notes: dict[str, Text] = {}
    for row, weapon in enumerate(settings.weapons):
        if not weapon.name:
            notes[f"weapons.{row}.name"] = weapon.label
        if weapon.id in HOUSE:
            notes[f"weapons.{row}"] = word("note", "house_weapon")
    return Form(_SECTIONS, notes)
