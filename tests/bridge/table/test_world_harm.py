"""Harm from the world, and healing by a number, with the values of each game's rulings."""

import pytest

from bridge.games import GAMES
from rules.core.errors import RefusalError
from tests.support.table import MemoryTable


def harm(table, *victims, dice=None, label="", **options):
    fields = {"targets": victims, "options": options, "dice": dice or {}, "label": label}
    return table.send("act", action="harm", **fields)


def test_each_victim_of_a_fire_subtracts_protection_soaks_and_may_be_knocked_out():
    table = MemoryTable("soleil_nocturne")
    scores = {"resistance": 6, "intelligence": 6, "courage": 5}
    padded, bare = table.create("Anne", protection=2, **scores), table.create("Paul", **scores)
    before = table.table.state
    dice = {"damage": [4, 3], "soak": [3], "soak.2": [7]}
    receipt = harm(table, padded, bare, damage="2d6+1", dice=dice, label="incendie")
    card = table.card(receipt)
    assert (card.actor, card.label) == (None, "incendie")
    assert [each.damage for each in card.results] == [8 - 2 - 3, 8]
    assert [table.gauges(each)["life"] for each in (padded, bare)] == [9, 4]
    assert [table.character(each).conditions for each in (padded, bare)] == [(), ("knocked_out",)]
    assert table.gauges(bare)["fatigue"] == 12
    table.send("undo", entry=receipt.entry)
    assert table.table.state == before


def test_poison_skips_protection_and_soak_and_ends_a_stabilisation():
    table = MemoryTable("soleil_nocturne")
    hero = table.create("Anne", protection=9, life_lost=8, stabilised=True)
    harm(table, hero, damage=2, soak=False)
    assert (table.gauges(hero)["life"], table.character(hero).conditions) == (-2, ("dying",))


@pytest.mark.parametrize("soak", [True, False])
def test_in_clans_the_damage_comes_off_as_rolled_and_is_a_new_wound(soak):
    table = MemoryTable("clans")
    hero = table.create("Moïra", protection=3, life_lost=1)
    table.send("edit_character", character=hero, values={"bandaged": True})
    harm(table, hero, damage="1d6", soak=soak, dice={"damage": [5]})
    assert table.gauges(hero)["life"] == 24 - 1 - 5
    assert not table.table.state.characters[hero].sheet.bandaged


@pytest.mark.parametrize("game", GAMES)
def test_healing_tells_what_it_gives_and_leaves_the_dead_alone(game):
    table = MemoryTable(game)
    hurt, whole = table.create("Anne", life_lost=3), table.create("Paul")
    heal = {"action": "heal", "options": {"life": 5}}
    card = table.card(table.send("act", targets=[hurt, whole], **heal))
    assert [(each.verdict.id, each.lines[0].total) for each in card.results] == [
        ("healed", 3),
        ("unchanged", 0),
    ]
    assert table.gauges(hurt) == table.gauges(whole)
    dead = table.create("Jean", life_lost=99, **({"dead": True} if game == "clans" else {}))
    with pytest.raises(RefusalError, match="healing_the_dead"):
        table.send("act", targets=[dead], **heal)


@pytest.mark.parametrize("game", GAMES)
def test_players_read_of_the_victims_they_see_and_no_npcs_figures(game):
    table = MemoryTable(game)
    hero, guard, spy = table.create("Anne"), table.create("Garde", "npc"), table.create("X", "npc")
    seat = table.seat("Anne", hero)
    table.send("edit_character", character=guard, revealed=True)
    assert table.card(harm(table, spy, damage=1), seat) is None
    on_guard = table.card(harm(table, guard, damage="1d4"), seat)
    assert (on_guard.lines, on_guard.results[0].lines, on_guard.results[0].damage) == ((), (), None)
    on_both = table.card(harm(table, hero, spy, damage=2), seat)
    assert ([each.target.id for each in on_both.results], on_both.lines[0].total) == ([hero], 2)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("damage", "code"),
    [
        ("", "amount_needed"),
        ("beaucoup", "bad_expression"),
        (0, "bad_amount"),
        (-3, "bad_amount"),
        ("50d100", "bad_amount"),
        (1.5, "bad_value"),
    ],
)
def test_a_bad_amount_is_refused(game, damage, code):
    table = MemoryTable(game)
    with pytest.raises(RefusalError, match=code):
        harm(table, table.create("Anne"), damage=damage)


def test_harm_needs_a_victim_and_cannot_be_asked_for_and_an_attack_needs_an_actor():
    table = MemoryTable("clans")
    hero = table.create("Anne")
    with pytest.raises(RefusalError, match="target_needed"):
        harm(table, damage=1)
    with pytest.raises(RefusalError, match="not_a_roll"):
        table.send("ask_roll", characters=[hero], action="award_party")
    with pytest.raises(RefusalError, match="actor_needed"):
        table.send("act", action="attack", targets=[hero])
