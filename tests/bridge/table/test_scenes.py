"""Scenes of the built-in table, and who is where the game is played."""

import pytest
from msgspec.structs import replace

from bridge.protocol import limits
from bridge.table.audience import PUBLIC
from bridge.table.view.images import may_see_image
from tests.support.skirmish import refused


@pytest.fixture
def yard(table):
    """A prepared scene, with a map and a railwayman in plain sight."""
    [scene] = table.send("create_scene", name=" Gare de triage ").created
    table.journal.images["rails"] = 0.5
    table.send("set_map", scene=scene, image="rails", columns=20)
    table.railwayman = table.create("Cheminot", "npc")
    table.send("place_token", scene=scene, character=table.railwayman, x=2.5, y=2.5)
    return scene


def names(table, seat):
    return {each.name for each in table.snapshot(seat).characters}


def places(table, seat="owner"):
    view = table.snapshot(seat)
    return {
        table.character(token.character).name: (token.x, token.y)
        for token in view.tokens
        if token.scene == view.board.shown
    }


def fighters(table):
    table.send("start_fight")
    return {table.character(id_).name for id_ in table.table.state.fight.fighters}


def stand_in_tabletop(table, scene, *characters, current=None):
    tokens = [{"id": f"{scene} {id_}", "x": 0, "y": 0, "hidden": False} for id_ in characters]
    table.send("report_tokens", scene=scene, tokens=tokens, current=current or [scene])
    for id_ in characters:
        table.send("link_token", token=f"{scene} {id_}", character=id_)


def test_a_scene_in_preparation_is_the_gms_alone(table, yard):
    assert [each.name for each in table.snapshot().board.scenes] == ["", "Gare de triage"]
    view = table.snapshot(table.anne)
    assert [each.id for each in view.board.scenes] == ["builtin"]
    assert view.board.scenes[0].map.image is None
    assert names(table, table.anne) == {"Alice", "Basile", "Garde"}
    assert not may_see_image(table.table, PUBLIC, table.journal, "rails")
    [token] = table.send("place_token", scene=yard, character=table.alice, x=1, y=1).created
    assert table.update(table.anne) is None
    with refused("unknown_token"):
        table.send("move_token", by=table.anne, token=token, x=2, y=2)


def test_showing_a_scene_brings_the_party_and_leaves_the_rest(table, yard):
    table.send("show_scene", scene=yard)
    update = table.update(table.anne)
    assert (update.board.scenes[0].rows, update.gone_characters) == (10, (table.guard,))
    assert [each.name for each in update.board.scenes] == ["Gare de triage"]
    assert places(table, table.anne) == {
        "Alice": (10.5, 8.5),
        "Basile": (8.5, 8.5),
        "Cheminot": (2.5, 2.5),
    }
    assert {token.scene for token in table.snapshot(table.anne).tokens} == {yard}


def test_the_party_stands_round_the_arrival_point_and_out_of_the_fog(table, yard):
    table.send("set_fog", scene=yard, covered=True, x=0, y=0, width=4, height=10)
    table.send("edit_scene", scene=yard, arrival={"x": 4.5, "y": 2.5})
    table.send("resize_token", token=table.tokens[table.alice], size=0.5)
    table.send("show_scene", scene=yard)
    assert places(table, table.anne) == {"Alice": (4.5, 2.5), "Basile": (4.5, 1.5)}
    assert [each.size for each in table.snapshot(table.anne).tokens] == [0.5, 1]
    assert table.snapshot(table.anne).board.scenes[0].arrival is None


def test_with_no_arrival_point_the_party_lands_where_the_map_is_uncovered(table, yard):
    table.send("set_fog", scene=yard, covered=True)
    table.send("set_fog", scene=yard, covered=False, x=14, y=1, width=3, height=1)
    table.send("show_scene", scene=yard)
    assert places(table, table.anne) == {"Alice": (15.5, 1.5), "Basile": (14.5, 1.5)}


def test_the_fighters_may_come_along_and_a_hidden_one_stays_hidden(table, yard):
    fighting = [{"character": id_} for id_ in (table.alice, table.guard, table.sniper)]
    table.send("start_fight", fighters=fighting)
    table.send("show_scene", scene=yard, bring_fighters=True)
    assert places(table, table.anne).keys() == {"Alice", "Basile", "Cheminot", "Garde"}
    assert "Tireur" in places(table)


def test_going_back_finds_each_scene_as_it_was_left(table, yard):
    table.send("place_token", character=table.basile, x=3, y=3)
    table.send("set_fog", covered=True, x=5, y=5, width=2, height=2)
    first = table.snapshot(table.anne)
    table.send("show_scene", scene=yard)
    [token] = [each for each in table.snapshot(table.anne).tokens if each.character == table.alice]
    table.send("move_token", by=table.anne, token=token.id, x=7.5, y=1.5)
    second = table.snapshot(table.anne)
    for scene, left in (("builtin", first), (yard, second)):
        table.send("show_scene", scene=scene)
        assert replace(table.snapshot(table.anne), log=left.log, people=left.people) == left


