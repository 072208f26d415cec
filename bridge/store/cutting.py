"""Cuts a piece out of a map's image, and encodes it."""

import io
from typing import TYPE_CHECKING

from bridge.store.images import Decoded, in_colour
from bridge.table.pieces import Piece
from bridge.table.rectangles import Box

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

QUALITY = 82
METHOD = 2
"""The encoder's effort, from 0 to 6. More takes twice as long, to save a few bytes in a hundred."""
PROFILE_BYTES = 16 * 1024
"""The largest colour profile that is repeated in every piece."""
_MIRRORED, _UPSIDE_DOWN = (2, 3, 7, 8), (3, 4, 6, 7)
"""The orientations of Exif that flip the stored pixels. Those above 4 then swap the axes."""


def cut(source: Decoded, piece: Piece) -> bytes:
    """A piece as a WebP file.

    Its pixels are copied, unscaled, onto a transparent sheet before anything is compressed. No
    covered pixel is read, so none can bleed into it.
    """
    import PIL.Image

    left, top, right, bottom = map(int, piece.bounds)
    sheet, profile = PIL.Image.new("RGBA", (right - left, bottom - top)), b""
    for box in piece.boxes:
        part = in_colour(source.picture.crop(_as_stored(box, source)))
        profile = part.info.get("icc_profile") or b""
        sheet.paste(_upright(part, source.orientation), (int(box.left) - left, int(box.top) - top))
    file = io.BytesIO()
    kept = profile if len(profile) <= PROFILE_BYTES else b""
    sheet.save(file, "WEBP", quality=QUALITY, method=METHOD, icc_profile=kept)
    return file.getvalue()


def _as_stored(box: Box, source: Decoded) -> Box:
    """Where a box of the upright image is among the stored pixels."""
    (width, height), orientation = source.picture.size, source.orientation
    left, top, right, bottom = box
    if orientation > 4:
        left, top, right, bottom = top, left, bottom, right
    if orientation in _MIRRORED:
        left, right = width - right, width - left
    if orientation in _UPSIDE_DOWN:
        top, bottom = height - bottom, height - top
    return Box(left, top, right, bottom)


def _upright(part: "Picture", orientation: int) -> "Picture":
    from PIL.Image import Transpose

    if orientation in _MIRRORED:
        part = part.transpose(Transpose.FLIP_LEFT_RIGHT)
    if orientation in _UPSIDE_DOWN:
        part = part.transpose(Transpose.FLIP_TOP_BOTTOM)
    return part.transpose(Transpose.TRANSPOSE) if orientation > 4 else part
