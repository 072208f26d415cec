"""Restores a table from a table file."""

import secrets
from collections.abc import Iterator
from functools import partial

from bridge.store import statements
from bridge.store.images import one_at_a_time
from bridge.store.staging import StagedWrite
from bridge.store.store import Store
from bridge.store.table_file import TableFile
from bridge.store.writer import Statement
from bridge.table.journal import Logged
from bridge.table.table import Table
from rules.core.errors import RefusalError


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
