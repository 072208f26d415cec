"""Where the bridge puts tokens on a map: those that a new map leaves out, and an arriving party."""

import math
from collections.abc import Iterable, Sequence
from itertools import product

from bridge.protocol.views import MapView
from bridge.table.journal import Journal

Point = tuple[float, float]

BLANK_MAP_SHAPE = 2 / 3
"""The height of a map that has no image, over its width."""
_STEPS = sorted(product(range(-4, 5), range(-4, 5)), key=lambda step: math.hypot(*step))
ADJACENT = tuple(_STEPS)
"""The steps to nearby cells, nearest first."""
SPACED = tuple(sorted(_STEPS, key=lambda step: step[0] % 2 or step[1] % 2))
"""The same, starting with every other cell, so that names can be read."""


class Grid:
    """A map's cells, and which of them are taken."""

    def __init__(self, map_: MapView, journal: Journal, taken: Iterable[Point]) -> None:
        shape = journal.image_shape(map_.image) if map_.image else None
        self.width = map_.columns
        self.height = self.width * shape if shape else math.ceil(self.width * BLANK_MAP_SHAPE)
        self._taken = {(math.floor(x), math.floor(y)) for x, y in taken}

    @property
    def centre(self) -> Point:
        return self.width / 2, self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x <= self.width and 0 <= y <= self.height

    def take_cell_near(self, x: float, y: float, steps: Sequence[tuple[int, int]]) -> Point:
        """The centre of a free cell, which is then taken. In a crowd, tokens share the nearest."""
        columns, rows = max(1, int(self.width)), max(1, int(self.height))
        column, row = int(min(max(x, 0), columns - 1)), int(min(max(y, 0), rows - 1))
        for right, down in steps:
            cell = column + right, row + down
            if cell not in self._taken and 0 <= cell[0] < columns and 0 <= cell[1] < rows:
                column, row = cell
                break
        self._taken.add((column, row))
        return column + 0.5, row + 0.5
