"""The fog of the built-in table: what it covers, and what players are left with."""

import random
from itertools import product

import pytest

from bridge.protocol import limits
from bridge.table.audience import PUBLIC
from bridge.table.fog import covers, is_sound
from bridge.table.rectangles import Box, region
from bridge.table.view.images import may_see_image
from tests.support.skirmish import refused

CELLAR = {"x": 10, "y": 2, "width": 6, "height": 4}


@pytest.fixture
def hotel(table):
    """The scene on show has a map, with the guard in its cellar."""
    table.journal.images["hotel"] = 0.5
    table.send("set_map", image="hotel")
    table.send("move_token", token=table.tokens[table.guard], x=12.5, y=3.5)
    return table


def scene(table, seat="owner"):
    return table.snapshot(seat).board.scenes[0]


def on_board(table, seat):
    return {table.character(each.character).name for each in table.snapshot(seat).tokens}


def test_an_npc_under_fog_does_not_exist_until_its_room_is_uncovered(hotel):
    hotel.send("set_fog", covered=True, **CELLAR)
    update = hotel.update(hotel.anne)
    assert (update.gone_characters, update.gone_tokens) == (
        (hotel.guard,),
        (hotel.tokens[hotel.guard],),
    )
    assert [(each.covered, each.hidden) for each in hotel.update().tokens] == [(True, False)]
    with refused("unknown_character"):
        hotel.send("act", by=hotel.anne, actor=hotel.alice, action="attack", targets=[hotel.guard])
    hotel.send("move_token", token=hotel.tokens[hotel.sniper], x=11, y=3)
    hotel.send("move_token", token=hotel.tokens[hotel.guard], x=16, y=6)
    assert hotel.update(hotel.anne) is None

    hotel.send("set_fog", covered=False, patch=scene(hotel).fog[0].patch)
    assert [each.name for each in hotel.update(hotel.anne).characters] == ["Garde"]
    assert on_board(hotel, hotel.anne) == {"Alice", "Garde"}


def test_an_npc_appears_as_it_steps_out_of_the_fog(hotel):
    hotel.send("set_fog", covered=True, **CELLAR)
    hotel.send("move_token", token=hotel.tokens[hotel.guard], x=16.5, y=3.5)
    assert [each.id for each in hotel.update(hotel.anne).characters] == [hotel.guard]
    hotel.send("move_token", token=hotel.tokens[hotel.guard], x=15.5, y=3.5)
    assert hotel.update(hotel.anne).gone_characters == (hotel.guard,)


def test_players_keep_their_own_tokens_and_not_that_of_an_npc_whom_they_know(hotel):
    hotel.send("edit_character", character=hotel.guard, revealed=True)
    hotel.send("edit_seat", seat=hotel.bruno, characters=[hotel.guard])
    hotel.send("set_fog", covered=True)
    assert on_board(hotel, hotel.anne) == {"Alice"}
    assert on_board(hotel, hotel.bruno) == {"Alice", "Garde"}
    hotel.send("move_token", by=hotel.bruno, token=hotel.tokens[hotel.guard], x=3, y=3)
    assert hotel.update(hotel.anne) is None


def test_players_get_pieces_and_never_the_image(hotel):
    whole = scene(hotel, hotel.anne)
    assert whole.map.image is None
    assert not may_see_image(hotel.table, PUBLIC, hotel.journal, "hotel")
    assert sum(each.width * each.height for each in whole.pieces) == pytest.approx(24 * 12)
    hotel.send("set_fog", covered=True, **CELLAR)
    assert len(set(scene(hotel, hotel.anne).pieces) - set(whole.pieces)) == 2
    hotel.send("set_fog", covered=True)
    assert scene(hotel, hotel.anne).pieces == ()


