"""Sheets as people type them on forums."""

import pytest

from tests.support.sheets import CLANS_SCORES, SCORES, characters, doubts, findings, only, sample


def skills(text):
    found = only(f"Nom : A\n{SCORES}Compétences\n{text}")
    return [(s["name"], s.get("level"), s.get("characteristic")) for s in found.values["skills"]]


def kept(found):
    """Its notes, and the GM's."""
    return found.values.get("notes", "") + found.gm_notes


def aptitudes(text):
    ((_, sheet),) = characters(f"Nom : A\n{CLANS_SCORES}{text}")
    return [(a.aptitude, a.speciality, a.rank, a.reinforcement) for a in sheet.aptitudes]


def test_a_soleil_nocturne_post_is_read_whole():
    found = only(sample("soleil_nocturne-forum.txt"))
    assert (found.name, doubts(found)) == ("Hélène Marchand", [])
    assert found.values == {
        "birth_date": "3 mars 1915",
        "sex": "F",
        "profession": "Institutrice",
        "physical_description": "Petite, les cheveux courts.\nTaille : 1 m 58\n\n"
        "Elle boite depuis l’exode.",
        "moral_description": "Courage : elle n’en a jamais manqué, dit-elle.",
        "intelligence": 6,
        "knowledge": 5,
        "strength": 3,
        "resistance": 4,
        "dexterity": 6,
        "charisma": 4,
        "courage": 3,
        "life_lost": 3,
        "skills": [
            {"name": "Armes à feu", "level": 2, "characteristic": "dexterity"},
            {"name": "Discrétion", "level": 3, "characteristic": "dexterity"},
            {"name": "Pédagogie", "level": 4, "characteristic": "charisma", "professional": True},
            {"name": "Langues (allemand, anglais)", "level": 2, "characteristic": "knowledge"},
            {"name": "Religion", "level": 1, "characteristic": "knowledge"},
        ],
        "possessions_carried": "un carnet, 200 francs",
        "weapon": "handgun",
        "notes": "Âge : 28 ans\nHistoire\nElle a quitté Reims en 1940.",
    }
    assert found.gm_notes == "https://example.org/helene.jpg"


def test_a_clans_post_is_read_whole():
    found = only(sample("clans-forum.txt"))
    assert (found.name, found.remarks) == ("Éilis MacRae", ())
    assert found.values == {
        "clan": "MacRae",
        "native_language": "Gaélique écossais",
        "description": "grande, rousse",
        "physique": 8,
        "mental": 7,
        "perception": 10,
        "presence": 7,
        "aptitudes": [
            {"aptitude": "history", "rank": 2},
            {"aptitude": "language", "rank": 3, "speciality": "anglais"},
            {"aptitude": "literacy", "rank": 2, "speciality": "gaélique"},
            {"aptitude": "missile_weapons", "rank": 6, "reinforcement": "once"},
            {"aptitude": "dodge", "rank": 4},
            {"aptitude": "driving", "rank": 1, "speciality": "moto"},
            {"aptitude": "first_aid", "rank": 3, "reinforcement": "once"},
        ],
        "talent": "unexpected_friend",
        "cash": 1200,
        "game_points": 60,
        "possessions": "arc, 12 flèches\nPotions : 2",
    }


@pytest.mark.parametrize(
    "line",
    [
        "Habileté : 6",
        "HABILETE:6",
        "[b]Habileté[/b] 6/10",
        "[color=#a00][B]Habileté :[/B][/color] [i]6[/i]",
        "HAB = 6",
        "hab6",
        "Hab. 6",
        "Habileté (HAB) : 6 pts",
        "• Habileté\xa0:\u202f6",
        "[*]Habileté - 6",
        "3. Habileté → 6",
        "Habileté ......... 6",
        "Habileté\t6,0",
        "Habileté (6)",
        "Habileté : 6 sur 10",
        "Habileté : ●●●●●●○○○○",
        "Habileté\n6",
        "6 en habileté",
        "**Dexterity**: 6",
        "<b>Habilet&eacute;</b>&nbsp;: 6<br>",
        "| Habileté | 6 |",
        "[tr][td]Habileté[/td][td]6[/td][/tr]",
        "Habilité : 06",
    ],
)
def test_a_score_however_it_is_written(line):
    assert only(f"Nom : A\nForce : 5\n{line}").values == {"strength": 5, "dexterity": 6}


