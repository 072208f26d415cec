"""Giving and paying: one entry, whose card says what changed hands."""

import pytest

from bridge.exchange.writing.translator import Translator
from rules.core.errors import RefusalError
from rules.core.possessions import entries, without_entry
from tests.support.table import MemoryTable


def give(table, action, giver, *recipient, by="owner", **options):
    return table.send("act", by=by, actor=giver, action=action, targets=recipient, options=options)


def sheet(table, id_):
    return table.table.state.characters[id_].sheet


def title(table, receipt, seat="owner"):
    text = Translator(table.table.game, "fr")(table.card(receipt, seat).title)
    return text.replace("\u00a0", " ")


def test_a_fallen_soldiers_pistol_is_looted_in_one_entry():
    table = MemoryTable("soleil_nocturne")
    kit = "Cartouches de pistolet, Luger, une gourde"
    soldier = table.create("Soldat", "npc", weapon="handgun", possessions_carried=kit, life_lost=9)
    hero = table.create("Anne", possessions_carried="Une carte.")
    seat = table.seat("Anne", hero)
    table.send("edit_character", character=soldier, revealed=True)
    before = table.table.state
    receipt = give(table, "give_weapon", soldier, hero, weapon="handgun")
    assert title(table, receipt, seat) == "Butin : Luger"
    assert table.card(receipt, seat).lines == ()
    looted, armed = sheet(table, soldier), sheet(table, hero)
    assert (looted.weapon, looted.carried_weapons) == ("bare_hands", ())
    assert looted.possessions_carried == "Cartouches de pistolet, une gourde"
    assert (armed.carried_weapons, armed.possessions_carried) == (("handgun",), "Une carte.\nLuger")
    with pytest.raises(RefusalError, match="weapon_not_carried"):
        give(table, "give_weapon", soldier, hero, weapon="handgun")
    table.send("undo", entry=receipt.entry)
    assert table.table.state == before


@pytest.mark.parametrize(("item", "held"), [("Arc d’if", "bare_hands"), ("corde d’arc", "bow")])
def test_an_object_takes_a_weapon_with_it_only_if_it_is_one(item, held):
    table = MemoryTable("clans")
    giver = table.create("Ailsa", weapon="bow", possessions=f"Carquois, {item}.")
    friend, seat = table.create("Duncan"), table.seat("Anne", giver)
    receipt = give(table, "give_item", giver, friend, by=seat, item=item)
    assert title(table, receipt, seat) == f"Donne : {item}"
    assert (sheet(table, giver).possessions, sheet(table, giver).weapon) == ("Carquois", held)
    assert sheet(table, friend).possessions == item


def test_a_monster_can_lose_its_own_sword_but_not_its_hooves():
    table = MemoryTable("clans")
    own = [{"name": "Sabots", "aptitude": "brawl"}, {"name": "Faux", "damage": "1d8"}]
    monster = table.create("Nuckelavee", "npc", own_weapons=own)
    hero = table.create("Moïra", own_weapons=[{"name": "Dirk"}])
    with pytest.raises(RefusalError, match="weapon_not_carried"):
        give(table, "give_weapon", monster, hero, weapon="own_1")
    give(table, "give_weapon", monster, hero, weapon="own_2")
    assert [each.name for each in sheet(table, monster).own_weapons] == ["Sabots"]
    assert [(w.id, w.name) for w in sheet(table, hero).own_weapons][1:] == [("own_2", "Faux")]


def test_the_gm_gives_money_and_anyone_pays_someone_who_has_no_sheet():
    table = MemoryTable("clans")
    hero = table.create("Moïra")
    seat = table.seat("Anne", hero)
    assert title(table, give(table, "give_money", None, hero, pounds=50), seat) == "Don : 50 livres"
    paid = give(table, "give_money", hero, by=seat, pounds=20, to="le passeur")
    assert title(table, paid, seat) == "Donne : 20 livres → le passeur"
    assert sheet(table, hero).cash == 30


def test_soleil_nocturne_has_no_money():
    forms = MemoryTable("soleil_nocturne").send("get_gm_actions").actions
    assert [each.id for each in forms if each.gift] == ["give_item", "give_weapon"]


def test_what_the_gm_gives_an_npc_is_not_told_to_players():
    table = MemoryTable("clans")
    guard, seat = table.create("Garde", "npc"), table.seat("Anne", table.create("Moïra"))
    table.send("edit_character", character=guard, revealed=True)
    assert table.card(give(table, "give_item", None, guard, item="Clé"), seat) is None


@pytest.mark.parametrize(
    ("action", "targeted", "options", "code"),
    [
        ("give_item", True, {"item": " "}, "item_needed"),
        ("give_item", True, {"item": "Couronne"}, "item_not_carried"),
        ("give_weapon", True, {"weapon": "rifle"}, "weapon_not_carried"),
        ("give_money", False, {"pounds": 1}, "one_recipient"),
        ("give_money", True, {"pounds": 1, "to": "le passeur"}, "one_recipient"),
        ("give_money", False, {"pounds": 6, "to": "le passeur"}, "cl_not_enough_money"),
    ],
)
def test_a_player_gives_only_what_they_have_and_to_one_person(action, targeted, options, code):
    table = MemoryTable("clans")
    hero, friend = table.create("Moïra", cash=5), table.create("Duncan")
    seat = table.seat("Anne", hero)
    with pytest.raises(RefusalError, match=code):
        give(table, action, hero, *[friend] * targeted, by=seat, **options)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Clé", ""),
        ("Clé, corde.", "corde."),
        ("corde, CLÉ.", "corde"),
        ("corde; clé; sac", "corde; sac"),
        ("- corde\n- clé\n- sac", "- corde\n- sac"),
        ("corde, clé\nsac", "corde\nsac"),
        ("sac (clé, corde)", None),
    ],
)
def test_the_rest_of_a_list_stays_as_it_was_typed(text, left):
    assert without_entry(text, "clé") == left


def test_a_calibre_and_brackets_do_not_split_an_entry():
    assert entries("Ruby 7,65, sac (pain, vin).") == ["Ruby 7,65", "sac (pain, vin)"]
