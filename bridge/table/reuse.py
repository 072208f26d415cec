"""What one table takes from another: the GM's preparation, and nothing of the play."""

from collections.abc import Callable, Set

from msgspec.structs import replace

from bridge.protocol.base import BUILTIN_SCENE, Kind
from bridge.protocol.reuse import ReusablePart
from bridge.table.state import Character
from bridge.table.table import Scene, Table, Token


def copied_table(
    blank: Table, source: Table, parts: Set[ReusablePart], new_id: Callable[[], str]
) -> Table:
    """An empty table, with these parts of another."""
    table, old = blank, source.state
    if ReusablePart.SETTINGS in parts:
        table = replace(table, state=replace(table.state, rules=old.rules, settings=old.settings))
    characters = templates_of(source) if ReusablePart.TEMPLATES in parts else {}
    if ReusablePart.SCENES in parts:
        scenes, tokens = _board(source, new_id)
        table = replace(table, scenes=table.scenes | scenes, tokens=tokens)
        placed = {token.character for token in tokens.values()}
        # The dead are often archived, and they are the very monsters that the scene needs.
        characters |= {
            id_: each
            for id_, each in old.characters.items()
            if each.kind is Kind.NPC and (id_ in placed or not each.archived)
        }
    documents = old.documents if ReusablePart.DOCUMENTS in parts else {}
    state = replace(
        table.state,
        characters={id_: moved(each, source, table) for id_, each in characters.items()},
        documents={id_: replace(each, readers=()) for id_, each in documents.items()},
    )
    return replace(table, state=state)


def templates_of(table: Table) -> dict[str, Character]:
    return {id_: each for id_, each in table.state.characters.items() if each.is_template}


def moved(character: Character, source: Table, destination: Table) -> Character:
    """A character as it arrives at another table: rested, unknown, and with its weapons."""
    game, old, new = source.game, source.state.rules, destination.state.rules
    sheet = game.fresh(character.sheet)
    if old != new:
        sheet = game.import_sheet(game.export_sheet(sheet, old), new)
    return replace(character, sheet=sheet, archived=False, revealed=False, open=False, markers=())


def _board(source: Table, new_id: Callable[[], str]) -> tuple[dict[str, Scene], dict[str, Token]]:
    """The built-in scenes, and the NPCs' tokens on them.

    A new table has its first scene on show. That one stays blank, so that players see nothing
    before the GM shows it.
    """
    characters = source.state.characters
    npcs = {id_ for id_, each in characters.items() if each.kind is Kind.NPC}
    tokens = {
        id_: token
        for id_, token in source.tokens.items()
        if token.present and token.scene in source.scenes and token.character in npcs
    }
    scenes = dict(source.scenes)
    first, first_id = scenes.pop(BUILTIN_SCENE, Scene()), new_id()
    on_first = {id_ for id_, token in tokens.items() if token.scene == BUILTIN_SCENE}
    if on_first or first != Scene():
        scenes = {first_id: replace(first, name=first.name or source.name)} | scenes
        tokens |= {id_: replace(tokens[id_], scene=first_id) for id_ in on_first}
    return scenes, tokens
