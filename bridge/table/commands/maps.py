"""A built-in scene's map, and its fog."""

from msgspec import UNSET
from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.commands import board
from bridge.protocol.fog import Fog
from bridge.table import fog
from bridge.table.context import Context, Decision
from bridge.table.placement import Grid
from bridge.table.rectangles import Box
from bridge.table.table import Scene, Table, Token
from rules.core.errors import RefusalError


def set_map(context: Context, command: board.SetMap) -> Decision:
    before, id_ = context.table, context.scene_id(command.scene)
    if isinstance(command.image, str):
        context.require_image(command.image)
    old = before.scenes[id_].map
    given = {
        name: value
        for name in old.__struct_fields__
        if (value := getattr(command, name)) is not UNSET
    }
    new = replace(old, **given)
    # Fog lies on the picture, whatever grid is laid over it.
    factor = new.columns / old.columns if old.image and new.image else 1
    scene = _scaled(replace(before.scenes[id_], map=new), factor)
    table = replace(before, scenes=before.scenes | {id_: scene})
    if (new.image, new.columns) == (old.image, old.columns):
        return Decision(scenes=table.scenes)
    table = table.with_map_images(context.env.journal.map_image)
    _require_divisible(table, id_, scene.fog)
    # Tokens keep their cells, unless the fog would then slide over some and off others.
    moved = _moved(table, id_, factor if scene.fog else 1)
    return Decision(scenes=table.scenes, tokens=table.tokens | moved)


def set_fog(context: Context, command: board.SetFog) -> Decision:
    id_ = context.scene_id(command.scene)
    old, box = context.table.scenes[id_].fog, _box_of(command)
    if command.patch is not None:
        new = tuple(each for each in old if each.patch != command.patch)
    elif command.covered:
        new = fog.cover(old, box or fog.EVERYWHERE, context.env.new_id() if box else "")
    else:
        new = fog.uncover(old, box or fog.EVERYWHERE)
    return _with_fog(context.table, id_, new)


def restore_fog(context: Context, command: board.RestoreFog) -> Decision:
    id_ = context.scene_id(command.scene)
    if not fog.is_sound(command.fog):
        raise RefusalError("fog_overlaps")
    return _with_fog(context.table, id_, command.fog)


def _box_of(command: board.SetFog) -> Box | None:
    """The command's rectangle. Half of one is refused: it must not pass for the whole map."""
    x, y, width, height = command.x, command.y, command.width, command.height
    if (x, y, width, height) == (None,) * 4 and not (command.patch and command.covered):
        return None
    if x is None or y is None or width is None or height is None or command.patch:
        raise RefusalError("fog_rectangle")
    return fog.snapped(x, y, x + width, y + height)


def _with_fog(table: Table, scene: str, new: Fog) -> Decision:
    old = table.scenes[scene].fog
    if len(new) > limits.FOG_RECTANGLES:
        raise RefusalError("too_much_fog", limit=limits.FOG_RECTANGLES)
    total = sum(len(each.fog) for each in table.scenes.values()) - len(old) + len(new)
    if len(new) > len(old) and total > limits.TABLE_FOG_RECTANGLES:
        raise RefusalError("too_much_table_fog", limit=limits.TABLE_FOG_RECTANGLES)
    _require_divisible(table, scene, new)
    return Decision(scenes=table.scenes | {scene: replace(table.scenes[scene], fog=new)})


def _require_divisible(table: Table, scene: str, covered: Fog) -> None:
    image = table.map_image(scene)
    if covered and image and not image.divisible:
        raise RefusalError(
            "map_too_large_for_fog",
            megapixels=limits.MAP_PIXELS // 10**6,
            webp=limits.WEBP_MAP_PIXELS // 10**6,
            progressive=limits.PROGRESSIVE_MAP_PIXELS // 10**6,
        )


def _scaled(scene: Scene, factor: float) -> Scene:
    if factor == 1:
        return scene
    arrival = scene.arrival
    if arrival:
        arrival = board.Position(x=_times(arrival.x, factor), y=_times(arrival.y, factor))
    return replace(scene, fog=fog.scaled(scene.fog, factor), arrival=arrival)


def _times(coordinate: float, factor: float) -> float:
    return min(max(coordinate * factor, -limits.COORDINATE), limits.COORDINATE)


def _moved(table: Table, scene: str, factor: float) -> dict[str, Token]:
    """The tokens that a new map moves. `table` has the new map, and the old `under_fog`.

    A covered token that has to leave the fog, to stay on the map, is hidden.
    """
    grid, moved = Grid(table, scene), {}
    tokens = [id_ for id_, token in table.tokens.items() if token.scene == scene]
    # Concealed tokens come last, so that where the others land says nothing of them.
    for id_ in sorted(tokens, key=table.is_concealed):
        token, covered = table.tokens[id_], table.is_covered(id_)
        x, y = (_times(at, factor) for at in (token.x, token.y))
        if not grid.holds(x, y):
            x, y = grid.take_cell_near(x, y, token.size)
        exposed = covered and not fog.covers(table.scenes[scene].fog, x, y)
        if exposed or (x, y) != (token.x, token.y):
            moved[id_] = replace(token, x=x, y=y, hidden=token.hidden or exposed)
    return moved
