"""Layouts that could mislead: each value comes back right, or under a doubt that names its line."""

import pytest

from tests.support.sheets import CLANS_SCORES, SCORES, doubts, findings, only

HEAD = f"Nom : Irène\n{SCORES}"
CLANS_HEAD = f"Nom : Alasdair\n{CLANS_SCORES}"
LABELS = ["INT", "SAV", "FOR", "RES", "HAB", "CHA", "COU"]
FIGURES = [2, 8, 5, 3, 6, 7, 4]
IDS = ["intelligence", "knowledge", "strength", "resistance", "dexterity", "charisma", "courage"]


def levels(found):
    rows = found.values.get("skills", []) + found.values.get("aptitudes", [])
    return {r.get("name", r.get("aptitude")): r.get("level", r.get("rank")) for r in rows}


def down(row):
    return "".join(
        f"{row.format(label, n, n - 1)}\n" for label, n in zip(LABELS, FIGURES, strict=True)
    )


def across(cell, gap):
    return gap.join(cell.format(*each) for each in zip(LABELS, FIGURES, strict=True))


@pytest.mark.parametrize(
    "written",
    [
        "[s]4[/s]5",
        "5[strike]4[/strike]",
        "<del>4</del> 5",
        "~~4~~5",
        "4\u03365",
        "[S][b]3[/b][/S] [s]4[/s] 5",
        "4+1 = 5",
        "7 - 2=5",
        "4 -> 5",
        "3 → 4 → 5",
        "4 => 5",
    ],
)
def test_a_figure_that_was_changed(written):
    found = only(f"Nom : A\nFOR : {written}\nHAB 6")
    assert (found.values["strength"], found.values.get("notes")) == (5, None)
    found = only(f"{HEAD.replace('HAB 4', 'HAB 6')}Compétences\nChasse : {written}")
    assert (levels(found), found.remarks) == ({"Chasse": 5}, ())


@pytest.mark.parametrize(
    ("written", "doubt"),
    [
        ("4+1", "first-number"),
        ("4+1 = 6", "first-number"),
        ("4 (5)", "first-number"),
        ("[s]4 5", "first-number"),
        ("4/20", "first-number"),
        ("14", "unusual"),
        ("0", "unusual"),
        ("10 %", "bad-number"),
        ("2d6", "bad-number"),
    ],
)
def test_a_figure_that_is_not_certain(written, doubt):
    assert (2, doubt) in doubts(only(f"Nom : A\nFOR : {written}\nHAB 6"))


def test_struck_text_is_left_out_and_its_lines_still_count():
    found = only(f"{HEAD}Compétences\n[s]Tir 1\nBoxe 2[/s]\nChasse 9\nSur soi : ~~clé~~ corde")
    assert (levels(found), doubts(found)) == ({"Chasse": 9}, [(6, "two-ways"), (6, "unusual")])
    assert found.values["possessions_carried"] == "corde"


@pytest.mark.parametrize(
    "heading",
    ["Matériel :", "[b]Équipement de départ[/b]", "## Inventaire", "Mes affaires", "SAC À DOS"],
)
def test_equipment_is_no_skill(heading):
    found = only(f"{HEAD}Compétences\nTir 2\n{heading}\n- Arme : couteau\n- Radio : 1\nExplosifs 2")
    assert (levels(found), found.values["weapon"], doubts(found)) == ({"Tir": 2}, "small_blade", [])
    assert found.values["possessions_carried"] == "Radio : 1\nExplosifs 2"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Compétences\nTir 2\n\nBarda :\nExplosifs : 3", 7),
        ("Compétences\nTir 2\n\nDans la musette\nExplosifs : 3", 7),
        ("Équipement : une corde\nTir 2", 4),
        ("Caractère : vive\nTir 2", 4),
        ("Caractère : vive\nPoterie : 2", 4),
        ("Compétences\n1 - Boxe\n2 - Chasse", 5),
        ("Compétences\n1) Boxe\n2) Chasse", 5),
        ("Compétences\nChimie 20 %", 4),
        ("Compétences\nChimie : 5%", 4),
        ("Chimie : 40 %", 3),
        ("Compétences\nChimie 3/10", 4),
        ("Compétences\nChimie (SAV 4 + 2) : 5", 4),
        ("Compétences\nChimie | SAV | 5 | 2", 4),
        ("Compétences\nChasse : 4+1 = 5", 4),
        ("Compétence | Total\nChimie | 5", 4),
        ("Compétences\nChimie : 4+1", 4),
        ("Type : ennemie", 3),
    ],
)
def test_what_may_be_read_two_ways_is_a_doubt(text, line):
    assert line in dict(doubts(only(HEAD + text)))


