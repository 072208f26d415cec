"""Workbooks: their tabs, and what they hide."""

import csv
import io

import pytest

from rules.core.errors import RefusalError
from tests.support.sheets import characters, findings, only, sample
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
