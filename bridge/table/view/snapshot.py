"""All that a seat sees of a table."""

from bridge.protocol.stream import Snapshot
from bridge.table.audience import Audience
from bridge.table.journal import Journal
from bridge.table.table import Table
from bridge.table.view import parts
from bridge.table.view.cards import log_page
from bridge.table.view.questions import question_view
from bridge.table.view.sight import sight_of

LOG_LENGTH = 50


def snapshot_for(table: Table, audience: Audience, journal: Journal) -> Snapshot:
    log, more = log_page(table, audience, journal.before(None, audience), LOG_LENGTH)
    characters = (
        parts.character_view(table, id_, sight_of(table, audience, id_))
        for id_ in table.state.characters
    )
    tokens = (parts.token_view(table, audience, id_) for id_ in table.tokens)
    questions = (question_view(table, audience, id_) for id_ in table.state.questions)
    return Snapshot(
        characters=tuple(filter(None, characters)),
        tokens=tuple(filter(None, tokens)),
        requests=tuple(filter(None, questions)),
        log=log,
        more_log=more,
        **{name: view(table, audience) for name, view in parts.VIEWS.items()},
    )
