"""Game points for the whole party at once."""

from tests.support.table import MemoryTable


def test_every_living_player_character_gets_the_points_in_one_entry():
    table = MemoryTable("clans")
    novice, veteran = table.create("Novice"), table.create("Veteran", game_points=90)
    retired = table.create("Retired")
    table.send("edit_character", character=retired, archived=True)
    others = [retired, table.create("Fallen", dead=True), table.create("Zombie", kind="npc")]
    seat = table.seat("Player", novice)

    def points():
        characters = table.table.state.characters
        return [characters[each].sheet.game_points for each in (novice, veteran, *others)]

    receipt = table.send("act", actor=others[-1], action="award_party", options={"points": 15})
    assert points() == [15, 105, 0, 0, 0]
    card = table.card(receipt, seat)
    assert card.actor is None
    assert [(each.target.id, each.verdict.id) for each in card.results] == [
        (novice, "awarded"),
        (veteran, "level_up"),
    ]

    table.send("undo", entry=receipt.entry)
    assert points() == [0, 90, 0, 0, 0]
