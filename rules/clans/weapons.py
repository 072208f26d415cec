"""Weapons. House: every figure here, since the book gives them no damage."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from rules.clans.aptitudes import Aptitude
from rules.clans.words import word
from rules.core.errors import RefusalError
from rules.core.expression import Expression, parse
from rules.core.text import Text, verbatim
from rules.core.weapons import BARE_HANDS, Armoury, BaseWeapon

# Exact odds go through every total that the dice can make, so these keep them instant.
MAX_DICE_TOTAL = 200
MAX_CONSTANT = 999
DAMAGE_LENGTH = 80

Damage = Annotated[str, Meta(max_length=DAMAGE_LENGTH)]

WEAPON_APTITUDES = (
    Aptitude.BLADES,
    Aptitude.THROWN_WEAPONS,
    Aptitude.MISSILE_WEAPONS,
    Aptitude.LIGHT_FIREARMS,
    Aptitude.SHOULDER_FIREARMS,
    Aptitude.HEAVY_WEAPONS,
)
OWN_APTITUDES = (Aptitude.BRAWL, *WEAPON_APTITUDES)
"""House: claws and hooves are brawl, and add Impact."""


class Weapon(BaseWeapon, frozen=True, kw_only=True):
    aptitude: Aptitude = Aptitude.BLADES
    damage: Damage = "2"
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
    def natural(self) -> bool:
        return self.aptitude is Aptitude.BRAWL

    @property
    def label(self) -> Text:
        if self.name.strip():
            return verbatim(self.name)
        return word("weapon", self.id if self.id in _NAMED else "unnamed")


FISTS = Weapon(id=BARE_HANDS, aptitude=Aptitude.BRAWL, damage="0", common=True)
HOUSE_WEAPONS = (
    Weapon(id="knife", aptitude=Aptitude.BLADES, damage="2", common=True),
    Weapon(id="sword", aptitude=Aptitude.BLADES, damage="4", common=True),
    Weapon(id="bow", aptitude=Aptitude.MISSILE_WEAPONS, damage="6", common=True),
    Weapon(id="pistol", aptitude=Aptitude.LIGHT_FIREARMS, damage="8", common=True),
    Weapon(id="rifle", aptitude=Aptitude.SHOULDER_FIREARMS, damage="10", common=True),
    Weapon(id="machine_gun", aptitude=Aptitude.HEAVY_WEAPONS, damage="14", common=True),
    Weapon(
        id="grenade", aptitude=Aptitude.THROWN_WEAPONS, damage="14", explosive=True, common=True
    ),
)
THROWING_KNIFE = Weapon(
    id="throwing_knife", aptitude=Aptitude.THROWN_WEAPONS, with_impact=True, common=True
)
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


def check(weapon: Weapon, aptitudes: tuple[Aptitude, ...] = OWN_APTITUDES) -> None:
    damage_expression(weapon.damage)
    if weapon.aptitude not in aptitudes:
        raise RefusalError("cl_not_a_weapon_aptitude", weapon=weapon.label)
    if weapon.explosive and weapon.melee:
        raise RefusalError("cl_melee_explosive", weapon=weapon.label)


ARMOURY = Armoury(
    fists=FISTS, names=WEAPON_NAMES, built_in=_NAMED, possessions="possessions", check=check
)
