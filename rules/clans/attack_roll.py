"""Rolling an attack: one set of dice, compared with each victim, and the lines that tell it."""

from msgspec import Struct

from rules.clans import combat, talents
from rules.clans.character import Sheet, Talent
from rules.clans.combat import D100, DISTANCE_DIE, Attack, Manoeuvre
from rules.clans.settings import Settings, Situation
from rules.clans.threshold import D20, na_line, succeeds, threshold, threshold_terms, tie_note
from rules.clans.words import phrase, word
from rules.core.dice import Dice, Throw, total
from rules.core.outcome import Line, Outcome, Result, Reveals, Tone, Verdict, add_up

_KNOCKOUT = Throw("knockout", word("knockout"), 1, D100)
_DISTANCE = Throw("distance", word("distance"), 1, DISTANCE_DIE)

_MISS = Verdict("miss", word("verdict-miss"), Tone.FAILURE)
_FAILED_CHARGE = Verdict("miss", word("verdict-failed-charge"), Tone.FAILURE)
_HIT = Verdict("hit", word("verdict-hit"), Tone.SUCCESS)
_DOWN = Verdict("down", word("verdict-down"), Tone.SUCCESS)
_KNOCKED_OUT = Verdict("knocked_out", word("verdict-knocked-out"), Tone.SUCCESS)
_UNSHAKEN = Verdict("unshaken", word("verdict-unshaken"), Tone.PARTIAL)


class _Blow(Struct, frozen=True):
    """What an attack does to whomever it hits."""

    damage: int
    brutal: bool
    metres: int
    lines: tuple[Line, ...]


def throws(attack: Attack) -> tuple[Throw, ...]:
    return (
        Throw("attack", word("attack-roll"), attack.d20s, D20),
        *attack.weapon_damage.throws("damage", word("damage-roll")),
        *([_KNOCKOUT] if attack.talent is Talent.BIG_BRUTE else []),
        *([_DISTANCE] if attack.manoeuvre is Manoeuvre.DISARM else []),
    )


def resolve(attack: Attack, attacker: Sheet, situation: Situation, dice: Dice) -> Outcome[Sheet]:
    """*Phase d'action.* House: a grenade is one roll, compared for each victim."""
    rolled = dice.roll("attack", attack.d20s, D20)
    face = combat.kept(*[die.face for die in rolled])
    comparisons = [
        _compare(attack, target.sheet, face, situation.settings) for target in situation.targets
    ]
    landed = any(hit for hit, _ in comparisons)
    blow = _roll_blow(attack, dice) if landed else None

    attacker = combat.attacker_after(attack, attacker, landed)
    sheets = {situation.actor.id: attacker}
    results = []
    for target, (hit, lines) in zip(situation.targets, comparisons, strict=True):
        # The thrower of a grenade may be among its victims.
        before = combat.without_exposure(sheets.get(target.id, target.sheet))
        if blow and hit:
            after = combat.after_hit(attack, before, blow.damage, blow.brutal)
            verdict = _verdict(attack, blow, before, after)
            amount = blow.damage if attack.manoeuvre.wounds else None
            told = lines + blow.lines + _immunity(attack, blow, before)
            results.append(Result(target.id, verdict, told, amount))
        else:
            after = before
            charged = attack.manoeuvre is Manoeuvre.CHARGE
            results.append(Result(target.id, _FAILED_CHARGE if charged else _MISS, lines))
        sheets[target.id] = after

    note = phrase("lower-kept", face=face) if len(rolled) > 1 else None
    line = Line("attack", word("attack-roll"), Reveals.ACTOR, dice=rolled, note=note)
    spent = talents.spent_lines(attacker, combat.talent_spent(attack, landed))
    return Outcome(sheets, (line, *spent), results=tuple(results))


def _compare(
    attack: Attack, defender: Sheet, face: int, settings: Settings
) -> tuple[bool, tuple[Line, ...]]:
    """Whether the face hits one defender, and the lines that show it, each with its own secrecy."""
    na_terms = combat.attack_level(attack, defender)
    nd_terms = combat.difficulty(attack, defender, settings)
    na, nd = add_up(na_terms), add_up(nd_terms)
    limit = threshold(na, nd)
    hit = succeeds(face, limit, settings)
    return hit, (
        na_line(na_terms),
        Line("nd", word("nd"), Reveals.TARGET, terms=nd_terms, total=nd),
        Line(
            "threshold",
            word("threshold"),
            Reveals.BOTH,
            terms=threshold_terms(na, nd),
            total=limit,
            success=hit,
            note=tie_note(face, limit, settings),
        ),
    )


def _roll_blow(attack: Attack, dice: Dice) -> _Blow:
    lines = []
    rolled, weapon_roll = attack.weapon_damage.roll("damage", dice)
    amount = combat.damage(attack, weapon_roll)
    if rolled:
        lines.append(Line("damage_roll", word("damage-roll"), Reveals.ACTOR, dice=rolled))
    if attack.manoeuvre.wounds:
        terms = combat.damage_terms(attack, weapon_roll)
        lines.append(Line("damage", word("damage"), Reveals.BOTH, terms=terms, total=amount))
    brutal, metres = False, 0
    if attack.talent is Talent.BIG_BRUTE:
        rolled = dice.roll(_KNOCKOUT.purpose, 1, D100)
        brutal = combat.brute_knocks_out(total(rolled))
        score = combat.BRUTE_KNOCKOUT
        lines.append(
            Line("knockout", _KNOCKOUT.label, Reveals.ACTOR, rolled, score=score, success=brutal)
        )
    if attack.manoeuvre is Manoeuvre.DISARM:
        rolled = dice.roll(_DISTANCE.purpose, 1, DISTANCE_DIE)
        metres = total(rolled)
        lines.append(Line("distance", _DISTANCE.label, Reveals.ACTOR, rolled, total=metres))
    return _Blow(amount, brutal, metres, tuple(lines))


def _immunity(attack: Attack, blow: _Blow, defender: Sheet) -> tuple[Line, ...]:
    if defender.knockout_immune and combat.stuns(attack, blow.brutal):
        return (Line("immune", word("knockout-immune"), Reveals.TARGET),)
    return ()


def _verdict(attack: Attack, blow: _Blow, before: Sheet, after: Sheet) -> Verdict:
    if attack.manoeuvre is Manoeuvre.DISARM:
        return Verdict("disarmed", phrase("verdict-disarmed", metres=blow.metres), Tone.SUCCESS)
    if attack.manoeuvre is Manoeuvre.STUN:
        return _KNOCKED_OUT if after.knocked_out else _UNSHAKEN
    if after.life <= 0 < before.life:
        return _DOWN
    return _KNOCKED_OUT if after.knocked_out and not before.knocked_out else _HIT
