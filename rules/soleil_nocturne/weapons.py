"""*Dégâts*: the book's weapons. Each table keeps a list of its own, which starts as this one."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from rules.core.errors import RefusalError
from rules.core.expression import MAX_LENGTH, Expression, parse
from rules.core.text import Text, verbatim
from rules.core.weapons import Armoury, BaseWeapon
from rules.soleil_nocturne.words import word

MAX_TO_HIT = 99
# Four times the book's worst, and few enough outcomes for exact odds to stay quick.
MAX_DAMAGE = 200

_parse = lru_cache(maxsize=256)(parse)


class Kind(StrEnum):
    BARE_HANDS = "bare_hands"
    MARTIAL_ARTS = "martial_arts"
    BLADE = "blade"
    HANDGUN = "handgun"
    HEAVY = "heavy"
    EXPLOSIVE = "explosive"


MELEE = frozenset({Kind.BARE_HANDS, Kind.MARTIAL_ARTS, Kind.BLADE})


class Weapon(BaseWeapon, frozen=True, kw_only=True):
    kind: Kind = Kind.HANDGUN
    damage: Annotated[str, Meta(max_length=MAX_LENGTH)] = "2d10"
    to_hit: Annotated[int, Meta(ge=-MAX_TO_HIT, le=MAX_TO_HIT)] = 0

    @property
    def dice(self) -> Expression:
        return _parse(self.damage)

    @property
    def natural(self) -> bool:
        return self.kind in (Kind.BARE_HANDS, Kind.MARTIAL_ARTS)

    @property
    def label(self) -> Text:
        if self.name.strip():
            return verbatim(self.name)
        return word("weapon", self.id) if self.id in BUILT_IN else word("kind", self.kind)


BARE_HANDS = Weapon(id="bare_hands", kind=Kind.BARE_HANDS, damage="1d10", common=True)
WEAPONS = (
    BARE_HANDS,
    Weapon(id="martial_arts", kind=Kind.MARTIAL_ARTS, damage="1d10", common=True),
    Weapon(id="small_blade", kind=Kind.BLADE, damage="2d6", common=True),
    Weapon(id="large_blade", kind=Kind.BLADE, damage="3d6", to_hit=1, common=True),
    Weapon(id="handgun", kind=Kind.HANDGUN, damage="2d10", to_hit=3, common=True),
    Weapon(id="rifle", kind=Kind.HEAVY, damage="3d10", to_hit=2, common=True),
    Weapon(id="submachine_gun", kind=Kind.HEAVY, damage="3d10", to_hit=3, common=True),
    Weapon(id="explosive", kind=Kind.EXPLOSIVE, damage="5d10", to_hit=5, common=True),
)
BUILT_IN = frozenset(weapon.id for weapon in WEAPONS)
# House: the book gives heavy weapons +2 or +3, and does not say which has which.
HOUSE = frozenset({"rifle", "submachine_gun"})
WEAPON_NAMES = {
    "bare_hands": "poings, aucune, fists, unarmed, none",
    "small_blade": "couteau, poignard, dague, knife, dagger",
    "large_blade": "sabre, épée, hache, sword, axe",
    "handgun": "pistolet, revolver, luger, walther, colt, pistol, arme de poing, handgun",
    "rifle": "fusil, carabine, mousqueton, rifle, carbine, shotgun",
    "submachine_gun": "mitraillette, sten, mp40, mp 40, thompson, smg, pistolet-mitrailleur, "
    "submachine gun",
    "explosive": "grenade, dynamite, explosif, explosive",
}
"""What people call each of the game's weapons, on a typed sheet or among their possessions."""


def check(weapon: Weapon) -> None:
    dice = weapon.dice
    if sum(group.count * group.sides for group in dice.groups) + abs(dice.constant) > MAX_DAMAGE:
        raise RefusalError("excessive_damage", weapon=weapon.label, limit=MAX_DAMAGE)


ARMOURY = Armoury(
    fists=BARE_HANDS,
    names=WEAPON_NAMES,
    built_in=BUILT_IN,
    possessions="possessions_carried",
    check=check,
)