@pytest.mark.parametrize("gap", [" ", ", ", " / ", " | ", "; ", " - ", "\t", " • "])
@pytest.mark.parametrize("sign", [" ", " : ", "="])
def test_several_scores_on_a_line(gap, sign):
    line = gap.join(f"{label}{sign}{n}" for n, label in enumerate(["PHY", "Mental", "PER"], 7))
    assert only(line).values == {"physique": 7, "mental": 8, "perception": 9}


@pytest.mark.parametrize(
    "line",
    [
        "Chasse 2, Radio 3",
        "chasse : 2\nRADIO : 3",
        "Chasse (2) ; Radio (3)",
        "Chasse 2/5 / Radio 3/5",
        "Chasse 2 sur 5\nRadio : 3 SUR 5",
        "Chasse 2 out of 5, Radio (3 sur 5)",
        "Chasse 2 & Radio 3",
        "Chasse Expérience + Radio Maîtrise",
        "Chasse 2 Radio 3",
        "Chasse niveau 2 et Radio niv. 3",
        "2 Chasse\n3 Radio",
        "2 en Chasse, 3 en Radio",
        "- 2x Chasse\n- 3 : Radio",
        "Chasse x2, Radio × 3",
        "Chasse II (HAB)\nRadio : iii",
        "Chasse II, Radio niveau III",
        "Chasse - Expérience\nRadio maîtrise",
        "Chasse : 2 (Expérience)\nRadio [Savoir] : 3",
        "Compétence | Niveau | Caractéristique\nChasse | 2 | HAB\nRadio | 3 | SAV",
    ],
)
def test_skills_however_they_are_written(line):
    assert skills(line) == [("Chasse", 2, "dexterity"), ("Radio", 3, "knowledge")]


@pytest.mark.parametrize("line", ["2 radios", "Radio x2", "Henri IV"])
def test_shorthand_for_a_level_is_none_outside_the_list(line):
    found = only(f"Nom : A\n{SCORES}{line}")
    assert (found.values.get("skills"), found.gm_notes) == (None, line)


@pytest.mark.parametrize("line", ["3 enfants", "99 Chasse", "Chasse x99"])
def test_shorthand_that_is_refused_is_kept_as_written(line):
    found = only(f"Nom : A\n{SCORES}Compétences\nRadio 2\n{line}")
    assert (len(found.values["skills"]), kept(found)) == (1, line)


@pytest.mark.parametrize("greeting", ["Bonjour à tous", "[b]SALUT ![/b]", "Voici ma recrue"])
def test_a_greeting_is_not_the_name(greeting):
    found = only(f"{greeting}\n\nHippolyte Salutin\n{SCORES}")
    assert found.name == "Hippolyte Salutin"
    assert found.gm_notes in greeting


def test_skills_need_no_heading_but_an_age_is_not_one():
    found = only(f"Jean Dupont\n{SCORES}Poterie (HAB) 2\nEnfants : 2\nPorte un béret")
    assert found.name == "Jean Dupont"
    assert found.values["skills"] == [
        {"name": "Poterie", "level": 2, "characteristic": "dexterity"}
    ]
    assert (found.values["notes"], found.gm_notes) == ("Enfants : 2", "Porte un béret")


@pytest.mark.parametrize(
    "line", ["Il aime les chiens, il en a 3 chez lui.", "Devise : jamais 2 sans 3", "Âge : 4"]
)
def test_a_sentence_among_the_skills_goes_whole_to_the_notes(line):
    found = only(f"Nom : A\n{SCORES}Compétences\nChasse 2\n{line}")
    assert (len(found.values["skills"]), kept(found)) == (1, line)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bagarre 4 (+2)", ("brawl", "", 4, "once")),
        ("Bagarre : 4+3", ("brawl", "", 4, "twice")),
        ("Bagarre 4*", ("brawl", "", 4, "once")),
        ("Bagarre +2", ("brawl", "", 2, "none")),
        ("Traits renforcés\nBagarre (+2)\nAptitudes\nBagarre 4", ("brawl", "", 4, "once")),
        ("Armes a feu legere 3 (NA 11)", ("light_firearms", "", 3, "none")),
        ("Us et coutumes (MacRae) : 2", ("customs", "MacRae", 2, "none")),
        ("First aid: rank 5", ("first_aid", "", 5, "none")),
    ],
)
def test_aptitudes(text, expected):
    assert aptitudes(text) == [expected]


