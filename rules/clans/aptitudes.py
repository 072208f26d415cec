"""*Caractéristiques* and *Aptitudes*: the book's lists, and what governs each family."""

from enum import StrEnum
from typing import Self


class Characteristic(StrEnum):
    PHYSIQUE = "physique"
    MENTAL = "mental"
    PERCEPTION = "perception"
    PRESENCE = "presence"


class Family(StrEnum):
    KNOWLEDGE = "knowledge"
    COMBAT = "combat"
    SKILL = "skill"
    SOCIAL = "social"


CHARACTERISTIC_OF = {
    Family.KNOWLEDGE: Characteristic.MENTAL,
    Family.COMBAT: Characteristic.PHYSIQUE,
    Family.SKILL: Characteristic.PERCEPTION,
    Family.SOCIAL: Characteristic.PRESENCE,
}


class Aptitude(StrEnum):
    family: Family

    def __new__(cls, value: str, family: Family) -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.family = family
        return member

    ARCHITECTURE = "architecture", Family.KNOWLEDGE
    CARTOGRAPHY = "cartography", Family.KNOWLEDGE
    ANIMAL_LORE = "animal_lore", Family.KNOWLEDGE
    SURGERY = "surgery", Family.KNOWLEDGE
    DRUIDISM = "druidism", Family.KNOWLEDGE
    OCCULTISM = "occultism", Family.KNOWLEDGE
    HERBALISM = "herbalism", Family.KNOWLEDGE
    HISTORY = "history", Family.KNOWLEDGE
    GEOGRAPHY = "geography", Family.KNOWLEDGE
    STEWARDSHIP = "stewardship", Family.KNOWLEDGE
    LANGUAGE = "language", Family.KNOWLEDGE
    LITERACY = "literacy", Family.KNOWLEDGE
    LAW = "law", Family.KNOWLEDGE
    MAGIC = "magic", Family.KNOWLEDGE
    MEDICINE = "medicine", Family.KNOWLEDGE
    MECHANICS = "mechanics", Family.KNOWLEDGE
    MYTHS = "myths", Family.KNOWLEDGE
    POTIONS = "potions", Family.KNOWLEDGE
    POISONS = "poisons", Family.KNOWLEDGE
    GREAT_PENITENCE = "great_penitence", Family.KNOWLEDGE
    RUNES = "runes", Family.KNOWLEDGE
    SCIENCE = "science", Family.KNOWLEDGE

    BRAWL = "brawl", Family.COMBAT
    BLADES = "blades", Family.COMBAT
    THROWN_WEAPONS = "thrown_weapons", Family.COMBAT
    MISSILE_WEAPONS = "missile_weapons", Family.COMBAT
    LIGHT_FIREARMS = "light_firearms", Family.COMBAT
    SHOULDER_FIREARMS = "shoulder_firearms", Family.COMBAT
    HEAVY_WEAPONS = "heavy_weapons", Family.COMBAT
    DODGE = "dodge", Family.COMBAT

    ACROBATICS = "acrobatics", Family.SKILL
    CRAFT = "craft", Family.SKILL
    FAST_TALK = "fast_talk", Family.SKILL
    RIDING = "riding", Family.SKILL
    HUNTING = "hunting", Family.SKILL
    DRIVING = "driving", Family.SKILL
    FORGERY = "forgery", Family.SKILL
    RUNNING = "running", Family.SKILL
    LOCKPICKING = "lockpicking", Family.SKILL
    STEALTH = "stealth", Family.SKILL
    CLIMBING = "climbing", Family.SKILL
    SHADOWING = "shadowing", Family.SKILL
    SWIMMING = "swimming", Family.SKILL
    SAILING = "sailing", Family.SKILL
    ORIENTATION = "orientation", Family.SKILL
    TRACKING = "tracking", Family.SKILL
    FIRST_AID = "first_aid", Family.SKILL
    ANIMAL_CARE = "animal_care", Family.SKILL
    SURVIVAL = "survival", Family.SKILL

    ART = "art", Family.SOCIAL
    SINGING = "singing", Family.SOCIAL
    CONTACT = "contact", Family.SOCIAL
    ACTING = "acting", Family.SOCIAL
    STORYTELLING = "storytelling", Family.SOCIAL
    COOKING = "cooking", Family.SOCIAL
    DANCING = "dancing", Family.SOCIAL
    DISGUISE = "disguise", Family.SOCIAL
    ORATORY = "oratory", Family.SOCIAL
    EMPATHY = "empathy", Family.SOCIAL
    INTIMIDATION = "intimidation", Family.SOCIAL
    GAMBLING = "gambling", Family.SOCIAL
    NEGOTIATION = "negotiation", Family.SOCIAL
    INQUIRY = "inquiry", Family.SOCIAL
    PERSUASION = "persuasion", Family.SOCIAL
    CUSTOMS = "customs", Family.SOCIAL


DRUIDS_ONLY = frozenset({Aptitude.MAGIC, Aptitude.RUNES})

TAKES_SPECIALITY = frozenset(
    {
        Aptitude.LANGUAGE,
        Aptitude.LITERACY,
        Aptitude.SCIENCE,
        Aptitude.CRAFT,
        Aptitude.DRIVING,
        Aptitude.ART,
        Aptitude.CONTACT,
        Aptitude.CUSTOMS,
    }
)
"""These can be held several times, once for each speciality."""
