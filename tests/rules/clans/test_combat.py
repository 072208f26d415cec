import pytest

from rules.clans import GAME
from rules.clans.settings import Settings
from rules.clans.weapons import Weapon
from tests.rules.clans.support import ONESELF, lines, play, refused, sheet

HIT, MISS = {"attack": [1]}, {"attack": [20]}


def nd(defender, **options):
    return lines(play("attack", sheet(), defender, dice=MISS, **options))["nd"].total


def test_a_chosen_weapon_stays_in_hand():
    armed = play("attack", sheet(), sheet(), weapon="rifle", dice=MISS).sheets["actor"]
    assert play("attack", armed, sheet(), dice=HIT).results[0].damage == 10


def test_a_weapon_deleted_from_the_table_leaves_bare_hands():
    assert play("attack", sheet(weapon="gone"), sheet(), dice=HIT).results[0].damage == 4
    with refused("cl_unknown_weapon"):
        play("attack", sheet(), sheet(), weapon="gone")


@pytest.mark.parametrize(("weapon", "expected"), [("sword", 15), ("pistol", 11)])
def test_blades_defend_only_with_a_melee_weapon_in_hand(weapon, expected):
    rows = [
        {"aptitude": "blades", "rank": 5, "reinforcement": "once"},
        {"aptitude": "dodge", "rank": 3},
    ]
    assert nd(sheet(aptitudes=rows, weapon=weapon)) == expected


@pytest.mark.parametrize("state", [{"knocked_out": True}, {"life_lost": 24}, {"dead": True}])
def test_someone_down_adds_no_aptitude(state):
    assert nd(sheet({"dodge": 6}, **state)) == 8


def test_a_charge_with_a_gun_in_hand_is_a_brawl():
    gunner = sheet({"brawl": 1, "light_firearms": 7}, weapon="pistol")
    outcome = play("attack", gunner, sheet(), manoeuvre="charge", dice=HIT)
    assert (lines(outcome)["na"].total, outcome.results[0].damage) == (9, 6)
    assert outcome.sheets["actor"].weapon == "pistol"


def test_a_failed_charge_helps_one_attack_or_ends_with_the_fight():
    charger = play("attack", sheet(), sheet(), manoeuvre="charge", dice=MISS).sheets["actor"]
    first = play("attack", sheet(weapon="bow"), charger, dice=MISS)
    second = play("attack", sheet(weapon="bow"), first.sheets["0"], dice=MISS)
    assert [lines(outcome)["na"].total for outcome in (first, second)] == [10, 8]
    assert not GAME.leave_fight(charger).exposed


def test_a_disarm_empties_the_hands_and_needs_something_in_them():
    dice = HIT | {"distance": [3]}
    disarmed = play("attack", sheet(), sheet(weapon="rifle"), manoeuvre="disarm", dice=dice)
    assert disarmed.sheets["0"] == sheet(carried_weapons=["rifle"])
    with refused("cl_nothing_to_disarm"):
        play("attack", sheet(), sheet(), manoeuvre="disarm")


def test_the_immune_are_never_knocked_out():
    zombie, brute = sheet(knockout_immune=True), sheet(talent="big_brute")
    stun = play("attack", brute, zombie, manoeuvre="stun", dice=HIT)
    blow = play("attack", brute, zombie, talent="big_brute", dice=HIT | {"knockout": [1]})
    assert [one.results[0].verdict.id for one in (stun, blow)] == ["unshaken", "hit"]
    assert "immune" in lines(stun).keys() & lines(blow).keys()
    assert not stun.sheets["0"].knocked_out
    assert not blow.sheets["0"].knocked_out


@pytest.mark.parametrize(("faces", "damage"), [([6, 5], 6), ([1, 1], 0)])
def test_a_weapon_may_roll_dice_and_never_heals(faces, damage):
    settings = Settings(weapons=(Weapon(id="flail", damage="2d6-9"),))
    dice = HIT | {"damage": faces}
    outcome = play(
        "attack", sheet(weapon="flail"), sheet(life_lost=1), settings=settings, dice=dice
    )
    assert outcome.sheets["0"].life_lost == 1 + damage


def test_a_grenade_is_one_roll_compared_with_each_victim():
    victims = [sheet(), sheet(protection=1), sheet(protection=2, exposed=True), sheet(physique=4)]
    outcome = play("grenade", sheet(weapon="sword"), *victims, dice={"attack": [10]})
    assert [result.verdict.id for result in outcome.results] == ["hit", "miss", "hit", "down"]
    assert [outcome.sheets[str(n)].life_lost for n in range(4)] == [14, 0, 14, 14]
    assert outcome.sheets["actor"].weapon == "sword"


def test_a_thrower_caught_in_the_blast_is_hurt_and_spends_one_use():
    thrower = sheet(talent="unerring_fighter", game_points=100)
    dice = {"attack": [20, 2]}
    outcome = play("grenade", thrower, ONESELF, sheet(), talent="unerring_fighter", dice=dice)
    after = outcome.sheets["actor"]
    assert (after.life_lost, after.talent_spent) == (14, 1)


def test_a_grenade_in_hand_serves_against_one_target():
    assert play("attack", sheet(weapon="grenade"), sheet(), dice=HIT).results[0].damage == 14


def test_only_an_explosive_is_thrown_at_a_crowd():
    with refused("cl_no_explosive"):
        play("grenade", sheet(), sheet(), explosive="sword")


def test_nobody_strikes_themselves():
    with refused("cl_own_target"):
        play("attack", sheet(), ONESELF)
