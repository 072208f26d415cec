"""The book's combat rules, one function a step: to hit, dodge, damage, soak, wound.

`attack.py` chains these steps with real dice, and `odds.py` chains them with distributions.
"""

from enum import StrEnum

from msgspec.structs import replace

from rules.core.outcome import Reveals, Term, unless_zero
from rules.core.text import verbatim
from rules.soleil_nocturne import skills
from rules.soleil_nocturne.character import CombatUse, Sheet, Skill
from rules.soleil_nocturne.gauges import with_life
from rules.soleil_nocturne.rolls import FAILED, Roll
from rules.soleil_nocturne.settings import Knockout, Settings
from rules.soleil_nocturne.weapons import MELEE, Kind, Weapon
from rules.soleil_nocturne.words import word


class Blow(StrEnum):
    MISS = "miss"
    DODGED = "dodged"
    GRAZE = "graze"
    HIT = "hit"


class Defence(StrEnum):
    BEST = "best"
    DODGE = "dodge"
    PARRY = "parry"


LANDING = frozenset({Blow.GRAZE, Blow.HIT})
_DEFENDING = {
    Defence.BEST: frozenset({CombatUse.DODGE, CombatUse.PARRY}),
    Defence.DODGE: frozenset({CombatUse.DODGE}),
    Defence.PARRY: frozenset({CombatUse.PARRY}),
}


def to_hit(attacker: Sheet, weapon: Weapon, skill: Skill | None, modifier: int) -> Roll:
    """*Jet de toucher*: a d10 under dexterity + the weapon's bonus + (ruling) one combat skill."""
    terms = (
        Term(word("dexterity"), attacker.dexterity),
        *_level(skill),
        *unless_zero(word("weapon"), weapon.to_hit),
        *unless_zero(word("modifier"), modifier),
    )
    return Roll("attack", word("to_hit"), 10, terms, Reveals.ACTOR)


def dodge(defender: Sheet, weapon: Weapon, defence: Defence, cover: int) -> Roll:
    """*Jet d'esquive*: a d10 under dexterity + the dodge or parry skill + cover.

    Ruling: only melee can be parried. House: the figures for cover.
    """
    skill = skills.best(defender, _DEFENDING[defence if weapon.kind in MELEE else Defence.DODGE])
    parries = skills.combat_use(skill) is CombatUse.PARRY if skill else defence is Defence.PARRY
    terms = (
        Term(word("dexterity"), defender.dexterity),
        *_level(skill),
        *unless_zero(word("cover"), cover),
    )
    return Roll("dodge", word("parry" if parries else "dodge"), 10, terms, Reveals.TARGET)


def compare(attack_margin: int, dodge_margin: int) -> Blow:
    """*Jet de toucher et jet d'esquive*: the higher margin wins, and a tie is a graze.

    Ruling: a failed dodge has no margin, so it loses even to a margin of 0.
    """
    if attack_margin == FAILED:
        return Blow.MISS
    if attack_margin > dodge_margin:
        return Blow.HIT
    return Blow.GRAZE if attack_margin == dodge_margin else Blow.DODGED


def damage_bonus(attacker: Sheet, weapon: Weapon, skill: Skill | None) -> Term:
    """*Dégâts*: what the attacker's strength adds to the weapon's dice."""
    if weapon.kind is Kind.MARTIAL_ARTS:
        return Term(word("half_martial"), (attacker.strength + (skill.level if skill else 0)) // 2)
    return Term(word("half_strength"), attacker.strength // 2 if weapon.kind in MELEE else 0)


def dealt(blow: Blow, damage: int) -> int:
    """*Jet de toucher et jet d'esquive*: a graze deals half the damage, rounded down."""
    match blow:
        case Blow.HIT:
            return damage
        case Blow.GRAZE:
            return damage // 2
        case Blow.MISS | Blow.DODGED:
            return 0


def soak(defender: Sheet) -> Roll:
    """*Encaissement*: a d10 under resistance, whose margin is taken off the damage."""
    terms = (Term(word("resistance"), defender.resistance),)
    return Roll("soak", word("soak"), 10, terms, Reveals.TARGET)


def soaked(soak_margin: int) -> int:
    return 0 if soak_margin == FAILED else soak_margin


def net_damage(damage: int, protection: int, soak_margin: int) -> int:
    """*Encaissement.* Ruling: protection and soak come off after any halving, down to 0."""
    return max(0, damage - protection - soaked(soak_margin))


def knocks_out(damage: int, courage: int, settings: Settings) -> bool:
    """*Points de vie*: damage equal to courage knocks out. Ruling: by default, more does too."""
    match settings.knockout:
        case Knockout.AT_LEAST:
            return damage >= courage
        case Knockout.EXACTLY:
            return damage == courage
        case Knockout.OFF:
            return False


def wound(defender: Sheet, damage: int, settings: Settings) -> Sheet:
    if not damage:
        return defender
    wounded = with_life(defender, defender.life - damage)
    # The knock-out is for those who have life left: the others wake when they are back to 1.
    if wounded.life > 0 and knocks_out(damage, defender.courage, settings):
        return replace(wounded, knocked_out=True)
    return wounded


def without_cover(sheet: Sheet) -> Sheet:
    """House: cover ends when the character leaves the fight, or when the fight ends."""
    return replace(sheet, cover=0)


def _level(skill: Skill | None) -> tuple[Term, ...]:
    if skill is None:
        return ()
    return unless_zero(verbatim(skill.name) if skill.name else word("skill"), skill.level)
