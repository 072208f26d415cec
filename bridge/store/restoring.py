"""Restores a table from a table file."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from msgspec import Struct

from bridge.store import statements
from bridge.store.backups import backups_of, images_folder
from bridge.store.images import one_at_a_time
from bridge.store.staging import StagedWrite, staging
from bridge.store.store import Store
from bridge.store.table_file import TableFile
from bridge.store.writer import Statement
from bridge.table.journal import Logged
from bridge.table.table import Table
from rules.core.errors import RefusalError
from rules.core.game import AnyGame


class Restored(Struct, frozen=True):
    table: Table
    made: datetime
    """The date of the backup that it comes from."""
    missing_images: int


async def restore_latest(
    store: Store,
    folder: Path,
    id_: str,
    games: Mapping[str, AnyGame],
    seated: Callable[[Table], Table] = lambda table: table,
    also: Sequence[Statement] = (),
) -> Restored | None:
    """Makes a table that the store lacks from its latest readable backup in `folder`, if any."""
    for path, made in backups_of(folder, id_).items():
        file = TableFile(path, images_folder(folder))
        try:
            table = seated(await asyncio.to_thread(file.table, id_, games))
            async with staging(store) as staged:
                missing = await stage_table(store, staged, file, table, id_)
                await staged.commit([*restored_table(table, id_), *also])
        except RefusalError as refusal:
            if refusal.code not in ("bad_table_file", "not_an_image"):
                raise
        else:
            return Restored(table, made, missing)
    return None


async def stage_table(
    store: Store, staged: StagedWrite, file: TableFile, table: Table, journal: str
) -> int:
    """Stages the file's journal, and the images that the table does not have yet.

    Returns how many images it lacks, of those in use and those that a backup lists.
    """
    needed = table.images_in_use()

    def entries() -> Iterator[Logged]:
        for logged in file.journal():
            needed.update(logged.entry.images())
            yield logged

    try:
        await staged.add_journal(journal, entries())
    except RefusalError as refusal:
        if getattr(refusal.__cause__, "sqlite_errorname", None) == "SQLITE_CONSTRAINT_UNIQUE":
            raise RefusalError("bad_table_file") from None
        raise
    wanted = needed - store.read.journal(table.id).images().keys()
    # An earlier entry may name a portrait that was dropped before the file was made.
    missing = wanted & (table.images_in_use() | file.digests().keys())
    images = file.images(sorted(wanted))
    while found := await one_at_a_time(partial(next, images, None)):
        id_, image = found
        await staged.add_image(table.id, id_, image)
        missing.discard(id_)
    return sum(not table.game.portrait_path(id_) for id_ in missing)


def restored_table(table: Table, journal: str) -> list[Statement]:
    """The statements that give a table this state and a staged journal, in a new epoch.

    Its secrets stay, and its receipts, so that no command runs twice.
    """
    return [
        statements.forget_records(table.id),
        *statements.new_table(table, secrets.token_hex(8), journal, demo=False),
    ]
