"""Notes in the log, labels on rolls, and the search."""

import pytest

from bridge.protocol import limits
from rules.core.errors import RefusalError
from tests.support.table import MemoryTable

TRICKY = "[b]Bob[/b] <script>x</script> **y** @everyone\n# Titre"


@pytest.fixture
def table():
    table = MemoryTable("soleil_nocturne")
    table.alice, table.guard = table.create("Hélène"), table.create("Garde", "npc")
    table.anne, table.basile = table.seat("Anne", table.alice), table.seat("Basile")
    return table


def text(card):
    return card.title.args["value"]


def found(table, by="owner", **query):
    return [card.id for card in table.send("get_matches", by=by, **query).cards][::-1]


def recap(table, format_="markdown", **fields):
    return table.send("get_log_export", format=format_, recap=True, **fields).content


@pytest.mark.parametrize(
    ("author", "to", "readers"),
    [
        ("owner", None, {"anne", "basile", "public"}),
        ("owner", ["anne"], {"anne"}),
        ("owner", [], set()),
        ("basile", [], {"basile"}),
    ],
)
def test_a_note_reaches_its_readers_and_nobody_else(table, author, to, readers):
    seats = {"owner": "owner", "anne": table.anne, "basile": table.basile, "public": "public"}
    to = to and [seats[name] for name in to]
    receipt = table.send("post_note", by=seats[author], text=" Un mot ", to=to)
    for name, seat in seats.items():
        reads = name in {"owner", *readers}
        assert (table.update(seat) is not None) == reads
        assert found(table, seat, words="mot") == [receipt.entry] * reads
    assert text(table.card(receipt)) == "Un mot"


def test_a_free_roll_reaches_its_chosen_readers_alone(table):
    receipt = table.send("roll", expression="d6", to=[table.anne])
    assert table.update(table.anne).card.to == ()
    assert table.update(table.basile) is None
    assert [found(table, seat) for seat in (table.anne, table.basile)] == [
        [*found(table, table.basile), receipt.entry],
        found(table, "public"),
    ]


def test_a_player_withdraws_their_own_note_and_nothing_else(table):
    note = table.send("post_note", by=table.anne, text="Oups").entry
    roll = table.send("roll", by=table.anne, expression="d6").entry
    for by, entry in ((table.basile, note), (table.anne, roll), (table.anne, "none")):
        with pytest.raises(RefusalError) as refusal:
            table.send("undo", by=by, entry=entry)
        assert refusal.value.code == "gm_only"
    table.send("undo", by=table.anne, entry=note)
    assert table.update(table.basile).log[0].title.key == "log-note-withdrawn"


@pytest.mark.parametrize("words", ["soeur", "SŒUR", "laetitia", "€", "20 €", "l'a", "?", "☠"])
def test_a_search_finds_ligatures_and_symbols(table, words):
    note = table.send("post_note", text="Sa sœur Lætitia l’a payé 20€ ? ☠️").entry
    table.send("post_note", text="20 francs")
    assert found(table, words=words, kind="note") == [note]


def test_only_a_gm_learns_who_else_got_a_note(table):
    receipt = table.send("post_note", text="Chut", to=[table.anne, table.basile])
    assert table.card(receipt).note.to == (table.anne, table.basile)
    assert table.card(receipt, table.anne).note.to == ()


def test_a_withdrawn_note_is_emptied_for_players_and_can_come_back(table):
    receipt = table.send("post_note", text="Laissez-passer")
    table.send("undo", entry=receipt.entry)
    [emptied] = table.update(table.anne).log
    assert emptied.title.key == "log-note-withdrawn"
    assert found(table, table.anne, words="laissez") == []
    assert "Laissez" not in recap(table)
    table.send("redo", entry=receipt.entry)
    assert text(table.update(table.anne).log[0]) == "Laissez-passer"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"text": " \n"}, "note_empty"),
        ({"text": "x", "to": ["nobody"]}, "unknown_seat"),
    ],
)
def test_a_faulty_note_is_refused(table, fields, code):
    with pytest.raises(RefusalError) as refusal:
        table.send("post_note", **fields)
    assert refusal.value.code == code


def test_any_roll_carries_its_label(table):
    request = table.send("ask_roll", characters=[table.alice], action="will", label="le cri")
    receipts = [
        table.send("answer_roll", by=table.anne, request=request.created[0]),
        table.send("act", actor=table.alice, action="will", label=" le cri "),
        table.send("roll", expression="d6", label="le cri"),
        table.send("act_together", acts=[{"actor": table.alice, "action": "will"}], label="le cri"),
    ]
    assert [table.card(each, table.basile).label for each in receipts] == ["le cri"] * 4


def test_a_search_goes_by_words_character_and_kind(table):
    note = table.send("post_note", text="Hélène entre au CAFÉ").entry
    [plan] = table.send("save_document", title="Plan").created
    shown = table.send("show_document", document=plan).entry
    will = table.send("act", actor=table.alice, action="will", label="au café").entry
    roll = table.send("roll", expression="d6", actor=table.guard).entry
    assert found(table, words="cafe helene") == [note, will]
    assert found(table, words="volonte", kind="roll") == [will]
    assert found(table, words="will", kind="roll", language="en") == [will]
    assert found(table, kind="note") == [note]
    assert found(table, kind="document") == [shown]
    assert found(table, kind="roll", character=table.guard) == [roll]
    assert found(table, words="gare") == []


def test_a_search_is_read_page_by_page(table):
    notes = [table.send("post_note", text=f"Indice {n}").entry for n in range(3)]
    page = table.send("get_matches", words="indice", limit=2)
    assert ([card.id for card in page.cards], page.earlier) == (notes[:0:-1], notes[1])
    assert found(table, words="indice", before=page.earlier) == notes[:1]


def test_a_search_goes_in_steps_that_count_no_secret(table, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STEP", 2)
    clue = table.send("post_note", text="Indice").entry
    other = table.send("post_note", text="Rien").entry
    for to in ([], [], None):
        table.send("post_note", text="Rien", to=to)
    step = table.send("get_matches", by=table.anne, words="indice")
    assert (step.cards, step.earlier) == ((), other)
    assert found(table, table.anne, words="indice", before=other) == [clue]


def test_a_hidden_attacker_cannot_be_found_by_name(table):
    attack = table.send("act", actor=table.guard, action="attack", targets=[table.alice]).entry
    assert found(table, table.anne, kind="roll") == [attack]
    assert found(table, table.anne, words="garde") == []
    assert found(table, table.anne, character=table.guard) == []


@pytest.mark.parametrize("heading", [False, True])
def test_what_was_typed_stays_text_in_exports(table, heading):
    table.send("post_note", text=TRICKY, heading=heading)
    table.send("roll", expression="d6", label=TRICKY)
    for raw in ("**y**", " <script>", "@everyone", "\n# Titre"):
        assert raw not in recap(table)
    for raw in ("[b]Bob", "<script>"):
        assert raw not in recap(table, "bbcode")
