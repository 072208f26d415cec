"""Reading the log, and making a secret roll public."""

from bridge.protocol.base import Secrecy
from bridge.protocol.cards import DocumentCard
from bridge.protocol.commands.play import Reveal
from bridge.protocol.queries import Cards, GetCards, GetLog, Log
from bridge.table.context import Context, Decision
from bridge.table.journal import Logged
from bridge.table.view.cards import card_for, cards_for, log_page
from rules.core.errors import RefusalError


def find_entry(context: Context, id_: str) -> Logged:
    logged = context.env.journal.find(id_)
    if not logged or not (context.audience.gm or card_for(context.table, context.audience, logged)):
        raise RefusalError("unknown_entry")
    return logged


def get_log(context: Context, query: GetLog) -> Log:
    if query.before is not None:
        find_entry(context, query.before)
    entries = context.env.journal.before(query.before, context.audience)
    cards, more = log_page(context.table, context.audience, entries, query.limit)
    return Log(id=query.id, cards=cards, more=more)


def get_cards(context: Context, query: GetCards) -> Cards:
    entries = filter(None, map(context.env.journal.find, query.entries))
    return Cards(id=query.id, cards=tuple(cards_for(context.table, context.audience, entries)))


def reveal(context: Context, command: Reveal) -> Decision:
    logged = find_entry(context, command.entry)
    card = logged.entry.card
    if card is None or card.secrecy is Secrecy.PUBLIC or logged.revealed:
        raise RefusalError("not_secret")
    if isinstance(card, DocumentCard):
        raise RefusalError("show_the_document")
    return Decision(reveals=(logged,))
