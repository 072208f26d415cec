"""The two ways to attack: at one target with the weapon in hand, or with an explosive at many."""

from collections.abc import Iterable

from rules.clans import attack_roll, combat
from rules.clans.character import Name, Sheet
from rules.clans.checks import RollOptions
from rules.clans.combat import Attack, Manoeuvre
from rules.clans.odds import aftermath, attack_odds
from rules.clans.settings import Situation
from rules.clans.weapons import FISTS, Weapon
from rules.clans.words import phrase, word
from rules.core.action import Action
from rules.core.dice import Dice
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.outcome import Outcome
from rules.core.text import Text, say
from rules.core.weapons import holding, likeliest_first, usable_weapons


class AttackOptions(RollOptions, frozen=True):
    weapon: Name | None = None
    """By default, the one in hand. Another is taken in hand, and stays there."""
    manoeuvre: Manoeuvre = Manoeuvre.STRIKE


class GrenadeOptions(RollOptions, frozen=True):
    explosive: Name | None = None


def _in_hand(situation: Situation, options: AttackOptions) -> Weapon:
    if options.weapon is None:
        return situation.settings.held_by(situation.actor.sheet)
    weapons: tuple[Weapon, ...] = (FISTS, *usable_weapons(situation))
    for weapon in weapons:
        if weapon.id == options.weapon:
            return weapon
    raise RefusalError("cl_unknown_weapon", weapon=options.weapon)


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
        attacker = holding(attacker, options.weapon)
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
    unseen_title=say("attack-unseen"),
    hostile=True,
    targets=Targets.ONE,
    standing=True,
)


def explosives(sheet: Sheet, weapons: Iterable[Weapon]) -> list[Weapon]:
    return likeliest_first(sheet, (each for each in weapons if each.explosive))


def _explosive(situation: Situation, options: GrenadeOptions) -> Weapon:
    for weapon in explosives(situation.actor.sheet, usable_weapons(situation)):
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
    unseen_title=word("explosion-unseen"),
    hostile=True,
    targets=Targets.MANY,
    standing=True,
)
