"""A seat's update: how its view of what a transaction changed differs, before and after."""

from typing import Any

from bridge.protocol.cards import Card
from bridge.protocol.stream import Update
from bridge.table.audience import Audience, audience_of
from bridge.table.journal import Journal, Logged
from bridge.table.transaction import Transaction
from bridge.table.view import parts
from bridge.table.view.cards import card_for, cards_for, log_page
from bridge.table.view.sight import Sight, sight_of
from bridge.table.view.snapshot import LOG_LENGTH

NOTHING = Update()


def update_for(transaction: Transaction, audience: Audience, journal: Journal) -> Update | None:
    """The update for a seat, given as it is afterwards. None if it sees no difference."""
    was = audience_of(transaction.before, audience.seat) or audience
    entry = transaction.entry
    update = Update(
        card=card_for(transaction.after, audience, Logged(entry)) if entry else None,
        log=_earlier_cards(transaction, was, audience, journal),
        **_characters(transaction, was, audience),
        **_tokens(transaction, was, audience),
        **_parts(transaction, was, audience),
    )
    return None if update == NOTHING else update


def _characters(transaction: Transaction, was: Audience, audience: Audience) -> dict[str, Any]:
    before, after = transaction.before, transaction.after
    changed, gone = [], []
    for id_ in transaction.changed.characters:
        sight = sight_of(after, audience, id_)
        old = parts.character_view(before, id_, sight_of(before, was, id_))
        new = parts.character_view(after, id_, sight)
        if old and not new:
            gone.append(id_)
        elif new != old or _sheet_differs(transaction, id_, sight):
            changed.append(new)
    return {"characters": tuple(changed), "gone_characters": tuple(gone)}


def _sheet_differs(transaction: Transaction, id_: str, sight: Sight) -> bool:
    """Whether a seat that may open the sheet must ask for it again, though no view shows why."""
    if sight < Sight.SHEET:
        return False
    old, new = transaction.before.state.characters[id_], transaction.after.state.characters[id_]
    return old != new if sight is Sight.ALL else bool(old.sheet != new.sheet)


def _tokens(transaction: Transaction, was: Audience, audience: Audience) -> dict[str, Any]:
    changed, gone = [], []
    for id_ in transaction.changed.tokens:
        old = parts.token_view(transaction.before, was, id_)
        new = parts.token_view(transaction.after, audience, id_)
        if old and not new:
            gone.append(id_)
        elif new != old:
            changed.append(new)
    return {"tokens": tuple(changed), "gone_tokens": tuple(gone)}


def _parts(transaction: Transaction, was: Audience, audience: Audience) -> dict[str, Any]:
    before, after = transaction.before, transaction.after
    changed = {}
    for name in transaction.changed.parts:
        view = parts.VIEWS[name]
        if (new := view(after, audience)) != view(before, was):
            changed[name] = new
    # Settings are in no view: `table` tells the seat to ask again for what depends on them.
    old_state, new_state = before.state, after.state
    if old_state.rules != new_state.rules or (
        audience.gm and old_state.settings != new_state.settings
    ):
        changed["table"] = parts.table_view(after, audience)
    return changed


def _earlier_cards(
    transaction: Transaction, was: Audience, audience: Audience, journal: Journal
) -> tuple[Card, ...]:
    """The cards that were revised, and those that read differently now that the seat sees more or
    less of a character: figures were opened, or it changed hands.
    """
    before, after = transaction.before, transaction.after
    cards = {card.id: card for card in cards_for(after, audience, transaction.revised)}
    if not audience.gm and any(
        sight_of(before, was, id_, known=True) is not sight_of(after, audience, id_, known=True)
        for id_ in transaction.changed.access
        if id_ in before.state.characters
    ):
        old, _ = log_page(before, was, journal.before(None), LOG_LENGTH)
        new, _ = log_page(after, audience, journal.before(None), LOG_LENGTH)
        latest = transaction.entry and transaction.entry.id
        cards |= {card.id: card for card in new if card not in old and card.id != latest}
    return tuple(cards.values())
