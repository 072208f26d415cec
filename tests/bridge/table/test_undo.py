import json

import pytest

from bridge.protocol import limits
from bridge.resources.translation import translate
from bridge.table.commands.undo import CONFLICTS_SHOWN
from bridge.table.view.update import REVISED_CARDS
from tests.support.skirmish import refused


def test_undoing_an_overkill_restores_the_life_that_there_was(table):
    table.shoot(table.alice, table.guard, (10, 9))
    before = table.table.state
    kill = table.shoot(table.basile, table.guard, (10, 10))
    assert table.character(table.guard).dead

    table.send("undo", entry=kill.entry)

    assert table.life(table.guard) == 1
    assert table.table.state == before
    assert [(card.id, card.undone) for card in table.update(table.anne).log] == [(kill.entry, True)]


def test_an_earlier_entry_is_undone_without_touching_unrelated_later_ones(table):
    shot = table.shoot(table.alice, table.guard)
    table.send("edit_character", character=table.guard, values={"notes": "Boite"})

    table.send("undo", entry=shot.entry)

    assert table.life(table.guard) == 20
    assert table.send("get_sheet", character=table.guard).values["notes"] == "Boite"


def test_a_conflict_names_the_later_entry_and_changes_nothing(table):
    first = table.shoot(table.alice, table.guard)
    second = table.shoot(table.basile, table.guard)

    with refused("undo_conflict") as caught:
        table.send("undo", entry=first.entry)

    assert [card.id for card in caught.value.conflicts] == [second.entry]
    assert "Basile" in translate(caught.value.text, "fr", "soleil_nocturne")
    assert table.life(table.guard) == 10


def test_undoing_back_to_there_takes_all_that_stands_on_it_and_is_redone_at_once(table):
    first = table.shoot(table.alice, table.guard)
    table.shoot(table.basile, table.guard)
    table.shoot(table.basile, table.sniper)
    table.send("edit_character", character=table.alice, values={"notes": "Gardé"})
    after = table.table.state

    undo = table.send("undo", entry=first.entry, through=True)

    assert (table.life(table.guard), table.life(table.sniper)) == (20, 20)
    assert table.send("get_sheet", character=table.alice).values["notes"] == "Gardé"
    table.send("redo", entry=undo.entry)
    assert table.table.state == after


def test_redo_respects_what_happened_since(table):
    first = table.shoot(table.alice, table.guard)
    table.send("undo", entry=first.entry)
    table.shoot(table.basile, table.guard, (1, 1))

    with refused("redo_conflict"):
        table.send("redo", entry=first.entry)


def test_entries_are_redone_in_their_order(table):
    first = table.shoot(table.alice, table.guard)
    second = table.shoot(table.basile, table.guard)
    table.send("undo", entry=first.entry, through=True)

    with refused("out_of_order"):
        table.send("redo", entry=second.entry)


def test_nothing_is_undone_or_redone_twice(table):
    shot = table.shoot(table.alice, table.guard)
    with refused("not_undone"):
        table.send("redo", entry=shot.entry)
    undo = table.send("undo", entry=shot.entry)
    with refused("already_undone"):
        table.send("undo", entry=shot.entry)
    with refused("not_undoable"):
        table.send("undo", entry=undo.entry)


def test_an_undone_character_leaves_the_board_and_the_fight_and_returns_with_its_player(table):
    made = table.send("create_character", by=table.anne, name="Claire")
    [claire] = made.created
    token = table.send("place_token", character=claire, x=2, y=2).created[0]
    table.send("start_fight")

    table.send("undo", entry=made.entry)

    update = table.update(table.anne)
    assert (update.gone_characters, update.gone_tokens) == ((claire,), (token,))
    assert claire not in [id_ for turn in update.fight.turns for id_ in turn.fighters]
    table.send("next_round")
    table.send("redo", entry=made.entry)
    assert table.character(claire, table.anne).mine


@pytest.mark.parametrize("earlier", [1, CONFLICTS_SHOWN + 5])
def test_undoing_back_to_there_takes_nothing_that_came_after_its_list(table, earlier):
    def refusal(**fields):
        with refused("undo_conflict") as caught:
            table.send("undo", entry=first.entry, **fields)
        return [card.id for card in caught.value.conflicts]

    first = table.shoot(table.alice, table.guard)
    for index in range(earlier):
        table.send("set_gauge", character=table.guard, gauge="life", value=12 + index % 2)
    listed = refusal()
    since = table.shoot(table.basile, table.guard)

    listed = refusal(through=True, listed=listed)

    assert listed[-1] == since.entry
    table.send("undo", entry=first.entry, through=True, listed=listed)
    assert table.life(table.guard) == 20


def test_undoing_the_creation_of_npcs_leaves_no_token_and_a_redo_brings_them_back(table):
    before = table.snapshot().tokens
    made = table.send("create_character", name="Zombie", kind="npc", count=2)
    for id_ in made.created:
        table.send("place_token", character=id_, x=2, y=2, hidden=True)
    placed = table.snapshot().tokens

    table.send("undo", entry=made.entry)

    assert table.snapshot().tokens == before
    table.send("redo", entry=made.entry)
    assert set(table.update().tokens) == set(placed) - set(before)


def edit_notes(table, character, times):
    return [
        table.send("edit_character", character=character, values={"notes": str(number)}).entry
        for number in range(times)
    ]


def test_an_undo_reaches_so_far_back_and_the_furthest_can_be_redone(table, monkeypatch):
    monkeypatch.setattr(limits, "UNDO_DEPTH", 5)
    roll = table.send("roll", expression="d6").entry
    edits, after = edit_notes(table, table.alice, 7), table.table.state

    for through in (False, True):
        with refused("undo_too_old"):
            table.send("undo", entry=edits[0], through=through)
    undo = table.send("undo", entry=edits[1], through=True)
    assert table.send("get_sheet", character=table.alice).values["notes"] == "0"
    table.send("redo", entry=undo.entry)
    assert table.table.state == after
    assert table.send("undo", entry=roll).entry


def test_a_long_redo_reads_the_journal_once(table, monkeypatch):
    undo = table.send("undo", entry=edit_notes(table, table.alice, 30)[0], through=True)
    reads, after = [], table.journal.after
    monkeypatch.setattr(table.journal, "after", lambda entry: reads.append(entry) or after(entry))
    table.send("redo", entry=undo.entry)
    assert (len(reads), len(table.last.revised)) == (1, 30)


def test_a_long_undo_sends_a_snapshot_for_its_cards_but_only_to_those_who_see_them(table):
    edits = edit_notes(table, table.guard, 2 * REVISED_CARDS)
    table.send("undo", entry=edits[0], through=True)

    sent = table.broadcast()
    update, snapshot = map(json.loads, sent["owner"])
    assert len(update["log"]) == REVISED_CARDS
    assert [card["id"] for card in snapshot["log"] if card["undone"]] == edits[-50:]
    assert not sent[table.anne]
