"""Handlers of the requests that read one table to fill another."""

from collections.abc import Callable, Iterable

from bridge.hub.hub import Hub
from bridge.hub.image_allowance import images_to_drop
from bridge.hub.randomness import new_id
from bridge.hub.services import Caller
from bridge.protocol.commands.tables import CreateTable
from bridge.protocol.reuse import (
    CopyTemplates,
    GetTemplates,
    OfferedTemplate,
    ReusablePart,
    Templates,
)
from bridge.protocol.stream import Receipt
from bridge.store import statements
from bridge.store.staging import staging
from bridge.store.statements import Leftover
from bridge.store.store import Store
from bridge.table.commands.creating import save_templates
from bridge.table.context import Context, Decision
from bridge.table.new_tables import empty_table
from bridge.table.reuse import copied_table, moved, templates_of
from bridge.table.table import Table
from rules.core.errors import RefusalError
from rules.core.names import plain


async def create_copy(hub: Hub, command: CreateTable, source_id: str) -> Receipt:
    """Creates a table from another, which is left as it is."""
    if command.demo:
        raise RefusalError("demo_or_copy")
    source, store = _source(hub, source_id, command.game), hub.store
    parts = frozenset(ReusablePart) if command.parts is None else command.parts
    table = copied_table(empty_table(new_id(), command.name, source.game), source, parts, new_id)
    receipt = Receipt(id=command.id, created=(table.id,))
    async with staging(store) as staged:
        for id_ in sorted(table.images_in_use()):
            if image := store.read.journal(source.id).whole_image(id_):
                await staged.add_image(table.id, id_, image)
        writes = statements.new_table(table, new_id(), table.id, demo=False)
        await staged.commit([*writes, statements.owner_receipt(receipt)])
    return receipt


def get_templates(caller: Caller, query: GetTemplates) -> Templates:
    hub, table = caller.hub, caller.require_room().table
    tables = hub.table_summaries(caller.peer.language)
    others = tuple(each for each in tables if each.game == table.game.id and each.id != table.id)
    found = templates_of(_source(hub, query.source, table.game.id)) if query.source else {}
    own = {plain(each.name) for each in templates_of(table).values()}
    offered = (
        OfferedTemplate(id_, each.name, plain(each.name) in own) for id_, each in found.items()
    )
    return Templates(id=query.id, tables=others, templates=tuple(offered))


async def copy_templates(caller: Caller, command: CopyTemplates) -> Callable[[Context], Decision]:
    """Copies the portraits, as if they were uploaded, and returns what is left of the command."""
    source = _source(caller.hub, command.source, caller.require_room().table.game.id)
    available = templates_of(source)
    ids = command.templates or tuple(available)
    if not ids or not available.keys() >= set(ids):
        raise RefusalError("no_such_templates")
    templates = [available[id_] for id_ in ids]
    portraits = {each.portrait for each in templates if each.portrait}
    await _copy_images(caller, caller.hub.store, source, sorted(portraits))
    return lambda context: save_templates(
        context, [moved(each, source, context.table) for each in templates]
    )


def _source(hub: Hub, id_: str, game: str) -> Table:
    """Another table as it is stored, archived or not."""
    row = hub.store.read.table_row(id_)
    if row.game != game:
        raise RefusalError("copy_other_game")
    return hub.store.read.load(row, hub.games)[0]


async def _copy_images(caller: Caller, store: Store, source: Table, ids: Iterable[str]) -> None:
    room = caller.require_room()
    for id_ in ids:
        async with room.lock, staging(store) as staged:
            # It refuses a seat that was dismissed meanwhile, with its table.
            audience = room.context(caller.peer).audience
            image = (
                None if room.journal.image(id_) else store.read.journal(source.id).whole_image(id_)
            )
            if image:
                dropped = images_to_drop(room.table, room.journal, audience, len(image.content))
                await staged.add_image(room.table.id, id_, image)
                await staged.commit(replaced=[Leftover(room.table.id, each) for each in dropped])
