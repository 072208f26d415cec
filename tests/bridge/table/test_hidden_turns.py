"""Players follow the same turns whether or not hidden fighters take part."""

import random

import pytest

from tests.support.table import MemoryTable


def fight_with(game, lurkers):
    """Anne's and Paul's seats, then the table. Those with a higher score always act first."""
    table = MemoryTable(game)

    def fighter(name, kind, rank):
        if game == "clans":
            return table.create(name, kind, physique=3, perception=20 * rank)
        return table.create(name, kind, dexterity=0, courage=0)

    heroes = [fighter("Anne", "pc", 4), fighter("Paul", "pc", 2)]
    seats = {hero: table.seat("Joueur", hero) for hero in heroes}
    hidden = [fighter(f"Espion {rank}", "npc", rank) for rank in lurkers]
    table.send("start_fight", fighters=[{"character": id_} for id_ in (*heroes, *hidden)])
    return table, seats, hidden


def acting(fight):
    return next(turn.fighters[0] for turn in fight.turns if turn.id == fight.current)


@pytest.mark.parametrize("game", ["clans", "soleil_nocturne"])
@pytest.mark.parametrize("lurkers", [(0,), (3,), (1, 3, 3)])
def test_players_only_ever_see_their_turns_pass_one_by_one(game, lurkers):
    (table, seats, hidden), rng = fight_with(game, lurkers), random.Random(1)
    watcher = next(iter(seats.values()))
    while (before := table.snapshot(watcher).fight).round <= 8:
        true = table.snapshot().fight
        by_gm = rng.random() < 0.6
        if by_gm:
            table.send("next_turn", after=true.current)
        else:
            table.send("next_turn", by=seats[acting(before)], after=before.current)
        after, first = table.snapshot(watcher).fight, before.current == before.turns[0].id
        if after == before:
            assert by_gm
            assert {acting(true), acting(table.snapshot().fight)} & set(hidden)
            assert table.update(watcher) is None
        else:
            assert after.round == before.round + (not first)
            assert after.current == after.turns[int(first)].id
            assert [turn.played for turn in after.turns] == [first, False]


@pytest.mark.parametrize("game", ["clans", "soleil_nocturne"])
def test_a_hidden_fighter_whom_the_players_outran_plays_first_in_the_next_round(game):
    table, seats, [spy] = fight_with(game, [0])
    for _ in seats:
        table.send("next_turn", by=seats[acting(table.snapshot(next(iter(seats.values()))).fight)])

    fight = table.snapshot().fight
    assert (fight.round, acting(fight)) == (2, spy)
    assert [turn.fighters for turn in fight.turns].count((spy,)) == 2
    table.send("next_round")
    assert len(table.snapshot().fight.turns) == 3
