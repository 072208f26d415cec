"""What a card, a name or a preview says is true."""

import pytest


def test_typed_dice_are_marked_and_rolled_ones_are_not(table):
    rolled = table.send("roll", expression="d6+d8", dice={"roll": [4]})
    [line] = table.card(rolled, table.anne).lines
    assert [die.typed for die in line.dice] == [True, False]


def test_a_free_roll_names_the_dice_that_its_seat_may_type(table):
    def throws(seat):
        answer = table.send("get_throws", by=seat, expression="2d6+d8")
        return [(throw.purpose, throw.count, throw.sides) for throw in answer.throws]

    assert throws("owner") == [("roll", 2, 6), ("roll.2", 1, 8)]
    assert throws(table.anne) == []


@pytest.mark.parametrize(("actor", "unseen"), [("sniper", True), ("guard", False)])
def test_the_gm_knows_beforehand_whether_a_reveal_will_show_anything(table, actor, unseen):
    rolled = table.send("roll", expression="d6", actor=getattr(table, actor), secrecy="blind")
    assert table.card(rolled).unseen is unseen
    table.send("reveal", entry=rolled.entry)
    assert (table.card(rolled, table.anne) is None) is unseen


def test_an_archived_npcs_number_is_not_given_again(table):
    copy = {"name": "Zombie", "kind": "npc", "copy_of": table.guard, "count": 2}
    _, second = table.send("create_character", **copy).created
    table.send("edit_character", character=second, archived=True)
    made = table.send("create_character", **copy).created
    assert [table.character(id_).name for id_ in made] == ["Zombie 3", "Zombie 4"]
