"""A player's grenade, and the hidden NPC who stands in its blast."""

import msgspec
import pytest

from bridge.games import GAMES
from rules.core.forms import Targets
from tests.support.table import MemoryTable


def around(x, y, cells, scene="builtin"):
    return {"point": {"scene": scene, "x": x, "y": y}, "cells": cells}


def throw(table, cells=3, centre=(1, 1), scene="builtin"):
    table.allow(players_type_dice=True)
    return table.send(
        "act",
        by=table.anne,
        actor=table.alice,
        action="explosion",
        targets=[table.guard],
        area=around(*centre, cells, scene),
        dice={"attack": [1]},
    )


def victims(card):
    return [(result.target.name, result.unseen) for result in card.results]


def test_a_hidden_npc_in_the_blast_is_resolved_for_the_gm_alone(table):
    before = table.table.state
    thrown = throw(table)

    assert victims(table.card(thrown)) == [("Garde", False), ("Tireur", True)]
    assert table.table.state.characters[table.sniper] != before.characters[table.sniper]
    assert b"Tireur" not in b"".join(table.broadcast()[table.anne])
    table.send("undo", entry=thrown.entry)
    assert table.table.state.characters == before.characters


@pytest.mark.parametrize(("cells", "caught"), [(4.9, 1), (5, 2)])
def test_the_blast_stops_at_its_radius(table, cells, caught):
    table.send("move_token", token=table.tokens[table.sniper], x=4, y=5)
    assert len(table.card(throw(table, cells)).results) == caught


def test_the_blast_stays_on_its_floor(table):
    tokens = [
        {"id": "below", "x": 0, "y": 0, "hidden": False},
        {"id": "above", "x": 0, "y": 0, "hidden": True, "floor": 1},
    ]
    table.send("report_tokens", scene="tower", current=["tower"], tokens=tokens)
    table.send("link_token", token="below", character=table.guard)
    table.send("link_token", token="above", character=table.sniper)
    assert victims(table.card(throw(table, centre=(0, 0), scene="tower"))) == [("Garde", False)]


def test_nobody_is_spared_however_many_hide_in_the_blast(table):
    for _ in range(2):
        for id_ in table.send("create_character", name="Rat", kind="npc", count=30).created:
            table.send("place_token", character=id_, x=2, y=1, hidden=True)
    assert len(table.card(throw(table)).results) == 62


def test_a_connected_player_who_hides_in_the_blast_is_asked(table):
    table.allow(players_defend=True)
    table.send("place_token", character=table.basile, x=2, y=1, hidden=True)
    [request] = throw(table).created
    answer = table.send("answer_roll", by=table.bruno, request=request, dice={"dodge": [7]})
    assert table.card(answer).results[-1].lines[0].dice[0].face == 7


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", GAMES)
def test_players_receive_the_same_whether_or_not_someone_hides_in_the_blast(game, seed):
    def received(x):
        table = MemoryTable(game, demo=True, seed=seed)
        thrower, friend = list(table.table.state.characters)[:2]
        seat, lurker = table.seat("Anne", thrower), table.create("Rôdeur", "npc")
        table.send("place_token", character=friend, x=500, y=0)
        table.send("place_token", character=lurker, x=x, y=0, hidden=True)
        [action] = (
            each.id
            for each in table.table.game.actions
            if each.targets is Targets.MANY and not each.gm_only
        )
        area = around(500, 0, 2)
        receipt = table.send(
            "act", by=seat, actor=thrower, action=action, targets=[friend], area=area
        )
        return len(table.card(receipt).results), msgspec.json.encode(table.update(seat))

    (near, with_lurker), (far, without) = received(501), received(600)
    assert (near, far) == (2, 1)
    assert with_lurker == without


@pytest.mark.parametrize("game", GAMES)
def test_a_throw_at_bare_ground_looks_the_same_whoever_hides_there(game):
    seen = []
    for x in (50.5, 90):
        table = MemoryTable(game, demo=True)
        hero = next(iter(table.table.state.characters))
        seat, lurker = table.seat("Anne", hero), table.create("Rôdeur", "npc")
        table.send("place_token", character=lurker, x=x, y=50, hidden=True)
        blast = next(each for each in table.table.game.actions if each.targets is Targets.MANY)
        area = {"point": {"scene": "builtin", "x": 50, "y": 50}, "cells": 1}
        attempt = {"actor": hero, "action": blast.id, "area": area}
        [preview] = table.send("get_previews", by=seat, attempts=[attempt]).previews
        thrown = table.send("act", by=seat, **attempt)

        assert (preview.refusal, preview.odds) == (None, ())
        assert victims(table.card(thrown)) == ([("Rôdeur", True)] if x < 90 else [])
        assert table.card(thrown, seat).verdict.id == "no_target"
        seen.append(table.broadcast()[seat])
    assert seen[0] == seen[1]


def test_a_player_reaches_no_scene_off_show(table):
    blast = {"actor": table.alice, "action": "explosion", "by": table.anne}
    [scene] = table.send("create_scene", name="Cave").created
    table.send("place_token", character=table.sniper, x=1, y=1, scene=scene)
    point = {"scene": scene, "x": 1, "y": 1}

    assert not table.card(table.send("act", area={"point": point, "cells": 1}, **blast)).results
