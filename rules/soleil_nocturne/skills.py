"""Finding the skill that a roll calls for, among names that players made up."""

import re
from functools import lru_cache

from rules.core.names import plain
from rules.soleil_nocturne.character import CombatUse, Sheet, Skill
from rules.soleil_nocturne.weapons import Kind

# Languages spoken besides the mother tongue, by level.
LANGUAGES = {1: 1, 2: 3, 3: 6, 4: 10, 5: 15}

SERVING = {
    Kind.BARE_HANDS: frozenset({CombatUse.BRAWL, CombatUse.MARTIAL_ARTS, CombatUse.CLOSE_COMBAT}),
    Kind.MARTIAL_ARTS: frozenset({CombatUse.MARTIAL_ARTS}),
    Kind.BLADE: frozenset({CombatUse.BLADES, CombatUse.CLOSE_COMBAT, CombatUse.WEAPONS}),
    Kind.HANDGUN: frozenset({CombatUse.HANDGUNS, CombatUse.FIREARMS, CombatUse.WEAPONS}),
    Kind.HEAVY: frozenset({CombatUse.HEAVY_WEAPONS, CombatUse.FIREARMS, CombatUse.WEAPONS}),
    Kind.EXPLOSIVE: frozenset({CombatUse.EXPLOSIVES}),
}

# Whole words, in French and English, singular or plural. The first that matches decides.
_COMMON_NAMES = {
    CombatUse.DODGE: "esquiver?|dodge|dodging",
    CombatUse.PARRY: "parade|parer|parry|parrying",
    CombatUse.MARTIAL_ARTS: "martial|martiaux|judo|j[iu]+ ?jitsu|karate|savate|boxe francaise",
    CombatUse.BRAWL: "bagarre|boxe|lutte|pugilat|mains? nue|brawl|brawling|boxing|wrestling",
    CombatUse.CLOSE_COMBAT: "corps a corps|melee|close combat|combat rapproche|hand to hand",
    CombatUse.BLADES: "armes? blanche|couteau|poignard|escrime|sabre|epee|baionnette"
    "|blade|knife|knives|sword|fencing",
    CombatUse.HANDGUNS: "armes? de poing|pistolet(?!s? mitrailleur)|revolver|handgun|pistol",
    CombatUse.HEAVY_WEAPONS: "armes? lourde|fusil|carabine|mitraill[a-z]+|^chasse"
    "|heavy weapon|rifle|(sub)?machine gun|hunting",
    CombatUse.EXPLOSIVES: "explosif|grenade|artificier|dynamite|explosive|demolition",
    CombatUse.FIREARMS: "armes? a feu|tir(?! a l arc)|tireur|firearm|shooting|marksmanship",
    CombatUse.WEAPONS: "^arme(?=s?$)|maniement des arme|^weapon(?=s?$)",
}


@lru_cache(maxsize=1024)
def _guess(name: str) -> CombatUse:
    for use, names in _COMMON_NAMES.items():
        if re.search(rf"\b(?:{names})[sx]?\b", plain(name)):
            return use
    return CombatUse.NONE


def combat_use(skill: Skill) -> CombatUse:
    return _guess(skill.name) if skill.combat is CombatUse.BY_NAME else skill.combat


def best(sheet: Sheet, uses: frozenset[CombatUse]) -> Skill | None:
    """The highest skill with one of these uses. Ruling: skills never add up."""
    found = None
    for skill in sheet.skills:
        if combat_use(skill) in uses and (found is None or skill.level > found.level):
            found = skill
    return found


def named(sheet: Sheet, name: str) -> Skill | None:
    matches = [skill for skill in sheet.skills if plain(skill.name) == plain(name)]
    return max(matches, key=lambda skill: skill.level, default=None)


def languages(skill: Skill) -> int | None:
    """*Les compétences*: how many foreign languages a skill gives, if it is that skill."""
    if plain(skill.name).removesuffix("s") in {"langue", "langues etrangere", "language"}:
        return LANGUAGES.get(skill.level)
    return None