@pytest.mark.parametrize(
    "text",
    [
        "Apparence : maigre\n\nCapacités\nBoxe : 3\n\nTalents\nChimie : 1",
        "Apparence : maigre\n\nCe qu’elle sait faire\n\nBoxe : 3\nChimie : 1",
        "Compétences de métier et de loisir\nBoxe\n3\nChimie\n1",
        "Compétences\nBoxe\nChimie\n3\n1",
        "Compétences\nEscrime :\nBoxe : 3\nChant : ___\nChimie : 1\nTir : 0\nDanse : ○○○○○",
        "Compétences\n\nPhysiques :\nBoxe 3\n\n[b]Mentales[/b]\nChimie 1",
        "Compétences\n1 - Boxe : 3\n2 - Chimie : 1",
        "Compétences\nBoxe (FOR 4 + 3) : 7\nChimie (SAV 4+1) = 5",
        "| Compétence | Total | Carac | Points |\n|-|-|-|-|\n"
        "| Boxe | 7 | FOR | 3 |\n| Chimie | 5 | SAV | 1 |",
        "Compétences\nNom\tScore\tNiveau\nBoxe\t70\t3\nTir\t40\t\nChimie\t50\t1",
        "Compétence   Niveau   Total\nBoxe         3        7\nChimie       1        5",
        "Compétence;Niveau;Compétence;Niveau\nBoxe;3;Chimie;1",
        "[table][tr]\n[td]Compétence[/td]\n[td]Total[/td]\n[td]Niv.[/td][/tr]\n"
        "[tr][td]Boxe[/td]\n[td]7[/td]\n[td]3[/td][/tr][tr][td]Chimie[/td][td]5[/td][td]1[/td][/tr]",
    ],
)
def test_skills_in_any_layout(text):
    found = only(HEAD + text)
    assert (levels(found), doubts(found)) == ({"Boxe": 3, "Chimie": 1}, [])


def test_a_row_without_a_level_loses_none_of_its_figures():
    found = only(f"{HEAD}Compétence | Total | Niveau\nTir | 40 | -\nBoxe | 3")
    assert (levels(found), found.gm_notes) == ({"Boxe": 3}, "Tir | 40 | -")


def test_a_table_of_aptitudes_goes_by_its_header():
    found = only(
        "Nom,Alasdair\nPhysique,9\nMental,7\nPerception,8\nPrésence,6\n\n"
        "Aptitude,NA,Spécialité,Caractéristique,Bonus,Rang\n"
        "Esquive,13,,9,2,2\nLangue,8,scots,7,,1\nNager,9,,9,,\nArgent,140\n\n"
        "Objet,Quantité\nPotions,2"
    )
    assert found.values["aptitudes"] == [
        {"aptitude": "dodge", "rank": 2, "reinforcement": "once"},
        {"aptitude": "language", "rank": 1, "speciality": "scots"},
    ]
    assert (found.values["cash"], found.values["possessions"]) == (140, "Potions : 2")


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Irène\n;Total;Base;Bonus\n" + down("{0};{1};{2};1"),
        "Nom,Irène\nCaractéristique,Base,Modif.,Valeur finale\n" + down("{0},{2},+1,{1}"),
        "Irène\n\n| Carac | Mod | Valeur |\n|---|---|---|\n" + down("| {0} | +1 | {1} |"),
        ";Nom;Irène;;Joueur;Lou\n;;\n" + down(";{0};{1}"),
        f"Irène\n{across('{0}', chr(10))}\n{across('{1}', chr(10))}",
        f"Irène\n{across('{0}', ' ')}\n{across('{1}', ' ')}",
        f"Irène\n|{across('{0}', '|')}|\n|{across('{1} (+1)', '|')}|",
        f"Nom : Irène\n{across('{0}', chr(9))}\n{across('{1}', chr(9))}\n{across('+1', chr(9))}",
        f"Nom;Irène\n;{across('{0}', ';')}\nBase;{across('1', ';')}\nTotal;{across('{1}', ';')}",
        f"Nom;Caractéristiques\n;{across('{0}', ';')}\nIrène;{across('{1}', ';')}",
        f"[hide]Irène\n{down('{0} {1}')}[/hide]",
    ],
)
def test_scores_in_any_layout(text):
    found = only(text)
    assert (found.name, [found.values.get(each) for each in IDS]) == ("Irène", FIGURES)


def test_a_column_of_figures_that_does_not_match_its_labels_gives_no_score():
    found = only(f"Irène\nCOU 3\n{across('{0}', chr(10))[:-4]}\n5\n6\n7")
    assert [id_ for id_ in IDS if id_ in found.values] == ["courage"]
    assert (9, "not-a-row") in doubts(found)


