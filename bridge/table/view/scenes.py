"""The built-in table's scenes, as a seat sees them."""

from msgspec.structs import replace

from bridge.protocol.fog import PieceView
from bridge.protocol.views import BoardView, SceneView
from bridge.table.audience import Audience
from bridge.table.fog import outline
from bridge.table.pieces import pieces_on_show, whole_image_on_show
from bridge.table.placement import default_arrival
from bridge.table.table import Table


def board_view(table: Table, audience: Audience) -> BoardView:
    shown = table.active_scenes.shown
    if not audience.gm:
        return BoardView(shown, (_for_players(table, shown),), ())
    return BoardView(
        shown, tuple(_for_gm(table, id_) for id_ in table.scenes), table.current_scenes()
    )


def _for_gm(table: Table, id_: str) -> SceneView:
    scene = table.scenes[id_]
    return SceneView(
        id=id_,
        name=scene.name,
        map=scene.map,
        archived=scene.archived,
        rows=table.rows(id_),
        fog=scene.fog,
        arrival=scene.arrival,
        default_arrival=default_arrival(table, id_),
    )


def _for_players(table: Table, id_: str) -> SceneView:
    scene, image, rows = table.scenes[id_], table.map_image(id_), table.rows(id_)
    pixel = scene.map.columns / image.width if image else 0
    pieces = []
    for piece in pieces_on_show(table).values():
        box = piece.bounds
        cells = (round(each * pixel, 6) for each in (box.left, box.top, box.width, box.height))
        pieces.append(PieceView(piece.id, *cells))
    return SceneView(
        id=id_,
        name=scene.name,
        map=replace(scene.map, image=whole_image_on_show(table)),
        archived=scene.archived,
        rows=rows,
        fog=outline(scene.fog, scene.map.columns, rows),
        pieces=tuple(pieces),
    )
