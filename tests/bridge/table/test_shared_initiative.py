"""Copies of one NPC that share an initiative, and so one turn."""

import pytest

from bridge.games import GAMES
from tests.support.table import MemoryTable

pytestmark = pytest.mark.parametrize("game", GAMES)


class Fight(MemoryTable):
    """Ana plays first, then three guards, then Zoé. Nobody has a second action."""

    def __init__(self, game, *, share=True):
        super().__init__(game)
        self.ana, self.zoe = self.create("Ana"), self.create("Zoé")
        self.guards = self.send("create_character", name="Garde", kind="npc", count=3).created
        for guard in self.guards:
            self.send("edit_character", character=guard, revealed=True)
        faces = {self.guards[0]: 3, self.ana: 5, self.zoe: 1}
        cast = [self.guards[0], self.ana, *self.guards[1:], self.zoe]
        fighters = [{"character": id_, "face": faces.get(id_)} for id_ in cast]
        self.started = self.send("start_fight", fighters=fighters, share_initiative=share)

    def turns(self, seat="owner"):
        return self.snapshot(seat).fight.turns

    def order(self):
        return [id_ for turn in self.turns() for id_ in turn.fighters]

    def acting(self, seat="owner"):
        fight = self.snapshot(seat).fight
        return next((turn.fighters[0] for turn in fight.turns if turn.id == fight.current), None)

    def next(self):
        self.send("next_turn")
        return self.acting()


def test_copies_take_one_die_one_row_and_one_turn(game):
    fight = Fight(game)

    assert fight.order() == [fight.ana, *fight.guards, fight.zoe]
    assert [turn.fighters for turn in fight.turns()] == [(fight.ana,), fight.guards, (fight.zoe,)]
    assert len(fight.card(fight.started).results) == 3
    assert [fight.next(), fight.next()] == [fight.guards[0], fight.zoe]
    assert [turn.played for turn in fight.turns()] == [True, True, False]


def test_they_still_share_in_later_rounds(game):
    fight = Fight(game)
    for _ in range(5):
        fight.send("next_round")
        assert fight.guards in [turn.fighters for turn in fight.turns() if not turn.second]


def test_nobody_shares_unless_the_gm_asks(game):
    assert all(len(turn.fighters) == 1 for turn in Fight(game, share=False).turns())


def test_a_group_moves_as_one_and_nobody_comes_between_its_members(game):
    fight = Fight(game)
    _, _, middle, _, last = fight.table.state.fight.turns
    fight.send("move_turn", turn=last.id, before=middle.id)
    assert fight.order() == [fight.ana, fight.zoe, *fight.guards]
    fight.send("move_turn", turn=middle.id, before=last.id)
    assert fight.order() == [fight.ana, *fight.guards, fight.zoe]


@pytest.mark.parametrize(
    ("type_", "fields"), [("leave_fight", {}), ("edit_character", {"archived": True})]
)
def test_the_others_keep_the_turn_when_the_first_goes(game, type_, fields):
    fight = Fight(game)
    fight.send(type_, character=fight.next(), **fields)
    assert [fight.acting(), fight.next()] == [fight.guards[1], fight.zoe]


def test_a_group_whose_first_has_fallen_plays_and_ends_its_turn(game):
    fight = Fight(game)
    life = next(iter(fight.gauges(fight.guards[0])))
    fight.send("set_gauge", character=fight.guards[0], gauge=life, value=-99)
    assert fight.character(fight.guards[0]).down
    fight.next()
    assert fight.snapshot().fight.current == fight.turns()[1].id
    fight.send("next_turn", after=fight.turns()[1].id)
    assert fight.acting() == fight.zoe


def test_players_cannot_tell_that_a_group_has_hidden_members(game):
    fight = Fight(game)
    for guard in fight.guards[:2]:
        fight.send("edit_character", character=guard, revealed=False)
    fight.next()
    assert fight.acting("public") == fight.guards[2]
    assert fight.turns("public")[1].fighters == fight.guards[2:]
    assert not any(guard in str(fight.snapshot("public").fight) for guard in fight.guards[:2])

    fight.send("end_fight")
    fighters = [{"character": guard} for guard in fight.guards]
    started = fight.send("start_fight", fighters=fighters, share_initiative=True)
    [row] = fight.card(started, "public").results
    assert (row.target.id, row.lines) == (fight.guards[2], ())
