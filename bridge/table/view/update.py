"""A seat's update: how its view of what a transaction changed differs, before and after."""

from collections.abc import Callable
from itertools import islice
from typing import Any, TypeVar

from bridge.protocol.cards import Card
from bridge.protocol.stream import Update
from bridge.protocol.views import CharacterView
from bridge.table.audience import Audience, audience_of
from bridge.table.journal import Journal, Logged
from bridge.table.table import Table
from bridge.table.transaction import Transaction
from bridge.table.view import parts
from bridge.table.view.cards import CardViews, cards_for, log_page
from bridge.table.view.documents import document_views
from bridge.table.view.names import public_names_of
from bridge.table.view.questions import question_view
from bridge.table.view.sight import Sight, known_rules, sight_of
from bridge.table.view.snapshot import LOG_LENGTH

ViewT = TypeVar("ViewT")

NOTHING = Update()
REVISED_CARDS = 100
"""The most revised cards in an update. One that has so many is followed by a snapshot."""


class Updates:
    """Makes each seat's update for one transaction.

    A character looks the same to all seats that have the same sight of it, so its views are
    compared once for each sight.
    """

    def __init__(self, transaction: Transaction, journal: Journal) -> None:
        self._transaction, self._journal = transaction, journal
        self._card = transaction.entry and CardViews(transaction.after, Logged(transaction.entry))
        self._by_sights: dict[tuple[str, Sight, Sight], CharacterView | None] = {}

    def for_seat(self, audience: Audience) -> Update | None:
        """The update for a seat, given as it is afterwards. None if it sees no difference."""
        transaction, was = self._transaction, audience
        if transaction.before.seats is not transaction.after.seats:
            was = audience_of(transaction.before, audience.seat) or audience
        update = Update(
            card=self._card.for_seat(audience) if self._card else None,
            log=_earlier_cards(transaction, was, audience, self._journal),
            **self._characters(was, audience),
            **_tokens(transaction, was, audience),
            **_questions(transaction, was, audience),
            **_parts(transaction, was, audience),
        )
        return None if update == NOTHING else update

    def _characters(self, was: Audience, audience: Audience) -> dict[str, Any]:
        transaction = self._transaction
        changed, gone = [], []
        for id_ in transaction.changed.characters:
            old = sight_of(transaction.before, was, id_)
            new = sight_of(transaction.after, audience, id_)
            if new:
                if (key := (id_, old, new)) not in self._by_sights:
                    self._by_sights[key] = _changed_view(transaction, *key)
                if view := self._by_sights[key]:
                    changed.append(view)
            elif old:
                gone.append(id_)
        return {"characters": tuple(changed), "gone_characters": tuple(gone)}


def _changed_view(
    transaction: Transaction, id_: str, was: Sight, sight: Sight
) -> CharacterView | None:
    """A character's new view, or None if a seat with these sights has nothing to learn."""
    view = parts.character_view(transaction.after, id_, sight)
    if not was or _sheet_differs(transaction, id_, sight):
        return view
    return None if view == parts.character_view(transaction.before, id_, was) else view


def _sheet_differs(transaction: Transaction, id_: str, sight: Sight) -> bool:
    """Whether a seat that may open the sheet must ask for it again, though no view shows why."""
    if sight < Sight.SHEET:
        return False
    old, new = transaction.before.state.characters[id_], transaction.after.state.characters[id_]
    return old != new if sight is Sight.ALL else bool(old.sheet != new.sheet)


def _tokens(transaction: Transaction, was: Audience, audience: Audience) -> dict[str, Any]:
    ids = transaction.changed.tokens
    changed, gone = _differences(transaction, was, audience, ids, parts.token_view)
    return {"tokens": changed, "gone_tokens": gone}


def _questions(transaction: Transaction, was: Audience, audience: Audience) -> dict[str, Any]:
    ids, still_open = transaction.changed.questions, transaction.after.state.questions
    changed, gone = _differences(transaction, was, audience, ids, question_view)
    lapsed = tuple(
        question_view(transaction.before, was, id_)
        for id_ in gone
        if id_ not in still_open and id_ != transaction.answered
    )
    return {"requests": changed, "gone_requests": gone, "lapsed_requests": lapsed}


def _differences(
    transaction: Transaction,
    was: Audience,
    audience: Audience,
    ids: tuple[str, ...],
    view: Callable[[Table, Audience, str], ViewT | None],
) -> tuple[tuple[ViewT, ...], tuple[str, ...]]:
    """Of these items, the views that are new or have changed, and the ids of those now gone."""
    changed, gone = [], []
    for id_ in ids:
        old, new = view(transaction.before, was, id_), view(transaction.after, audience, id_)
        if new and new != old:
            changed.append(new)
        elif old and not new:
            gone.append(id_)
    return tuple(changed), tuple(gone)


def _parts(transaction: Transaction, was: Audience, audience: Audience) -> dict[str, Any]:
    before, after = transaction.before, transaction.after
    changed = {}
    for name in transaction.changed.parts:
        view = parts.VIEWS[name]
        if (new := view(after, audience)) != view(before, was):
            changed[name] = new
    # Settings are in no view: `table` tells the seat to ask for them again.
    old_state, new_state = before.state, after.state
    owned = audience.characters
    if (
        old_state.rules is not new_state.rules
        and known_rules(before, audience, owned) != known_rules(after, audience, owned)
    ) or (audience.gm and old_state.settings != new_state.settings):
        changed["table"] = parts.table_view(after, audience)
    return changed


def _earlier_cards(
    transaction: Transaction, was: Audience, audience: Audience, journal: Journal
) -> tuple[Card, ...]:
    """The cards that were revised, and those that read differently now that the seat sees more or
    less of a character (its figures, its name, or it changed hands) or of the documents.
    """
    access, documents = transaction.changed.access, "documents" in transaction.changed.parts
    if not (transaction.revised or access or documents):
        return ()
    before, after = transaction.before, transaction.after
    revised = islice(cards_for(after, audience, transaction.revised), REVISED_CARDS)
    cards = {card.id: card for card in revised}
    if not audience.gm and (
        (documents and document_views(before, was) != document_views(after, audience))
        or public_names_of(before, access) != public_names_of(after, access)
        or any(
            sight_of(before, was, id_, known=True) is not sight_of(after, audience, id_, known=True)
            for id_ in access
            if id_ in before.state.characters
        )
    ):
        old, _ = log_page(before, was, journal.before(None, was), LOG_LENGTH)
        new, _ = log_page(after, audience, journal.before(None, audience), LOG_LENGTH)
        latest = transaction.entry and transaction.entry.id
        cards |= {card.id: card for card in new if card not in old and card.id != latest}
    return tuple(cards.values())
