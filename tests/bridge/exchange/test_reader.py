"""Whatever the file, the reader gives valid sheets or a refusal."""

import codecs
import json
import re
import unicodedata

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.protocol import limits
from bridge.resources.translation import translate
from rules.core.errors import RefusalError
from tests.support.sheets import CLANS_SCORES, SAMPLES, SCORES, characters, findings, only, sample

CLEAN = ["soleil_nocturne.txt", "soleil_nocturne.csv", "clans.txt", "clans.csv"]
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "macintosh": lambda text: text.replace("\n", "\r").encode("mac_roman"),
    "ms-dos": lambda text: text.encode("cp850") + b"\x1a",
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "twice encoded": lambda text: text.encode().decode("cp1252").encode(),
}
LINES = sorted({line for path in SAMPLES.iterdir() for line in sample(path.name).splitlines()})
WORDS = sorted({each for line in LINES for each in line.split()})
SIGNS = [*'\n\n\n\t ;,:="|()[]/+-*²٣', "[quote]", "[/quote]", "[*]", "999999999999999", "0"]


def document(**changes):
    record = {"name": "A", "sheet": {}}
    plain = {"format": "nocturne-sheets", "version": 1, "game": "clans", "characters": [record]}
    return json.dumps(plain | changes)


@pytest.mark.parametrize("name", CLEAN)
@pytest.mark.parametrize("how", SAVED)
def test_the_encoding_changes_nothing(name, how):
    assert characters(SAVED[how](sample(name))) == characters(sample(name))


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (" \n", "file_empty"),
        ("Bonjour à tous", "file_no_sheet"),
        ("Nom;PHY;MEN;PER;PRE\n", "file_no_sheet"),
        (b"PK\x03\x04xl/workbook.xml", "file_damaged_workbook"),
        (b"%PDF-1.7", "file_is_document"),
        (bytes(range(256)), "file_not_text"),
        (codecs.BOM_UTF16_LE + b"N\0o", "file_not_text"),
        ("x" * (limits.FILE_BYTES + 1), "file_too_large"),
        ("x\n" * 30_000, "file_too_long"),
        ("[spoiler]" * 30_000, "file_too_long"),
        (f"Nom : A\n{CLANS_SCORES}" * 201, "file_crowded"),
        (SCORES + "Un long récit, sans fin.\n" * 1000, "file_wordy"),
        (SCORES + CLANS_SCORES, "file_which_game"),
        (document()[:-9], "file_bad_json"),
        ('{"name": "A"}', "file_foreign_json"),
        ('{"a":' + "[" * 100_000, "file_foreign_json"),
        (document(characters=[{"name": "\ud800", "sheet": {}}]), "file_foreign_json"),
        (document(version=2, more=True), "file_too_new"),
        (document(game="chess"), "file_other_game"),
        (document(characters=[{"name": "A", "sheet": {"mental": 100}}]), "file_bad_value"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("file_") else "",
)
def test_a_file_that_cannot_be_understood_is_refused_by_name(content, code):
    with pytest.raises(RefusalError) as refusal:
        findings(content)
    assert refusal.value.code == code


@pytest.mark.parametrize("form", ["```json\n{}\n```\n", "[code]{}[/code]", "// mardi\n{}"])
def test_json_copied_with_its_fence(form):
    assert characters(form.format(document())) == characters(document())


def assert_sound(content):
    try:
        found = findings(content)
    except RefusalError as refusal:
        texts = [refusal.text]
    else:
        texts = [each.text for part in (found, *found.characters) for each in part.remarks]
        assert found.characters
        for each in found.characters:
            assert 0 < len(each.name.strip()) <= limits.NAME_LENGTH
            msgspec.json.encode(msgspec.convert(each.values, found.game.sheet_type))
    assert not [text for text in texts if translate(text, "fr") == text.key]


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.binary(max_size=200), st.sampled_from(["", *CLEAN]), st.integers(0, 400))
def test_any_bytes_anywhere(noise, name, place):
    content = sample(name).encode() if name else b""
    assert_sound(content[:place] + noise + content[place:])


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from([f"\n{line}\n" for line in LINES])
        | st.sampled_from([f"{each} " for each in WORDS])
        | st.sampled_from(SIGNS)
        | st.text(max_size=3),
        min_size=5,
        max_size=40,
    )
)
def test_any_jumble_of_sheets(pieces):
    assert_sound("".join(pieces))


@pytest.mark.parametrize("name", ["soleil_nocturne-forum.txt", "clans-forum.txt"])
def test_a_word_that_means_nothing_is_never_dropped(name):
    text = re.sub(r"(?m)(^\|.*\n)+", CLANS_SCORES, sample(name))
    for gap in (found.start() for found in re.finditer(r"\s", text)):
        found = only(f"{text[:gap]} zorglub{text[gap:]}")
        assert "zorglub" in f"{found.name} {found.values} {found.gm_notes}".lower(), text[
            gap - 30 : gap + 30
        ]


@pytest.mark.parametrize("piece", ["a", "[", "(", "*a ", "FOR 5 ", "a,", "Tir 2, "])
@pytest.mark.parametrize("start", ["Compétences : ", "Arme : "])
def test_an_endless_line_is_not_gone_over_again_and_again(start, piece):
    """In time that grew with the square of its length, this would never end."""
    with pytest.raises(RefusalError, match="file_wordy"):
        findings(f"{SCORES}{start}x{piece * 100_000:.300000}x")
