"""Reading a file at a table, and accepting what was read."""

import pytest

from bridge.protocol.base import PUBLIC_SEAT
from rules.core.errors import RefusalError
from tests.support.sheets import CLANS_SCORES, sample
from tests.support.table import MemoryTable


def reading(table, text, **by):
    return table.send("get_reading", content=text.encode(), **by).characters


def accept(table, candidates, **by):
    characters = [
        {"name": c.name, "kind": c.kind or "pc", "values": c.values, "gm_notes": c.gm_notes}
        for c in candidates
    ]
    return table.send("import_characters", characters=characters, **by)


def test_reading_stores_nothing_and_one_undo_takes_everyone_back():
    table = MemoryTable("soleil_nocturne")
    candidates = reading(table, sample("soleil_nocturne.csv"))
    assert table.snapshot().characters == ()
    receipt = accept(table, candidates)
    assert [table.gauges(id_)["life"] for id_ in receipt.created] == [10, 9]
    table.send("undo", entry=receipt.entry)
    assert table.snapshot().characters == ()


def test_players_learn_nothing_of_imported_npcs():
    table = MemoryTable("clans")
    accept(table, reading(table, f"Nom : Traître\nType : PNJ\n{CLANS_SCORES}"))
    seen = table.snapshot(PUBLIC_SEAT)
    assert (seen.characters, seen.log) == ((), ())


def test_the_table_s_own_weapons_are_known():
    table = MemoryTable("clans")
    table.send("edit_settings", page="rules", values={"weapons": [{"name": "Claymore"}]})
    (candidate,) = reading(table, f"{CLANS_SCORES}Arme : claymore")
    assert candidate.values["weapon"] == table.table.state.rules.weapons[0].id


def test_a_player_is_told_what_only_the_gm_may_set():
    table = MemoryTable("clans")
    seat = table.seat("Camille")
    (candidate,) = reading(table, f"Nom : A\n{CLANS_SCORES}XP : 500\nVie : 3/24", by=seat)
    assert [(each.line, each.text.key) for each in candidate.remarks] == [
        (3, "reading-withheld-line"),
        (4, "reading-withheld-line"),
    ]
    (id_,) = accept(table, [candidate], by=seat).created
    values = table.send("get_sheet", character=id_, by=seat).values
    assert (values["game_points"], values["life_lost"]) == (0, 0)
    assert values["notes"] == "XP : 500\nVie : 3/24"


def test_a_player_s_command_leaves_it_out_too_and_its_card_says_so():
    table = MemoryTable("clans")
    seat = table.seat("Camille")
    values = {"mental": 9, "game_points": 500, "second_talent": "oracle", "free_build": True}
    sent = {"name": "A", "kind": "npc", "gm_notes": "Obéit", "values": values}
    receipt = table.send("import_characters", characters=[sent], by=seat)
    character = table.table.state.characters[receipt.created[0]]
    assert character.sheet == table.table.game.sheet_type(mental=9)
    assert (character.kind, character.gm_notes) == ("pc", "")
    assert [edit.label.key for edit in table.card(receipt, seat).edits] == ["log-withheld"] * 5


def test_one_bad_sheet_refuses_them_all():
    table = MemoryTable("clans")
    sent = [{"name": "A"}, {"name": "B", "values": {"mental": 100}}]
    with pytest.raises(RefusalError, match="bad_number"):
        table.send("import_characters", characters=sent)
    assert table.snapshot().characters == ()


def test_an_onlooker_imports_nothing():
    with pytest.raises(RefusalError, match="onlooker"):
        MemoryTable("clans").send("import_characters", characters=[{"name": "A"}], by=PUBLIC_SEAT)


def test_another_game_s_sheet_is_refused():
    with pytest.raises(RefusalError, match="file_no_sheet_of"):
        reading(MemoryTable("clans"), sample("soleil_nocturne.txt"))


def test_what_a_player_s_preview_says_of_each_line_is_true():
    table = MemoryTable("clans")
    seat = table.seat("Camille")
    text = f"Nom : A\nType : PNJ\n{CLANS_SCORES}Vie : 3/24\nPour le MJ : il fuit\nSalut !"
    (candidate,) = reading(table, text, by=seat)
    noted = [line.text for line in candidate.lines if line.fields == ("notes",)]
    assert noted == ["Type : PNJ", "Vie : 3/24", "Pour le MJ : il fuit", "Salut !"]
    assert "reading-gm-notes" not in str(candidate.remarks)
    (id_,) = accept(table, [candidate], by=seat).created
    notes = table.send("get_sheet", character=id_, by=seat).values["notes"]
    assert sorted(notes.split("\n")) == sorted(noted)
