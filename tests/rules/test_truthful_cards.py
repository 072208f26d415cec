"""A card or a sheet says what happened, in words that are right for whoever reads them."""

import pytest

from rules.core.errors import RefusalError
from tests.support.table import MemoryTable


@pytest.mark.parametrize("typed", [False, True])
def test_only_the_gm_allows_starting_cash_to_be_rolled_again(typed):
    table = MemoryTable("clans")
    hero = table.create("Hero", income=300 * typed)
    seat = table.seat("Player", hero)
    roll = {"by": seat, "actor": hero, "action": "starting_cash"}
    if not typed:
        table.send("act", **roll)
    table.send("edit_character", by=seat, character=hero, values={"income": 0})
    with pytest.raises(RefusalError, match="cl_cash_already_rolled"):
        table.send("act", **roll)
    with pytest.raises(RefusalError, match="gm_field"):
        table.send("edit_character", by=seat, character=hero, values={"cash_rolled": False})
    table.send("edit_character", character=hero, values={"cash_rolled": False})
    assert table.send("act", **roll).entry


def test_a_stimulant_tells_the_fatigue_that_it_really_restores():
    table = MemoryTable("soleil_nocturne")
    hero = table.create("Hero", fatigue_lost=1)
    card = table.card(table.send("act", actor=hero, action="stimulant", options={"gain": 4}))
    assert [line.total for line in card.lines] == [1]


@pytest.mark.parametrize(
    ("game", "dice"),
    [("clans", {"check": [1]}), ("soleil_nocturne", {"check": [1], "opposing": [10]})],
)
def test_a_player_character_who_is_beaten_is_not_called_the_opponent(game, dice):
    table = MemoryTable(game)
    hero, agent = table.create("Hero"), table.create("Agent", "npc")
    for actor, target, key in ((agent, hero, "opposed-gives-way"), (hero, agent, "opposed-won")):
        receipt = table.send("act", actor=actor, action="opposed", targets=[target], dice=dice)
        verdict = table.card(receipt).results[0].verdict
        assert (verdict.id, verdict.text.key) == ("won", key)


@pytest.mark.parametrize(
    ("names", "copy"),
    [
        (["Agent 47"], "Agent 47 2"),
        (["Agent 12", "Agent 47"], "Agent 47 2"),
        (["Agent 47", "Agent 47 2"], "Agent 47 3"),
        (["Agent 007"], "Agent 007 2"),
        (["Garde 1", "Garde 5"], "Garde 6"),
        (["Garde 2"], "Garde 3"),
    ],
)
def test_a_copy_keeps_a_number_that_is_part_of_the_name(names, copy):
    table = MemoryTable("clans")
    *_, last = [table.create(name, "npc") for name in names]
    [made] = table.send("create_character", name=names[-1], kind="npc", copy_of=last).created
    assert table.character(made).name == copy
