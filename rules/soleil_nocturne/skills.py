"""Finding the skill that a roll calls for, among names that players made up."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules.core.names import mentioned, plain
from rules.soleil_nocturne.character import Characteristic, CombatUse, Sheet, Skill
from rules.soleil_nocturne.weapons import Kind

# Languages spoken besides the mother tongue, by level.
LANGUAGES = {1: 1, 2: 3, 3: 6, 4: 10, 5: 15}

# House: the book lists no skills, and leaves the characteristic of each to the table.
USUAL_SKILLS = {
    Characteristic.DEXTERITY: """
        Armes à feu, Armes de poing, Armes lourdes, Armes blanches, Arts martiaux, Tir, Pistolet,
        Fusil, Escrime, Esquive, Parade, Chasse, Pêche, Discrétion, Conduite, Pilotage, Équitation,
        Mécanique, Crochetage, Serrurerie, Couture, Bricolage, Vol à la tire, Faux papiers,
        Contrefaçon, Firearms, Handguns, Heavy weapons, Blades, Martial arts, Shooting, Dodge,
        Parry, Hunting, Fishing, Stealth, Driving, Riding, Mechanics, Lockpicking, Forgery""",
    Characteristic.STRENGTH: """
        Corps à corps, Bagarre, Boxe, Lutte, Athlétisme, Escalade, Natation, Close combat,
        Brawling, Boxing, Athletics, Climbing, Swimming""",
    Characteristic.KNOWLEDGE: """
        Langues, Langues étrangères, Allemand, Anglais, Médecine, Chirurgie, Premiers soins,
        Secourisme, Explosifs, Radio, Électricité, Chimie, Droit, Histoire, Géographie, Littérature,
        Théologie, Comptabilité, Languages, German, Medicine, First aid, Explosives, Chemistry,
        Law, History""",
    Characteristic.INTELLIGENCE: """
        Observation, Orientation, Filature, Enquête, Stratégie, Cryptographie, Sabotage, Survie,
        Psychologie, Photographie, Cuisine, Investigation, Strategy, Cryptography, Survival""",
    Characteristic.CHARISMA: """
        Persuasion, Séduction, Éloquence, Baratin, Comédie, Déguisement, Négociation, Commandement,
        Intimidation, Marché noir, Chant, Acting, Disguise, Negotiation, Leadership""",
}

SUGGESTED = (
    "firearms dodge close_combat blades martial_arts parry explosives hunting languages medicine "
    "stealth driving mechanics radio forgery persuasion"
)
"""The catalogue keys of the names that are proposed wherever a skill is typed."""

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
_MEDICAL = re.compile(
    r"\b(medec|medic|docteur|doctor|chirurg|surge|secouris|infirmi|nurs|veterin|soins?\b"
    r"|premiers? secours|first aid)"
)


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


def _namesakes(skills: Iterable[Skill], name: str) -> list[Skill]:
    return [skill for skill in skills if plain(skill.name) == plain(name)]


def occurrence(sheet: Sheet, row: int) -> int:
    """A row's place among the skills of its name, from 1; 0 if no other has that name."""
    name = sheet.skills[row].name
    shared = len(_namesakes(sheet.skills, name)) > 1
    return len(_namesakes(sheet.skills[: row + 1], name)) if shared else 0


def names(sheet: Sheet) -> list[str]:
    return list(dict.fromkeys(skill.name for skill in sheet.skills if skill.name.strip()))


def named(sheet: Sheet, name: str, occurrence: int = 0) -> Skill | None:
    """The skill of that name. Of several, the one at `occurrence`, from 1; or else the highest."""
    matches = _namesakes(sheet.skills, name)
    if 0 < occurrence <= len(matches):
        return matches[occurrence - 1]
    return max(matches, key=lambda skill: skill.level, default=None)


def unlearnt(name: str, characteristic: Characteristic | None = None) -> Skill:
    """A skill that is not on the sheet: at level 0, by default with its usual characteristic."""
    usual = mentioned(name, {used.value: names for used, names in USUAL_SKILLS.items()})
    used = next((each for each in Characteristic if each in usual), Skill().characteristic)
    return Skill(name, 0, characteristic or used)


def medical(sheet: Sheet) -> list[Skill]:
    """House: the skills that can treat the dying, known by their names. The best comes first."""
    found = [skill for skill in sheet.skills if _MEDICAL.search(plain(skill.name))]
    return sorted(found, key=lambda skill: -skill.level - sheet.score(skill.characteristic))


def languages(skill: Skill) -> int | None:
    """*Les compétences*: how many foreign languages a skill gives, if it is that skill."""
    if plain(skill.name).removesuffix("s") in {"langue", "langues etrangere", "language"}:
        return LANGUAGES.get(skill.level)
    return None
