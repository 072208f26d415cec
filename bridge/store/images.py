"""Checks an uploaded image, and shrinks a portrait."""

import asyncio
import io
import warnings
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct

from bridge.protocol import limits
from bridge.protocol.limits import PORTRAIT_BYTES, PORTRAIT_SIDE
from bridge.store.image_metadata import StrippedFile, strip_metadata
from rules.core.errors import RefusalError

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

ResultT = TypeVar("ResultT")

MAX_PIXELS = 80_000_000
DECODING_BYTES = 200_000_000
"""The most memory that decoding one image may take."""

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_LONGEST_DIVISIBLE_SIDE = 100_000
_decoder = ThreadPoolExecutor(1, "images")
_kept: dict[Hashable, "Decoded | None"] = {}
"""At most one decoded image. Only the decoder's thread touches it."""


class Image(Struct, frozen=True):
    """An image without its metadata."""

    media_type: str
    content: bytes
    width: int = 0
    height: int = 0
    """In pixels, as a browser shows it. Both are 0 if the image is damaged."""
    divisible: bool = False
    """It can be decoded at its full size, to be cut into pieces."""


class Decoded(Struct, frozen=True):
    """An image's pixels as they are stored, and its orientation as in Exif."""

    picture: "Picture"
    orientation: int


async def one_at_a_time(read: Callable[[], ResultT]) -> ResultT:
    """Runs work that reads an image, in the one thread that does: its memory is needed once."""

    def run() -> ResultT:
        _kept.clear()
        return read()

    return await asyncio.get_running_loop().run_in_executor(_decoder, run)


async def with_decoded(
    key: Hashable, content: Callable[[], bytes], use: Callable[[Decoded], ResultT]
) -> ResultT:
    """Runs work on a stored image's pixels, in that same thread.

    They are kept under `key` for the next call, until any other image is read.
    """

    def run() -> ResultT:
        if key not in _kept:
            _kept.clear()
            file = strip_metadata(content())
            # A damaged image is decoded once, and not for each of its pieces.
            _kept[key] = None
            with _opened(file) as picture:
                picture.load()
            _kept[key] = Decoded(picture, _orientation(file))
        if (decoded := _kept[key]) is None:
            raise RefusalError("not_an_image")
        return use(decoded)

    return await asyncio.get_running_loop().run_in_executor(_decoder, run)


def forget_decoded() -> None:
    """Frees the pixels that `with_decoded` keeps."""
    _decoder.submit(_kept.clear)


def trusted_image(content: bytes) -> Image:
    """An image that needs no check: one of a demo's, or one that is already stored."""
    file = strip_metadata(content)
    with suppress(RefusalError), _opened(file) as picture:
        return _image(file, picture)
    return Image(file.media_type, bytes(file.content))


def read_image(content: bytes) -> Image:
    """Checks an image, which keeps its pixels as they are.

    It is decoded, since its first bytes do not prove that it is a picture. For one that would take
    too much memory, a complete structure has to do.
    """
    file = strip_metadata(content)
    with _opened(file) as picture:
        image = _image(file, picture)
        if _is_decodable(picture):
            _thumbnail(picture)
        elif not file.complete:
            raise RefusalError("not_an_image")
    return image


def read_portrait(content: bytes) -> Image:
    """Checks an image, and shrinks it if it is larger than a portrait needs to be."""
    file, encoded = strip_metadata(content), io.BytesIO()
    with _opened(file) as picture:
        image = _image(file, picture)
        if not _is_decodable(picture):
            raise _too_many_pixels(DECODING_BYTES / _bytes_a_pixel(picture))
        thumbnail = _thumbnail(picture)
    if max(image.width, image.height) <= PORTRAIT_SIDE and len(file.content) <= PORTRAIT_BYTES:
        return image
    thumbnail.save(encoded, "WEBP", quality=85, icc_profile=thumbnail.info.get("icc_profile"))
    return trusted_image(encoded.getvalue())


@contextmanager
def _opened(file: StrippedFile) -> Iterator["Picture"]:
    """Has Pillow read the file's header. What it fails on within the block is refused too."""
    # Imported here because most evenings see no upload.
    import PIL.Image

    try:
        with warnings.catch_warnings(action="ignore"):
            picture = PIL.Image.open(io.BytesIO(file.content), formats=_FORMATS)
            if picture.width * picture.height > MAX_PIXELS:
                raise _too_many_pixels(MAX_PIXELS)
            yield picture
    except PIL.Image.DecompressionBombError:
        raise _too_many_pixels(MAX_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, ZeroDivisionError):
        raise RefusalError("not_an_image") from None


def _bytes_a_pixel(picture: "Picture") -> float:
    """The memory that Pillow needs to decode the image, at worst."""
    from PIL.JpegImagePlugin import JpegImageFile

    if isinstance(picture, JpegImageFile):
        # It is decoded at a reduced scale, but all its coefficients may be held, in two bytes each.
        samples = [across * down for _, across, down, _ in picture.layer]
        return 2 * sum(samples) / max(samples)
    return 16 if picture.format == "WEBP" else 4


def _is_decodable(picture: "Picture") -> bool:
    # The margins stand for what each row and column costs, which counts in a very thin image.
    return (picture.width + 4) * (picture.height + 4) * _bytes_a_pixel(picture) <= DECODING_BYTES


def _thumbnail(picture: "Picture") -> "Picture":
    """The image decoded, upright, and no larger than a portrait."""
    from PIL.Image import Resampling
    from PIL.ImageOps import exif_transpose

    scale = max(1, max(picture.size) // PORTRAIT_SIDE)
    picture.draft(None, (max(1, picture.width // scale), max(1, picture.height // scale)))
    # Coarsely at first: converting or filtering the whole image would copy it.
    picture.thumbnail((2 * PORTRAIT_SIDE, 2 * PORTRAIT_SIDE), Resampling.NEAREST, reducing_gap=None)
    picture = in_colour(picture)
    picture.thumbnail((PORTRAIT_SIDE, PORTRAIT_SIDE), Resampling.LANCZOS)
    return exif_transpose(picture)


def in_colour(picture: "Picture") -> "Picture":
    """The picture in RGB, or in RGBA if it has transparency."""
    if picture.mode not in ("RGB", "RGBA", "P"):
        # It describes greys or inks, which the result is not made of.
        picture.info.pop("icc_profile", None)
    if picture.mode == "I;16":
        picture = picture.point(lambda value: value / 256)
    return picture.convert("RGBA" if picture.has_transparency_data else "RGB")


def _image(file: StrippedFile, picture: "Picture") -> Image:
    """The image of a file whose header alone has been read."""
    width, height = reversed(picture.size) if _orientation(file) > 4 else picture.size
    if picture.format == "WEBP":
        most = limits.WEBP_MAP_PIXELS
    else:
        most = limits.PROGRESSIVE_MAP_PIXELS if "progressive" in picture.info else limits.MAP_PIXELS
    divisible = width * height <= most and max(width, height) <= _LONGEST_DIVISIBLE_SIDE
    return Image(file.media_type, bytes(file.content), width, height, divisible)


def _orientation(file: StrippedFile) -> int:
    """The orientation in which a browser shows it. Chromium ignores that of a WebP."""
    return 1 if file.media_type == "image/webp" else file.orientation or 1


def _too_many_pixels(limit: float) -> RefusalError:
    return RefusalError("image_too_many_pixels", megapixels=int(limit // 1_000_000))
