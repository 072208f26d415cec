"""The fog of a built-in scene: covering, uncovering, and what it covers. Positions are in cells."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from bridge.protocol.fog import Fog, FogRectangle
from bridge.protocol.limits import COORDINATE, SCENES
from bridge.table.rectangles import Box, region

EVERYWHERE = Box(-COORDINATE, -COORDINATE, COORDINATE, COORDINATE)
"""The whole map, whatever image and scale it is given later."""
_DECIMALS = 6


def box_of(rectangle: FogRectangle) -> Box:
    return Box(rectangle.left, rectangle.top, rectangle.right, rectangle.bottom)


def snapped(*edges: float) -> Box:
    """A box within bounds, and without the rounding errors that would leave slivers beside it."""
    return Box(*(min(max(round(edge, _DECIMALS), -COORDINATE), COORDINATE) for edge in edges))


def cover(fog: Fog, box: Box, patch: str) -> Fog:
    """The fog with a new patch. A patch that lies wholly within it stays a patch of its own."""
    nested = {
        id_: boxes for id_, boxes in _patches(fog).items() if id_ and all(map(box.contains, boxes))
    }
    own = region([box], (each for boxes in nested.values() for each in boxes))
    others = uncover(tuple(each for each in fog if each.patch not in nested), box)
    return (*others, *(each for each in fog if each.patch in nested), *_rectangles(own, patch))


def uncover(fog: Fog, box: Box) -> Fog:
    return tuple(
        rectangle
        for id_, boxes in _patches(fog).items()
        for rectangle in _rectangles(
            region(boxes, [box]) if any(map(box.overlaps, boxes)) else boxes, id_
        )
    )


def scaled(fog: Fog, factor: float) -> Fog:
    def scale(edge: float) -> float:
        return edge if abs(edge) == COORDINATE else edge * factor

    return tuple(
        rectangle
        for each in fog
        for rectangle in _rectangles([snapped(*map(scale, box_of(each)))], each.patch)
    )


def covers(fog: Fog, x: float, y: float) -> bool:
    """Whether a point is under the fog, or on its edge."""
    return any(each.left <= x <= each.right and each.top <= y <= each.bottom for each in fog)


@lru_cache(SCENES)
def uncovered(fog: Fog, columns: float, rows: float) -> tuple[Box, ...]:
    """What players see of a map of this size."""
    return region([snapped(0, 0, columns, rows)], map(box_of, fog))


@lru_cache(SCENES)
def outline(fog: Fog, columns: float, rows: float) -> Fog:
    """What is covered of a map of this size, with no trace of the patches: they outline rooms."""
    return _rectangles(region([snapped(0, 0, columns, rows)], uncovered(fog, columns, rows)), "")


def is_sound(fog: Fog) -> bool:
    """Whether covering and uncovering could have led to it."""
    boxes = [box_of(each) for each in fog]
    return all(box.width > 0 and box.height > 0 for box in boxes) and not any(
        a.overlaps(b) for a, b in combinations(boxes, 2)
    )


def _patches(fog: Fog) -> dict[str, list[Box]]:
    patches = defaultdict(list)
    for rectangle in fog:
        patches[rectangle.patch].append(box_of(rectangle))
    return patches


def _rectangles(boxes: Iterable[Box], patch: str) -> Fog:
    return tuple(
        FogRectangle(
            left=float(left), top=float(top), right=float(right), bottom=float(bottom), patch=patch
        )
        for left, top, right, bottom in boxes
        if left < right and top < bottom
    )