@pytest.mark.parametrize("link", [" et ", " ET ", " and ", " & ", " + ", "+"])
@pytest.mark.parametrize(
    "names",
    [
        ("Bagarre", "Esquive"),
        ("Lire et écrire", "Us et coutumes"),
        ("Bagarre", "Mythes et légendes", "Langue (anglais et scots)"),
    ],
)
def test_linked_traits_are_each_reinforced(link, names):
    listed = "".join(f"{name} 3\n" for name in names)
    found = aptitudes(f"{listed}Traits renforcés : {link.join(names)}")
    assert found == [(*row[:3], "once") for row in aptitudes(listed)]
    assert len(found) == len(names)


def test_linked_free_names_are_one_skill_if_they_have_one_level():
    assert skills("Chasse et pêche 2") == [("Chasse et pêche", 2, None)]
    assert skills("Tir et Chasse") == [("Tir", None, "dexterity"), ("Chasse", None, "dexterity")]


def test_an_aptitude_that_takes_no_speciality_gets_none():
    text = "Armes blanches (claymore) 4\nTraits renforcés : Armes blanches (épée)"
    assert aptitudes(text) == [("blades", "", 4, "once")]
    notes = only(CLANS_SCORES + text).gm_notes
    assert notes == "Armes blanches (claymore) 4\nArmes blanches (épée)"


@pytest.mark.parametrize("text", ["Talents : Baraka et oracle", "Talents\nBaraka\nOracle"])
def test_a_second_talent_has_its_own_field(text):
    values = only(CLANS_SCORES + text).values
    assert (values["talent"], values["second_talent"]) == ("baraka", "oracle")


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("Force : 6", "twice"),
        ("C : 5", "not-a-row"),
        ("Protection : 2,5", "bad-number"),
        ("Protection : -1", "bad-number"),
        ("Protection : 2 ou 3", "first-number"),
        ("Vie : 5", "differs"),
        ("Vie : 5/12", "differs"),
        ("Initiative : 9", "differs"),
        ("Arme : tromblon", "bad-choice"),
        ("Arme : Luger P08", "partly"),
        (f"Adresse : {'x' * 201}", "too-long"),
    ],
)
def test_what_is_doubtful_is_named_with_its_line_and_kept(line, doubt):
    found = only(f"Nom : A\n\n{SCORES}{line}")
    assert doubts(found) == [(4, doubt)]
    assert (found.gm_notes, found.values["strength"]) == (line, 4)


def test_saying_the_same_twice_is_no_doubt():
    assert only(f"Nom : A\n{SCORES}Force : 4\nVie : 8\nInitiative 4").remarks == ()


def test_what_is_missing_is_named_and_not_made_up():
    found = only("Mental : 7\nPerception : 9\nPhysique :\nTricot 2")
    assert sorted(doubts(found)) == [(1, "missing"), (1, "nameless"), (3, "missing")]
    assert "physique" not in found.values


def test_an_unknown_aptitude_is_pointed_out():
    found = only(f"Nom : A\n{CLANS_SCORES}Armes à feu 2")
    assert (doubts(found), found.gm_notes) == ([(3, "not-a-row")], "Armes à feu 2")


@pytest.mark.parametrize(
    "form",
    [
        "Nom : {name}\n{scores}Notes : à {name}\n",
        "Fiche de personnage\nÉtat civil\nNom : {name}\n{scores}Notes : à {name}\n\n",
        "{name}\n{scores}Notes : à {name}\n-----\n",
        "{name}\n{scores}Notes : à {name}\n\n",
        "Fiche Clans\n{name}\nCaractéristiques\n{scores}Notes : à {name}\n",
        "FICHE DE PERSONNAGE\n\n{name}\n\n{scores}Notes : à {name}\n\n",
        "[b]Fiche de {name}[/b]\n{scores}Notes : à {name}\n",
        "{scores}Notes : à {name}\nNom : {name}\n\n",
    ],
)
def test_sheets_pasted_together_keep_their_own_lines(form):
    names = ["Angus", "Morag", "Ewan"]
    text = "".join(form.format(name=name, scores=CLANS_SCORES) for name in names)
    found = findings(text).characters
    assert [(each.name, each.values["notes"]) for each in found] == [(n, f"à {n}") for n in names]


