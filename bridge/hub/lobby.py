"""Handlers of the owner's requests: the list of tables, restoring, and how players get in."""

import asyncio
import time
from contextlib import nullcontext, suppress
from typing import IO

from msgspec import DecodeError
from msgspec.structs import replace

from bridge.hub.hub import Hub
from bridge.hub.new_tables import create_table
from bridge.hub.randomness import new_id
from bridge.hub.reuse import create_copy
from bridge.hub.services import Caller
from bridge.protocol import limits
from bridge.protocol.access import ReplaceOwnerLink, SetAccess
from bridge.protocol.commands.tables import ArchiveTable, CreateTable, RestoreBackup
from bridge.protocol.links import Link
from bridge.protocol.queries import Backup, Backups, GetBackups
from bridge.protocol.stream import Receipt
from bridge.store import statements
from bridge.store.backups import backups_of, images_folder, number_of, precedes_a_restore
from bridge.store.recovery import keep_copy
from bridge.store.restoring import restored_table, stage_table
from bridge.store.staging import staging
from bridge.store.statements import Leftover
from bridge.store.table_file import TableFile
from rules.core.errors import RefusalError


async def create(caller: Caller, command: CreateTable) -> Receipt:
    hub = caller.hub
    _require_space(hub)
    if command.game not in hub.games:
        raise RefusalError("unknown_game", game=command.game)
    if command.copy_from is not None:
        return await create_copy(hub, command, command.copy_from)
    id_, writes = create_table(command.name, hub.games[command.game], demo=command.demo)
    receipt = Receipt(id=command.id, created=(id_,))
    await hub.store.write([*writes, statements.owner_receipt(receipt)])
    return receipt


async def archive(caller: Caller, command: ArchiveTable) -> Receipt:
    hub, receipt = caller.hub, Receipt(id=command.id)
    id_ = hub.store.read.table_row(command.table).id
    writes = [statements.archived(id_, command.archived), statements.owner_receipt(receipt)]
    async with hub.closing_room(id_, "table_archived") if command.archived else nullcontext():
        await hub.store.write(writes)
    return receipt


async def set_access(caller: Caller, command: SetAccess) -> Receipt:
    access, receipt = caller.hub.access, Receipt(id=command.id)
    if command.own_address is not None:
        await access.set_own_address(command.own_address)
    if command.tunnel is not None:
        await access.set_tunnel(command.tunnel)
    if command.network is not None:
        await access.set_network(command.network)
    if command.forget_former_address:
        access.forget_former_address()
    await caller.hub.store.write([statements.owner_receipt(receipt)])
    return receipt


async def replace_owner_link(caller: Caller, command: ReplaceOwnerLink) -> Receipt:
    hub, receipt = caller.hub, Receipt(id=command.id)
    await hub.store.write([statements.owner_receipt(receipt)])
    hub.replace_owner_secret(caller.peer)
    return replace(receipt, link=str(Link(hub.address.url, hub.owner_secret)))


def get_backups(caller: Caller, query: GetBackups) -> Backups:
    store = caller.hub.store
    made = backups_of(store.folder, store.read.table_row(query.table).id).items()
    backups = (
        Backup(path.stem, number_of(path), int(date.timestamp() * 1000), precedes_a_restore(path))
        for path, date in made
    )
    return Backups(id=query.id, backups=tuple(backups))


async def restore_backup(caller: Caller, command: RestoreBackup) -> Receipt:
    hub, store = caller.hub, caller.hub.store
    id_ = store.read.table_row(command.table).id
    async with hub.backups.in_use, staging(store) as staged:
        paths = {path.stem: path for path in backups_of(store.folder, id_)}
        if command.backup not in paths:
            raise RefusalError("unknown_backup")
        file, journal = TableFile(paths[command.backup], images_folder(store.folder)), new_id()
        table = await asyncio.to_thread(file.table, id_, hub.games)
        async with hub.closing_room(id_, "table_restored"):
            missing = await stage_table(store, staged, file, table, journal)
            receipt = Receipt(id=command.id, missing_images=missing)
            await _back_up_first(hub, id_)
            # Seats are outside the campaign's history, so links in people's hands stay valid.
            with suppress(DecodeError, UnicodeError):
                table = replace(table, seats=store.read.seats(id_))
            writes = [*restored_table(table, journal), statements.owner_receipt(receipt)]
            await staged.commit(writes, replaced=[Leftover(store.read.journal(id_).id)])
    return receipt


async def restore_file(hub: Hub, source: IO[bytes]) -> tuple[str, int]:
    """Restores a table file as a new table, so that nothing is overwritten.

    Returns its id, and how many of its images are missing.
    """
    store, id_ = hub.store, new_id()
    file = TableFile(source, images_folder(store.folder))
    async with hub.lock, hub.backups.in_use, staging(store) as staged:
        _require_space(hub)
        table = await asyncio.to_thread(file.table, id_, hub.games)
        missing = await stage_table(store, staged, file, table, id_)
        now = time.time_ns() // 1_000_000
        await staged.commit([*restored_table(table, id_), statements.restored(id_, now)])
    hub.update_lobby()
    return id_, missing


async def _back_up_first(hub: Hub, table: str) -> None:
    """Backs up a table that is about to be replaced, so that restoring can be taken back."""
    try:
        await hub.backups.back_up(table, before_restore=True)
    except RefusalError as refusal:
        if refusal.code != "table_damaged":
            raise
        await asyncio.to_thread(keep_copy, hub.store.path)


def _require_space(hub: Hub) -> None:
    if len(hub.store.read.tables()) >= limits.TABLES:
        raise RefusalError("too_many_tables", limit=limits.TABLES)
