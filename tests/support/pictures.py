"""Image files for tests and benchmarks."""

import io
import math
import random

import PIL.Image
from PIL.ExifTags import GPS, IFD, Base

CAMERA = b"Telephone de Camille"
"""Text that `photo` puts in each kind of metadata that its format has."""


def picture(format_="PNG", size=(8, 8), mode="RGB", **options):
    """One flat colour, so that it is small whatever its size."""
    return encoded(PIL.Image.new(mode, size), format_, **options)


def photo(format_, size=(64, 48), orientation=1):
    """As from a phone, with its position and its name. The left half is red, as it is stored."""
    image, exif = PIL.Image.new("RGB", size, "blue"), PIL.Image.Exif()
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif[Base.Orientation], exif[Base.Model] = orientation, CAMERA.decode()
    exif[IFD.GPSInfo] = {GPS.GPSLatitudeRef: "N", GPS.GPSLatitude: (48.0, 51.0, 29.0)}
    return encoded(image, format_, exif=exif, xmp=CAMERA, comment=CAMERA)


def noise(size, seed=0):
    """A PNG of a little under this many bytes, which nothing can compress."""
    side = int(math.sqrt(size / 3) * 0.995)
    pixels = random.Random(seed).randbytes(3 * side * side)
    return encoded(PIL.Image.frombytes("RGB", (side, side), pixels), "PNG", compress_level=0)


def encoded(image, format_, **options):
    file = io.BytesIO()
    image.save(file, format_, **options)
    return file.getvalue()


def opened(content):
    return PIL.Image.open(io.BytesIO(content))
