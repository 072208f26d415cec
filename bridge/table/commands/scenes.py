"""The built-in table's scenes and their maps."""

from statistics import fmean

from msgspec import UNSET
from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Kind
from bridge.protocol.commands import board
from bridge.table.commands.board import within_limit
from bridge.table.context import Context, Decision
from bridge.table.placement import Grid
from bridge.table.table import ActiveScenes, Scene, Table, Token
from bridge.table.turn_order import is_living
from rules.core.errors import RefusalError


def create(context: Context, command: board.CreateScene) -> Decision:
    scenes = context.table.scenes
    if len(scenes) >= limits.SCENES:
        raise RefusalError("too_many_scenes", limit=limits.SCENES)
    id_ = context.env.new_id()
    return Decision(scenes=scenes | {id_: Scene(name=command.name.strip())}, created=(id_,))


def edit(context: Context, command: board.EditScene) -> Decision:
    table = context.table
    scene = table.scenes[context.scene_id(command.scene)]
    if command.name is not UNSET:
        scene = replace(scene, name=command.name.strip())
    if command.archived is not UNSET:
        if command.archived and command.scene == table.active_scenes.shown:
            raise RefusalError("scene_on_show")
        scene = replace(scene, archived=command.archived)
    return Decision(scenes=table.scenes | {command.scene: scene})


def show(context: Context, command: board.ShowScene) -> Decision:
    table, id_ = context.table, context.scene_id(command.scene)
    if table.scenes[id_].archived:
        raise RefusalError("scene_archived")
    return Decision(
        active_scenes=ActiveScenes(shown=id_, current=(id_,)),
        tokens=within_limit(table.tokens | _arrivals(context, id_)),
    )


def set_map(context: Context, command: board.SetMap) -> Decision:
    table, id_ = context.table, context.scene_id(command.scene)
    if isinstance(command.image, str):
        context.require_image(command.image)
    old = table.scenes[id_].map
    given = {
        name: value
        for name in old.__struct_fields__
        if (value := getattr(command, name)) is not UNSET
    }
    new = replace(old, **given)
    scenes = table.scenes | {id_: replace(table.scenes[id_], map=new)}
    if (new.image, new.columns) == (old.image, old.columns):
        return Decision(scenes=scenes)
    tokens = _tokens_on(table, id_)
    grid = Grid(new, context.env.journal, _seen_places(tokens))
    moved = {}
    # Hidden tokens come last, so that where the others land says nothing of them.
    for key, token in sorted(tokens.items(), key=lambda item: item[1].hidden):
        if not grid.holds(token.x, token.y):
            x, y = grid.take_cell_near(token.x, token.y)
            moved[key] = replace(token, x=x, y=y)
    return Decision(scenes=scenes, tokens=table.tokens | moved)


def _arrivals(context: Context, scene: str) -> dict[str, Token]:
    """Tokens for those of the party who have none on a scene, beside those who have."""
    table = context.table
    tokens, party = _tokens_on(table, scene), _party(table)
    there = {token.character: token for token in tokens.values() if token.character in party}
    if len(there) == len(party):
        return {}
    grid = Grid(table.scenes[scene].map, context.env.journal, _seen_places(tokens))
    meeting = grid.entrance
    if there:
        meeting = fmean(each.x for each in there.values()), fmean(each.y for each in there.values())
    arrivals = {}
    for character, hidden in party.items():
        if character not in there:
            x, y = grid.take_cell_near(*meeting, spaced=True)
            token = Token(scene=scene, x=x, y=y, hidden=hidden, character=character)
            arrivals[context.env.new_id()] = token
    return arrivals


def _party(table: Table) -> dict[str, bool]:
    """Who follows the players to the next scene, and whether each is hidden.

    They are the player characters, and the NPCs that players hold, who stand where the game is.
    If none does, they are all the player characters.
    """
    held = {id_ for seat in table.seats.values() for id_ in seat.characters}
    living = {id_: each for id_, each in table.state.characters.items() if is_living(table, id_)}
    tokens = table.current_tokens()
    seen = {token.character for token in tokens if not token.hidden}
    standing = {
        token.character: token.character not in seen
        for token in tokens
        if token.character in living
        and (living[token.character].kind is Kind.PC or token.character in held)
    }
    return standing or {id_: False for id_, each in living.items() if each.kind is Kind.PC}


def _tokens_on(table: Table, scene: str) -> dict[str, Token]:
    return {id_: token for id_, token in table.tokens.items() if token.scene == scene}


def _seen_places(tokens: dict[str, Token]) -> list[tuple[float, float]]:
    """Where the visible tokens stand. Stepping round a hidden one would give it away."""
    return [(token.x, token.y) for token in tokens.values() if not token.hidden]
