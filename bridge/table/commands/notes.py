"""Notes in the log: a line, or a scene's heading."""

from bridge.protocol.base import Secrecy
from bridge.protocol.cards import Note, NoteCard
from bridge.protocol.notes import PostNote
from bridge.table.context import Context, Decision
from rules.core.errors import RefusalError
from rules.core.text import verbatim


def post(context: Context, command: PostNote) -> Decision:
    text = command.text.strip()
    if not text:
        raise RefusalError("note_empty")
    if command.actor is not None:
        context.character(command.actor)
    card = context.card(
        NoteCard,
        verbatim(text),
        note=Note(heading=command.heading, to=context.seat_ids(command.to or ())),
        actor=context.who(command.actor) if command.actor and not command.heading else None,
        secrecy=Secrecy.PUBLIC if command.to is None else Secrecy.PRIVATE,
    )
    return Decision(card=card)
