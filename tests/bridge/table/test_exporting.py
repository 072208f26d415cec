"""Sheets and the log, written out."""

import re

import pytest
from msgspec.structs import replace

from bridge.games import GAMES
from bridge.protocol.base import PUBLIC_SEAT
from bridge.table.evenings import PAUSE_MS
from rules.core.errors import RefusalError
from tests.support.evening import Evening
from tests.support.sheets import characters, only
from tests.support.table import MemoryTable

TRICKY = "[b]Bob[/b] <script>x</script> **y** [z](w) @everyone"
PROSE = (
    "Nom : Autre\nForce : 9\nPhysique : 3\n\n"
    "- **a** &amp;\n- [b]gras[/b] [/quote]\xa0!\n-----\nCompétences"
)


def exported(table, id_, format_, **fields):
    return table.send("get_sheet_export", character=id_, format=format_, **fields).content


def log(table, format_="markdown", **fields):
    return table.send("get_log_export", format=format_, **fields)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_post_reads_back(game, language):
    table = MemoryTable(game, demo=True)
    for template in GAMES[game].templates:
        table.send("create_character", name=template.id, kind="npc", template=template.id)
    for id_ in table.table.state.characters:
        table.send("set_gauge", character=id_, gauge="life", value=2)
    for id_, character in table.table.state.characters.items():
        post = exported(table, id_, "bbcode", language=language)
        assert characters(post) == [(character.name, character.sheet)]
        assert only(post).remarks == ()


@pytest.mark.parametrize("game", GAMES)
def test_what_users_typed_stays_text_and_reads_back(game):
    table = MemoryTable(game)
    id_ = table.create(TRICKY, notes=PROSE)
    post, page = exported(table, id_, "bbcode"), exported(table, id_, "html")
    assert not re.search(r"\[b\](Bob|gras)|<script", post)
    assert post.count("[/quote]") == 1
    assert characters(post) == [(TRICKY, table.table.state.characters[id_].sheet)]
    assert "<script" not in page
    assert "<h1>[b]Bob[/b] &lt;script&gt;x&lt;/script&gt;" in page


def test_a_post_that_speaks_of_secrets_reads_back_but_not_what_is_added_to_it():
    table = MemoryTable("clans")
    texts = {"possessions": "Couteau (caché)", "notes": "Un tatouage (caché)\nSecret : aucun"}
    post = exported(table, table.create("Moira", **texts), "bbcode")
    assert {id_: only(post).values[id_] for id_ in texts} == texts
    found = only(post.replace("[/quote]", " (MJ : félonne)[/quote]"))
    assert ("félonne" in found.gm_notes, "félonne" in str(found.values)) == (True, False)


@pytest.mark.parametrize("game", GAMES)
def test_json_reads_back_whole_after_an_evening(game):
    table, other = MemoryTable(game, demo=True), MemoryTable(game)
    for _ in Evening(table, 1).play(150):
        pass
    for id_, character in table.table.state.characters.items():
        content = exported(table, id_, "json").encode()
        (read,) = other.send("get_reading", content=content).characters
        sent = {name: getattr(read, name) for name in ("name", "kind", "values", "gm_notes")}
        (made,) = other.send("import_characters", characters=[sent]).created
        copy = other.table.state.characters[made]
        assert (copy.name, copy.kind, copy.gm_notes, copy.sheet) == (
            (character.name, character.kind, character.gm_notes, character.sheet)
        )


def test_only_the_gm_s_json_has_the_gm_s_notes():
    table = MemoryTable("clans")
    own, others = table.create("Moira"), table.create("Fergus")
    table.send("edit_character", character=own, gm_notes="Infectée")
    seat = table.seat("Camille", own)
    assert "Infectée" in exported(table, own, "json")
    rest = [
        exported(table, own, "json", by=seat),
        *(exported(table, own, f) for f in ("bbcode", "html")),
    ]
    assert "Infectée" not in "".join(rest)
    with pytest.raises(RefusalError, match="not_your_character"):
        exported(table, others, "json", by=seat)


def test_a_file_s_name_is_safe_anywhere():
    table = MemoryTable("clans")
    answer = table.send("get_sheet_export", character=table.create('../Zoé: "CON"'), format="html")
    assert answer.file_name == "fiche-zoé-con.html"


