"""The pieces in which players get a map: which of its pixels each one holds.

The image is cut along a fixed grid of tiles, so that uncovering a room changes only the pieces
around it. A piece's id comes from the pixels that it holds, so a browser may keep it for good.
"""

import hashlib
import math
from functools import lru_cache
from itertools import count

from msgspec import Struct

from bridge.protocol.fog import Fog
from bridge.table.fog import box_of, outline
from bridge.table.rectangles import Box, bounds, region
from bridge.table.table import MapImage, Table

SMALLEST_TILE = 320
MOST_TILES = 130
"""Each piece costs a request, of which a free tunnel allows only so many."""
LOSSY_MARGIN = 2
"""How many pixels beside the fog are withheld of a lossy image, whose colours have run."""


class Piece(Struct, frozen=True):
    """Uncovered pixels of an image, as it is seen upright."""

    id: str
    image: str
    boxes: tuple[Box, ...]

    @property
    def bounds(self) -> Box:
        return bounds(self.boxes)


def pieces_on_show(table: Table) -> dict[str, Piece]:
    """The pieces that players may have, by id."""
    id_ = table.active_scenes.shown
    scene, image = table.scenes[id_], table.map_image(id_)
    if not (scene.map.image and image and image.divisible):
        return {}
    return _pieces(scene.map.image, image, scene.fog, scene.map.columns, table.rows(id_))


def whole_image_on_show(table: Table) -> str | None:
    """The image that players get as it was uploaded: one too large to cut, which has no fog."""
    id_ = table.active_scenes.shown
    scene, image = table.scenes[id_], table.map_image(id_)
    return scene.map.image if image and not image.divisible and not scene.fog else None


@lru_cache(128)
def _pieces(id_: str, image: MapImage, fog: Fog, columns: float, rows: float) -> dict[str, Piece]:
    withheld = [_in_pixels(box_of(each), image, columns) for each in outline(fog, columns, rows)]
    pieces = {}
    for tile in _tiles(image):
        if boxes := region([tile], filter(tile.overlaps, withheld)):
            digest = hashlib.sha256(f"{id_} {[tuple(box) for box in boxes]}".encode()).hexdigest()
            pieces[digest[:16]] = Piece(digest[:16], id_, boxes)
    return pieces


def _in_pixels(box: Box, image: MapImage, columns: float) -> Box:
    """Every pixel that a box of cells touches."""
    left, top, right, bottom = (round(edge * image.width / columns, 2) for edge in box)
    margin = LOSSY_MARGIN if image.lossy else 0
    return Box(
        math.floor(left) - margin,
        math.floor(top) - margin,
        math.ceil(right) + margin,
        math.ceil(bottom) + margin,
    )


def _tiles(image: MapImage) -> list[Box]:
    width, height = image.width, image.height
    side = next(
        side
        for side in count(SMALLEST_TILE, 64)
        if math.ceil(width / side) * math.ceil(height / side) <= MOST_TILES
    )
    return [
        Box(left, top, min(left + side, width), min(top + side, height))
        for top in range(0, height, side)
        for left in range(0, width, side)
    ]
