"""The reader's guarantees, on invented characters in random layouts.

`pytest -s` prints the share of values that are right without a doubt. `NOCTURNE_SEEDS` sets how
many files each test writes.
"""

import csv
import io
import os
import random
import re
from bisect import bisect_left
from collections import Counter
from itertools import accumulate

import pytest

from bridge.games import GAMES
from tests.support.invented_sheets import SKILLS, Heading, grid, party, posts
from tests.support.sheets import doubts, findings, only
from tests.support.workbooks import ods, xlsx

SEEDS = int(os.environ.get("NOCTURNE_SEEDS", "40"))


def parties(game, count=SEEDS):
    for seed in range(count):
        dice = random.Random(seed)
        yield dice, party(dice, game)


def read_values(found, game):
    """Each value with its path, by the names of `Invented.values`."""
    listing = GAMES[game].notation.listing
    values = {"@name": found.name, "@kind": found.kind, **found.values}
    rows = values.pop(listing.field, [])
    return {id_: (value, id_) for id_, value in values.items()} | {
        ("skill", row[listing.name]): (
            (row.get(listing.level), "reinforcement" in row),
            f"{listing.field}.{place}",
        )
        for place, row in enumerate(rows)
    }


def judge(found, invented, tally):
    """Each value is right or doubted, and the secret is where only the GM reads."""
    read, wanted = read_values(found, invented.game), invented.values()
    doubted = {each.field for each in found.remarks if each.doubt}
    numbers = {each.line for each in found.remarks if each.doubt}
    quoted = str([line.text for line in found.lines if line.number in numbers])
    typed = {("skill", stored): name for name, (stored, _) in SKILLS[invented.game].items()}
    for id_ in wanted.keys() | read.keys():
        value, path = read.get(id_, (None, id_))
        right = value == wanted.get(id_)
        unsure = path in doubted or any(line.unsure and path in line.fields for line in found.lines)
        missed = str(typed.get(id_) or wanted.get(id_) or value).split("\n")
        named = unsure or any(each in quoted for each in missed)
        assert right or named or "@lines" in doubted, (id_, value)
        tally["values"] += id_ in wanted
        tally["sure"] += id_ in wanted and right and not unsure
    assert "vendu" not in f"{found.name} {found.values}"
    assert invented.secret in found.gm_notes or "@lines" in doubted


def account(read, lines):
    """Each line is in the preview, and its words are where the preview says that they went."""
    shown = {each.line: ["skipped"] for each in read.remarks}
    for found in read.characters:
        texts = {"@gm_notes": found.gm_notes, "@name": found.name, **found.values}
        for line in found.lines:
            shown.setdefault(line.number, []).extend(line.fields)
            for text in (texts.get(path) for path in line.fields):
                assert not isinstance(text, str) or words(text) & words(line.text), line
        for remark in (each for each in found.remarks if each.text.key == "reading-kept"):
            notes = found.gm_notes or found.values["notes"]
            assert words(remark.text.args["text"].rpartition(" ")[0]) <= words(notes), remark
    for number, line in enumerate(lines, start=1):
        if words(line) and not isinstance(line, Heading):
            assert shown.get(number), line


def words(text):
    return set(re.findall(r"\w+", text))


def contents(found):
    return found.name, found.kind, found.values, found.gm_notes


def report(name, tally):
    share = tally["sure"] / tally["values"]
    print(f"\n{name}: {share:.1%} of {tally['values']} values right without a doubt")  # noqa: T201
    return share


@pytest.mark.parametrize("game", SKILLS)
@pytest.mark.parametrize("plain", [True, False], ids=["plain", "any"])
def test_posts(game, plain):
    tally = Counter()
    for dice, invented in parties(game):
        sheets = posts(dice, invented, plain=plain)
        lines = [line for sheet in sheets for line in sheet]
        text = "\n".join(lines)
        try:
            together, alone = findings(text), [only("\n".join(sheet)) for sheet in sheets]
            for found, single, each in zip(together.characters, alone, invented, strict=True):
                judge(found, each, tally)
                judge(single, each, Counter())
                assert not (plain and doubts(found))
            account(together, lines)
            account(findings(text, gm=False), lines)
            check_cuts(text, together, alone, sheets)
        except Exception as error:
            error.add_note(text)
            raise
    assert report(f"{game}, {'plain' if plain else 'any'} posts", tally) >= (1 if plain else 0.8)


def check_cuts(text, together, alone, sheets):
    """Together equals alone, or else a doubt is raised beside the cut, and moving it mends all."""
    shown = [(line, at) for at, each in enumerate(together.characters) for line in each.lines]
    ends = list(accumulate(len(sheet) for sheet in sheets[:-1]))
    for line, at in shown:
        assert at == bisect_left(ends, line.number) or line.unsure or not words(line.text), line
    for found, single in zip(together.characters, alone, strict=True):
        assert contents(found) == contents(single) or any(
            r.field == "@lines" for r in found.remarks
        )
    starts = [next(line.position for line, _ in shown if line.number > end) for end in ends]
    mended = findings(text, starts=starts).characters
    assert [*map(contents, mended)] == [*map(contents, alone)]


@pytest.mark.parametrize("game", SKILLS)
def test_spreadsheets(game):
    tally = Counter()
    for dice, invented in parties(game):
        rows, file = grid(dice, invented), io.StringIO()
        rows = zip(*rows, strict=True) if invented[1:] and dice.random() < 0.3 else rows
        csv.writer(file, delimiter=dice.choice(";,\t")).writerows(rows)
        read = findings(file.getvalue())
        for found, each in zip(read.characters, invented, strict=True):
            judge(found, each, tally)
            assert doubts(found) == [], file.getvalue()
        account(read, [])
    assert report(f"{game}, spreadsheets", tally) == 1


@pytest.mark.parametrize("game", SKILLS)
def test_workbooks(game):
    """A tab of rows, whose secrets may be in a hidden column of notes; or a tab a character."""
    tally = Counter()
    for dice, invented in parties(game, SEEDS // 8):
        header, *rows = grid(dice, invented)
        if dice.random() < 0.5:
            tabs = {"Groupe": [[*header[:-1], "Notes"], *rows]}
            content = xlsx(tabs, hidden_column=len(header))
        else:
            pairs = ([pair for pair in zip(header, row, strict=True) if pair[1]] for row in rows)
            content = dice.choice([xlsx, ods])({f"Feuille {n}": t for n, t in enumerate(pairs)})
        for found, each in zip(findings(content).characters, invented, strict=True):
            judge(found, each, tally)
    assert report(f"{game}, workbooks", tally) > 0.9
