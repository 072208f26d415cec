"""Creating tables, including the demos that `--demo` keeps ready."""

from bridge.hub.hub import Hub
from bridge.hub.randomness import new_id
from bridge.protocol.base import Language
from bridge.resources.files import game_file
from bridge.resources.translation import translate
from bridge.store import statements
from bridge.store.images import trusted_image
from bridge.store.writer import Statement
from bridge.table.new_tables import demo_images, empty_table, with_demo
from rules.core.game import AnyGame


def create_table(name: str, game: AnyGame, *, demo: bool) -> tuple[str, list[Statement]]:
    table, writes = empty_table(new_id(), name, game), []
    if demo:
        images = {path: new_id() for path in demo_images(game)}
        table = with_demo(table, images, new_id)
        for path, id_ in images.items():
            image = trusted_image(game_file(game.id, path).read_bytes())
            writes += statements.whole_image(table.id, id_, image)
    return table.id, [*statements.new_table(table, new_id(), table.id, demo=demo), *writes]


async def ensure_demos(hub: Hub, language: Language) -> str:
    """Creates the demo tables that are missing. Returns the first game's."""
    rows = reversed(hub.store.read.tables().values())
    demos = {row.game: row.id for row in rows if row.demo and not row.archived}
    for game in hub.games.values():
        if game.demo and game.id not in demos:
            demos[game.id], writes = create_table(
                translate(game.demo.name, language, game.id), game, demo=True
            )
            await hub.store.write(writes)
    return next(demos[game] for game in hub.games if game in demos)
