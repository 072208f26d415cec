"""Where the bridge puts tokens on a map: those that a new map leaves out, and an arriving party."""

import math
from itertools import chain, product

from bridge.protocol.commands.board import Position
from bridge.table.fog import covers, uncovered
from bridge.table.table import Table

Point = tuple[float, float]
Cell = tuple[int, int]

_NEARBY = sorted(product(range(-4, 5), range(-4, 5)), key=lambda step: math.hypot(*step))
"""The steps from a cell to itself and to those around it, nearest first."""
_TOUCHING = _NEARBY[:9]


def default_arrival(table: Table, scene: str) -> Position:
    """Towards the foot of the map; if that is covered, the middle of the largest open part."""
    fog, columns, rows = table.scenes[scene].fog, table.scenes[scene].map.columns, table.rows(scene)
    x, y = columns / 2, rows * 0.8
    if covers(fog, x, y) and (boxes := uncovered(fog, columns, rows)):
        box = max(boxes, key=lambda each: each.width * each.height)
        x, y = box.left + box.width / 2, box.top + box.height / 2
    return Position(x=x, y=y)


class Grid:
    """A scene's cells, and which of them are taken.

    Only the tokens that players see take any: stepping round another would give it away.
    """

    def __init__(self, table: Table, scene: str) -> None:
        self._width, self._height = table.scenes[scene].map.columns, table.rows(scene)
        self._fog = table.scenes[scene].fog
        self._taken = {
            cell
            for id_, token in table.tokens.items()
            if token.scene == scene and not table.is_concealed(id_)
            for cell in _cells_under(token.x, token.y, token.size)
        }

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x <= self._width and 0 <= y <= self._height

    def take_cell_near(self, x: float, y: float, size: float = 1, *, spaced: bool = False) -> Point:
        """The centre of a free cell, which is then taken. In a crowd, tokens share the nearest.

        A cell on the same side of the fog's edge is preferred. A `spaced` cell has no neighbour,
        if there is room, so that names can be read.
        """
        columns, rows = max(1, int(self._width)), max(1, int(self._height))
        nearest = int(min(max(x, 0), columns - 1)), int(min(max(y, 0), rows - 1))
        free = [
            (column, row)
            for column, row in _stepping(nearest, _NEARBY)
            if 0 <= column < columns and 0 <= row < rows and (column, row) not in self._taken
        ]
        covered = covers(self._fog, x, y)
        alike = [cell for cell in free if covers(self._fog, *_centre(cell)) == covered]
        alone = (cell for cell in alike if self._taken.isdisjoint(_stepping(cell, _TOUCHING)))
        point = _centre(next(chain(alone if spaced else (), alike, free), nearest))
        self._taken.update(_cells_under(*point, size))
        return point


def _centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def _cells_under(x: float, y: float, size: float) -> list[Cell]:
    reach = max(size - 1, 0) / 2
    columns, rows = (range(math.floor(at - reach), math.floor(at + reach) + 1) for at in (x, y))
    return list(product(columns, rows))


def _stepping(cell: Cell, steps: list[Cell]) -> list[Cell]:
    return [(cell[0] + right, cell[1] + down) for right, down in steps]
