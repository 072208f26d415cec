import pytest

from bridge.resources.translation import translate
from tests.support.skirmish import refused


def names(table, receipt):
    return [table.character(id_).name for id_ in receipt.created]


def test_copies_are_numbered_fresh_and_independent(table):
    table.shoot(table.alice, table.guard)
    copies = table.send("create_character", name="Garde", kind="npc", copy_of=table.guard, count=3)
    assert names(table, copies) == ["Garde 2", "Garde 3", "Garde 4"]

    table.shoot(table.alice, copies.created[0], (1, 1))

    assert [table.life(id_) for id_ in (table.guard, *copies.created)] == [15, 18, 20, 20]
    again = table.send("create_character", name="Garde 3", kind="npc", copy_of=copies.created[1])
    assert names(table, again) == ["Garde 5"]


def test_a_template_takes_no_part_in_play(table):
    model = table.create("Modèle", "template")
    with refused("not_in_play"):
        table.shoot(table.alice, model)
    assert table.character(model, table.anne) is None


@pytest.mark.parametrize("values", [{"life_lost": 0}, {"cover": 3}])
def test_a_player_cannot_edit_what_is_the_gms(table, values):
    table.shoot(table.guard, table.alice)
    with refused("gm_field"):
        table.send("edit_character", by=table.anne, character=table.alice, values=values)


def test_a_bad_value_is_named_with_its_bounds(table):
    with refused("bad_number") as caught:
        table.send("edit_character", character=table.alice, values={"strength": "fort"})
    assert translate(caught.value.text, "en", "soleil_nocturne").startswith(
        "“Strength” takes a whole"
    )
    with refused("bad_value"):
        table.send("edit_character", character=table.alice, values={"luck": 3})


def test_an_edit_does_not_overwrite_one_made_meanwhile(table):
    table.send("edit_character", character=table.alice, values={"notes": "Du MJ"})
    with refused("stale_value"):
        table.send(
            "edit_character",
            by=table.anne,
            character=table.alice,
            values={"notes": "D’Anne"},
            replaces={"notes": ""},
        )


def test_a_bar_edit_does_not_erase_a_hit_that_it_had_not_seen(table):
    table.shoot(table.alice, table.guard)
    with refused("stale_value"):
        table.send("set_gauge", character=table.guard, gauge="life", value=18, replaces=20)
    table.send("set_gauge", character=table.guard, gauge="life", value=13, replaces=15)
    assert table.life(table.guard) == 13


def test_a_draft_gives_budgets_and_stores_nothing(table):
    def spent(**draft):
        sheet = table.send("get_sheet", by=table.anne, character=table.alice, draft=draft)
        return sheet.form.budgets[0].spent

    before = spent()
    assert (spent(strength=7), spent()) == (before + 3, before)


@pytest.mark.parametrize(
    ("dice", "code"),
    [
        ({"attack": [11]}, "bad_faces"),
        ({"attack": [10], "damage": [3]}, "bad_faces"),
        ({"luck": [1]}, "unknown_dice"),
    ],
)
def test_typed_dice_are_checked_whether_or_not_they_are_reached(table, dice, code):
    with refused(code):
        table.send("act", actor=table.alice, action="attack", targets=[table.guard], dice=dice)


def test_a_player_allowed_to_type_dice_types_only_their_own(table):
    table.allow(players_type_dice=True)
    attack = {"by": table.anne, "actor": table.alice, "action": "attack", "targets": [table.guard]}
    with refused("unknown_dice"):
        table.send("act", dice={"dodge": [10]}, **attack)
    card = table.card(table.send("act", dice={"attack": [10]}, **attack))
    assert card.results[0].verdict.id == "miss"