@pytest.mark.parametrize(
    "header", ["Carac;Valeur;;Compétence;Score;Niveau", "Caractéristiques;;;Compétences;Total;Rang"]
)
def test_tables_side_by_side(header):
    rows = down("{0};{1}").replace("\n", ";;Boxe;80;3\n", 1).replace("8\n", "8;;Chimie;90;1\n")
    found = only(f"Nom;Irène;;Joueur;Lou\n{header}\n{rows}")
    assert [found.values[each] for each in IDS] == FIGURES
    assert (levels(found), doubts(found)) == ({"Boxe": 3, "Chimie": 1}, [])


def test_each_block_has_its_own_header_and_kind():
    found = findings(
        "PNJ\nNom;PHY;MEN;PER;PRE;Magie\nUna;5;9;8;7;4\n\n"
        "Personnages joueurs\nNom;PRE;PER;MEN;PHY;Chasse\nIain;6;7;8;9;2\nPNJ\nRab;6;6;6;6;1"
    )
    assert [(c.name, c.kind, c.values["physique"], levels(c)) for c in found.characters] == [
        ("Una", "npc", 5, {"magic": 4}),
        ("Iain", "pc", 9, {"hunting": 2}),
        ("Rab", "npc", 6, {"hunting": 1}),
    ]


def test_a_header_of_two_rows_says_which_columns_are_skills():
    found = only(
        "Nom;Scores;;Compétences;;Réservé au MJ\n"
        ";FOR;RES;Endurance;Vol;Allégeance\nA;5;6;2;1;Milice"
    )
    assert (levels(found), found.values["resistance"]) == ({"Endurance": 2, "Vol": 1}, 6)
    assert found.gm_notes == "Allégeance : Milice"


@pytest.mark.parametrize(
    "start",
    [
        "PNJ : Le Borgne",
        "Le Borgne (PNJ)",
        "PNJ - Le Borgne",
        "Fiche PNJ\nLe Borgne",
        "PNJ\nNom : Le Borgne",
    ],
)
def test_an_npc_however_it_is_said(start):
    found = only(f"{start}\n{SCORES}")
    assert (found.name, found.kind) == ("Le Borgne", "npc")


@pytest.mark.parametrize("heading", ["Caractéristiques de base", "Ce qu’il vaut", "Scores"])
@pytest.mark.parametrize("style", ["[b]{}[/b]", "## {}", "{}"])
def test_a_sub_heading_is_no_name(heading, style):
    names = ["Iain Gow", "Una Bain", "Rab Dow"]
    sheet = f"{style}\n\n{style.format(heading)}\n{CLANS_SCORES}\nChasse 2\n\nSac :\n- Corde\n\n"
    found = findings("".join(sheet.format(name) for name in names)).characters
    assert [(c.name, c.values["possessions"]) for c in found] == [(n, "Corde") for n in names]


@pytest.mark.parametrize(
    "text",
    [
        f"{CLANS_HEAD}Notes du MJ : félon",
        f"{CLANS_HEAD}Notes (pour le MJ) : félon",
        f"{CLANS_HEAD}Notes MJ :\nIl ment.\n\nClan : félon\nHistoire\nUn félon",
        f"{CLANS_HEAD}Description : roux\n[b]Secrets[/b]\n- félon",
        f"{CLANS_HEAD}Description : roux\nSon lourd secret : félon",
        f"{CLANS_HEAD}Description : roux (MJ : félon)",
        f"{CLANS_HEAD}Description : roux. Secret : félon",
        f"{CLANS_HEAD}Notes\nUn félon (réservé au MJ)",
        f"{CLANS_HEAD}Clan : Gunn [secret : félon]",
        f"{CLANS_HEAD}[spoiler=Pour le maître du jeu]Clan : félon\nfélon[/spoiler]",
        f"{CLANS_HEAD}Notes : calme [hide]félon[/hide]",
        f"{CLANS_HEAD}[MJ] félon",
        f"{CLANS_HEAD}Aptitudes\nChasse 2\nGM only: félon",
        f"{CLANS_HEAD}Aptitude;Rang;Note MJ\nChasse;2;félon",
        "Nom;PHY;MEN;Commentaires (MJ)\nA;8;8;félon",
        "Nom;PHY;MEN;Objectif caché\nA;8;8;félon",
        'Nom;PHY;MEN;Notes\nA;8;8;"calme\nMJ : félon"',
        "Nom;A;B\nPHY;8;7\nMEN;8;7\nGM notes;félon;",
        "Nom;A\nPHY;8\nMEN;8\nSecret;félon",
    ],
)
def test_what_is_the_gm_s_goes_only_to_the_gm_s_notes(text):
    found = findings(text).characters[0]
    assert "félon" in found.gm_notes
    assert "félon" not in f"{found.name} {found.values}"


def test_the_sheet_goes_on_after_the_gm_s_part():
    found = only(
        f"{HEAD}[MJ] Elle ment.\nCompétences\nServices secrets (INT) : 2\nSecret : x\nSexe : F"
    )
    assert (levels(found), found.values["sex"]) == ({"Services secrets": 2}, "F")
