"""Exact odds: icepool's dice, passed through the very stages that resolve a roll."""

from collections import Counter

from icepool import Die

from rules.clans import combat
from rules.clans.character import Sheet, Talent
from rules.clans.checks import Check
from rules.clans.combat import D100, Attack
from rules.clans.settings import Settings, Situation
from rules.clans.threshold import D20, succeeds, threshold
from rules.clans.words import WORDS
from rules.core.distributions import faces, stage, totals, with_damage
from rules.core.odds import Odds
from rules.core.outcome import add_up


def check_odds(check: Check, settings: Settings) -> Odds:
    limit = check.threshold
    passes = stage(lambda face: check.automatic or succeeds(face, limit, settings), faces(D20))
    return Odds((WORDS.chance("success", passes.probability(True)),))


def attack_odds(attack: Attack, situation: Situation) -> Odds:
    defender = situation.targets[0].sheet
    lands, dealt, brutal = _stages(attack, situation)
    struck = stage(
        lambda amount, knocks: _state(combat.after_hit(attack, defender, amount, knocks)),
        dealt,
        brutal,
    )
    state = lands.if_else(struck, _state(defender))
    fates = (WORDS.chance(name, state.probability(name)) for name in ("knocked_out", "down"))
    chances = (WORDS.chance("lands", lands.probability(True)), *fates)
    return with_damage(chances, lands.if_else(dealt, 0))


def aftermath(attack: Attack, situation: Situation) -> Counter[Sheet]:
    """The target's sheet afterwards. Hit or missed, it is no longer exposed."""
    defender = combat.without_exposure(situation.targets[0].sheet)
    sheets: Counter[Sheet] = Counter()
    for (hit, amount, knocks), ways in stage(
        lambda *each: each, *_stages(attack, situation)
    ).items():
        sheets[combat.after_hit(attack, defender, amount, knocks) if hit else defender] += ways
    return sheets


def _stages(attack: Attack, situation: Situation) -> tuple[Die[bool], Die[int], Die[bool] | bool]:
    """Whether the attack lands, its damage, and whether Grosse Brute knocks out."""
    defender, settings = situation.targets[0].sheet, situation.settings
    limit = threshold(
        add_up(combat.attack_level(attack, defender)),
        add_up(combat.difficulty(attack, defender, settings)),
    )
    kept = stage(combat.kept, *[faces(D20)] * attack.d20s)
    lands = stage(lambda face: succeeds(face, limit, settings), kept)
    dealt = stage(lambda roll: combat.damage(attack, roll), totals(attack.weapon_damage))
    brutal = attack.talent is Talent.BIG_BRUTE and stage(combat.brute_knocks_out, faces(D100))
    return lands, dealt, brutal


def _state(sheet: Sheet) -> str:
    if sheet.life <= 0:
        return "down"
    return "knocked_out" if sheet.knocked_out else "ok"
