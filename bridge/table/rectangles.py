"""Regions made of upright rectangles."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def contains(self, other: "Box") -> bool:
        return (
            self.left <= other.left
            and self.top <= other.top
            and other.right <= self.right
            and other.bottom <= self.bottom
        )


def bounds(boxes: Iterable[Box]) -> Box:
    """The smallest box around some."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def region(inside: Iterable[Box], outside: Iterable[Box] = ()) -> tuple[Box, ...]:
    """What is in the first boxes and in none of the second, as boxes that do not overlap.

    The result depends on that region alone, and not on the boxes that it was given as.
    """
    kept, removed = sorted(inside), sorted(outside)
    edges = sorted({edge for box in (*kept, *removed) for edge in (box.top, box.bottom)})
    found: list[Box] = []
    tops: dict[tuple[float, float], float] = {}
    for top in edges:
        spans = dict.fromkeys(_without(_spans(kept, top), _spans(removed, top)), top)
        ended = (each for each in tops.items() if each[0] not in spans)
        found += [Box(left, since, right, top) for (left, right), since in ended]
        tops = {span: tops.get(span, top) for span in spans}
    return tuple(found)


def _spans(boxes: list[Box], y: float) -> list[tuple[float, float]]:
    """The stretches that sorted boxes take of the line just below `y`, joined where they meet."""
    spans: list[tuple[float, float]] = []
    for left, top, right, bottom in boxes:
        if top <= y < bottom and left < right:
            if spans and left <= spans[-1][1]:
                spans[-1] = spans[-1][0], max(right, spans[-1][1])
            else:
                spans.append((left, right))
    return spans


def _without(
    spans: list[tuple[float, float]], gaps: list[tuple[float, float]]
) -> Iterator[tuple[float, float]]:
    for left, right in spans:
        start = left
        for gap_left, gap_right in gaps:
            if gap_left < right and start < gap_right:
                if start < gap_left:
                    yield start, gap_left
                start = gap_right
        if start < right:
            yield start, right
