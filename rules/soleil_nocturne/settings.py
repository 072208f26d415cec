"""What a table may choose where the book can be read two ways, or gives no figure."""

from enum import StrEnum
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core import action
from rules.core.errors import RefusalError
from rules.core.names import plain
from rules.soleil_nocturne.character import Bonus, Sheet
from rules.soleil_nocturne.weapons import WEAPONS, Weapon

MAX_WEAPONS = 100
MAX_DIVISOR = 100
# Four times the book's worst, and few enough outcomes for exact odds to stay quick.
MAX_DAMAGE = 200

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


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    equal_succeeds: bool = True
    several_characteristics: Several = Several.AVERAGE
    knockout: Knockout = Knockout.AT_LEAST
    effort: Effort = Effort.ALL
    d10_difficulty_divisor: Divisor = 10
    d20_difficulty_divisor: Divisor = 5
    least_rest_gain: Bonus = 1
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=MAX_WEAPONS)] = WEAPONS

    def weapon(self, weapon_id: str) -> Weapon | None:
        for weapon in self.weapons:
            if weapon.id == weapon_id:
                return weapon
        return None


Situation = action.Situation[Sheet, Settings]


def accept(edited: Settings) -> Settings:
    """Check each weapon's damage, and give new weapons an id."""
    taken = {weapon.id for weapon in edited.weapons}
    weapons: dict[str, Weapon] = {}
    for weapon in edited.weapons:
        _check_damage(weapon)
        is_new = not weapon.id or weapon.id in weapons
        weapon_id = _new_id(weapon, taken) if is_new else weapon.id
        taken.add(weapon_id)
        weapons[weapon_id] = replace(weapon, id=weapon_id)
    return replace(edited, weapons=tuple(weapons.values()))


def _check_damage(weapon: Weapon) -> None:
    dice = weapon.dice
    if sum(group.count * group.sides for group in dice.groups) + abs(dice.constant) > MAX_DAMAGE:
        raise RefusalError("excessive_damage", weapon=weapon.label, limit=MAX_DAMAGE)


def _new_id(weapon: Weapon, taken: set[str]) -> str:
    stem = plain(weapon.name).replace(" ", "_")[:40] or "weapon"
    return next(name for number in count(1) if (name := f"{stem}_{number}") not in taken)
