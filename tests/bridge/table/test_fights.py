import pytest

from tests.support.skirmish import refused


@pytest.fixture
def fight(table):
    """Everyone's base initiative is 7, and 11 gives a second action."""
    faces = {table.alice: 1, table.basile: 2, table.guard: 5, table.sniper: 3}
    table.send("start_fight", fighters=[{"character": k, "face": v} for k, v in faces.items()])
    return table


def order(table, seat="owner"):
    turns = table.snapshot(seat).fight.turns
    return [(table.character(*turn.fighters).name, turn.initiative) for turn in turns]


def played(table, seat="owner"):
    return [turn.played for turn in table.snapshot(seat).fight.turns]


def acting(table, seat="owner"):
    fight = table.snapshot(seat).fight
    turn = next((each for each in fight.turns if each.id == fight.current), None)
    return turn and table.character(*turn.fighters).name


def test_one_click_starts_a_fight_among_those_in_sight(table):
    table.send("start_fight")
    assert {name for name, _ in order(table)} == {"Alice", "Basile", "Garde"}
    with refused("fight_in_progress"):
        table.send("start_fight")


def test_players_see_the_order_without_the_hidden_or_an_npcs_figure(fight):
    assert order(fight) == [
        ("Garde", 12),
        ("Tireur", 10),
        ("Basile", 9),
        ("Alice", 8),
        ("Garde", 6),
    ]
    assert order(fight, fight.anne) == [
        ("Garde", None),
        ("Basile", 9),
        ("Alice", 8),
        ("Garde", None),
    ]
    fight.send("next_turn")
    assert (acting(fight), acting(fight, fight.anne)) == ("Tireur", "Basile")


def test_the_fallen_are_skipped_and_the_last_turn_opens_a_new_round(fight):
    fight.send("set_gauge", character=fight.basile, gauge="life", value=0)
    seen = []
    for _ in range(3):
        fight.send("next_turn")
        seen.append(acting(fight))
    assert seen == ["Tireur", "Alice", "Garde"]
    fight.send("next_turn")
    assert fight.snapshot().fight.round == 2


def test_a_double_click_passes_one_turn(fight):
    current = fight.snapshot().fight.current
    fight.send("next_turn", after=current)
    with refused("turn_over"):
        fight.send("next_turn", after=current)


def test_a_player_ends_only_their_own_turn(fight):
    fight.send("set_turn", turn=fight.snapshot().fight.turns[2].id)
    with refused("not_your_turn"):
        fight.send("next_turn", by=fight.anne)
    fight.send("next_turn", by=fight.bruno)
    assert acting(fight) == "Alice"


def test_a_latecomer_slots_in_without_undoing_the_gms_order(fight):
    turns = fight.snapshot().fight.turns
    fight.send("move_turn", turn=turns[1].id, before=turns[0].id)
    late = fight.create("Renfort", "npc", dexterity=4, courage=4)

    fight.send("join_fight", fighters=[{"character": late, "face": 3}])

    assert [name for name, _ in order(fight)] == [
        *("Tireur", "Garde", "Basile", "Alice", "Renfort", "Garde")
    ]
    assert acting(fight) == "Garde"
    assert fight.update(fight.anne) is None


def test_when_the_acting_fighter_leaves_the_next_one_acts(fight):
    fight.send("leave_fight", character=fight.guard)
    assert (acting(fight), len(order(fight))) == ("Tireur", 3)


def test_the_tracker_never_blocks_an_action(fight):
    fight.shoot(fight.alice, fight.guard)
    assert (fight.life(fight.guard), acting(fight)) == (15, "Garde")


def rest_of_round(table):
    """Who plays from the current turn to the end of the round."""
    round_, names = table.snapshot().fight.round, []
    while table.snapshot().fight.round == round_:
        names.append(acting(table))
        table.send("next_turn")
    return names


def move(table, index, before):
    turns = table.snapshot().fight.turns
    table.send(
        "move_turn", turn=turns[index].id, before=before if before is None else turns[before].id
    )


def test_the_current_fighter_moved_later_gives_way_to_the_next(fight):
    move(fight, 0, before=3)
    assert rest_of_round(fight) == ["Tireur", "Basile", "Garde", "Alice", "Garde"]


@pytest.mark.parametrize("before", [0, 1, 2, 3, 4, None])
@pytest.mark.parametrize("index", range(5))
def test_no_move_costs_anyone_a_turn_or_gives_one(fight, index, before):
    fight.send("next_turn")
    fight.send("next_turn")
    move(fight, index, before)
    assert sorted(rest_of_round(fight)) == ["Alice", "Basile", "Garde"]


def test_each_turn_says_whether_it_is_played_wherever_it_stands(fight):
    fight.send("next_turn")
    assert played(fight) == [True, False, False, False, False]
    assert played(fight, fight.anne) == [True, False, False, False]
    move(fight, 3, before=0)
    move(fight, 1, before=None)
    assert played(fight) == [False, False, False, False, True]


def test_a_latecomer_above_the_marker_is_announced_and_plays_next(fight):
    fight.send("set_turn", turn=fight.snapshot().fight.turns[3].id)
    late = fight.create("Renfort", "npc", dexterity=4, courage=4)

    joined = fight.send("join_fight", fighters=[{"character": late, "face": 5}])

    assert fight.card(joined).results[0].verdict.text.key == "log-plays-next"
    assert rest_of_round(fight) == ["Alice", "Renfort", "Garde"]


@pytest.mark.parametrize("rejoins", [False, True])
def test_someone_whose_death_is_undone_after_a_new_round_is_back_in_the_order(fight, rejoins):
    death = fight.send("set_gauge", character=fight.basile, gauge="life", value=-99)
    fight.send("next_round")
    assert "Basile" not in dict(order(fight))

    fight.send("undo", entry=death.entry)

    assert (fight.basile,) in [turn.fighters for turn in fight.update(fight.bruno).fight.turns]
    if rejoins:
        fight.send("join_fight", fighters=[{"character": fight.basile, "face": 1}])
    assert [rank for name, rank in order(fight) if name == "Basile"] == [8 if rejoins else 9]


@pytest.mark.parametrize("change", [{"archived": True}, {"kind": "template"}])
def test_when_the_acting_fighter_is_put_away_the_next_one_acts(fight, change):
    archived = fight.send("edit_character", character=fight.guard, **change)
    assert acting(fight) == "Tireur"
    fight.send("undo", entry=archived.entry)
    assert acting(fight) == "Garde"


@pytest.mark.parametrize(
    ("type_", "fields"), [("edit_character", {"archived": True}), ("leave_fight", {})]
)
def test_a_new_round_opens_when_the_last_to_act_goes(fight, type_, fields):
    fight.send("set_turn", turn=fight.snapshot().fight.turns[-1].id)
    fight.send(type_, character=fight.guard, **fields)
    assert (fight.snapshot().fight.round, acting(fight)) == (2, order(fight)[0][0])


def test_when_the_acting_fighters_creation_is_undone_the_next_one_acts(table):
    made = table.send("create_character", name="Claire")
    faces = {made.created[0]: 10, table.alice: 1}
    table.send("start_fight", fighters=[{"character": k, "face": v} for k, v in faces.items()])

    table.send("undo", entry=made.entry)

    assert acting(table) == "Alice"
    table.send("next_turn", by=table.anne, after=table.snapshot().fight.current)