def test_a_character_a_line():
    found = findings(f"Soldat — {SCORES}Officier : {SCORES}").characters
    assert [(each.name, each.remarks) for each in found] == [("Soldat", ()), ("Officier", ())]


@pytest.mark.parametrize("game", ["soleil_nocturne", "clans"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        *((" : ", sign) for sign in (" ", " = ", ";", "\t", " – ", " ..... ")),
        *(("\n", end) for end in ("\n\n", " ;\n", "\n* ", "\n[*]", "[/b]\n[b]", "\n> ")),
        (" ", "\xa0"),
    ],
)
def test_a_habit_of_typing_changes_nothing(game, old, new):
    clean = sample(f"{game}.txt")
    assert characters(clean.replace(old, new)) == characters(clean)


@pytest.mark.parametrize(
    ("label", "field", "value"),
    [
        ("Adresse", "address", "12 avenue de la Résistance, 93100 Montreuil"),
        ("Adresse", "address", "5 rue de la Force 75004 Paris"),
        ("Adresse", "address", "Bergerac, Force 24130"),
        ("Adresse", "address", "place de la Résistance 8"),
        ("Profession", "profession", "instituteur, dans la Résistance 2 ans"),
        ("Profession", "profession", "ouvrier, résistance 2 ans"),
        ("Apparence", "physical_description", "il a 3 de force et 2 de charisme en moins"),
        ("Profession", "profession", "agent secret : nom de code Max"),
    ],
)
def test_a_score_s_name_in_a_text_is_only_a_word(label, field, value):
    found = only(f"Nom : A\n{label} : {value}\n{SCORES}")
    assert (found.values[field], found.values["resistance"], found.remarks) == (value, 4, ())


def test_a_score_s_name_after_an_unknown_label_is_only_a_word():
    found = only(f"Nom : A\nEngagement : dans la Résistance 2 ans\n{SCORES}")
    assert found.gm_notes == "Engagement : dans la Résistance 2 ans"
    assert found.values["resistance"] == 4


@pytest.mark.parametrize(
    "rest", [" Force : 5 HAB 6", ", Force 5, HAB 6", " - Force 5/10 - HAB 6", " FOR 5 HAB 6"]
)
def test_scores_may_follow_a_name(rest):
    found = only(f"Nom : Jean Dupont{rest}")
    assert (found.name, found.values) == ("Jean Dupont", {"strength": 5, "dexterity": 6})


def test_an_unknown_label_takes_no_word_from_a_name():
    found = only(f"Nom : Jean Dupont Âge : 28\n{SCORES}")
    assert (found.name, found.values["notes"]) == ("Jean Dupont", "Âge : 28")


@pytest.mark.parametrize("gap", [" ; ", ";", " | ", " • "])
@pytest.mark.parametrize(
    "text",
    [
        "Nom : Moira\nPHY = 8\nMEN = 9\nPER = 8\nPRE = 7\nBagarre = 3\nTalent : Baraka",
        "Nom : Moira\nPHY 8\nMEN 9\nPER 8\nPRE 7\nBagarre 3\nHistoire : 2\nTalent : Baraka",
        "Nom : Moira\nPHY 8\nMEN 9\nPER 8\nPRE 7\nTalent : Baraka\nArmes à feu légères : 2",
        "Nom : Moira\nPHY 8\nMEN 9\nAptitudes :\nBagarre 3\nTraits : Bagarre\nArme : arc",
        "Nom : Paul\nFOR 3\nHAB 6\nTir : 2\nChasse : 3\nProfession : maçon",
        "Nom : Paul\nFOR 3\nHAB 6\nCompétences\nTir : 2\nReligion : 1\nPoker : 3\nSexe : M",
        f"Nom : Paul\nMorale : {'calme, ' * 90}têtu\nForce : 3\nSur soi : clé\nArme : fusil",
    ],
    ids=range(7),
)
def test_a_sheet_on_one_line(text, gap):
    assert characters(text.replace("\n", gap)) == characters(text)


