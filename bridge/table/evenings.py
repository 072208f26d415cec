"""Finding an evening in the journal: a run of entries without a long pause."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from bridge.exchange.writing.story import Moment, is_told
from bridge.protocol.cards import DocumentCard, SettingsCard, SheetCard, TurnCard, results_of
from bridge.table.audience import OWNER, Audience
from bridge.table.journal import Journal
from bridge.table.table import Table
from bridge.table.view.cards import CardViews, cards_for

PAUSE_MS = 6 * 60 * 60 * 1000
"""The longest gap between two entries of one evening."""
CARDS = 2000


class Evening(Struct, frozen=True):
    moments: list[Moment] = []
    """In order."""
    earlier: str | None = None
    """The entry before which the earlier evenings are, if there are any."""


def logged_evening(
    table: Table, audience: Audience, journal: Journal, before: str | None
) -> Evening:
    """The latest evening's cards."""
    cards = cards_for(table, audience, journal.before(before, audience))
    kept = (card for card in cards if not (card.undone or isinstance(card, TurnCard)))
    return next(_evenings(Moment(card.at, card, ()) for card in kept), Evening())


def told_evening(table: Table, audience: Audience, journal: Journal, before: str | None) -> Evening:
    """The latest evening that has a story. Edits and documents between evenings do not make one."""
    documents_only = Evening()
    for evening in _evenings(_moments(table, audience, journal, before)):
        told = [each for each in evening.moments if is_told(table.game, each)]
        if not all(isinstance(each.card, DocumentCard) for each in told):
            return evening
        if told and not documents_only.moments:
            documents_only = evening
    return documents_only


def _moments(
    table: Table, audience: Audience, journal: Journal, before: str | None
) -> Iterator[Moment]:
    """What a seat learnt, the latest first. A revealed card counts from when it was revealed."""
    # Secret entries are read too, since everyone may have seen their effects.
    for logged in journal.before(before, OWNER):
        entry = logged.entry
        for revealed in filter(None, map(journal.find, entry.reveals)):
            if not revealed.undone and (card := CardViews(table, revealed).for_seat(audience)):
                yield Moment(entry.at, card, ())
        if logged.undone or entry.card is None:
            continue
        views = CardViews(table, logged)
        card, effects = (
            None if logged.revealed else views.for_seat(audience),
            views.effects_for(audience),
        )
        if isinstance(card, SheetCard | SettingsCard | TurnCard) and not results_of(card):
            card = None
        if card or effects:
            yield Moment(entry.at, card, effects)


def _evenings(latest_first: Iterable[Moment]) -> Iterator[Evening]:
    moments: list[Moment] = []
    for moment in latest_first:
        if len(moments) == CARDS or (moments and moments[-1].at - moment.at > PAUSE_MS):
            # A revealed card is older than its moment, so it cannot mark the evening's start.
            own = (
                each.card.id for each in reversed(moments) if each.card and each.card.at == each.at
            )
            yield Evening(moments[::-1], next(own, None))
            moments = []
        moments.append(moment)
    if moments:
        yield Evening(moments[::-1])