def test_the_party_gathers_round_whoever_was_placed_beforehand(table, yard):
    table.send("place_token", character=table.basile, x=3, y=3)
    table.send("edit_seat", seat=table.bruno, characters=[table.basile, table.guard])
    table.send("place_token", scene=yard, character=table.alice, x=19.5, y=9.5)
    table.send("show_scene", scene=yard)
    assert places(table) == {
        "Cheminot": (2.5, 2.5),
        "Alice": (19.5, 9.5),
        "Basile": (17.5, 9.5),
        "Garde": (19.5, 7.5),
    }


def test_with_nobody_on_the_board_every_living_player_character_comes(table, yard):
    table.send("remove_token", token=table.tokens[table.alice])
    table.send("edit_character", character=table.create("Ancien"), archived=True)
    table.send("show_scene", scene=yard)
    assert places(table).keys() == {"Alice", "Basile", "Cheminot"}


def test_a_map_and_a_token_go_to_the_scene_on_show_by_default(table, yard):
    table.send("show_scene", scene=yard)
    table.send("set_map", metres_per_cell=3)
    table.send("place_token", character=table.guard, x=1, y=1)
    assert [each.map.metres_per_cell for each in table.snapshot().board.scenes] == [1.5, 3]
    assert "Garde" in places(table, table.anne)


def test_a_scene_is_renamed_and_archived_but_not_while_on_show(table, yard):
    table.send("edit_scene", scene=yard, name="Quai", archived=True)
    assert table.update(table.anne) is None
    with refused("scene_archived"):
        table.send("show_scene", scene=yard)
    with refused("scene_on_show"):
        table.send("edit_scene", scene="builtin", archived=True)
    table.send("edit_scene", scene=yard, archived=False)
    table.send("show_scene", scene=yard)
    assert table.snapshot(table.anne).board.scenes[0].name == "Quai"


@pytest.mark.parametrize("type_", ["show_scene", "edit_scene", "set_map"])
def test_an_unknown_scene_is_refused(table, type_):
    with refused("unknown_scene"):
        table.send(type_, scene="nowhere")


def test_scenes_have_a_limit(table):
    for _ in range(limits.SCENES - 1):
        table.send("create_scene", name="Rue")
    with refused("too_many_scenes"):
        table.send("create_scene", name="Rue")


def test_a_tabletop_cannot_report_a_built_in_scene(table, yard):
    for fields in ({"scene": yard, "current": []}, {"scene": "cellar", "current": [yard]}):
        with refused("builtin_scene"):
            table.send("report_tokens", tokens=[], **fields)


def test_a_new_map_keeps_its_tokens_on_it(table):
    for id_, x in ((table.alice, 3.25), (table.guard, 20.5), (table.sniper, 20.5)):
        table.send("move_token", token=table.tokens[id_], x=x, y=14.5 if x > 10 else 2)
    table.journal.images["quay"] = 0.25
    table.send("set_map", image="quay")
    assert places(table) == {"Alice": (3.25, 2), "Garde": (20.5, 5.5), "Tireur": (19.5, 5.5)}
    table.send("set_map", columns=12)
    assert places(table) == {"Alice": (3.25, 2), "Garde": (11.5, 2.5), "Tireur": (10.5, 2.5)}


def test_a_fight_starts_from_the_scene_on_show_and_those_who_have_no_token(table, yard):
    table.send("edit_character", character=table.guard, revealed=True)
    table.send("show_scene", scene=yard)
    assert table.character(table.guard).elsewhere
    assert not table.character(table.guard, table.anne).elsewhere
    assert fighters(table) == {"Alice", "Basile", "Cheminot"}


def test_the_built_in_board_stays_out_of_a_game_played_in_a_tabletop(table):
    stand_in_tabletop(table, "planarally:campaign:1", table.basile, table.sniper)
    assert names(table, table.anne) == {"Alice", "Basile", "Tireur"}
    assert fighters(table) == {"Basile", "Tireur"}
    table.send("show_scene", scene="builtin")
    assert names(table, table.anne) == {"Alice", "Basile", "Garde"}


def test_a_tabletop_says_which_of_its_scenes_players_are_on(table):
    there, here = "planarally:campaign:1", "planarally:campaign:2"
    stand_in_tabletop(table, there, table.guard)
    stand_in_tabletop(table, here, table.sniper, current=[there, here])
    assert names(table, table.anne) >= {"Garde", "Tireur"}
    stand_in_tabletop(table, here, table.sniper, current=[here])
    assert names(table, table.anne) == {"Alice", "Basile", "Tireur"}
    stand_in_tabletop(table, "foundry:world", table.guard)
    assert names(table, table.anne) == {"Alice", "Basile", "Garde"}
