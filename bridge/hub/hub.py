"""The open tables of one data folder, the lobby, and the lookup from a secret to its seat."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from bridge.hub.access import Access
from bridge.hub.address import Address
from bridge.hub.backup_scheduler import BackupScheduler
from bridge.hub.forecasts import Forecasts
from bridge.hub.owner_secret import new_owner_secret, read_owner_secret
from bridge.hub.peer import Peer
from bridge.hub.piece_cache import PieceCache
from bridge.hub.rate_limiter import RateLimiter
from bridge.hub.room import Room
from bridge.hub.seat_queue import SeatQueue
from bridge.hub.second_folder import SecondFolder
from bridge.hub.welcome import welcome
from bridge.protocol import limits
from bridge.protocol.base import Language
from bridge.protocol.stream import Lobby, TableSummary
from bridge.resources.translation import table_name
from bridge.store.reader import TableRow
from bridge.store.store import Store
from bridge.table.audience import OWNER, OWNER_SEAT, Audience, audience_of
from rules.core.errors import RefusalError
from rules.core.fields import Choice
from rules.core.game import AnyGame

SLOW_QUERIES_AT_ONCE = 2


class Hub:
    def __init__(
        self,
        store: Store,
        games: Mapping[str, AnyGame],
        listening: Address,
        rate_limit: int = limits.REQUESTS_A_SECOND,
    ) -> None:
        self.store = store
        self.games = games
        self.forecasts = Forecasts()
        self.second_folder = SecondFolder(store, self.update_lobby)
        self.backups = BackupScheduler(store, games, self.second_folder)
        self.pieces = PieceCache(store.path)
        self.rate_limiters = defaultdict[tuple[str, str], RateLimiter](
            lambda: RateLimiter(rate_limit)
        )
        """Each seat's limiter, by table and seat, so that reconnecting does not refill it."""
        self.uploads = SeatQueue(limits.UPLOADS_A_SEAT, "too_many_uploads")
        self.slow_queries = SeatQueue(limits.READINGS_A_SEAT, "too_many_readings")
        self.slow_query_threads = ThreadPoolExecutor(SLOW_QUERIES_AT_ONCE, "queries")
        """Threads for slow queries alone, so that backups and downloads never wait for those."""
        self.owner_secret = read_owner_secret(store.folder) or new_owner_secret(store.folder)
        self.on_new_owner_secret: Callable[[], None] = lambda: None
        self.owners: set[Peer] = set()
        """The connections made with the owner's link, whichever seat they took."""
        self.lobby: set[Peer] = set()
        """The owner's connections that are at no table."""
        self.lock = asyncio.Lock()
        """The lock on the list of tables, held by whatever changes it."""
        self.access = Access(store, listening)
        self.access.observers.append(self._tell_access)
        self._rooms: dict[str, Room] = {}
        self._closed: set[str] = set()

    @property
    def address(self) -> Address:
        return self.access.address

    def replace_owner_secret(self, asker: Peer | None = None) -> None:
        """Voids the owner's link, and closes its connections but for the one that asks."""
        self.owner_secret = new_owner_secret(self.store.folder)
        for peer in self.owners - {asker}:
            peer.dismiss(RefusalError("owner_link_replaced"))
        self.on_new_owner_secret()

    def seat_of(self, secret: str) -> tuple[str | None, str]:
        """The table and the seat that a secret opens. The owner's has no table."""
        if secrets.compare_digest(secret.encode("utf-8"), self.owner_secret.encode("ascii")):
            return None, OWNER_SEAT
        found = self.store.read.seat_of(secret)
        if found is None:
            raise RefusalError("unknown_link")
        return found

    def identify(self, secret: str, table: str | None) -> tuple[Room | None, str]:
        """The room and the seat that a secret opens. No room: the owner, in the lobby."""
        own_table, seat = self.seat_of(secret)
        if own_table is not None and table not in (None, own_table):
            raise RefusalError("unknown_link")
        table = own_table or table
        return (self.room(table) if table else None), seat

    def room(self, table: str) -> Room:
        if table in self._closed:
            raise RefusalError("table_busy")
        if table not in self._rooms:
            row = self.store.read.table_row(table)
            if row.archived:
                raise RefusalError("table_archived")
            loaded, since = self.store.read.load(row, self.games)
            self._rooms[table] = Room(
                self.store, loaded, row.epoch, since, self.access, self.update_lobby
            )
        return self._rooms[table]

    @asynccontextmanager
    async def closing_room(self, table: str, reason: str) -> AsyncIterator[None]:
        """Blocks a table while its stored form is replaced, then closes its connections."""
        room = self._rooms.get(table)
        self._closed.add(table)
        try:
            if room is None:
                yield
                return
            async with room.lock:
                yield
                room.dismiss_all(RefusalError(reason))
                del self._rooms[table]
        finally:
            self._closed.discard(table)

    def admit_owner(self, peer: Peer) -> None:
        self.owners.add(peer)
        self._tell_owner(peer)

    def enter_lobby(self, peer: Peer) -> None:
        peer.seat = OWNER_SEAT
        epoch = self.store.read.setting("epoch") or ""
        peer.send(welcome(OWNER, epoch, peer, None, self.games))
        peer.send(self._lobby_view(peer.language))
        self.lobby.add(peer)

    def update_lobby(self) -> None:
        for peer in self.lobby:
            peer.send(self._lobby_view(peer.language))

    def table_summaries(self, language: Language) -> tuple[TableSummary, ...]:
        return tuple(
            TableSummary(row.id, self._name_of(row, language), row.game, row.archived, row.restored)
            for row in self.store.read.tables().values()
        )

    def _lobby_view(self, language: Language) -> Lobby:
        return Lobby(
            games=tuple(Choice(game.id, game.label) for game in self.games.values()),
            tables=self.table_summaries(language),
            second_folder=self.second_folder.view(language),
        )

    def _name_of(self, row: TableRow, language: Language) -> str:
        game = self.games.get(row.game)
        return table_name(row.name, game, language) if game else row.name

    def _tell_owner(self, peer: Peer) -> None:
        """Tells how players reach the bridge, unless the owner is looking as a player."""
        if peer.seat == OWNER_SEAT:
            peer.send(self.access.view(peer.language))

    def _tell_access(self) -> None:
        for peer in self.owners:
            self._tell_owner(peer)
        for room in self._rooms.values():
            # A GM's page asks for the address again whenever it is told who is there.
            room.tell_presence()


def audience_for(room: Room, holder: str, as_seat: str | None) -> Audience:
    """The rights of the link's own seat or, if a GM asks with `as_seat`, of a player's."""
    own = audience_of(room.table, holder)
    if own is None:
        raise RefusalError("unknown_link")
    if as_seat is None:
        return own
    if not own.gm:
        raise RefusalError("gm_only")
    other = audience_of(room.table, as_seat)
    if other is None or other.gm:
        raise RefusalError("unknown_seat")
    return other