@pytest.mark.parametrize("start", ["", "Aptitudes : ", "Aptitudes\n"])
@pytest.mark.parametrize("gap", [" ; ", ", "])
def test_a_known_label_ends_a_line_of_skills(start, gap):
    values = only(f"{CLANS_SCORES}{start}Bagarre 3{gap}Esquive 2{gap}Talent : Baraka").values
    assert (len(values["aptitudes"]), values["talent"], "notes" in values) == (2, "baraka", False)


@pytest.mark.parametrize("name", ["Moira MacLeod", "[b]Moira MacLeod[/b]", "Nom : Moira MacLeod"])
@pytest.mark.parametrize(
    ("title", "scores"),
    [
        ("FICHE DE PERSONNAGE\n\n", SCORES),
        ("Etat civil\n", SCORES),
        ("[center][b]Soleil Nocturne[/b][/center]\n", SCORES),
        ("Fiche de personnage - Soleil Nocturne\n\n", SCORES),
        ("Soleil Nocturne – ", SCORES),
        ("Clans\n", CLANS_SCORES),
        ("Fiche Clans\n", CLANS_SCORES),
        ("Clans - Fiche\n", CLANS_SCORES),
        ("Clans d'Ecosse : ma fiche de perso\n", CLANS_SCORES),
        ("[Clans] ", CLANS_SCORES),
    ],
)
def test_a_title_that_names_nobody_changes_nothing(title, name, scores):
    found = only(f"{title}{name}\n{scores}")
    assert (found.name, found.values, found.remarks) == ("Moira MacLeod", only(scores).values, ())


@pytest.mark.parametrize("line", ["Clan\nMacRae", "Clan - MacRae", "Clans : MacRae"])
def test_a_clan_is_not_the_game(line):
    assert only(f"Nom : A\n{line}\n{CLANS_SCORES}").values["clan"] == "MacRae"


@pytest.mark.parametrize("gap", ["\n", ", ", " ; "])
@pytest.mark.parametrize("sign", [" ", " : "])
def test_in_the_list_a_word_with_another_meaning_is_a_skill(gap, sign):
    names = ["Tir", "Vol", "Religion", "Endurance", "Agilité", "Grenades", "Tir au vol", "Poker"]
    sheet = f"{SCORES}Compétences : {gap.join(f'{name}{sign}2' for name in names)}\n"
    for found in findings(f"Jean\n{sheet}\nAnne\n{sheet}").characters:
        assert [(s["name"], s["level"]) for s in found.values["skills"]] == [(n, 2) for n in names]
        assert (found.values["resistance"], "notes" in found.values) == (4, False)


@pytest.mark.parametrize("line", ["Vol : 8", "Vol : 3/8", "Init : 4", "PV 8\nEndurance : 4"])
def test_a_figure_after_the_list_is_no_skill(line):
    found = only(f"Nom : A\n{SCORES}Compétences\nTir 2\n{line}")
    assert (len(found.values["skills"]), found.remarks) == (1, ())


def test_a_score_given_nowhere_else_is_no_skill():
    assert only("Aptitudes\nAgilité 4\nForce 3").values == {"dexterity": 4, "strength": 3}


def test_grenades_among_the_possessions_are_no_skill():
    assert "skills" not in only(f"{SCORES}Grenades 2\nÉquipement\nGrenades 2").values


@pytest.mark.parametrize("label", ["Chez lui", "Chez elle", "Chez moi", "Pas sur soi"])
def test_what_is_left_at_home_is_not_carried(label):
    values = only(f"{SCORES}Possessions\nSur moi : couteau\n{label} : vélo").values
    assert (values["possessions_carried"], values["possessions_elsewhere"]) == ("couteau", "vélo")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Points de vie (Res+Int) : 8", []),
        ("Points de vie (Res+Int) : 9", [(3, "differs")]),
        ("Force (avec bonus) : 6", [(3, "twice")]),
        ("Histoire (résumé)", []),
        ("Notes de jeu : calme", []),
        ("Histoire (résumé) : née à Reims", []),
    ],
)
def test_a_label_that_says_more_is_noted_once(line, expected):
    found = only(f"Nom : A\n{SCORES}{line}")
    assert (kept(found), doubts(found)) == (line, expected)
    assert len(found.remarks) == bool(found.gm_notes)


def test_a_title_s_words_in_a_text_stay_there():
    values = only(f"Nom : A\n{SCORES}Équipement\nun crayon\ndes fiches").values
    assert values["possessions_carried"] == "un crayon\ndes fiches"
