"""Workbooks: their tabs, and what they hide."""

import csv
import io
from pathlib import Path

import pytest

from rules.core.errors import RefusalError
from tests.support.sheets import characters, doubts, findings, only, sample
from tests.support.workbooks import ods, xlsx

HEADER, MOIRA = ["Nom", "PHY", "MEN", "PER", "PRE"], ["Moira", 8, 9, 10, 7]


@pytest.mark.parametrize("saved", [xlsx, ods])
@pytest.mark.parametrize("game", ["soleil_nocturne", "clans"])
def test_a_workbook_gives_what_its_csv_gives(saved, game):
    content = sample(f"{game}.csv")
    rows = [
        [int(cell) if cell.isdigit() else cell for cell in row]
        for row in csv.reader(io.StringIO(content))
    ]
    assert characters(saved({"Feuille 1": rows})) == characters(content)


@pytest.mark.parametrize("saved", [xlsx, ods])
def test_a_tabs_name_tells_player_characters_from_npcs(saved):
    found = findings(saved({"PJ": [HEADER, MOIRA], "PNJ": [HEADER, ["Druide", 6, 12, 9, 9]]}))
    assert [(each.name, each.kind) for each in found.characters] == [
        ("Moira", "pc"),
        ("Druide", "npc"),
    ]


@pytest.mark.parametrize("extension", ["ods", "xlsx"])
def test_a_workbook_saved_by_libreoffice(extension):
    """It has a merged title, a formula, a date, a comment, and a hidden column, row and tab."""
    found = findings((Path(__file__).parent / f"workbooks/libreoffice.{extension}").read_bytes())
    aline, basile, mole, kolb = found.characters
    assert [(each.name, each.kind, each.gm_notes) for each in found.characters] == [
        ("Aline Roux", "pc", "Notes : Renseigne la Milice\nAline Roux : Son frère est otage"),
        ("Basile Ott", "pc", "Vie : 2026-11-09\nSera arrêté au pont"),
        ("La Taupe", "npc", ""),
        ("Sergent Kolb", "npc", ""),
    ]
    assert not any("notes" in each.values for each in found.characters)
    assert (aline.values["dexterity"], aline.values["life_lost"]) == (6, 4)
    assert [(each["name"], each["level"]) for each in kolb.values["skills"]] == [("Armes à feu", 3)]
    assert [doubts(each) for each in (found, aline, basile, mole, kolb)] == [
        [(1, "skipped")],
        [(1, "other-tab")],
        [(4, "date")],
        [(5, "kind-hidden")],
        [],
    ]


@pytest.mark.parametrize(
    ("first", "second", "kinds", "doubt"),
    [
        ("Joueurs", "PNJ allemands", ["pc", "npc"], None),
        ("PJ", "Feuille 2", ["pc", "npc"], "kind-tab"),
        ("Groupe", "Ennemis", [None, "npc"], "kind-unknown"),
    ],
)
def test_a_kind_that_a_tab_does_not_say_is_a_doubt(first, second, kinds, doubt):
    found = findings(xlsx({first: [HEADER, MOIRA], second: [HEADER, ["Rab", 6, 9, 9, 8]]}))
    assert [each.kind for each in found.characters] == kinds
    assert [why for _, why in doubts(found.characters[1])] == [doubt] * bool(doubt)


@pytest.mark.parametrize(("name", "hidden"), [("Notes du MJ", False), ("Feuille 2", True)])
def test_a_secret_tab_stays_out_of_the_sheet(name, hidden):
    tabs = {"Fiche": [HEADER, MOIRA], name: [["Elle trahira le clan"]]}
    assert "trahira" not in str(only(xlsx(tabs, hidden=[name] * hidden)).values)


@pytest.mark.parametrize("name", ["PNJ secrets", "Feuille 2"])
def test_the_characters_of_a_secret_tab_are_never_player_characters_nor_lost_in_silence(name):
    tabs = {"Fiche": [HEADER, MOIRA], name: [HEADER, ["Traître", 6, 12, 9, 9]]}
    found = findings(xlsx(tabs, hidden=["Feuille 2"]))
    moira, *others = found.characters
    assert "Traître" not in str(moira.values)
    assert [each.kind for each in others] == ["npc"] or "Traître" in str(found.remarks)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (xlsx({"Fiche": [HEADER, MOIRA]}, cells={"XFD1048576": 1}), "file_huge_workbook"),
        (xlsx({"Fiche": [HEADER, MOIRA]}, cells={"ZZ9000": 1}), "file_huge_workbook"),
        (xlsx({"Fiche": [HEADER, MOIRA]})[:-200], "file_damaged_workbook"),
    ],
    ids=["the last cell", "a far cell", "cut short"],
)
def test_a_huge_or_damaged_workbook_is_refused_by_name(content, code):
    with pytest.raises(RefusalError) as refused:
        findings(content)
    assert refused.value.code == code


@pytest.mark.parametrize("footer", [["Total", 8, 9, 10, 7], ["Description : tous des traîtres"]])
def test_what_is_under_a_table_is_no_part_of_the_next_tabs_sheet(footer):
    druid = list(zip(HEADER, ["Druide", 6, 12, 9, 9], strict=True))
    found = findings(xlsx({"PJ": [HEADER, MOIRA, footer], "PNJ": druid}))
    alone = only(xlsx({"PNJ": druid}))
    assert (found.characters[1].values, found.characters[1].gm_notes) == (alone.values, "")
    assert [each.text.key for each in found.remarks] == ["reading-skipped"]


@pytest.mark.parametrize(("column", "kinds"), [("PNJ", ["npc", "pc"]), ("PJ", ["pc", "npc"])])
def test_a_column_of_yes_and_no_gives_the_kind(column, kinds):
    rows = [[*HEADER, column], [*MOIRA, "oui"], ["Druide", 6, 12, 9, 9, "non"]]
    assert [each.kind for each in findings(xlsx({"Feuille 1": rows})).characters] == kinds


def test_a_hidden_column_of_a_sideways_table_is_an_npc():
    rows = list(zip(HEADER, MOIRA, ["Druide", 6, 12, 9, 9], strict=True))
    moira, druid = findings(xlsx({"Feuille 1": rows}, hidden_column=3)).characters
    assert (moira.name, moira.values["physique"], moira.kind) == ("Moira", 8, None)
    assert (druid.name, druid.values["physique"], druid.kind) == ("Druide", 6, "npc")
