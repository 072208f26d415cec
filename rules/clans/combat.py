"""*Jouer un tour de combat*, stage by stage. Rolling an attack and its odds share the stages."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.clans import talents
from rules.clans.aptitudes import Aptitude
from rules.clans.character import Sheet, Talent
from rules.clans.checks import RollOptions, action_level
from rules.clans.life import wounded
from rules.clans.settings import Settings
from rules.clans.training import best, training_terms
from rules.clans.weapons import FISTS, Weapon, damage_expression
from rules.clans.words import word
from rules.core.errors import RefusalError
from rules.core.expression import Expression
from rules.core.outcome import Term, add_up
from rules.core.weapons import BARE_HANDS, holding

CHARGE_DAMAGE = 2
EXPOSED_NA = 2
DISARM_ND = 4
DISTANCE_DIE = 4
D100 = 100
BRUTE_KNOCKOUT = 30
ATTACK_TALENTS = (Talent.UNERRING_FIGHTER, Talent.BIG_BRUTE, Talent.BEGINNERS_LUCK)


class Manoeuvre(StrEnum):
    """A plain attack, or one of *Quelques actions spéciales de combat*."""

    STRIKE = "strike"
    STUN = "stun"
    CHARGE = "charge"
    DISARM = "disarm"

    @property
    def wounds(self) -> bool:
        return self in (Manoeuvre.STRIKE, Manoeuvre.CHARGE)


class Attack(Struct, frozen=True):
    """The attacker's side, which is the same for every victim."""

    manoeuvre: Manoeuvre
    weapon: Weapon
    talent: Talent
    terms: tuple[Term, ...]
    impact: int

    @property
    def d20s(self) -> int:
        return 2 if self.talent is Talent.UNERRING_FIGHTER else 1

    @property
    def weapon_damage(self) -> Expression:
        return damage_expression(self.weapon.damage if self.manoeuvre.wounds else "0")


def weapon_used(held: Weapon, manoeuvre: Manoeuvre) -> Weapon:
    """The weapon of a manoeuvre. A stun is brawl, as are the others without a melee weapon."""
    match manoeuvre:
        case Manoeuvre.STRIKE:
            return held
        case Manoeuvre.STUN:
            return FISTS
        case Manoeuvre.CHARGE | Manoeuvre.DISARM:
            return held if held.melee else FISTS


def declare(attacker: Sheet, held: Weapon, manoeuvre: Manoeuvre, options: RollOptions) -> Attack:
    talents.declare(attacker, options.talent, ATTACK_TALENTS)
    if options.talent is Talent.BIG_BRUTE and not manoeuvre.wounds:
        raise RefusalError("cl_brute_unsuited")
    weapon = weapon_used(held, manoeuvre)
    terms = action_level(attacker, weapon.aptitude, options)
    return Attack(manoeuvre, weapon, options.talent, terms, attacker.impact)


def require_victim(attack: Attack, defender: Sheet, settings: Settings) -> None:
    """*Désarmer.* Ruling: it is refused against empty hands, and against claws."""
    if attack.manoeuvre is Manoeuvre.DISARM and settings.held_by(defender).natural:
        raise RefusalError("cl_nothing_to_disarm")


def attack_level(attack: Attack, defender: Sheet) -> tuple[Term, ...]:
    """*Charger*: the attack's NA, +2 against someone whose charge has failed."""
    if defender.exposed:
        return (*attack.terms, Term(word("exposed-target"), EXPOSED_NA))
    return attack.terms


def reaction(defender: Sheet, settings: Settings) -> tuple[Term, ...]:
    """*Réaction*: what the defender adds to their physique in melee.

    Ruling: there is no second roll. It is the best of brawl, dodge, and blades if a melee weapon is
    in hand; someone down adds nothing.
    """
    if defender.down:
        return ()
    aptitudes = [Aptitude.BRAWL, Aptitude.DODGE]
    if settings.held_by(defender).aptitude is Aptitude.BLADES:
        aptitudes.append(Aptitude.BLADES)
    return training_terms(best(defender, aptitudes))


def difficulty(attack: Attack, defender: Sheet, settings: Settings) -> tuple[Term, ...]:
    """*Phase d'action*: the ND is the defender's NA in melee; against a shot or a stun, defence."""
    physique = Term(word("physique"), defender.physique)
    if attack.manoeuvre is Manoeuvre.STUN or not attack.weapon.melee:
        return (physique, Term(word("protection"), defender.protection))
    terms = (physique, *reaction(defender, settings))
    if attack.manoeuvre is Manoeuvre.DISARM:
        return (*terms, Term(word("manoeuvre-disarm"), DISARM_ND))
    return terms


def kept(*faces: int) -> int:
    """*Combattant infaillible* adds a d20. Ruling: the lower of the two is kept."""
    return min(faces)


def damage_terms(attack: Attack, weapon_roll: int) -> tuple[Term, ...]:
    """What adds up to the damage: *Impact* in melee, *Charger*, *Grosse Brute*.

    House: the weapon's own damage, and impact for a throwing knife. Ruling: protection has counted
    in the ND, and is never subtracted.
    """
    if not attack.manoeuvre.wounds:
        return ()
    terms = [] if attack.weapon is FISTS else [Term(attack.weapon.label, weapon_roll)]
    if attack.weapon.adds_impact:
        terms.append(Term(word("impact"), attack.impact))
    if attack.manoeuvre is Manoeuvre.CHARGE:
        terms.append(Term(word("charge"), CHARGE_DAMAGE))
    if attack.talent is Talent.BIG_BRUTE:
        terms.append(Term(word("talent", Talent.BIG_BRUTE), add_up(terms)))
    return tuple(terms)


def damage(attack: Attack, weapon_roll: int) -> int:
    return max(0, add_up(damage_terms(attack, weapon_roll)))


def brute_knocks_out(face: int) -> bool:
    """*Grosse Brute*: a d100 of 30 or less knocks out."""
    return face <= BRUTE_KNOCKOUT


def stuns(attack: Attack, brutal: bool) -> bool:
    return brutal or attack.manoeuvre is Manoeuvre.STUN


def after_hit(attack: Attack, defender: Sheet, amount: int, brutal: bool) -> Sheet:
    """The defender once hit: *Assommer*, *Désarmer*. Ruling: some are immune to knock-outs."""
    defender = wounded(defender, amount)
    if stuns(attack, brutal) and not defender.knockout_immune:
        return replace(defender, knocked_out=True)
    if attack.manoeuvre is Manoeuvre.DISARM:
        return holding(defender, BARE_HANDS)
    return defender


def talent_spent(attack: Attack, hit: bool) -> Talent:
    """The talent that an attack uses up. Ruling: Grosse Brute is spent only on a hit."""
    return Talent.NONE if attack.talent is Talent.BIG_BRUTE and not hit else attack.talent


def attacker_after(attack: Attack, attacker: Sheet, hit: bool) -> Sheet:
    attacker = talents.spend(attacker, talent_spent(attack, hit))
    if attack.manoeuvre is Manoeuvre.CHARGE and not hit:
        return replace(attacker, exposed=True)
    return attacker


def without_exposure(sheet: Sheet) -> Sheet:
    """*Charger.* Ruling: the +2 serves for one attack, hit or miss, and ends with the fight."""
    return replace(sheet, exposed=False) if sheet.exposed else sheet
