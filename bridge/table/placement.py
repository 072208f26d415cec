"""Where the bridge puts tokens on a map: those that a new map leaves out, and an arriving party."""

import math
from collections.abc import Iterable
from itertools import chain, product

from bridge.protocol.views import MapView
from bridge.table.journal import Journal

Point = tuple[float, float]
Cell = tuple[int, int]

BLANK_MAP_SHAPE = 2 / 3
"""The height of a map that has no image, over its width."""
_NEARBY = sorted(product(range(-4, 5), range(-4, 5)), key=lambda step: math.hypot(*step))
"""The steps from a cell to itself and to those around it, nearest first."""
_TOUCHING = _NEARBY[:9]


class Grid:
    """A map's cells, and which of them are taken."""

    def __init__(self, map_: MapView, journal: Journal, taken: Iterable[Point]) -> None:
        shape = journal.image_shape(map_.image) if map_.image else None
        self.width = map_.columns
        self.height = self.width * shape if shape else math.ceil(self.width * BLANK_MAP_SHAPE)
        self._taken = {(math.floor(x), math.floor(y)) for x, y in taken}

    @property
    def entrance(self) -> Point:
        """Where a party arrives: towards the foot of the map, clear of what is in the middle."""
        return self.width / 2, self.height * 0.8

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x <= self.width and 0 <= y <= self.height

    def take_cell_near(self, x: float, y: float, *, spaced: bool = False) -> Point:
        """The centre of a free cell, which is then taken. In a crowd, tokens share the nearest.

        A `spaced` cell has no neighbour, if there is room, so that names can be read.
        """
        columns, rows = max(1, int(self.width)), max(1, int(self.height))
        nearest = int(min(max(x, 0), columns - 1)), int(min(max(y, 0), rows - 1))
        free = [
            (column, row)
            for column, row in _stepping(nearest, _NEARBY)
            if 0 <= column < columns and 0 <= row < rows and (column, row) not in self._taken
        ]
        alone = (cell for cell in free if self._taken.isdisjoint(_stepping(cell, _TOUCHING)))
        column, row = next(chain(alone if spaced else (), free), nearest)
        self._taken.add((column, row))
        return column + 0.5, row + 0.5


def _stepping(cell: Cell, steps: Iterable[Cell]) -> list[Cell]:
    return [(cell[0] + right, cell[1] + down) for right, down in steps]
