"""An attack from start to finish, on one target or on everyone caught in a blast."""

from collections.abc import Iterable

from msgspec import Struct

from rules.core.action import Person
from rules.core.dice import Dice, Throw, numbered
from rules.core.errors import RefusalError
from rules.core.outcome import Line, Outcome, Result, Reveals, Term, Tone, Verdict, unless_zero
from rules.core.weapons import find_weapon, holding, likeliest_first, usable_weapons
from rules.soleil_nocturne import combat, skills
from rules.soleil_nocturne.character import Bonus, Name, Sheet, Skill
from rules.soleil_nocturne.combat import LANDING, Blow, Defence
from rules.soleil_nocturne.gauges import State, state, tire
from rules.soleil_nocturne.rolls import FAILED, Modifier, Roll
from rules.soleil_nocturne.settings import Effort, Settings, Situation
from rules.soleil_nocturne.weapons import BARE_HANDS, MELEE, Kind, Weapon
from rules.soleil_nocturne.words import word

NO_SKILL = "-"
NO_DEFENCE = "none"
"""The choice of a defender who takes the blow, and so saves the fatigue of a dodge."""
_VERDICTS = {
    blow: Verdict(blow.value, word("blow", blow), tone)
    for blow, tone in (
        (Blow.MISS, Tone.FAILURE),
        (Blow.DODGED, Tone.FAILURE),
        (Blow.GRAZE, Tone.PARTIAL),
        (Blow.HIT, Tone.SUCCESS),
    )
}


class AttackOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    weapon: Name | None = None
    combat_skill: Name = ""
    """Blank for the best that suits the weapon; `NO_SKILL` for none."""
    modifier: Modifier = 0
    cover: Bonus | None = None
    """In place of the cover on each target's sheet."""
    defence: Defence = Defence.BEST
    no_defence: bool = False


class Attack(Struct, frozen=True):
    """Everything that is settled before a die is rolled."""

    weapon: Weapon
    to_hit: Roll
    bonus: Term
    options: AttackOptions
    remembered: bool
    """Whether the weapon stays in hand for the next attack."""

    def dodge(self, defender: Person[Sheet]) -> Roll | None:
        """The defender's roll, if any. Ruling: none for someone down, or with no defence."""
        options, sheet = self.options, defender.sheet
        if options.no_defence or defender.response == NO_DEFENCE:
            return None
        if state(sheet) is not State.STANDING:
            return None
        defence = Defence(defender.response) if defender.response in self.ways else options.defence
        cover = sheet.cover if options.cover is None else options.cover
        return combat.dodge(sheet, self.weapon, defence, cover)

    @property
    def ways(self) -> tuple[Defence, ...]:
        """The defences that are left to the defender's choice. Ruling: only melee is parried."""
        if self.options.defence is not Defence.BEST:
            return (self.options.defence,)
        return (Defence.DODGE, Defence.PARRY) if self.weapon.kind in MELEE else (Defence.DODGE,)


def in_hand(sheet: Sheet, settings: Settings) -> Weapon:
    """The sheet's weapon; bare hands, if it has left the table's list."""
    held = find_weapon(sheet, settings, sheet.weapon)
    return held or find_weapon(sheet, settings, BARE_HANDS.id) or BARE_HANDS


def explosives(sheet: Sheet, weapons: Iterable[Weapon]) -> list[Weapon]:
    return likeliest_first(sheet, (each for each in weapons if each.kind is Kind.EXPLOSIVE))


def wielded(situation: Situation, options: AttackOptions) -> Weapon:
    if options.weapon is None:
        return in_hand(situation.actor.sheet, situation.settings)
    weapons: tuple[Weapon, ...] = (*usable_weapons(situation), BARE_HANDS)
    for weapon in weapons:
        if weapon.id == options.weapon:
            return weapon
    raise RefusalError("weapon_not_listed", weapon=options.weapon)


def thrown(situation: Situation, options: AttackOptions) -> Weapon:
    for weapon in explosives(situation.actor.sheet, usable_weapons(situation)):
        if options.weapon in (None, weapon.id):
            return weapon
    raise RefusalError("explosive_needed")


def strike(situation: Situation, options: AttackOptions) -> Attack:
    weapon = wielded(situation, options)
    remembered = options.weapon is not None and not situation.in_group
    return _prepare(situation.actor.sheet, weapon, options, remembered=remembered)


def blast(situation: Situation, options: AttackOptions) -> Attack:
    """An attack with an explosive, which is thrown without putting one's gun away."""
    return _prepare(situation.actor.sheet, thrown(situation, options), options, remembered=False)


def soak_throws(situation: Situation) -> tuple[Throw, ...]:
    return _targets_throws(situation, "soak")


def _targets_throws(situation: Situation, purpose: str) -> tuple[Throw, ...]:
    return tuple(
        Throw(numbered(purpose, index), word(purpose), 1, 10, index)
        for index in range(len(situation.targets))
    )


def throws(situation: Situation, attack: Attack) -> tuple[Throw, ...]:
    damage = attack.weapon.dice.throws("damage", word("damage"))
    return (
        attack.to_hit.throw(),
        *_targets_throws(situation, "dodge"),
        *damage,
        *soak_throws(situation),
    )


