"""Handlers of the requests that concern a connection: its forecast, pings, desk and address."""

from msgspec import Struct

from bridge.hub.hub import Hub
from bridge.hub.peer import Peer
from bridge.hub.room import Room
from bridge.protocol.commands.board import PingBoard
from bridge.protocol.forecast import CancelForecast, GetForecast
from bridge.protocol.queries import Desk, GetDesk, GetReach, Reach
from bridge.protocol.stream import BoardPing, Receipt
from bridge.table.audience import OWNER, Audience
from bridge.table.commands.forecasts import set_up
from rules.core.errors import RefusalError


class Caller(Struct, frozen=True):
    """Who sent a request, and where they sit: in a room or, for the owner, in the lobby."""

    hub: Hub
    peer: Peer
    room: Room | None

    @property
    def audience(self) -> Audience:
        return self.room.context(self.peer).audience if self.room else OWNER

    def require_room(self) -> Room:
        if self.room is None:
            raise RefusalError("no_table")
        return self.room


def start_forecast(caller: Caller, query: GetForecast) -> None:
    context = caller.require_room().context(caller.peer)
    caller.hub.forecasts.start(caller.peer, set_up(context, query))


def cancel_forecast(caller: Caller, request: CancelForecast) -> Receipt:
    caller.require_room()
    caller.hub.forecasts.cancel(caller.peer)
    return Receipt(id=request.id)


def ping_board(caller: Caller, command: PingBoard) -> Receipt:
    room = caller.require_room()
    context = room.context(caller.peer)
    author = None if context.audience.gm else context.audience.name
    scene = context.scene_id(command.scene)
    room.ping(BoardPing(scene=scene, x=command.x, y=command.y, author=author, focus=command.focus))
    return Receipt(id=command.id)


def get_desk(caller: Caller, query: GetDesk) -> Desk:
    return Desk(id=query.id, writer=caller.require_room().queue_at_desk(caller.peer, query.name))


def get_reach(caller: Caller, query: GetReach) -> Reach:
    address = caller.hub.address
    return Reach(id=query.id, exposure=address.exposure, address=address.url, chosen=address.chosen)
