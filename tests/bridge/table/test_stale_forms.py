"""No form overwrites a change that it had not seen."""

import pytest

from tests.support.skirmish import refused
from tests.support.table import MemoryTable


def forms(table):
    """Each form's request, a change made meanwhile, the form's own, and what it started from."""
    alice, anne = {"character": table.alice}, {"seat": table.anne}
    weapons = table.send("get_settings").pages[1].values["weapons"]
    return {
        "name": (
            "edit_character",
            alice | {"name": "A"},
            {"name": "B"},
            {"replaces": {"name": "Alice", "notes": ""}},
        ),
        "notes": (
            "edit_character",
            alice | {"gm_notes": "A"},
            {"gm_notes": "B"},
            {"replaces": {"gm_notes": ""}},
        ),
        "table": ("rename_table", {"name": "A"}, {"name": "B"}, {"replaces": "Table"}),
        "weapons": (
            "edit_settings",
            {"page": "rules", "values": {"weapons": weapons[1:]}},
            {"values": {"weapons": weapons[:-1]}},
            {"replaces": {"weapons": weapons}},
        ),
        "seat": (
            "edit_seat",
            anne | {"characters": [table.basile]},
            {"characters": []},
            {"replaces": {"characters": [table.alice]}},
        ),
    }


@pytest.mark.parametrize("form", ["name", "notes", "table", "weapons", "seat"])
def test_a_stale_form_is_refused(table, form):
    type_, meanwhile, own, started_from = forms(table)[form]
    table.send(type_, **meanwhile, **started_from)
    with refused("stale_value"):
        table.send(type_, **meanwhile | own, **started_from)


def test_a_player_cannot_guess_at_the_gms_notes(table):
    with refused("gm_only"):
        table.send(
            "edit_character", by=table.anne, character=table.alice, replaces={"gm_notes": ""}
        )


def test_a_rows_id_is_kept_but_is_neither_logged_nor_exported():
    table = MemoryTable("clans")
    rows = [{"aptitude": "language", "speciality": name} for name in ("Anglais", "Latin")]
    hero = table.create("Moira", aptitudes=rows)
    edited = [rows[0] | {"id": "a"}, rows[1] | {"id": "b", "rank": 4}]
    saved = table.send("edit_character", character=hero, values={"aptitudes": edited})

    stored = table.send("get_sheet", character=hero).values["aptitudes"]
    assert [row["id"] for row in stored] == ["a", "b"]
    assert len(table.card(saved).edits) == 1
    assert '"id"' not in table.send("get_sheet_export", character=hero, format="json").content
