"""Whose rights and view a connection has."""

from msgspec import Struct

from bridge.protocol.base import PUBLIC_SEAT, Role
from bridge.protocol.views import Rights
from bridge.table.table import Table

OWNER_SEAT = "owner"


class Audience(Struct, frozen=True):
    seat: str
    name: str
    role: Role
    gm: bool
    characters: frozenset[str] = frozenset()


OWNER = Audience(OWNER_SEAT, "", Role.OWNER, gm=True)
PUBLIC = Audience(PUBLIC_SEAT, "", Role.PLAYER, gm=False)


def audience_of(table: Table, seat_id: str) -> Audience | None:
    if seat := table.seats.get(seat_id):
        gm = seat.role is Role.GM
        return Audience(seat_id, seat.name, seat.role, gm, frozenset(seat.characters))
    return {OWNER_SEAT: OWNER, PUBLIC_SEAT: PUBLIC}.get(seat_id)


def rights_of(table: Table, audience: Audience) -> Rights:
    settings = table.state.settings
    return Rights(
        type_dice=audience.gm or settings.players_type_dice,
        edit_gauges=audience.gm or settings.players_edit_gauges,
        choose_defence=audience.gm or settings.players_set_target_options,
    )
