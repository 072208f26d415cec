"""The table's settings, and the choices that come with an advance of the clock."""

from msgspec.structs import replace

from rules.core.expression import MAX_LENGTH
from rules.core.fields import FlagField, NumberField, RowsField, TextField
from rules.core.forms import Form, Layout
from rules.core.text import Text
from rules.soleil_nocturne.character import MAX_BONUS, NAME_LENGTH
from rules.soleil_nocturne.recovery import Activity
from rules.soleil_nocturne.settings import (
    MAX_DIVISOR,
    MAX_WEAPONS,
    Settings,
)
from rules.soleil_nocturne.weapons import HOUSE, Weapon
from rules.soleil_nocturne.words import WORDS, word

REGIMEN_FIELDS = (
    WORDS.choice("activity", Activity.ACTIVE),
    WORDS.flag("care"),
    WORDS.flag("support"),
)


def _house(name: str, minimum: int, maximum: int) -> NumberField:
    field = WORDS.number(name, maximum, minimum=minimum, default=getattr(Settings(), name))
    return replace(field, house=True)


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
    columns=(
        TextField(id="name", label=word("weapon"), max_length=NAME_LENGTH),
        WORDS.choice("kind", Weapon().kind),
        TextField(
            id="damage", label=word("damage"), max_length=MAX_LENGTH, default=Weapon().damage
        ),
        NumberField(id="to_hit", label=word("to_hit_bonus"), minimum=-MAX_BONUS, maximum=MAX_BONUS),
    ),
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
