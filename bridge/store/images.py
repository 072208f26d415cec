"""What may be stored as a map or a portrait, and in what form."""

import asyncio
import io
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from bridge.protocol.limits import PORTRAIT_BYTES, PORTRAIT_SIDE
from bridge.store.image_files import ImageFile, parse
from rules.core.errors import RefusalError

if TYPE_CHECKING:
    import PIL.Image

ResultT = TypeVar("ResultT")

MAX_PIXELS = 80_000_000
DECODING_BYTES = 200_000_000
"""The most memory that decoding one image may take."""

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_decoder = ThreadPoolExecutor(1, "images")


class Image(Struct, frozen=True):
    """An image without its metadata."""

    media_type: str
    content: bytes
    shape: float | None
    """Height over width as a browser shows it. None if the image is damaged."""


async def one_at_a_time(read: Callable[[], ResultT]) -> ResultT:
    """Runs work that reads an image, in the one thread that does: its memory is needed once."""
    return await asyncio.get_running_loop().run_in_executor(_decoder, read)


def trusted_image(content: bytes) -> Image:
    """An image that needs no check: one of a demo's, or one that is already stored."""
    return _image(parse(content))


def read_image(content: bytes) -> Image:
    """Checks an image, which keeps its pixels as they are.

    It is decoded, since its first bytes do not prove that it is a picture. For one that would take
    too much memory, a complete structure has to do.
    """
    file = _parsed(content)
    if _is_decodable(file):
        _thumbnail(file)
    elif not file.complete:
        raise RefusalError("not_an_image")
    return _image(file)


def read_portrait(content: bytes) -> Image:
    """Checks an image, and shrinks it if it is larger than a portrait needs to be."""
    file = _parsed(content)
    if not _is_decodable(file):
        raise _too_many_pixels(DECODING_BYTES / file.bytes_a_pixel)
    thumbnail = _thumbnail(file)
    if max(file.width, file.height) <= PORTRAIT_SIDE and len(file.stripped) <= PORTRAIT_BYTES:
        return _image(file)
    encoded = io.BytesIO()
    thumbnail.save(encoded, "WEBP", quality=85, icc_profile=thumbnail.info.get("icc_profile"))
    return trusted_image(encoded.getvalue())


def _parsed(content: bytes) -> ImageFile:
    file = parse(content)
    if not (file.width and file.height):
        raise RefusalError("not_an_image")
    if file.width * file.height > MAX_PIXELS:
        raise _too_many_pixels(MAX_PIXELS)
    return file


def _is_decodable(file: ImageFile) -> bool:
    # The margins stand for what each row and column costs, which counts in a very thin image.
    return (file.width + 4) * (file.height + 4) * file.bytes_a_pixel <= DECODING_BYTES


def _thumbnail(file: ImageFile) -> "PIL.Image.Image":
    """The image decoded, upright, and no larger than a portrait."""
    # Imported here because most evenings see no upload.
    import PIL.Image
    import PIL.ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            image: PIL.Image.Image = PIL.Image.open(io.BytesIO(file.stripped), formats=_FORMATS)
            scale = max(1, max(image.size) // PORTRAIT_SIDE)
            image.draft(None, (max(1, image.width // scale), max(1, image.height // scale)))
            # Coarsely at first: converting or filtering the whole image would copy it.
            coarse = (2 * PORTRAIT_SIDE, 2 * PORTRAIT_SIDE)
            image.thumbnail(coarse, PIL.Image.Resampling.NEAREST, reducing_gap=None)
            if image.mode not in ("RGB", "RGBA", "P"):
                # It describes greys or inks, which the result is not made of.
                image.info.pop("icc_profile", None)
            if image.mode == "I;16":
                image = image.point(lambda value: value / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            image.thumbnail((PORTRAIT_SIDE, PORTRAIT_SIDE), PIL.Image.Resampling.LANCZOS)
            return PIL.ImageOps.exif_transpose(image)
    except (OSError, ValueError, SyntaxError, EOFError, PIL.Image.DecompressionBombError):
        raise RefusalError("not_an_image") from None


def _image(file: ImageFile) -> Image:
    across, down = (file.height, file.width) if file.orientation > 4 else (file.width, file.height)
    return Image(file.media_type, bytes(file.stripped), down / across if across and down else None)


def _too_many_pixels(limit: float) -> RefusalError:
    return RefusalError("image_too_many_pixels", megapixels=int(limit // 1_000_000))
