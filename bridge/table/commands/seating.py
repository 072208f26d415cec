"""Seats, their characters and their links."""

from msgspec import UNSET
from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Role
from bridge.protocol.commands.seats import AddSeat, EditSeat, Invite, Revoke
from bridge.table.context import Context, Decision
from bridge.table.table import Seat
from bridge.table.values import require_unchanged
from rules.core.errors import RefusalError
from rules.core.text import say


def add(context: Context, command: AddSeat) -> Decision:
    seats = context.table.seats
    for id_, seat in seats.items():
        if command.key is not None and seat.key == command.key:
            return Decision(created=(id_,))
    if len(seats) >= limits.SEATS:
        raise RefusalError("too_many_seats", limit=limits.SEATS)
    id_ = context.env.new_id()
    seat = Seat(
        name=command.name.strip(),
        role=Role(command.role),
        characters=_existing(context, command.characters),
        key=command.key,
    )
    return Decision(seats=seats | {id_: seat}, created=(id_,))


def edit(context: Context, command: EditSeat) -> Decision:
    seat = _seat(context, command.seat)
    # A seat keeps a character whose creation was undone, but no form shows it.
    shown = tuple(id_ for id_ in seat.characters if id_ in context.state.characters)
    labels = {"name": say("field-name"), "characters": say("field-characters")}
    require_unchanged(replace(seat, characters=shown), command.replaces, labels)
    if command.name is not UNSET:
        seat = replace(seat, name=command.name.strip())
    if command.characters is not UNSET:
        seat = replace(seat, characters=_existing(context, command.characters))
    return Decision(seats=context.table.seats | {command.seat: seat})


def invite(context: Context, command: Invite) -> Decision:
    seat = _seat(context, command.seat)
    seats = context.table.seats | {command.seat: replace(seat, links=seat.links + 1)}
    return Decision(seats=seats, invite=command.seat)


def revoke(context: Context, command: Revoke) -> Decision:
    seats = context.table.seats | {command.seat: replace(_seat(context, command.seat), links=0)}
    if command.remove:
        del seats[command.seat]
    return Decision(seats=seats, revoke=command.seat)


def _seat(context: Context, id_: str) -> Seat:
    seat = context.table.seats.get(id_)
    if seat is None:
        raise RefusalError("unknown_seat")
    return seat


def _existing(context: Context, characters: tuple[str, ...]) -> tuple[str, ...]:
    for id_ in characters:
        context.character(id_)
    return tuple(dict.fromkeys(characters))
