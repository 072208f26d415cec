"""Who might see an entry's card: the keys that the log is indexed by.

The index only spares a player's page from going through secrets. `cards.py` still filters what it
finds, so a reader too many costs time, while a reader too few hides a card.
"""

from bridge.protocol.base import Secrecy
from bridge.protocol.cards import NoteCard, actor_of, addressees_of, parts_of, results_of
from bridge.table.audience import Audience
from bridge.table.journal import Logged

EVERYONE = ""


def readers_of(logged: Logged) -> set[str]:
    """The seats, and the characters whose players, may see its card; or `EVERYONE`."""
    entry, card = logged.entry, logged.entry.card
    if card is None or entry.gm_only:
        return set()
    secrecy, acts = Secrecy.PUBLIC if logged.revealed else card.secrecy, parts_of(card)
    if secrecy is Secrecy.BLIND:
        return {entry.seat}
    if secrecy is Secrecy.PRIVATE:
        actors = (who.id for who in map(actor_of, acts) if who and who.id)
        return {entry.seat, *actors, *addressees_of(card)}
    if not entry.hidden or isinstance(card, NoteCard):
        return {EVERYONE}
    # An act shows to those who knew of one of its targets or, if it has none, of its actor.
    people = [actor_of(act) for act in acts if not results_of(act)]
    people += [result.target for act in acts for result in results_of(act)]
    return {who.id if who and who.id and who.id in entry.hidden else EVERYONE for who in people}


def reader_keys(audience: Audience) -> set[str]:
    """What a player's seat is among the readers of an entry."""
    return {EVERYONE, audience.seat, *audience.characters}
