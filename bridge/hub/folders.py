"""Handlers of the owner's requests to choose, update and restore a second folder."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, get_args

from bridge.hub.hub import Hub
from bridge.hub.services import Caller
from bridge.protocol import limits
from bridge.protocol.base import Language
from bridge.protocol.second_folder import (
    BackUp,
    CopiedTable,
    Folder,
    Folders,
    GetFolders,
    RestoreFolder,
    SetSecondFolder,
)
from bridge.protocol.stream import Receipt
from bridge.resources.translation import table_name, translate
from bridge.store import statements
from bridge.store.folder_list import existing_folder, folders_in, places, shares_its_disk
from bridge.store.restoring import Restored, restore_latest
from bridge.store.second_folder import (
    COPY_NAME,
    Copied,
    find_copy,
    prepare_copy,
    tables_in,
)
from rules.core.errors import RefusalError
from rules.core.text import say

ResultT = TypeVar("ResultT")


async def get_folders(caller: Caller, query: GetFolders) -> Folders:
    hub, language = caller.hub, caller.peer.language
    present = hub.store.read.tables().keys()

    def described(copied: Copied) -> CopiedTable:
        table, at = copied.table, int(copied.made.timestamp() * 1000)
        return CopiedTable(table_name(table.name, table.game, language), at, table.id in present)

    def answer() -> Folders:
        folder = existing_folder(query.path)
        within, copy = folders_in(folder), find_copy(folder)
        found = list(tables_in(copy, hub.games)) if copy else []
        refusals = (each for each in found if isinstance(each, RefusalError))
        return Folders(
            id=query.id,
            path=str(folder),
            parent=None if folder.parent == folder else str(folder.parent),
            folders=tuple(map(_named, within[: limits.LISTED_FOLDERS])),
            more=len(within) > limits.LISTED_FOLDERS,
            same_disk=shares_its_disk(folder, hub.store.folder),
            places=tuple(map(_named, places())),
            tables=tuple(described(each) for each in found if isinstance(each, Copied)),
            problems=tuple(translate(each.text, language) for each in refusals),
        )

    return await _read(query.path, answer)


async def set_second_folder(caller: Caller, command: SetSecondFolder) -> Receipt:
    hub, receipt = caller.hub, Receipt(id=command.id)
    if command.path.strip():
        await _keep_copy_in(hub, await asyncio.to_thread(_prepared, command.path, hub.store.folder))
    else:
        hub.second_folder.choose(None)
    await hub.store.write([statements.owner_receipt(receipt)])
    return receipt


async def back_up(caller: Caller, command: BackUp) -> Receipt:
    hub, receipt = caller.hub, Receipt(id=command.id)
    failures = await hub.backups.back_up_here()
    hub.second_folder.update_soon()
    if failures:
        raise failures[0]
    await hub.store.write([statements.owner_receipt(receipt)])
    return receipt


async def restore_folder(caller: Caller, command: RestoreFolder) -> Receipt:
    """Each table is committed as it comes, so asking again goes on from an interruption."""
    hub = caller.hub
    copy = await _read(command.path, lambda: find_copy(existing_folder(command.path)))
    found = await _read(command.path, lambda: list(tables_in(copy, hub.games))) if copy else []
    present = hub.store.read.tables()
    absent = [each for each in found if isinstance(each, Copied) and each.table.id not in present]
    if not (copy and absent):
        raise RefusalError("nothing_to_restore", folder=command.path)
    if len(present) + len(absent) > limits.TABLES:
        raise RefusalError("too_many_tables", limit=limits.TABLES)
    restored = [await _restore(hub, copy, each) for each in absent]
    choice = hub.second_folder.choice
    if copy.name == COPY_NAME and not (choice and choice.path):
        await _keep_copy_in(hub, copy)
    receipt = Receipt(
        id=command.id,
        created=tuple(each.table.id for each in restored),
        missing_images=sum(each.missing_images for each in restored),
    )
    await hub.store.write([statements.owner_receipt(receipt)])
    return receipt


async def _read(path: str, read: Callable[[], ResultT]) -> ResultT:
    """Reads a folder in a thread: its drive may be slow, or be taken out meanwhile."""
    try:
        return await asyncio.to_thread(read)
    except OSError:
        raise RefusalError("folder_unreadable", folder=path) from None


def _prepared(typed: str, data: Path) -> Path:
    readme = "\n\n".join(translate(say("copy-readme"), each) for each in get_args(Language))
    return prepare_copy(existing_folder(typed), data, f"{readme}\n")


async def _keep_copy_in(hub: Hub, copy: Path) -> None:
    hub.second_folder.choose(copy)
    await hub.backups.back_up_here()
    hub.second_folder.update_soon()


async def _restore(hub: Hub, copy: Path, copied: Copied) -> Restored:
    store, id_, flags = hub.store, copied.table.id, copied.flags
    marks = [
        statements.flags(flags.demo, flags.archived, id_),
        statements.restored(id_, time.time_ns() // 1_000_000),
    ]
    async with hub.backups.in_use:
        await hub.backups.fetch(copy, id_)
        restored = await restore_latest(store, store.folder, id_, hub.games, also=marks)
    if restored is None:
        raise RefusalError("bad_table_file")
    hub.update_lobby()
    return restored


def _named(folder: Path) -> Folder:
    return Folder(folder.name or str(folder), str(folder))
