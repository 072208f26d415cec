"""Exact odds: icepool's dice, passed through the very stages that resolve a roll."""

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


def attack_odds(attack: Attack, scene: Situation) -> Odds:
    defender, settings = scene.targets[0].sheet, scene.settings
    limit = threshold(
        add_up(combat.attack_level(attack, defender)),
        add_up(combat.difficulty(attack, defender, settings)),
    )
    kept = stage(combat.kept, *[faces(D20)] * attack.d20s)
    lands = stage(lambda face: succeeds(face, limit, settings), kept)
    dealt = stage(lambda roll: combat.damage(attack, roll), totals(attack.weapon_damage))
    brutal = attack.talent is Talent.BIG_BRUTE and stage(combat.brute_knocks_out, faces(D100))
    struck = stage(
        lambda amount, knocks: _state(combat.after_hit(attack, defender, amount, knocks)),
        dealt,
        brutal,
    )
    state = lands.if_else(struck, _state(defender))
    fates = (WORDS.chance(name, state.probability(name)) for name in ("knocked_out", "down"))
    chances = (WORDS.chance("lands", lands.probability(True)), *fates)
    return with_damage(chances, lands.if_else(dealt, 0))


def _state(sheet: Sheet) -> str:
    if sheet.life <= 0:
        return "down"
    return "knocked_out" if sheet.knocked_out else "ok"
