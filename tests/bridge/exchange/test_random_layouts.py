"""Random characters in random layouts: no value comes back wrong in silence."""

import random

import pytest

from bridge.games import GAMES
from bridge.resources.translation import translate
from tests.support.sheets import findings

NAMES = ["Irène Vidal", "Gaspard", "Una Bain", "Jean-Loup d’Orcet", "Noé Lefort"]
SKILLS = {
    "soleil_nocturne": {name: name for name in ("Boxe", "Chimie", "Histoire", "Vol", "Poterie")},
    "clans": {"Esquive": "dodge", "Histoire": "history", "Lire et écrire": "literacy"},
}
FIGURES = ["{n}"] * 9 + [
    "[s]{m}[/s]{n}",
    "{m} -> {n}",
    "{m}+1 = {n}",
    "{m} ({n})",
    "{m}+1",
    "{n}0 %",
]
PAIRS = ["{} : {}", "- {} {}", "[b]{}[/b] : {}", "**{}** = {}", "{}\t{}", "{} ..... {}"]
HEADINGS = ["{}", "{} :", "[u]{}[/u]", "## {}"]
SECRET = "vendu"


def character(dice, game, name):
    notation = GAMES[game].notation
    form = GAMES[game].sheet_form(notation.specimen, GAMES[game].settings_type())
    labels = {f.id: translate(f.label, "fr", game) for s in form.sections for f in s.fields}
    scores = {id_: (labels[id_], dice.randint(2, 9)) for id_ in notation.scores}
    skills = {each: dice.randint(2, 5) for each in dice.sample(sorted(SKILLS[game]), 2)}
    return name, scores, skills


def figure(dice, n):
    return dice.choice(FIGURES).format(n=n, m=n - 1)


def table(dice, gap, header, rows):
    """With its columns after the first in any order."""
    order = [0, *dice.sample(range(1, len(header)), len(header) - 1)]
    return [gap.join(str(row[place]) for place in order) for row in (header, *rows)]


def post(dice, party):
    pair, heading, gap = dice.choice(PAIRS), dice.choice(HEADINGS), dice.choice([" | ", "\t"])
    title, lines = dice.choice(["Nom : {}", "[b]{}[/b]", "Fiche de {}"]), []
    for name, scores, skills in party:
        labels, values = zip(*scores.values(), strict=True)
        pairs = [pair.format(label, figure(dice, n)) for label, n in scores.values()]
        totals = [(label, n - 1, 1, n) for label, n in scores.values()]
        score_lines = [
            pairs,
            [", ".join(f"{label[:3]} {n}" for label, n in scores.values())],
            [*labels, *map(str, values)],
            table(dice, gap, labels, [values]),
            table(dice, gap, ("Caractéristique", "Base", "Bonus", "Total"), totals),
        ]
        skill_lines = [
            [pair.format(skill, figure(dice, n)) for skill, n in skills.items()],
            [", ".join(f"{skill} {n}" for skill, n in skills.items())],
            [f"{place} - {skill}" for place, skill in enumerate(skills, start=1)],
            table(
                dice, gap, ("Nom", "Total", "Niveau"), [(s, n + 1, n) for s, n in skills.items()]
            ),
        ]
        sections = [
            [heading.format("Compétences"), *dice.choice(skill_lines)],
            [heading.format("Équipement"), pair.format("Potions", 2), pair.format("Radio", 1)],
            [heading.format("Description"), "Une grande force, 3 cicatrices."],
            [heading.format("Notes du MJ"), SECRET],
        ]
        dice.shuffle(sections)
        lines += [title.format(name), heading.format("Caractéristiques de départ")]
        lines += dice.choice(score_lines)
        for section in sections:
            lines += [""] * dice.randint(0, 1) + section
        lines += dice.choice([[""], ["", "-----", ""]])
    return "\n".join(lines)


def spreadsheet(dice, party):
    skills = sorted({skill for _, _, own in party for skill in own})
    header = ["Nom", *(label for label, _ in party[0][1].values()), *skills, "Secret", "Âge"]
    rows = [
        [
            name,
            *(figure(dice, n) for _, n in scores.values()),
            *(own.get(s, "") for s in skills),
            SECRET,
            3,
        ]
        for name, scores, own in party
    ]
    gap = dice.choice(";,\t")
    if len(party) > 1 and dice.random() < 0.3:
        return "\n".join(gap.join(map(str, column)) for column in zip(header, *rows, strict=True))
    blocks = [rows] if dice.random() < 0.5 else [[row] for row in rows]
    return "\n\n".join("\n".join(table(dice, gap, header, block)) for block in blocks)


@pytest.mark.parametrize("game", SKILLS)
@pytest.mark.parametrize("write", [post, spreadsheet])
def test_each_value_comes_back_right_or_under_a_doubt(game, write):
    listing, sure, total = GAMES[game].notation.listing, 0, 0
    for seed in range(100):
        dice = random.Random(seed)
        party = [character(dice, game, name) for name in dice.sample(NAMES, dice.randint(1, 3))]
        text = write(dice, party)
        read = findings(text).characters
        assert [each.name for each in read] == [name for name, _, _ in party], text
        for found, (_, scores, skills) in zip(read, party, strict=True):
            doubted = {each.field for each in found.remarks if each.doubt}
            quoted = str([each.text for each in found.remarks if each.doubt])
            for id_, (_, n) in scores.items():
                assert found.values.get(id_) == n or id_ in doubted, text
            sure, total = sure + len(scores.keys() - doubted), total + len(scores)
            wanted = {SKILLS[game][skill]: n for skill, n in skills.items()}
            rows = found.values.get(listing.field, [])
            for place, row in enumerate(rows):
                right = wanted.get(row[listing.name], 0) == row.get(listing.level)
                assert right or f"{listing.field}.{place}" in doubted, text
            for skill in skills:
                taken = any(row[listing.name] == SKILLS[game][skill] for row in rows)
                assert taken or skill in quoted, text
            assert (SECRET in found.gm_notes, SECRET in str(found.values)) == (True, False), text
    # Doubting everything would pass the checks above.
    assert sure > 0.7 * total
