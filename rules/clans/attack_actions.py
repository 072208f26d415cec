"""The two ways to attack: at one target with the weapon in hand, or with an explosive at many."""

from msgspec.structs import replace

from rules.clans import attack_roll, combat
from rules.clans.character import Name, Sheet
from rules.clans.checks import RollOptions
from rules.clans.combat import Attack, Manoeuvre
from rules.clans.odds import aftermath, attack_odds
from rules.clans.settings import Settings, Situation
from rules.clans.weapons import Weapon
from rules.clans.words import phrase
from rules.core.action import Action
from rules.core.dice import Dice
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.outcome import Outcome
from rules.core.text import Text


class AttackOptions(RollOptions, frozen=True):
    weapon: Name | None = None
    """By default, the one in hand. Another is taken in hand, and stays there."""
    manoeuvre: Manoeuvre = Manoeuvre.STRIKE


class GrenadeOptions(RollOptions, frozen=True):
    explosive: Name | None = None


def _in_hand(situation: Situation, options: AttackOptions) -> Weapon:
    if options.weapon is None:
        return situation.settings.held_by(situation.actor.sheet)
    return situation.settings.weapon(options.weapon)


def _declare_attack(situation: Situation, options: AttackOptions) -> Attack:
    held = _in_hand(situation, options)
    attack = combat.declare(situation.actor.sheet, held, options.manoeuvre, options)
    for target in situation.targets:
        if target.id == situation.actor.id and not attack.weapon.explosive:
            raise RefusalError("cl_own_target")
        combat.require_victim(attack, target.sheet, situation.settings)
    return attack


def _attack(situation: Situation, options: AttackOptions, dice: Dice) -> Outcome[Sheet]:
    attacker = situation.actor.sheet
    if options.weapon is not None and not situation.in_group:
        attacker = replace(attacker, weapon=options.weapon)
    return attack_roll.resolve(_declare_attack(situation, options), attacker, situation, dice)


def _attack_title(situation: Situation, options: AttackOptions) -> Text:
    weapon = combat.weapon_used(_in_hand(situation, options), options.manoeuvre)
    return phrase(f"{options.manoeuvre}-title", weapon=weapon.label)


ATTACK = Action(
    id="attack",
    options=AttackOptions,
    title=_attack_title,
    resolve=_attack,
    throws=lambda situation, options: attack_roll.throws(_declare_attack(situation, options)),
    odds=lambda situation, options: attack_odds(_declare_attack(situation, options), situation),
    aftermath=lambda situation, options: aftermath(_declare_attack(situation, options), situation),
    targets=Targets.ONE,
    standing=True,
)


def explosives(sheet: Sheet, settings: Settings) -> list[Weapon]:
    """The table's explosives, the one in hand first."""
    found = [weapon for weapon in settings.weapons if weapon.explosive]
    return sorted(found, key=lambda weapon: weapon.id != sheet.weapon)


def _explosive(situation: Situation, options: GrenadeOptions) -> Weapon:
    for weapon in explosives(situation.actor.sheet, situation.settings):
        if options.explosive in (None, weapon.id):
            return weapon
    raise RefusalError("cl_no_explosive")


def _declare_grenade(situation: Situation, options: GrenadeOptions) -> Attack:
    return combat.declare(
        situation.actor.sheet, _explosive(situation, options), Manoeuvre.STRIKE, options
    )


def _grenade(situation: Situation, options: GrenadeOptions, dice: Dice) -> Outcome[Sheet]:
    return attack_roll.resolve(
        _declare_grenade(situation, options), situation.actor.sheet, situation, dice
    )


GRENADE = Action(
    id="grenade",
    options=GrenadeOptions,
    title=lambda situation, options: phrase(
        "grenade-title", weapon=_explosive(situation, options).label
    ),
    resolve=_grenade,
    throws=lambda situation, options: attack_roll.throws(_declare_grenade(situation, options)),
    odds=lambda situation, options: attack_odds(_declare_grenade(situation, options), situation),
    targets=Targets.MANY,
    standing=True,
)