def test_an_attack_in_each_version():
    table = MemoryTable("soleil_nocturne")
    anna, guard = table.create("Anna", weapon="handgun"), table.create("Garde", "npc")
    table.send("edit_character", character=guard, revealed=True)
    dice = {"attack": [2], "dodge": [9], "damage": [1, 2], "soak": [10]}
    table.send("act", actor=anna, action="attack", targets=[guard], dice=dice)
    options = {"language": "en", "utc_offset": 90}
    assert log(table, **options).content.endswith(
        "01:30 · **Anna** · Attack: Handgun\n"
        "- To hit: 2 (d10) under 7, success, margin 5\n"
        "- Damage: 1 (d10) + 2 (d10) = 3\n"
        "- Garde: Hit, 3 damage · Dodge: 9 (d10) under 4, failure"
        " · Soak: 10 (d10) under 4, failure · Damage taken: 3 (Damage) = 3\n"
        "- Anna: Fatigue 8 → 7\n"
        "- Garde: Life 8 → 5, Fatigue 8 → 7\n"
    )
    assert log(table, "bbcode", public=True, dice=False, **options).content.endswith(
        "01:30 · [b]Anna[/b] · Attack: Handgun\n"
        "[list][*]Garde: Hit\n[*]Anna: Fatigue 8 → 7[/list]\n"
    )


def test_a_player_s_log_has_only_what_they_see():
    table = MemoryTable("clans")
    own, lurker = table.create("Moira"), table.create("Rôdeur", "npc")
    seat = table.seat("Camille", own)
    table.send("act", actor=lurker, action="attack", targets=[own])
    table.send("roll", expression="1d71", secrecy="blind")
    table.send("roll", expression="1d72", secrecy="private", by=seat)
    table.send("undo", entry=table.send("roll", expression="1d73").entry)

    def told(**fields):
        return set(re.findall(r"Rôdeur|Quelqu’un|1d7\d", log(table, **fields).content))

    assert told() == {"Rôdeur", "1d71", "1d72"}
    assert told(by=seat) == {"Quelqu’un", "1d72"}
    assert told(public=True) == told(by=seat, public=True) == told(by=PUBLIC_SEAT) == {"Quelqu’un"}


def test_the_log_reads_as_its_cards_do():
    table = MemoryTable("soleil_nocturne")
    simone, guard = table.create("Simone"), table.create("Garde", "npc")
    table.send("roll", expression="1d6-1d4+2", dice={"roll": [3], "roll.2": [4]})
    table.send("start_fight")
    table.send("act", actor=simone, action="knock_out")
    table.send("act", actor=simone, action="attack", targets=[guard])
    content = log(table, "bbcode").content
    assert "3 (d6) - 4 (d4) +2 (Bonus) = 1" in content
    assert re.search(r"Simone · Initiative\s: \d+ \(d10\)", content)
    assert "sur décision du MJ\n" in content


def test_names_stay_text_in_the_log():
    table = MemoryTable("clans")
    table.create(f"{TRICKY}\n# Titre")
    assert (
        r"**\[b\]Bob\[/b\] \<script\>x\</script\> \*\*y\*\* \[z\](w) @"
        "\u2060everyone \\# Titre**"
    ) in log(table).content
    assert not re.search(r"\[b\]Bob\[/b\]|<script", log(table, "bbcode").content)


def test_a_long_pause_parts_two_evenings():
    table = MemoryTable("clans")
    assert "Rien ne s’est encore passé" in log(table).content
    for sides, at in ((4, 0), (6, PAUSE_MS), (8, 5 * PAUSE_MS)):
        table.env = replace(table.env, now=lambda at=at: at)
        table.send("roll", expression=f"1d{sides}")
    latest = log(table, dice=False)
    first = log(table, dice=False, before=latest.earlier)
    assert [re.findall(r"1d\d", each.content) for each in (first, latest)] == [
        ["1d4", "1d6"],
        ["1d8"],
    ]
    assert (latest.file_name, first.earlier) == ("journal-mj-1970-01-02.md", None)
