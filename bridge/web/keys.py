"""The keys of the aiohttp application's shared objects."""

from aiohttp import web

from bridge.hub.connection import Connection
from bridge.hub.hub import Hub
from bridge.web.send_queue import SendQueue

HUB = web.AppKey("hub", Hub)
CONNECTIONS = web.AppKey("connections", dict[Connection, SendQueue])
"""Open websockets, the oldest first."""
