"""A table's settings: the one open ruling, and the figures that the book does not give."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.clans.character import Score, Sheet
from rules.clans.weapons import (
    FISTS,
    HOUSE_WEAPONS,
    THROWING_KNIFE,
    WEAPON_APTITUDES,
    Damage,
    Weapon,
    check,
)
from rules.core import action
from rules.core.weapons import BARE_HANDS, MAX_WEAPONS, WeaponSettings, find_weapon

MAX_LEVEL = 999

Level = Annotated[int, Meta(ge=-MAX_LEVEL, le=MAX_LEVEL)]
"""A difficulty level (ND), or a modifier to an action level (NA)."""


class Settings(WeaponSettings[Weapon], frozen=True, kw_only=True):
    equal_succeeds: bool = True
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=MAX_WEAPONS)] = HOUSE_WEAPONS
    weapons_added: Annotated[int, Meta(ge=0, le=2**31)] = 0
    """How many weapons the GM has added. It numbers their ids, so that none is given twice."""
    throwing_knife_damage: Damage = THROWING_KNIFE.damage
    """Blank for no such weapon. It is kept out of `weapons` so that a stored list gets it too."""
    bite_nd: Level = 12
    first_aid_nd: Level = 9
    surgery_nd: Level = 12
    potion_d4_nd: Level = 5
    potion_d6_nd: Level = 9
    potion_d8_nd: Level = 12
    potion_d10_nd: Level = 15
    lowest_characteristic: Score = 3
    highest_characteristic: Score = 12

    @property
    def all_weapons(self) -> tuple[Weapon, ...]:
        """Every weapon at the table, bare hands aside."""
        damage = self.throwing_knife_damage.strip()
        return (*self.weapons, replace(THROWING_KNIFE, damage=damage)) if damage else self.weapons

    def held_by(self, sheet: Sheet) -> Weapon:
        """A weapon that the GM has deleted leaves its bearer's hands empty."""
        return find_weapon(sheet, self, sheet.weapon) or FISTS


Situation = action.Situation[Sheet, Settings]


def accept(edited: Settings) -> Settings:
    """Check each weapon, and give the new ones an id."""
    added = edited.weapons_added
    taken = {BARE_HANDS, "", *(weapon.id for weapon in edited.weapons)}
    weapons: dict[str, Weapon] = {}
    for weapon in edited.all_weapons:
        check(weapon, WEAPON_APTITUDES)
    for weapon in edited.weapons:
        weapon_id = weapon.id
        if weapon_id in ("", BARE_HANDS) or weapon_id in weapons:
            while weapon_id in taken:
                added += 1
                weapon_id = f"weapon_{added}"
            taken.add(weapon_id)
        weapons[weapon_id] = replace(weapon, id=weapon_id)
    return replace(edited, weapons=tuple(weapons.values()), weapons_added=added)
