"""The keys of the aiohttp application's shared objects."""

from aiohttp import web

from bridge.hub.connection import Connection
from bridge.hub.hub import Hub
from bridge.web.outbox import SocketOutbox

HUB = web.AppKey("hub", Hub)
CONNECTIONS = web.AppKey("connections", dict[Connection, SocketOutbox])
"""Open websockets, the oldest first."""
