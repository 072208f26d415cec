"""Sheets that were once misread in silence, by the guarantee that now covers them."""

import pytest

from tests.support.sheets import SCORES, doubts, findings, only

A, B = f"Nom : A\n{SCORES}", f"Nom : B\n{SCORES}"
UNA = "Nom : Una\nPHY 9, MEN 6, PER 10, PRE 7\n"


def contents(found):
    return found.name, found.kind, found.values, found.gm_notes


@pytest.mark.parametrize(
    "sheets",
    [
        (f"{A}Compétences : Chimie 4, Boxe 3\n\n", f"{B}Compétences : Radio 1"),
        (f"{A}Compétences : Chimie 4\n", f"{B}Compétences : Radio 1"),
        (f"{A}Notes privées : elle ment\n\n", f"{B}Notes privées : il fuit"),
        (f"Notes du MJ : elle ment\n{A}\n", f"Notes du MJ : il fuit\n{B}"),
        (f"{A}Compétences\nTir 2\n\n", f"Type : PNJ\n{B}"),
        (f"Type : PJ\n{A}", f"Type : PNJ\n{B}"),
        (f"{A}Sac :\ncorde\n\n", f"[b]Fiche de B[/b]\n{B}"),
        (f"{A}Sac :\ncorde\n\n", f"Voici le mien !\nProfession : curé\n{B}"),
        (f"{A}Sac :\ncorde\n\n", f"Et maintenant les PNJ :\n\n{B}"),
        (f"{A}\nPNJ rencontrés\n- Marcel\n\n", B),
        (f"{A}Sac :\ndes fiches\nFiche de paie\n- une clé\n\n", B),
        (f"{A}Apparence : grande\n", f"Lou — Aujourd’hui à 21:05\n{B}"),
    ],
    ids=range(12),
)
def test_together_equals_alone(sheets):
    together = findings("".join(sheets)).characters
    assert [contents(each) for each in together] == [contents(only(each)) for each in sheets]
    assert [doubts(each) for each in together] == [[], []]


@pytest.mark.parametrize(
    "between", ["Profession : curé\n", "\nIl boite.\n\n", "PNJ\n\n", "\nNotes : calme\n"]
)
def test_a_line_that_could_be_either_sheet_s_is_a_doubt_on_both(between):
    together = findings(A + between + B).characters
    assert [[why for _, why in doubts(each)] for each in together] == [["either-sheet"]] * 2
    unsure = [line.text for each in together for line in each.lines if line.unsure]
    assert unsure == [between.strip()]


def test_sheets_are_cut_where_they_are_asked_to_be():
    text = f"{A}Profession : curé\n{B}"
    moved = findings(text, starts=[2, 2, -1, 999])
    assert [each.values.get("profession") for each in moved.characters] == [None, "curé"]
    assert (moved.starts, [doubts(each) for each in moved.characters]) == ((2,), [[], []])
    (joined,) = findings(text, starts=[]).characters
    assert (joined.name, doubts(joined)) == ("A", [(4, "twice")])


@pytest.mark.parametrize("bullet", ["", "- "])
@pytest.mark.parametrize("item", ["Plans secrets : sous la selle", "Dague (cachée)"])
def test_an_item_that_has_the_word_is_no_secret(item, bullet):
    items = ["un vélo", item, "une lampe"]
    found = only(A + "Possessions\n" + "".join(f"{bullet}{each}\n" for each in items))
    assert (found.values["possessions_carried"], found.remarks) == ("\n".join(items), ())


@pytest.mark.parametrize(
    "text",
    [
        "Notes du MJ (à ne pas montrer au joueur, ni ce soir ni plus tard) :\nfélonne",
        "Ce qui suit est strictement confidentiel, et devra le rester jusqu’à la fin :\nfélonne",
        "\nChoses secrètes que personne ne doit apprendre sur elle\nfélonne",
        "Vrai visage : félonne",
        "[spoiler]félonne[/spoiler]",
        "||félonne||",
        "Notes du MJ :\nÉquipement :\n- une lettre félonne",
    ],
)
def test_in_doubt_a_text_is_the_gm_s(text):
    found = only(f"{A}Apparence : grande\n{text}")
    assert ("félonne" in found.gm_notes, "félonne" in str(found.values)) == (True, False)


@pytest.mark.parametrize(
    ("text", "ranks", "doubted"),
    [
        ("Bagarre : 9+2 = 11\nHistoire : 6+4 = 10", [2, 4], []),
        ("Bagarre : 9+2 = 11", [9], [0]),
        ("Bagarre : 9+2 = 11\nTraits renforcés : Bagarre", [9], []),
        ("Chasse : 4+2 = 6\nEsquive 3\nTraits renforcés : Chasse", [4, 3], []),
        ("Bagarre : 12 (9+3)\nChasse : NA 14", [3, 4], []),
        ("Bagarre 11\nChasse 12", [11, 12], [0, 1]),
        ("Bagarre 17, Esquive 17, Histoire 14, Chasse 18, Pistage 18", [8] * 5, []),
        ("Bagarre : 7+4 = 12", [7], [0]),
        ("3 Bagarre 2 Esquive 4", [2, 4], [0, 1]),
    ],
)
def test_the_book_settles_a_rank_or_else_it_is_a_doubt(text, ranks, doubted):
    found = only(f"{UNA}Aptitudes\n{text}")
    assert [row["rank"] for row in found.values["aptitudes"]] == ranks
    rows = {each.field for each in found.remarks if each.doubt} - {"aptitudes"}
    assert rows == {f"aptitudes.{place}" for place in doubted}


@pytest.mark.parametrize(
    ("line", "scores", "sure"),
    [
        ("9 Physique, 6 Mental, 10 Perception, 7 Présence", [9, 6, 10, 7], True),
        ("(9) PHY (6) MEN (10) PER (7) PRE", [9, 6, 10, 7], True),
        (
            "J’ai mis 9 en physique, 6 en mental, 10 en perception et 7 en présence.",
            [9, 6, 10, 7],
            True,
        ),
        ("9 PHY 6 MEN 10 PER 7 PRE 3", [9, 6, 10, 7], True),
        ("3 PHY 6 MEN 10 PER 7 PRE 9", [6, 10, 7, 9], True),
        ("3 PHY 6 MEN 10 PER 7 PRE 5", [6, 10, 7, 5], False),
    ],
)
def test_the_budget_says_which_label_a_figure_goes_with(line, scores, sure):
    found, ids = only(f"Nom : Una\n{line}"), ["physique", "mental", "perception", "presence"]
    assert [found.values[id_] for id_ in ids] == scores
    assert {each.field for each in found.remarks} & {*ids} == (set() if sure else {*ids})


def test_formulas_are_worked_out():
    found = only(f"{UNA}Argent : 100 + 20*7 = 240 livres\nVie = 3 x PHY = 27")
    assert (found.values["cash"], found.remarks) == (240, ())
    found = only(f"{UNA}Défense = PHY + Protection = 9+2 = 11")
    assert (found.values["protection"], doubts(found)) == (2, [(3, "deduced")])
