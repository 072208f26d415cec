"""Fog, and the pieces of a map that it leaves to players. Positions are in cells."""

from typing import Annotated

from msgspec import Meta, Struct

from bridge.protocol import limits
from bridge.protocol.base import Coordinate, Part


class FogRectangle(Part, frozen=True, kw_only=True, omit_defaults=True):
    """A covered rectangle. Those of a scene never overlap."""

    left: Coordinate
    top: Coordinate
    right: Coordinate
    bottom: Coordinate
    patch: Annotated[str, Meta(max_length=limits.ID_LENGTH)] = ""
    """For a GM: the same for all that is left of one `set_fog` with a rectangle."""


Fog = Annotated[tuple[FogRectangle, ...], Meta(max_length=limits.FOG_RECTANGLES)]


class PieceView(Struct, frozen=True):
    """A part of a map's image, transparent where it is covered."""

    id: str
    """The id under which the route for images serves it. Its content never changes."""
    x: float
    y: float
    width: float
    height: float
