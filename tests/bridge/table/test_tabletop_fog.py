"""What players know of a token that a tabletop reports in its fog."""

import pytest

from tests.support.skirmish import refused


def report(table, **facts):
    token = {"id": "spy", "x": 0, "y": 0, "hidden": False, "fogged": True} | facts
    table.send("report_tokens", scene="cellar", current=["cellar"], tokens=[token])


def known(table):
    """Whether players know of the spy. The token and the character always go together."""
    view = table.snapshot(table.anne)
    token = any(each.id == "spy" for each in view.tokens)
    assert token == any(each.id == table.spy for each in view.characters)
    return token


@pytest.fixture
def fog(table):
    table.spy = table.create("Espion", "npc")
    report(table)
    table.send("link_token", token="spy", character=table.spy)
    return table


def test_a_new_npc_is_unknown_wherever_it_moves_in_the_fog(fog):
    assert (known(fog), fog.update(fog.anne)) == (False, None)
    report(fog, x=5)
    assert (known(fog), fog.update(fog.anne)) == (False, None)
    [token] = fog.update("owner").tokens
    assert (token.hidden, token.fogged) == (True, True)


def test_one_who_has_come_out_of_the_fog_stays_known_back_in_it(fog):
    report(fog, fogged=False)
    assert known(fog)
    report(fog)
    assert (known(fog), fog.update(fog.anne)) == (True, None)


def test_the_gm_shows_a_fogged_token_and_hides_it_again(fog):
    for hidden in (False, True):
        fog.send("hide_token", token="spy", hidden=hidden)
        report(fog, x=int(hidden))
        assert known(fog) is not hidden


def test_joining_a_fight_makes_it_known_at_once_and_for_good(fog):
    fog.send("start_fight", fighters=[{"character": fog.spy}])
    update = fog.update(fog.anne)
    assert [turn.fighters for turn in update.fight.turns if not turn.second] == [(fog.spy,)]
    assert [token.id for token in update.tokens] == ["spy"]
    fog.send("end_fight")
    report(fog, x=5)
    assert known(fog)


def test_a_revealed_npc_is_known(fog):
    fog.send("edit_character", character=fog.spy, revealed=True)
    assert known(fog)


def test_a_player_characters_token_is_known(fog):
    fog.send("link_token", token="spy", character=fog.basile)
    assert [token.character for token in fog.update(fog.anne).tokens] == [fog.basile]


def test_a_token_that_the_tabletop_hides_stays_hidden_in_a_fight(fog):
    report(fog, hidden=True)
    fog.send("start_fight", fighters=[{"character": fog.spy}])
    assert not known(fog)
    with refused("tabletop_token"):
        fog.send("hide_token", token="spy", hidden=False)


def test_one_who_was_hidden_or_deleted_is_unknown_on_returning_in_the_fog(fog):
    report(fog, fogged=False)
    report(fog, hidden=True)
    report(fog)
    assert not known(fog)
    report(fog, fogged=False)
    fog.send("report_tokens", scene="cellar", current=["cellar"], tokens=[])
    report(fog)
    assert not known(fog)


def test_having_seen_a_token_without_a_character_gives_nobody_away(fog):
    fog.send("link_token", token="spy", character=None)
    report(fog, fogged=False)
    report(fog)
    fog.send("hide_token", token="spy", hidden=False)
    fog.send("link_token", token="spy", character=fog.spy)
    assert not known(fog)
