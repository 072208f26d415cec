"""An open table and its connected clients. It runs one command at a time."""

import asyncio
from collections.abc import Callable, Mapping

from msgspec import UNSET
from msgspec.structs import replace

from bridge.hub.access import Access
from bridge.hub.peer import Peer
from bridge.hub.randomness import new_secret, real_environment
from bridge.hub.welcome import welcome
from bridge.protocol import limits
from bridge.protocol.base import PUBLIC_SEAT, Request
from bridge.protocol.codec import encode
from bridge.protocol.links import Link
from bridge.protocol.stream import BoardPing, Presence, Snapshot, Update
from bridge.resources.translation import table_name
from bridge.store import statements
from bridge.store.store import Store
from bridge.table.audience import Audience, audience_of
from bridge.table.context import Context, Decision
from bridge.table.journal import Journal
from bridge.table.table import Table
from bridge.table.transaction import Transaction, transaction_for
from bridge.table.view.snapshot import snapshot_for
from bridge.table.view.update import REVISED_CARDS, Updates
from rules.core.errors import RefusalError

SNAPSHOT_EVERY = 100


def broadcast(transaction: Transaction, peers: Mapping[Peer, Audience], journal: Journal) -> None:
    """Sends each client its seat's update, if it has one."""
    updates = Updates(transaction, journal)
    last, frame = None, b""
    for peer, audience in peers.items():
        if update := updates.for_seat(audience):
            if (named := _named_for(peer, transaction.after, update)) != last:
                last, frame = named, encode(named)
            peer.outbox.send(frame)
            if len(update.log) >= REVISED_CARDS:
                snapshot = snapshot_for(transaction.after, audience, journal)
                peer.send(_named_for(peer, transaction.after, snapshot))


def _named_for(peer: Peer, table: Table, message: Snapshot | Update) -> Snapshot | Update:
    """The message, with the table's name as that client reads it."""
    if message.table is UNSET:
        return message
    name = table_name(table.name, table.game, peer.language)
    return replace(message, table=replace(message.table, name=name))


class Room:
    def __init__(
        self,
        store: Store,
        table: Table,
        epoch: str,
        since_snapshot: int,
        access: Access,
        on_rename: Callable[[], None],
    ) -> None:
        self.table = table
        self.journal = store.read.journal(table.id)
        self.lock = asyncio.Lock()
        """Held for each request. Queries need it too: during a commit, the database is ahead."""
        self._store = store
        self._epoch = epoch
        self._since_snapshot = since_snapshot
        self._access = access
        self._on_rename = on_rename
        self._env = real_environment(self.journal)
        self._peers: dict[Peer, Audience] = {}
        """Connected clients, oldest first. The first at each desk writes to the tabletop."""
        self._online: frozenset[str] = frozenset()
        self._watched = False

    def enter(self, peer: Peer, audience: Audience) -> None:
        if sum(each.seat == audience.seat for each in self._peers) >= limits.CONNECTIONS_A_SEAT:
            raise RefusalError("too_many_connections", limit=limits.CONNECTIONS_A_SEAT)
        game = self.table.game
        snapshot = snapshot_for(self.table, audience, self.journal)
        peer.seat, peer.game = audience.seat, game.id
        peer.send(welcome(audience, self._epoch, peer, game, [game.id]))
        peer.send(_named_for(peer, self.table, snapshot))
        self._peers[peer] = audience
        self.tell_presence()

    def leave(self, peer: Peer) -> None:
        if self._peers.pop(peer, None):
            self.tell_presence()

    def dismiss_all(self, refusal: RefusalError) -> None:
        peers, self._peers = self._peers, {}
        for peer in peers:
            peer.dismiss(refusal)

    def context(self, peer: Peer) -> Context:
        audience = self._peers.get(peer)
        if audience is None:
            raise RefusalError("revoked")
        return Context(self.table, audience, self._env, self._online, self._watched)

    async def run(
        self, peer: Peer, command: Request, decide: Callable[[Context, Request], Decision]
    ) -> None:
        """Takes a command from its decision to its receipt.

        A repeat is refused, by the rules or at the latest by the receipts' primary key. Only then
        is its first receipt looked up, which spares every other command a read.
        """
        async with self.lock:
            context = self.context(peer)
            try:
                transaction = transaction_for(context, command.id, decide(context, command))
                secret = new_secret() if transaction.invite else None
                await self._commit(transaction, secret)
            except RefusalError:
                if (earlier := self.journal.receipt(peer.seat, command.id)) is None:
                    raise
                peer.send(replace(earlier, repeat=True))
                return
            revoked = self._reseat(transaction)
            broadcast(transaction, self._peers, self.journal)
            link = secret and str(Link(self._access.address.url, secret))
            peer.send(replace(transaction.receipt, link=link))
            for each in revoked:
                each.dismiss(RefusalError("revoked"))
            if revoked:
                self.tell_presence()
            if transaction.after.name != transaction.before.name:
                self._on_rename()

    def ping(self, ping: BoardPing) -> None:
        """Passes a ping on to those who see its scene."""
        for peer, audience in self._peers.items():
            if audience.gm or not self.table.is_off_show(ping.scene):
                peer.send(ping)

    def queue_at_desk(self, peer: Peer, desk: str | None) -> bool:
        """Puts a GM's connection last in a desk's queue. True if it is also the first."""
        if desk != peer.desk:
            peer.desk = desk
            self._peers[peer] = self._peers.pop(peer)
            self.tell_presence()
        return self._is_writer(peer)

    def tell_presence(self) -> None:
        self._online = frozenset(peer.seat for peer in self._peers)
        # A GM's link in a player's seat is a relay only while another tabletop is open.
        relayed = any(peer.desk for peer in self._peers)
        self._watched = any(
            not audience.gm and peer.seat != PUBLIC_SEAT and (relayed or peer.holder == peer.seat)
            for peer, audience in self._peers.items()
        )
        online = tuple(dict.fromkeys(peer.holder for peer in self._peers))
        for peer, audience in self._peers.items():
            if audience.gm:
                peer.send(Presence(online=online, desk=peer.desk, writer=self._is_writer(peer)))

    async def _commit(self, transaction: Transaction, secret: str | None) -> None:
        writes = statements.for_transaction(transaction, self.journal.id)
        if secret and transaction.invite:
            writes.append(statements.secret(secret, self.table.id, transaction.invite))
        since = self._since_snapshot + (transaction.entry is not None)
        if since >= SNAPSHOT_EVERY:
            writes.append(statements.snapshot(transaction.after, self.journal.id))
            since = 0
        await self._store.write(writes)
        self.table, self._since_snapshot = transaction.after, since

    def _reseat(self, transaction: Transaction) -> list[Peer]:
        """Bring each peer's rights up to date, and return those who have none left."""
        if transaction.after.seats is transaction.before.seats:
            return []
        revoked = []
        for peer in list(self._peers):
            audience = audience_of(self.table, peer.seat)
            if audience is None or peer.holder == transaction.revoke:
                del self._peers[peer]
                revoked.append(peer)
            else:
                self._peers[peer] = audience
        return revoked

    def _is_writer(self, peer: Peer) -> bool:
        first = next(each for each in self._peers if each.desk == peer.desk)
        return peer.desk is not None and first is peer
