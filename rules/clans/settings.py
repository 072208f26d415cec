"""A table's settings: the one open ruling, and the figures that the book does not give."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.clans.character import BARE_HANDS, Name, Score, Sheet
from rules.clans.weapons import (
    FISTS,
    HOUSE_WEAPONS,
    THROWING_KNIFE,
    WEAPON_APTITUDES,
    Weapon,
    damage_expression,
)
from rules.core import action
from rules.core.errors import RefusalError

MAX_LEVEL = 999
MAX_WEAPONS = 100

Level = Annotated[int, Meta(ge=-MAX_LEVEL, le=MAX_LEVEL)]
"""A difficulty level (ND), or a modifier to an action level (NA)."""


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    equal_succeeds: bool = True
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=MAX_WEAPONS)] = HOUSE_WEAPONS
    weapons_added: Annotated[int, Meta(ge=0, le=2**31)] = 0
    """How many weapons the GM has added. It numbers their ids, so that none is given twice."""
    throwing_knife_damage: Name = THROWING_KNIFE.damage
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

    def find_weapon(self, weapon_id: str) -> Weapon | None:
        if weapon_id == BARE_HANDS:
            return FISTS
        return next((weapon for weapon in self.all_weapons if weapon.id == weapon_id), None)

    def weapon(self, weapon_id: str) -> Weapon:
        weapon = self.find_weapon(weapon_id)
        if weapon is None:
            raise RefusalError("cl_unknown_weapon", weapon=weapon_id)
        return weapon

    def held_by(self, sheet: Sheet) -> Weapon:
        """A weapon that the GM has deleted leaves its bearer's hands empty."""
        return self.find_weapon(sheet.weapon) or FISTS


Situation = action.Situation[Sheet, Settings]


def accept(edited: Settings) -> Settings:
    """Check each weapon, and give the new ones an id."""
    added = edited.weapons_added
    taken = {BARE_HANDS, "", *(weapon.id for weapon in edited.weapons)}
    weapons: dict[str, Weapon] = {}
    for weapon in edited.all_weapons:
        damage_expression(weapon.damage)
    for weapon in edited.weapons:
        if weapon.aptitude not in WEAPON_APTITUDES:
            raise RefusalError("cl_not_a_weapon_aptitude", weapon=weapon.label)
        if weapon.explosive and weapon.melee:
            raise RefusalError("cl_melee_explosive", weapon=weapon.label)
        weapon_id = weapon.id
        if weapon_id in ("", BARE_HANDS) or weapon_id in weapons:
            while weapon_id in taken:
                added += 1
                weapon_id = f"weapon_{added}"
            taken.add(weapon_id)
        weapons[weapon_id] = replace(weapon, id=weapon_id)
    return replace(edited, weapons=tuple(weapons.values()), weapons_added=added)
