"""Weapons. House: every figure here, since the book gives them no damage."""

from functools import lru_cache

from msgspec import Struct

from rules.clans.aptitudes import Aptitude
from rules.clans.character import BARE_HANDS, Name
from rules.clans.words import word
from rules.core.errors import RefusalError
from rules.core.expression import Expression, parse
from rules.core.text import Text, verbatim

# Exact odds go through every total that the dice can make, so these keep them instant.
MAX_DICE_TOTAL = 200
MAX_CONSTANT = 999

WEAPON_APTITUDES = (
    Aptitude.BLADES,
    Aptitude.THROWN_WEAPONS,
    Aptitude.MISSILE_WEAPONS,
    Aptitude.LIGHT_FIREARMS,
    Aptitude.SHOULDER_FIREARMS,
    Aptitude.HEAVY_WEAPONS,
)


class Weapon(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: Name = ""
    name: Name = ""
    """Left blank, a house weapon is named in each reader's language."""
    aptitude: Aptitude = Aptitude.BLADES
    damage: Name = "2"
    """A number or a dice expression."""
    explosive: bool = False
    with_impact: bool = False
    """Impact is added to its damage although it is no melee weapon."""

    @property
    def adds_impact(self) -> bool:
        return self.melee or self.with_impact

    @property
    def melee(self) -> bool:
        return self.aptitude in (Aptitude.BLADES, Aptitude.BRAWL)

    @property
    def label(self) -> Text:
        if self.name.strip():
            return verbatim(self.name)
        return word("weapon", self.id if self.id in _NAMED else "unnamed")


FISTS = Weapon(id=BARE_HANDS, aptitude=Aptitude.BRAWL, damage="0")
HOUSE_WEAPONS = (
    Weapon(id="knife", aptitude=Aptitude.BLADES, damage="2"),
    Weapon(id="sword", aptitude=Aptitude.BLADES, damage="4"),
    Weapon(id="bow", aptitude=Aptitude.MISSILE_WEAPONS, damage="6"),
    Weapon(id="pistol", aptitude=Aptitude.LIGHT_FIREARMS, damage="8"),
    Weapon(id="rifle", aptitude=Aptitude.SHOULDER_FIREARMS, damage="10"),
    Weapon(id="machine_gun", aptitude=Aptitude.HEAVY_WEAPONS, damage="14"),
    Weapon(id="grenade", aptitude=Aptitude.THROWN_WEAPONS, damage="14", explosive=True),
)
THROWING_KNIFE = Weapon(id="throwing_knife", aptitude=Aptitude.THROWN_WEAPONS, with_impact=True)
WEAPON_NAMES = {
    BARE_HANDS: "poings, aucune, fists, unarmed, none",
    "knife": "couteau, dague, poignard, knife, dirk, dagger",
    "sword": "épée, claymore, sabre, hache, sword, axe",
    "bow": "arc, arbalète, bow, crossbow",
    "pistol": "pistolet, revolver, pistol, handgun",
    "rifle": "fusil, carabine, rifle, shotgun",
    "machine_gun": "mitrailleuse, machine gun",
    "grenade": "grenade",
    "throwing_knife": "couteau de lancer, couteau de jet, throwing knife, throwing knives",
}
"""What people call each house weapon, on a typed sheet or among their possessions."""
_NAMED = frozenset(weapon.id for weapon in (FISTS, *HOUSE_WEAPONS, THROWING_KNIFE))


@lru_cache(maxsize=256)
def damage_expression(source: str) -> Expression:
    expression = parse(source)
    dice_total = sum(group.count * group.sides for group in expression.groups)
    if dice_total > MAX_DICE_TOTAL or abs(expression.constant) > MAX_CONSTANT:
        raise RefusalError(
            "cl_damage_too_large", expression=source, dice=MAX_DICE_TOTAL, constant=MAX_CONSTANT
        )
    return expression
