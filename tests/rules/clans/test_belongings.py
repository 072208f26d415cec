"""Gifts, the throwing knife, the weapons carried, and a potion's odds."""

from fractions import Fraction

import pytest

from rules.clans import GAME
from rules.clans.character import MAX_CASH
from rules.clans.settings import Settings
from tests.rules.clans.support import DEFAULTS, ONESELF, play, refused, sheet, stage


def test_money_goes_from_one_purse_to_the_other():
    after = play("give_money", sheet(cash=50), sheet(cash=5), pounds=50).sheets
    assert (after["actor"].cash, after["0"].cash) == (0, 55)


def test_a_free_sheet_may_go_into_debt():
    after = play("give_money", sheet(free_build=True), sheet(), pounds=100).sheets
    assert (after["actor"].cash, after["0"].cash) == (-100, 100)


def test_a_potion_changes_hands_unopened():
    after = play("hand_potion", sheet(potions_d6=2), sheet(life_lost=4), potion="d6").sheets
    assert (after["actor"].potions_d6, after["0"].potions_d6, after["0"].life_lost) == (1, 1, 4)


@pytest.mark.parametrize(
    ("action", "recipient", "options", "code"),
    [
        ("give_money", sheet(), {"pounds": 51}, "cl_not_enough_money"),
        ("give_money", ONESELF, {}, "gift_to_oneself"),
        ("give_money", sheet(cash=MAX_CASH), {}, "gift_too_large"),
        ("hand_potion", sheet(), {"potion": "d6"}, "cl_no_potion"),
        ("hand_potion", ONESELF, {}, "gift_to_oneself"),
    ],
)
def test_nothing_is_made_or_lost_by_a_gift(action, recipient, options, code):
    with refused(code):
        play(action, sheet(cash=50, potions_d4=1), recipient, **options)


@pytest.mark.parametrize(
    ("settings", "damage"), [(DEFAULTS, 7), (Settings(weapons=(), throwing_knife_damage="3"), 8)]
)
def test_a_throwing_knife_goes_against_defence_and_adds_impact(settings, damage):
    thrower = sheet({"thrown_weapons": 3}, physique=9, weapon="throwing_knife")
    target = sheet({"dodge": 6}, protection=1)
    hit, miss = (
        play("attack", thrower, target, settings=settings, dice={"attack": [face]}).results[0]
        for face in (13, 14)
    )
    assert (hit.damage, miss.verdict.id) == (damage, "miss")


def test_the_throwing_knife_can_be_removed_and_its_damage_is_checked():
    with refused("cl_unknown_weapon"):
        without = GAME.accept_settings(Settings(throwing_knife_damage=""))
        play("attack", sheet(), sheet(), settings=without, weapon="throwing_knife")
    with refused("bad_expression"):
        GAME.accept_settings(Settings(throwing_knife_damage="beaucoup"))


def test_the_weapons_carried_come_first():
    hero = sheet(weapon="rifle", possessions="Trois couteaux de lancer, un arc, une carte du parc.")
    choices = GAME.sheet_form(hero, DEFAULTS).actions[0].options[0].choices
    carried = [each.value for each in choices if each.group.key == "weapons-carried"]
    assert carried == ["rifle", "bow", "throwing_knife", "bare_hands"]
    assert [each.value for each in choices[:4]] == carried


@pytest.mark.parametrize(("physique", "lost"), [(8, 1), (8, 4), (8, 26), (1, 4)])
def test_a_potions_odds_are_those_of_its_six_faces(physique, lost):
    giver, patient = sheet(potions_d6=1), sheet(physique=physique, life_lost=lost)
    action, situation, options = stage("give_potion", giver, patient, potion="d6")
    ends = [
        play("give_potion", giver, patient, potion="d6", dice={"potion": [face]}).sheets["0"]
        for face in range(1, 7)
    ]
    counts = {"on_feet": sum(end.life > 0 for end in ends)} if patient.down else {}
    counts["fully_healed"] = sum(not end.life_lost for end in ends)
    odds = {each.id: each.probability.exact for each in action.odds(situation, options).chances}
    assert odds == {id_: str(Fraction(count, 6)) for id_, count in counts.items()}
