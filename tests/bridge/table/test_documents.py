"""Documents: who has them, what the journal keeps of an edit, and their limits."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.protocol import limits
from bridge.protocol.codec import encode
from bridge.table.audience import audience_of
from bridge.table.text_patch import patch_between, patched
from bridge.table.view.images import may_see_image
from rules.core.errors import RefusalError
from tests.support.table import MemoryTable

LONG = "".join(f"Soirée {n} : le patron du café ment encore.\n" for n in range(1000))


@pytest.fixture
def table():
    table = MemoryTable("soleil_nocturne")
    table.anne, table.basile = table.seat("Anne"), table.seat("Basile")
    table.journal.images["pass"] = 1.0
    [table.clue] = table.send("save_document", title="Ausweis", text="Faux", image="pass").created
    return table


def titles(table, seat="owner"):
    return [each.title for each in table.snapshot(seat).documents]


def holders(table):
    """Who has the clue. Its text, its picture and its card must all agree."""
    found = set()
    for name, seat in {"anne": table.anne, "basile": table.basile, "public": "public"}.items():
        has = "Ausweis" in titles(table, seat)
        texts = [each.text for each in table.send("get_documents", by=seat).documents]
        assert texts == ["Faux"] * has
        assert (
            may_see_image(table.table, audience_of(table.table, seat), table.journal, "pass") == has
        )
        assert has or b"Ausweis" not in encode(table.snapshot(seat))
        found |= {name} if has else set()
    return found


def refusal(table, type_, **fields):
    before = table.table
    with pytest.raises(RefusalError) as refused:
        table.send(type_, **fields)
    assert table.table is before
    return refused.value.code


def test_a_document_is_the_gms_until_it_is_shown_and_again_once_taken_back(table):
    assert (holders(table), table.update(table.anne)) == (set(), None)
    table.send("show_document", document=table.clue, to=[table.anne])
    card = table.update(table.anne).card
    assert (card.document, card.to, table.update(table.basile)) == (table.clue, (), None)
    assert table.update().documents[0].readers == (table.anne,)
    assert holders(table) == {"anne"}

    shown = table.send("show_document", document=table.clue)
    assert holders(table) == {"anne", "basile", "public"}
    table.send("undo", entry=shown.entry)
    assert holders(table) == {"anne"}
    table.send("redo", entry=shown.entry)
    assert titles(table, table.seat("Tardive")) == ["Ausweis"]

    table.send("withdraw_document", document=table.clue, seats=[table.anne])
    assert {each.title.key for each in table.update(table.anne).log} == {"log-document-gone"}
    assert holders(table) == {"basile"}
    deleted = table.send("delete_document", document=table.clue)
    assert holders(table) == set()
    table.send("undo", entry=deleted.entry)
    assert holders(table) == {"basile"}
    table.send("withdraw_document", document=table.clue)
    assert holders(table) == set()


def test_an_edit_reaches_those_who_have_it_and_never_overwrites_another(table):
    table.send("show_document", document=table.clue, to=[table.anne])
    [before] = table.snapshot(table.anne).documents
    table.send("save_document", document=table.clue, text="Vrai", replaces={"text": "Faux"})
    update = table.update(table.anne)
    assert (update.card, update.documents[0].title) == (None, "Ausweis")
    assert update.documents[0].revision != before.revision
    stale = {"document": table.clue, "text": "Douteux", "replaces": {"text": "Faux"}}
    assert refusal(table, "save_document", **stale) == "stale_value"


def test_documents_are_reordered(table):
    second, third = (table.send("save_document", title=name).created[0] for name in "BC")
    moved = table.send("move_document", document=third, before=table.clue)
    assert titles(table) == ["C", "Ausweis", "B"]
    table.send("undo", entry=moved.entry)
    table.send("move_document", document=second)
    assert titles(table) == ["Ausweis", "C", "B"]


@pytest.mark.parametrize(
    "edited",
    [
        LONG + "Encore une ligne.",
        f"En tête. {LONG.replace('Soirée 500', 'Nuit 500')} À la fin.",
        LONG[20_000:] + LONG[:20_000],
    ],
    ids=["appended", "scattered", "moved"],
)
def test_the_journal_keeps_only_what_an_edit_changed(table, edited):
    table.send("save_document", document=table.clue, text=LONG)
    edit = table.send("save_document", document=table.clue, text=edited)
    assert len(encode(table.last.entry)) < 1000
    for step, text in (("undo", LONG), ("redo", edited)):
        table.send(step, entry=edit.entry)
        assert len(encode(table.last.entry)) < 1000
        assert table.send("get_documents").documents[0].text == text


TEXTS = st.lists(st.sampled_from(["a", ".", "\n", "é🙂", "Une phrase assez longue."])).map("".join)


@settings(derandomize=True, max_examples=150)
@given(TEXTS, TEXTS)
def test_a_patch_gives_its_text_and_fits_no_other(source, target):
    patch = patch_between(source, target)
    assert patched(source, patch) == patched(target, patch) == target
    if source and target.startswith(source[0]):
        with pytest.raises(LookupError):
            patched(f"?{source}", patch)


def test_a_faulty_request_changes_nothing(table, monkeypatch):
    shown = table.send("show_document", document=table.clue, to=[table.anne])
    assert refusal(table, "reveal", entry=shown.entry) == "show_the_document"
    assert refusal(table, "save_document", text="Sans titre") == "document_untitled"
    assert refusal(table, "save_document", title="A", image="none") == "unknown_image"
    assert refusal(table, "save_document", document="none", title="A") == "unknown_document"
    assert refusal(table, "show_document", document=table.clue, to=["none"]) == "unknown_seat"
    assert refusal(table, "move_document", document=table.clue, before="none") == "unknown_document"
    monkeypatch.setattr(limits, "DOCUMENTS_BYTES", 100)
    assert refusal(table, "save_document", title="A", text="x" * 100) == "documents_full"
    monkeypatch.setattr(limits, "DOCUMENTS", 1)
    assert refusal(table, "save_document", title="A") == "too_many_documents"
