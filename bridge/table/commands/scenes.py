"""The built-in table's scenes, and the party's way from one to the next."""

from statistics import fmean

from msgspec import UNSET
from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Kind
from bridge.protocol.cards import SceneCard
from bridge.protocol.commands import board
from bridge.table.commands.board import within_limit
from bridge.table.context import Context, Decision
from bridge.table.placement import Grid, default_arrival
from bridge.table.table import ActiveScenes, Scene, Table, Token
from bridge.table.turn_order import is_living, is_standing
from rules.core.errors import RefusalError
from rules.core.text import say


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
    if command.arrival is not UNSET:
        scene = replace(scene, arrival=command.arrival)
    if command.archived is not UNSET:
        if command.archived and command.scene == table.active_scenes.shown:
            raise RefusalError("scene_on_show")
        scene = replace(scene, archived=command.archived)
    return Decision(scenes=table.scenes | {command.scene: scene})


def show(context: Context, command: board.ShowScene) -> Decision:
    table, id_ = context.table, context.scene_id(command.scene)
    if table.scenes[id_].archived:
        raise RefusalError("scene_archived")
    party = _party(table, with_fighters=command.bring_fighters)
    name = table.scenes[id_].name if id_ != table.active_scenes.shown else ""
    return Decision(
        card=context.card(SceneCard, say("log-scene", name=name)) if name else None,
        active_scenes=ActiveScenes(shown=id_, current=(id_,)),
        tokens=within_limit(table.tokens | _arrivals(context, id_, party)),
    )


def _arrivals(context: Context, scene: str, party: dict[str, Token]) -> dict[str, Token]:
    """Tokens for those of the party who have none on a scene.

    They stand close to its arrival point, or else around those who are there already.
    """
    table, arrival = context.table, context.table.scenes[scene].arrival
    there = {
        id_: token
        for id_, token in table.tokens.items()
        if token.scene == scene and token.character in party
    }
    meeting = arrival or default_arrival(table, scene)
    x, y = meeting.x, meeting.y
    if not arrival and (seen := [t for id_, t in there.items() if not table.is_concealed(id_)]):
        x, y = fmean(each.x for each in seen), fmean(each.y for each in seen)
    grid, arrivals = Grid(table, scene), {}
    placed = {token.character for token in there.values()}
    # Hidden tokens come last, so that where the others land says nothing of them.
    for character, token in sorted(party.items(), key=lambda item: item[1].hidden):
        if character not in placed:
            at = grid.take_cell_near(x, y, token.size, spaced=not arrival)
            arrivals[context.env.new_id()] = replace(token, scene=scene, x=at[0], y=at[1])
    return arrivals


def _party(table: Table, *, with_fighters: bool) -> dict[str, Token]:
    """Who follows the players to the next scene, each with a token that has yet to be placed.

    They are the living player characters, and the NPCs that players hold who stand where the game
    is. Each keeps their size, and whoever was concealed arrives hidden.
    """
    held = {id_ for seat in table.seats.values() for id_ in seat.characters}
    fighters = table.state.fight.fighters if with_fighters and table.state.fight else {}
    # Of a character's several tokens, one that is in view decides.
    tokens = sorted(table.current_tokens(), key=table.is_concealed, reverse=True)
    token_of = {table.tokens[id_].character: id_ for id_ in tokens}
    party = {}
    for id_, character in table.state.characters.items():
        token = token_of.get(id_)
        follows = character.kind is Kind.PC or (token and id_ in held)
        if (follows and is_living(table, id_)) or (id_ in fighters and is_standing(table, id_)):
            if token:
                # A player's own NPC was never concealed from them by the fog.
                hidden = table.tokens[token].hidden if follows else table.is_concealed(token)
            else:
                hidden = id_ not in table.visible
            size = table.tokens[token].size if token else 1
            party[id_] = Token(scene="", x=0, y=0, hidden=hidden, character=id_, size=size)
    return party