def resolve(situation: Situation, attack: Attack, dice: Dice) -> Outcome[Sheet]:
    """*Jet de toucher et jet d'esquive*, *Dégâts*, *Encaissement*, then *Points de fatigue*.

    Ruling: on a miss, nothing else is rolled. An explosive has one attack roll and one damage roll,
    and each victim dodges and soaks separately. An attack and a dodge each cost 1 fatigue.
    """
    settings = situation.settings
    margin, line = attack.to_hit.make(dice, settings)
    lines: tuple[Line, ...] = (line,)
    defences = [
        _defend(attack, margin, target, index, dice, settings)
        for index, target in enumerate(situation.targets)
    ]

    # An explosive goes off whoever dodges.
    explodes = attack.weapon.kind is Kind.EXPLOSIVE and margin != FAILED
    damage = 0
    if explodes or any(blow in LANDING for blow, _ in defences):
        damage, line = _roll_damage(attack, dice)
        lines += (line,)

    sheets: dict[str, Sheet] = {}
    results = []
    for index, (target, (blow, dodged)) in enumerate(zip(situation.targets, defences, strict=True)):
        sheet, result = _take_blow(target, index, blow, dodged, damage, dice, settings)
        sheets[target.id] = tire(sheet) if dodged and settings.effort is Effort.ALL else sheet
        results.append(result)

    # Fatigue comes last: an attacker caught in their own blast dodges before falling asleep.
    attacker = sheets.get(situation.actor.id, situation.actor.sheet)
    if attack.remembered:
        attacker = holding(attacker, attack.weapon.id)
    sheets[situation.actor.id] = attacker if settings.effort is Effort.OFF else tire(attacker)
    return Outcome(sheets, lines, results=tuple(results))


def _prepare(sheet: Sheet, weapon: Weapon, options: AttackOptions, *, remembered: bool) -> Attack:
    if options.defence is Defence.PARRY and weapon.kind not in MELEE and not options.no_defence:
        raise RefusalError("cannot_parry")
    skill = _combat_skill(sheet, weapon, options.combat_skill)
    to_hit = combat.to_hit(sheet, weapon, skill, options.modifier)
    return Attack(weapon, to_hit, combat.damage_bonus(sheet, weapon, skill), options, remembered)


def _combat_skill(sheet: Sheet, weapon: Weapon, name: str) -> Skill | None:
    if not name:
        return skills.best(sheet, skills.SERVING[weapon.kind])
    if name == NO_SKILL:
        return None
    skill = skills.named(sheet, name)
    if skill is None:
        raise RefusalError("skill_not_on_sheet", skill=name)
    return skill


def _defend(
    attack: Attack, margin: int, defender: Person[Sheet], index: int, dice: Dice, settings: Settings
) -> tuple[Blow, tuple[Line, ...]]:
    """The blow, and the dodge's line if one was rolled."""
    dodge = None if margin == FAILED else attack.dodge(defender)
    if dodge is None:
        return combat.compare(margin, FAILED), ()
    dodge_margin, line = dodge.make(dice, settings, numbered("dodge", index))
    return combat.compare(margin, dodge_margin), (line,)


def _roll_damage(attack: Attack, dice: Dice) -> tuple[int, Line]:
    expression, bonus = attack.weapon.dice, attack.bonus
    rolled, value = expression.roll("damage", dice)
    terms = (
        *unless_zero(attack.weapon.label, expression.constant),
        *unless_zero(bonus.label, bonus.value),
    )
    damage = value + bonus.value
    return damage, Line("damage", word("damage"), Reveals.ACTOR, rolled, terms, total=damage)


def _take_blow(
    target: Person[Sheet],
    index: int,
    blow: Blow,
    lines: tuple[Line, ...],
    damage: int,
    dice: Dice,
    settings: Settings,
) -> tuple[Sheet, Result]:
    sheet = target.sheet
    if blow not in LANDING:
        return sheet, Result(target.id, _VERDICTS[blow], lines)
    dealt = Term(
        word("half_damage" if blow is Blow.GRAZE else "damage"), combat.dealt(blow, damage)
    )
    net, soaking = soak(sheet, index, dealt, dice, settings)
    result = Result(target.id, _VERDICTS[blow], (*lines, *soaking), net)
    return combat.wound(sheet, net, settings), result


def soak(
    sheet: Sheet, index: int, dealt: Term, dice: Dice, settings: Settings
) -> tuple[int, tuple[Line, Line]]:
    """*Encaissement*: the net damage of the target at that index, and the lines that tell it."""
    margin, roll = combat.soak(sheet).make(dice, settings, numbered("soak", index))
    net = combat.net_damage(dealt.value, sheet.protection, margin)
    terms = (
        dealt,
        *unless_zero(word("protection"), -sheet.protection),
        *unless_zero(word("soak"), -combat.soaked(margin)),
    )
    return net, (roll, Line("net_damage", word("net_damage"), Reveals.BOTH, terms=terms, total=net))
