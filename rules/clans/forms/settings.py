"""The page of table settings."""

from rules.clans.character import MAX_SCORE, NAME_LENGTH
from rules.clans.forms.widgets import weapon_columns
from rules.clans.potions import Potion
from rules.clans.settings import MAX_LEVEL, Settings
from rules.clans.threshold import ND_BANDS
from rules.clans.weapons import WEAPON_APTITUDES
from rules.clans.words import phrase, word
from rules.core.fields import FlagField, NumberField, Preset, RowsField, TextField
from rules.core.forms import Form, Layout, Section
from rules.core.text import Text
from rules.core.weapons import COMMON_COLUMN, MAX_WEAPONS

_DEFAULTS = Settings()
# A band's examples help to judge a free test, and say nothing of surgery or of a potion.
_BANDS = tuple(Preset(band.value, band.label) for band in ND_BANDS)


def _house_nd(setting: str, label: Text) -> NumberField:
    return NumberField(
        id=setting,
        label=label,
        house=True,
        minimum=-MAX_LEVEL,
        maximum=MAX_LEVEL,
        default=getattr(_DEFAULTS, setting),
        presets=_BANDS,
    )


def _house_score(setting: str) -> NumberField:
    default = getattr(_DEFAULTS, setting)
    return NumberField(
        id=setting, label=word(setting), house=True, minimum=0, maximum=MAX_SCORE, default=default
    )


_EQUAL = FlagField(
    id="equal_succeeds",
    label=word("equal-succeeds"),
    hint=word("equal-succeeds-hint"),
    default=_DEFAULTS.equal_succeeds,
)
_WEAPONS = RowsField(
    id="weapons",
    label=word("weapons"),
    hint=word("weapons-hint"),
    house=True,
    add_label=word("add-weapon"),
    max_rows=MAX_WEAPONS,
    columns=(*weapon_columns(WEAPON_APTITUDES), COMMON_COLUMN),
)
_THROWING_KNIFE = TextField(
    id="throwing_knife_damage",
    label=word("throwing-knife-damage"),
    hint=word("throwing-knife-damage-hint"),
    house=True,
    max_length=NAME_LENGTH,
    default=_DEFAULTS.throwing_knife_damage,
)
_DIFFICULTIES = (
    _house_nd("bite_nd", word("resist-bite")),
    _house_nd("first_aid_nd", word("aptitude-first-aid")),
    _house_nd("surgery_nd", word("aptitude-surgery")),
    *(_house_nd(potion.setting, phrase("brew-title", sides=potion.sides)) for potion in Potion),
)
_RANGE = (_house_score("lowest_characteristic"), _house_score("highest_characteristic"))

_SECTIONS = (
    Section("rulings", word("section-rulings"), Layout.STACK, (_EQUAL,)),
    Section("weapons", word("weapons"), Layout.STACK, (_WEAPONS, _THROWING_KNIFE)),
    Section("difficulties", word("section-difficulties"), Layout.GRID, _DIFFICULTIES),
    Section("creation", word("section-creation"), Layout.GRID, _RANGE),
)


def settings_form(settings: Settings) -> Form:
    names = {
        f"weapons.{index}.name": weapon.label
        for index, weapon in enumerate(settings.weapons)
        if not weapon.name
    }
    return Form(_SECTIONS, notes=names)
