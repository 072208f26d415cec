"""*Dégâts*: the book's weapons. Each table keeps a list of its own, which starts as this one."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from rules.core.expression import MAX_LENGTH, Expression, parse
from rules.core.text import Text, verbatim
from rules.soleil_nocturne.character import MAX_BONUS, Name
from rules.soleil_nocturne.words import word

_parse = lru_cache(maxsize=256)(parse)


class Kind(StrEnum):
    BARE_HANDS = "bare_hands"
    MARTIAL_ARTS = "martial_arts"
    BLADE = "blade"
    HANDGUN = "handgun"
    HEAVY = "heavy"
    EXPLOSIVE = "explosive"


MELEE = frozenset({Kind.BARE_HANDS, Kind.MARTIAL_ARTS, Kind.BLADE})


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    id: Name = ""
    """Given by the editor, or else by `accept`. Sheets remember their weapon by it."""
    name: Name = ""
    """Blank for the game's own weapons, which are named in each reader's language."""
    kind: Kind = Kind.HANDGUN
    damage: Annotated[str, Meta(max_length=MAX_LENGTH)] = "2d10"
    to_hit: Annotated[int, Meta(ge=-MAX_BONUS, le=MAX_BONUS)] = 0

    @property
    def dice(self) -> Expression:
        return _parse(self.damage)

    @property
    def label(self) -> Text:
        if self.name.strip():
            return verbatim(self.name)
        return word("weapon", self.id) if self.id in BUILT_IN else word("kind", self.kind)


BARE_HANDS = Weapon("bare_hands", kind=Kind.BARE_HANDS, damage="1d10")
WEAPONS = (
    BARE_HANDS,
    Weapon("martial_arts", kind=Kind.MARTIAL_ARTS, damage="1d10"),
    Weapon("small_blade", kind=Kind.BLADE, damage="2d6"),
    Weapon("large_blade", kind=Kind.BLADE, damage="3d6", to_hit=1),
    Weapon("handgun", kind=Kind.HANDGUN, damage="2d10", to_hit=3),
    Weapon("rifle", kind=Kind.HEAVY, damage="3d10", to_hit=2),
    Weapon("submachine_gun", kind=Kind.HEAVY, damage="3d10", to_hit=3),
    Weapon("explosive", kind=Kind.EXPLOSIVE, damage="5d10", to_hit=5),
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
