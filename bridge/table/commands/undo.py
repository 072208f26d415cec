"""Undo and redo, which put an entry's recorded values back and roll nothing."""

from collections.abc import Sequence

from bridge.protocol.cards import Card
from bridge.protocol.commands.play import Redo, Undo
from bridge.table.changes import Path, backwards, forwards, overlap, put
from bridge.table.commands.log import find_entry
from bridge.table.context import Context, Decision
from bridge.table.journal import Logged
from bridge.table.state import State
from rules.core.errors import RefusalError
from rules.core.text import Text, say

CONFLICTS_SHOWN = 50


class ConflictError(RefusalError):
    """The refusal of an undo or a redo, because later entries changed the same fields."""

    def __init__(self, code: str, later: Sequence[Card]) -> None:
        super().__init__(code, entry=_name(later[0]), others=len(later) - 1)
        self.conflicts = (*later[:-1][: CONFLICTS_SHOWN - 1], later[-1])
        """The first of them, and always the latest."""


def undo(context: Context, command: Undo) -> Decision:
    logged = find_entry(context, command.entry)
    if logged.entry.card is None:
        raise RefusalError("not_undoable")
    if logged.undone:
        raise RefusalError("already_undone")
    later = _built_upon(context, logged)
    if later:
        conflict = ConflictError("undo_conflict", _cards(later))
        shown = {card.id for card in conflict.conflicts}
        if not command.through or (command.listed is not None and shown - set(command.listed)):
            raise conflict
    chain = (*reversed(later), logged)
    state = context.state
    for each in chain:
        changes = each.entry.changes
        state = _swap(context, state, forwards(changes), backwards(changes))
    return Decision(state=state, undoes=chain)


def redo(context: Context, command: Redo) -> Decision:
    named = find_entry(context, command.entry)
    entries = [find_entry(context, id_) for id_ in reversed(named.entry.undoes)] or [named]
    chain = tuple(each for each in entries if each.undone)
    if not chain:
        raise RefusalError("not_undone")
    state = context.state
    for each in chain:
        if later := _built_upon(context, each):
            raise ConflictError("redo_conflict", _cards(later))
        changes = each.entry.changes
        state = _swap(context, state, backwards(changes), forwards(changes))
    return Decision(state=state, redoes=chain)


def _built_upon(context: Context, logged: Logged) -> list[Logged]:
    """The later entries in force that changed the same fields, and those that changed theirs."""
    paths = {change.path for change in logged.entry.changes}
    found: list[Logged] = []
    if not paths:
        return found
    for later in context.env.journal.after(logged.entry.id):
        if later.entry.card is None or later.undone:
            continue
        theirs = {change.path for change in later.entry.changes}
        if paths & theirs or any(overlap(one, other) for one in paths for other in theirs):
            found.append(later)
            paths |= theirs
    return found


def _swap(
    context: Context,
    state: State,
    expected: list[tuple[Path, object]],
    wanted: list[tuple[Path, object]],
) -> State:
    """The state with the `wanted` values, provided that it now holds the `expected` ones."""
    try:
        if put(context.game, state, expected) == state:
            return put(context.game, state, wanted)
    except (LookupError, TypeError, ValueError, AttributeError):
        # Recorded values are not checked when a table file is read, so they may be anything.
        pass
    raise RefusalError("out_of_order")


def _cards(entries: Sequence[Logged]) -> list[Card]:
    return [logged.entry.card for logged in entries if logged.entry.card]


def _name(card: Card) -> Text:
    if card.actor and card.actor.name:
        return say("log-entry-by", title=card.title, name=card.actor.name)
    return card.title
