"""Notes in the log (a line, a scene's heading or a picture), and the GM's private page."""

from msgspec.structs import replace

from bridge.protocol.base import Secrecy
from bridge.protocol.cards import Note, NoteCard, SettingsCard
from bridge.protocol.notes import EditGmNotes, GetGmNotes, GmNotes, PostNote
from bridge.table.context import Context, Decision
from rules.core.errors import RefusalError
from rules.core.text import say, verbatim


def post(context: Context, command: PostNote) -> Decision:
    text = command.text.strip()
    if not text and (command.heading or command.image is None):
        raise RefusalError("note_empty")
    if command.image is not None:
        context.require_image(command.image)
    readers = context.seat_ids(command.to or ())
    card = context.card(
        NoteCard,
        verbatim(text) if text else say("log-hand-out"),
        note=Note(heading=command.heading, image=command.image, to=readers),
        secrecy=Secrecy.PUBLIC if command.to is None else Secrecy.PRIVATE,
    )
    return Decision(card=card)


def get_gm_notes(context: Context, query: GetGmNotes) -> GmNotes:
    return GmNotes(id=query.id, text=context.state.gm_notes)


def edit_gm_notes(context: Context, command: EditGmNotes) -> Decision:
    state = context.state
    if command.text == state.gm_notes:
        return Decision()
    if command.replaces not in (None, state.gm_notes):
        raise RefusalError("stale_value", field=say("log-gm-notes"))
    card = context.card(SettingsCard, say("log-private-notes"))
    return Decision(state=replace(state, gm_notes=command.text), card=card, gm_only=True)
