"""`nocturne sheet`."""

import json
import os
import subprocess

import pytest
from click.testing import CliRunner

from bridge.cli.main import main
from bridge.games import GAMES
from tests.support.process import COMMAND, ROOT
from tests.support.sheets import CLANS_SCORES, SAMPLES, SCORES


def sheet(*arguments, text=None):
    return CliRunner().invoke(main, ["sheet", *map(str, arguments)], text, env={"LC_ALL": "en"})


@pytest.mark.parametrize("game", GAMES)
def test_the_same_characters_give_the_same_json_which_reads_back(game):
    typed, table = sheet(SAMPLES / f"{game}.txt"), sheet(SAMPLES / f"{game}.csv")
    assert (typed.exit_code, typed.stderr, json.loads(typed.stdout)["game"]) == (0, "", game)
    assert typed.stdout == table.stdout == sheet("-", text=typed.stdout).stdout


def test_the_order_of_skills_does_not_count():
    one, other = (sheet("-", text=SCORES + s) for s in ("Tir 2\nRadio 1", "Radio 1\nTir 2"))
    assert one.stdout == other.stdout


def test_remarks_go_to_standard_error_and_no_score_is_made_up():
    result = sheet("-", text="Nom : Ewan\nPHY 8\nMEN 8\nPER 8\nPHY 9")
    assert result.stderr.splitlines() == [
        "Ewan · Line 1: Presence is missing from this sheet, and will be 8.",
        "Ewan · Line 5: “PHY 9” contradicts line 2, which is kept, and goes to the GM’s notes.",
    ]
    assert "presence" not in json.loads(result.stdout)["characters"][0]["sheet"]


def test_the_game_can_be_forced():
    result = sheet("-", "--game", "clans", text=SCORES + CLANS_SCORES)
    assert json.loads(result.stdout)["game"] == "clans"


@pytest.mark.parametrize("file", ["-", "absent.txt", SAMPLES])
def test_a_failure_is_one_sentence(file):
    result = sheet(file, text="Bonjour")
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)


def test_the_json_is_utf_8_whatever_the_terminal():
    command = [*COMMAND, "sheet", SAMPLES / "clans.csv"]
    printed = subprocess.check_output(
        command, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "cp850"}
    )
    assert '"Éilis MacRae"'.encode() in printed


@pytest.mark.parametrize(
    ("options", "text", "words"),
    [
        (["--game", "clans"], SCORES, "no Clans of Scotland sheet here"),
        (["--game", "clans"], SCORES, "“Physique: 5”"),
        (["--game", "soleil_nocturne"], CLANS_SCORES, "no Soleil Nocturne sheet here"),
        ([], SCORES + "Un long récit, sans fin.\n" * 1000, "“GM’s notes” would be over"),
        ([], CLANS_SCORES + "Un long récit, sans fin.\n" * 1000, "“GM’s notes” would be over"),
    ],
    ids=["game", "score", "other game", "field", "other field"],
)
def test_a_refusal_quotes_the_game_in_its_own_words(options, text, words):
    assert words in sheet("-", *options, text=text).stderr
