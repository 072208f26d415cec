"""What may be stored as a map or a portrait."""

import io
import warnings

from msgspec import Struct

from rules.core.errors import RefusalError

FORMATS = {"PNG": "image/png", "JPEG": "image/jpeg", "WEBP": "image/webp", "GIF": "image/gif"}
MAX_PIXELS = 80_000_000


class Image(Struct, frozen=True):
    media_type: str
    content: bytes


def read_image(content: bytes) -> Image:
    """Decodes the file, since neither its name nor its first bytes prove that it is a picture."""
    # Imported here because most evenings see no upload.
    import PIL.Image

    too_large = RefusalError("image_too_many_pixels", megapixels=MAX_PIXELS // 1_000_000)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with PIL.Image.open(io.BytesIO(content), formats=list(FORMATS)) as image:
                if image.width * image.height > MAX_PIXELS:
                    raise too_large
                image.load()
                # A camera's JPEG may be opened as its multi-picture variant.
                return Image(FORMATS.get(image.format or "", "image/jpeg"), content)
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise RefusalError("not_an_image") from None


def shape_of(image: Image) -> float | None:
    """Height over width as a browser shows it, read from the header. None if that is damaged."""
    import PIL.ExifTags
    import PIL.Image

    try:
        with PIL.Image.open(io.BytesIO(image.content), formats=list(FORMATS)) as opened:
            # `getexif` would decode a whole PNG.
            exif = PIL.Image.Exif()
            exif.load(opened.info.get("exif", b""))
            width, height = opened.size
            on_its_side = exif.get(PIL.ExifTags.Base.Orientation) in (5, 6, 7, 8)
    except (OSError, ValueError, SyntaxError, EOFError):
        return None
    return width / height if on_its_side else height / width
