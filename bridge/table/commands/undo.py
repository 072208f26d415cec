"""Undo and redo, which put an entry's recorded values back and roll nothing."""

from collections.abc import Sequence
from itertools import islice

from bridge.protocol import limits
from bridge.protocol.cards import Card, actor_of
from bridge.protocol.commands.play import Redo, Undo
from bridge.table.changes import Change, Fields, backwards, forwards, put
from bridge.table.commands.log import find_entry
from bridge.table.context import Context, Decision
from bridge.table.journal import Logged
from bridge.table.state import State
from rules.core.errors import RefusalError
from rules.core.text import Text, say
from rules.core.weapons import WEAPON_FIELDS

CONFLICTS_SHOWN = 50
REDO_MARGIN = 100
"""How much further back a redo reaches, so that the furthest undo can still be taken back."""
_WAITING = (("acts",), ("questions",))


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
    later = _built_upon(_since(context, logged, limits.UNDO_DEPTH), {logged.entry.id})
    if any(each.entry.act is None or each.entry.act != logged.entry.act for each in later):
        conflict = ConflictError("undo_conflict", _cards(later))
        shown = {card.id for card in conflict.conflicts}
        if not command.through or (command.listed is not None and shown - set(command.listed)):
            raise conflict
    chain = (*reversed(later), logged)
    changes = [
        Change(each.path, each.after, each.before)
        for undone in chain
        for each in undone.entry.changes
    ]
    # Undoing any step of an attack that waited withdraws it: its question does not come back.
    changes += [Change(("acts", each.entry.act), None, None) for each in chain if each.entry.act]
    return Decision(state=_changed(context, changes), undoes=chain)


def redo(context: Context, command: Redo) -> Decision:
    named = find_entry(context, command.entry)
    ids = set(named.entry.undoes or [named.entry.id])
    first = find_entry(context, named.entry.undoes[-1]) if named.entry.undoes else named
    entries = _since(context, first, limits.UNDO_DEPTH + REDO_MARGIN)
    chain = tuple(each for each in entries if each.entry.id in ids and each.undone)
    if not chain:
        raise RefusalError("not_undone")
    if later := _built_upon(entries, {each.entry.id for each in chain}):
        raise ConflictError("redo_conflict", _cards(later))
    changes = [change for each in chain for change in each.entry.changes]
    return Decision(state=_changed(context, changes), redoes=chain)


def _since(context: Context, first: Logged, depth: int) -> list[Logged]:
    """An entry and all later ones. If it changed nothing, none of those can matter."""
    later = context.env.journal.after(first.entry.id) if first.entry.changes else ()
    entries = [first, *islice(later, depth + 1)]
    if len(entries) > depth + 1:
        raise RefusalError("undo_too_old", limit=limits.UNDO_DEPTH)
    return entries


def _built_upon(entries: Sequence[Logged], ids: set[str]) -> list[Logged]:
    """The entries in force that later changed the same fields as these, or as one another."""
    fields, found = Fields(), []
    for each in entries:
        entry = each.entry
        changes = list(map(_weapons_as_one, entry.changes))
        if entry.id in ids:
            fields.add(changes)
        elif entry.card and not each.undone and any(map(fields.overlaps, changes)):
            fields.add(changes)
            found.append(each)
    return found


def _weapons_as_one(change: Change) -> Change:
    """The change, with a sheet's weapons as one field. Undone apart, a gift would be doubled."""
    match change.path:
        case ("characters", id_, "sheet", name) if name in WEAPON_FIELDS:
            return Change(("characters", id_, "sheet", WEAPON_FIELDS[0]), None, None)
    return change


def _changed(context: Context, changes: Sequence[Change]) -> State:
    """The state after these changes, provided that it now holds what they start from."""
    fields, first, state = Fields(), [], context.state
    for change in changes:
        # A question may have lapsed with an undo, which no entry in force accounts for.
        if not fields.overlaps(change) and change.path[:1] not in _WAITING:
            first.append(change)
        fields.add([change])
    try:
        if put(context.game, state, backwards(first)) == state:
            return put(context.game, state, forwards(changes))
    except (LookupError, TypeError, ValueError, AttributeError):
        # Recorded values are not checked when a table file is read, so they may be anything.
        pass
    raise RefusalError("out_of_order")


def _cards(entries: Sequence[Logged]) -> list[Card]:
    return [logged.entry.card for logged in entries if logged.entry.card]


def _name(card: Card) -> Text:
    if (actor := actor_of(card)) and actor.name:
        return say("log-entry-by", title=card.title, name=actor.name)
    return card.title
