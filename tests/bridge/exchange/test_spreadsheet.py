"""Spreadsheets, as their programs save them."""

import csv
import io

import pytest

from bridge.games import GAMES
from rules.core.errors import RefusalError
from tests.support.sheets import characters, doubts, findings, only, sample

HEADER = "Nom;PHY;MEN;PER;PRE"


def rows_of(game):
    return list(csv.reader(io.StringIO(sample(f"{game}.csv"))))


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


FORMS = {
    "semicolons": lambda rows: saved(rows, delimiter=";"),
    "tabs": lambda rows: saved(rows, delimiter="\t"),
    "hint": lambda rows: "sep=;\n" + saved(rows, delimiter=";"),
    "quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "title": lambda rows: saved([["Nos personnages; saison 2", "", ""], [], *rows]),
    "empty rows": lambda rows: saved([each for row in rows for each in (row, [""] * 9, [])]),
    "empty columns": lambda rows: saved([["", *row, "", ""] for row in rows]),
    "shouted header": lambda rows: saved([[cell.upper() for cell in rows[0]], *rows[1:]]),
    "header again": lambda rows: saved([*rows[:2], rows[0], *rows[2:]]),
    "totals": lambda rows: saved([*rows, ["Total", "", "", "13", "12"]]),
    "decimals": lambda rows: saved([[f"{c},0" if c.isdigit() else c for c in r] for r in rows]),
    "padded": lambda rows: saved([[f"\xa0{cell} " for cell in row] for row in rows]),
    "sideways": lambda rows: saved(zip(*rows, strict=True)),
    "markdown": lambda rows: "\n".join(f"| {' | '.join(row)} |" for row in rows),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_typed_sheets(game, form):
    assert characters(FORMS[form](rows_of(game))) == characters(sample(f"{game}.txt"))


def test_numbered_skill_columns_and_rows_that_continue_a_character():
    found = only(
        "Nom;Prénom;FOR;HAB;Compétence 1;Niveau 1;Compétence 2;Niveau 2;Poterie;Âge;Type\n"
        "Dupont;Jean;5;6;Chasse;2;Tir;Maîtrise;4;3;PNJ\n"
        ";;;;Radio;1"
    )
    assert (found.name, found.kind, found.values["notes"]) == ("Jean Dupont", "npc", "Âge : 3")
    levels = {skill["name"]: skill["level"] for skill in found.values["skills"]}
    assert levels == {"Chasse": 2, "Tir": 3, "Poterie": 4, "Radio": 1}


def test_a_typed_line_under_a_table_keeps_its_commas():
    found = only("Nom,PHY,MEN\nA,8,8\nDescription : grand, roux")
    assert found.values["description"] == "grand, roux"


def test_linked_traits_in_a_cell():
    found = only(f"{HEADER};Bagarre;Esquive;Traits renforcés\nA;8;8;8;8;3;2;Bagarre et Esquive")
    assert found.values["aptitudes"] == [
        {"aptitude": "brawl", "rank": 3, "reinforcement": "once"},
        {"aptitude": "dodge", "rank": 2, "reinforcement": "once"},
    ]


def test_lines_are_counted_through_cells_of_several_lines():
    text = f'Titre\n{HEADER};Description\nA;8;8;8;8;"un\n\ndeux"\nB;8;huit;8;8;;de trop'
    found = findings(text)
    first, second = found.characters
    assert doubts(found) == [(1, "skipped")]
    assert first.values["description"] == "un\n\ndeux"
    assert {why for _, why in doubts(second)} == {"bad-number", "extra-cell", "missing", "shifted"}
    assert {line for line, _ in doubts(second)} == {6}
    assert second.gm_notes == "MEN : huit\nde trop"


@pytest.mark.parametrize("written", ["1200", "1 200", "1,200", "1.200,00", "1200 £", "1,2E+03"])
def test_large_numbers(written):
    assert only(f"{HEADER};Argent\nA;8;8;8;8;{written}").values["cash"] == 1200


def test_a_quotation_mark_left_open_is_refused_at_its_line():
    with pytest.raises(RefusalError) as refusal:
        findings(f'{HEADER}\nA;8;8;8;8\n"B;8;8;8;8\nC;8;8;8;8\n')
    assert (refusal.value.code, refusal.value.text.args) == ("file_bad_row", {"line": "3"})