def test_patches_drawn_under_the_fog_are_not_sent_and_uncover_one_by_one(hotel):
    hotel.send("set_fog", covered=True)
    closet = {"x": 11, "y": 3, "width": 1, "height": 1}
    patches = []
    for room in (closet, CELLAR):
        hotel.send("set_fog", covered=True, **room)
        assert hotel.update(hotel.anne) is None
        patches.append(scene(hotel).fog[-1].patch)
    hotel.send("set_fog", covered=True)
    hotel.send("set_fog", covered=False, patch=patches[1])
    fog = scene(hotel, hotel.anne).fog
    assert [covers(fog, x, 3.5) for x in (9.5, 10.5, 11.5, 12.5)] == [True, False, True, False]
    assert {each.patch for each in fog} == {""}


def test_fog_stays_on_its_room_with_those_in_it_when_the_scale_changes(hotel):
    hotel.send("set_fog", covered=True, **CELLAR)
    pieces = [each.id for each in scene(hotel, hotel.anne).pieces]
    hotel.send("set_map", columns=37.3)
    assert [each.id for each in scene(hotel, hotel.anne).pieces] == pieces
    assert on_board(hotel, hotel.anne) == {"Alice"}
    hotel.journal.images["corridor"] = 0.04
    hotel.send("set_map", image="corridor")
    assert hotel.table.tokens[hotel.tokens[hotel.guard]].hidden


def test_a_change_of_scale_covers_nobody_and_can_be_taken_back(hotel):
    hotel.send("set_fog", covered=True, **CELLAR)
    tokens, covered = hotel.table.tokens, hotel.table.under_fog
    columns = scene(hotel, hotel.anne).map.columns
    hotel.send("set_map", columns=columns / 4)
    assert hotel.table.under_fog == covered
    hotel.send("set_map", columns=columns)
    assert hotel.table.tokens == tokens


def test_earlier_fog_is_put_back(hotel):
    hotel.send("set_fog", covered=True, **CELLAR)
    before = hotel.snapshot()
    hotel.send("set_fog", covered=False, x=12, y=3, width=1, height=1)
    fog = before.board.scenes[0].fog
    hotel.send("restore_fog", scene="builtin", fog=fog)
    assert hotel.snapshot() == before
    with refused("fog_overlaps"):
        hotel.send("restore_fog", scene="builtin", fog=fog * 2)


@pytest.mark.parametrize(
    "fields",
    [{"x": 1, "y": 1}, {"width": 2, "height": 2}, CELLAR | {"patch": "a"}],
)
def test_half_a_rectangle_never_uncovers_the_whole_map(hotel, fields):
    with refused("fog_rectangle"):
        hotel.send("set_fog", covered=False, **fields)


def test_fog_has_limits_for_a_scene_and_for_a_table(table):
    squares = [
        {"left": x, "top": 0, "right": x + 1, "bottom": 1, "patch": str(x)}
        for x in range(limits.FOG_RECTANGLES)
    ]
    for _ in range(limits.TABLE_FOG_RECTANGLES // limits.FOG_RECTANGLES):
        [full] = table.send("create_scene", name="Dédale").created
        table.send("restore_fog", scene=full, fog=squares)
    with refused("too_much_fog"):
        table.send("set_fog", scene=full, covered=True, **CELLAR)
    with refused("too_much_table_fog"):
        table.send("set_fog", covered=True)
    table.send("set_fog", scene=full, covered=False)
    table.send("set_fog", covered=True)


@pytest.mark.parametrize("seed", range(5))
def test_any_series_of_gestures_covers_what_painting_cells_would(table, seed):
    rng, painted, cells = random.Random(seed), set(), list(product(range(12), repeat=2))
    for _ in range(40):
        x, y, width, height = (rng.randint(low, 6) for low in (0, 0, 1, 1))
        covered = rng.random() < 0.6
        table.send("set_fog", covered=covered, x=x, y=y, width=width, height=height)
        touched = set(product(range(x, x + width), range(y, y + height)))
        painted = painted | touched if covered else painted - touched
        assert is_sound(scene(table).fog)
        assert {at for at in cells if covers(scene(table).fog, at[0] + 0.5, at[1] + 0.5)} == painted
        seen = [Box(r.left, r.top, r.right, r.bottom) for r in scene(table, table.anne).fog]
        assert tuple(seen) == region(Box(x, y, x + 1, y + 1) for x, y in painted)
