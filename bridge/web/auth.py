"""The seat behind an HTTP request, whose link's secret is its bearer token."""

from aiohttp import web

from bridge.hub.hub import audience_for
from bridge.hub.room import Room
from bridge.table.audience import OWNER_SEAT, Audience
from bridge.web.keys import HUB
from rules.core.errors import RefusalError


def seat_of(request: web.Request) -> tuple[Room, Audience]:
    hub = request.app[HUB]
    room, holder = hub.identify(_secret(request), request.match_info["table"])
    if room is None:
        raise RefusalError("unknown_table")
    audience = audience_for(room, holder, request.query.get("as_seat"))
    hub.rate_limiters[room.table.id, audience.seat].spend()
    return room, audience


def require_owner(request: web.Request) -> None:
    if request.app[HUB].seat_of(_secret(request)) != (None, OWNER_SEAT):
        raise RefusalError("owner_only")


def _secret(request: web.Request) -> str:
    secret = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if not secret.isascii():
        raise RefusalError("unknown_link")
    return secret
