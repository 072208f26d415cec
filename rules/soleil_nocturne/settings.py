"""What a table may choose where the book can be read two ways, or gives no figure."""

from enum import StrEnum
from itertools import count
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core import action
from rules.core.names import plain
from rules.core.weapons import MAX_WEAPONS, WeaponSettings
from rules.soleil_nocturne.character import Bonus, Sheet
from rules.soleil_nocturne.weapons import WEAPONS, Weapon, check

MAX_DIVISOR = 100

Divisor = Annotated[int, Meta(ge=1, le=MAX_DIVISOR)]


class Several(StrEnum):
    AVERAGE = "average"
    SUM = "sum"


class Knockout(StrEnum):
    AT_LEAST = "at_least"
    EXACTLY = "exactly"
    OFF = "off"


class Effort(StrEnum):
    ALL = "all"
    NO_DODGE = "no_dodge"
    OFF = "off"


class Settings(WeaponSettings[Weapon], frozen=True, kw_only=True):
    equal_succeeds: bool = True
    several_characteristics: Several = Several.AVERAGE
    knockout: Knockout = Knockout.AT_LEAST
    effort: Effort = Effort.ALL
    d10_difficulty_divisor: Divisor = 10
    d20_difficulty_divisor: Divisor = 5
    least_rest_gain: Bonus = 1
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=MAX_WEAPONS)] = WEAPONS


Situation = action.Situation[Sheet, Settings]


def accept(edited: Settings) -> Settings:
    """Check each weapon's damage, and give new weapons an id."""
    taken = {weapon.id for weapon in edited.weapons}
    weapons: dict[str, Weapon] = {}
    for weapon in edited.weapons:
        check(weapon)
        is_new = not weapon.id or weapon.id in weapons
        weapon_id = _new_id(weapon, taken) if is_new else weapon.id
        taken.add(weapon_id)
        weapons[weapon_id] = replace(weapon, id=weapon_id)
    return replace(edited, weapons=tuple(weapons.values()))


def _new_id(weapon: Weapon, taken: set[str]) -> str:
    stem = plain(weapon.name).replace(" ", "_")[:40] or "weapon"
    return next(name for number in count(1) if (name := f"{stem}_{number}") not in taken)
