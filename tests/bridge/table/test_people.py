"""Public names, speaking as an NPC, the people met and the portrait gallery."""

import pytest

from bridge.games import GAMES
from bridge.protocol.codec import encode
from bridge.resources.files import game_file
from bridge.table.audience import PUBLIC
from bridge.table.view.images import may_see_image
from rules.core.errors import RefusalError
from tests.support.table import MemoryTable


@pytest.fixture
def table():
    table = MemoryTable("soleil_nocturne")
    table.alice = table.create("Alice")
    table.anne = table.seat("Anne", table.alice)
    made = table.send("create_character", name="Kessler", kind="npc", template="gestapo_agent")
    [table.spy] = made.created
    edit(table, public_name=" Le concierge ", public_description="Il boite.", revealed=True)
    return table


def edit(table, **fields):
    return table.send("edit_character", character=table.spy, **fields)


def met(table):
    return [(each.name, each.public_description) for each in table.snapshot(table.anne).people]


def test_nothing_that_a_player_gets_holds_the_true_name(table):
    frames = []
    for type_, fields in [
        ("start_fight", {}),
        ("act", {"actor": table.spy, "action": "attack", "targets": [table.alice]}),
        ("act", {"actor": table.spy, "action": "knock_out"}),
        ("post_note", {"text": "Halte !", "actor": table.spy}),
        ("edit_character", {"character": table.spy, "open": True}),
    ]:
        table.send(type_, **fields)
        frames += [table.update(table.anne), table.update("public")]
    with pytest.raises(RefusalError) as refusal:
        table.send("get_sheet", by=table.anne, character=table.spy)
    export = table.send("get_log_export", format="markdown", public=True)
    assert "**Le concierge** · Halte !" in export.content
    sent = encode([frames, refusal.value.text, export, table.snapshot(table.anne)]).lower()
    assert not any(word in sent for word in (b"kessler", b"gestapo"))
    assert table.send("get_matches", by=table.anne, words="kessler").cards == ()
    assert (table.character(table.spy).name, table.character(table.spy).public_name) == (
        "Kessler",
        "Le concierge",
    )


def test_dropping_the_public_name_leaves_past_cards_as_they_were_read(table):
    said = table.send("post_note", text="Halte !", actor=table.spy)
    edit(table, name="Karl", public_name="")
    assert table.update(table.anne).characters[0].name == "Karl"
    assert table.card(said, table.anne).actor.name == "Le concierge"

    again = table.send("post_note", text="Perdu.", actor=table.spy)
    edit(table, public_name="Un inconnu")
    revised = {card.id: card.actor.name for card in table.update(table.anne).log}
    assert revised == {again.entry: "Un inconnu"}


def test_a_new_disguise_is_not_put_on_what_players_remember(table):
    said = table.send("post_note", text="Halte !", actor=table.spy)
    edit(table, revealed=False)
    edit(table, public_name="Le curé")
    assert table.update(table.anne) is None
    assert met(table) == [("Le concierge", "Il boite.")]
    assert table.card(said, table.anne).actor.name == "Le concierge"


def test_only_those_in_sight_while_a_player_is_connected_are_met(table):
    table.absent = {table.anne}
    butler, cook = table.create("Majordome", "npc"), table.create("Cuisinier", "npc")
    for npc in (butler, cook):
        table.send("edit_character", character=npc, revealed=True)
    edit(table, public_description="Un loup.")
    edit(table, revealed=False)
    table.send("edit_character", character=butler, revealed=False)
    assert met(table) == [("Le concierge", "Il boite.")]

    table.absent = set()
    table.send("edit_character", character=cook, revealed=False)
    assert met(table) == [("Le concierge", "Il boite."), ("Cuisinier", "")]


def test_a_hidden_speaker_is_someone(table):
    edit(table, revealed=False)
    said = table.send("post_note", text="Qui va là ?", actor=table.spy)
    assert table.snapshot(table.anne).log[-1] == table.card(said, table.anne)
    assert encode(table.card(said, table.anne).actor) == b'{"id":null,"name":null}'


def test_copies_keep_a_public_name_of_their_own(table):
    copies = table.send("create_character", name="Kessler", kind="npc", copy_of=table.spy, count=2)
    names = [table.character(id_).public_name for id_ in copies.created]
    assert names == ["Le concierge 2", "Le concierge 3"]


def test_players_remember_people_as_they_last_saw_them(table):
    table.journal.images |= {"before": 1, "after": 1}
    edit(table, portrait="before")
    assert met(table) == []
    edit(table, revealed=False)
    assert table.update(table.anne).people[0].portrait == "before"
    edit(table, public_description="Un loup.", portrait="after", public_name="")
    assert table.update(table.anne) is None
    assert met(table) == [("Le concierge", "Il boite.")]
    seen = [may_see_image(table.table, PUBLIC, table.journal, id_) for id_ in ("before", "after")]
    assert seen == [True, False]
    assert "before" in table.table.images_in_use()

    edit(table, revealed=True)
    edit(table, archived=True)
    assert met(table) == [("Kessler", "Un loup.")]
    table.send("forget_person", character=table.spy)
    assert table.update(table.anne).people == ()


@pytest.mark.parametrize("game", GAMES)
def test_any_portrait_of_the_gallery_can_be_chosen(game):
    table = MemoryTable(game)
    alice = table.create("Alice")
    anne = table.seat("Anne", alice)
    assert len(GAMES[game].gallery) >= 10
    for image, path in GAMES[game].gallery.items():
        table.send("edit_character", by=anne, character=alice, portrait=image)
        assert game_file(game, path).read_bytes()[8:12] == b"WEBP"


def test_a_public_name_follows_its_sheet_to_another_table(table):
    content = table.send("get_sheet_export", character=table.spy, format="json").content
    other = MemoryTable("soleil_nocturne")
    [read] = other.send("get_reading", content=content.encode()).characters
    fields = ("name", "kind", "values", "public_name", "public_description")
    made = other.send("import_characters", characters=[{it: getattr(read, it) for it in fields}])
    spy = other.character(made.created[0])
    assert (spy.public_name, spy.public_description) == ("Le concierge", "Il boite.")


@pytest.mark.parametrize("game", GAMES)
def test_no_field_of_a_sheet_is_mistaken_for_one_of_its_character(game):
    own = {"name", "public_name", "public_description", "gm_notes"}
    assert own.isdisjoint(GAMES[game].sheet_type.__struct_fields__)
