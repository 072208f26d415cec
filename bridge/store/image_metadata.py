"""Removes an image file's metadata, by copying only the blocks that a browser needs.

Those are the pixels, colour profile, animation and orientation. Pillow drops metadata only by
encoding the image again, which would degrade a JPEG, and take a gigabyte for a large map.
"""

import re
import struct
import warnings
import zlib
from contextlib import suppress

from msgspec import Struct, field

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_KEPT = {
    *(b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"sBIT"),
    *(b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP", b"acTL", b"fcTL", b"fdAT"),
}

_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_SCAN, _END, _JFIF, _EXIF, _PROFILE, _ADOBE = 0xDA, 0xD9, 0xE0, 0xE1, 0xE2, 0xEE

_WEBP_KEPT = {b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP"}
_WEBP_FLAGS_AT, _HAS_EXIF, _HAS_XMP = 20, 0x08, 0x04

_GIF_FRAME, _GIF_EXTENSION, _GIF_END = 0x2C, 0x21, 0x3B
_GIF_KEPT = (b"\x2c", b"\x21\xf9", b"\x21\xff\x0bNETSCAPE2.0")

_EXIF_PREFIX = b"Exif\0\0"
_EXIF_BYTES = 32 * 1024
"""How much Exif data Pillow is given: the memory that it takes can grow with the square of that."""


class StrippedFile(Struct):
    """An image file without its metadata."""

    media_type: str = ""
    content: bytearray = field(default_factory=bytearray)
    orientation: int | None = None
    """As in Exif: 1 is upright, and from 5 to 8 the picture is stored on its side."""
    complete: bool = False
    """The file runs to its end marker. One that is cut short is copied as far as it goes."""


def strip_metadata(content: bytes) -> StrippedFile:
    """Copies a PNG, JPEG, WebP or GIF file. Of anything else, nothing is kept."""
    file = StrippedFile()
    with suppress(struct.error, IndexError):
        if content.startswith(_PNG_SIGNATURE):
            _copy_png(content, file)
        elif content.startswith(b"\xff\xd8\xff"):
            _copy_jpeg(content, file)
        elif content.startswith(b"RIFF") and content[8:12] == b"WEBP":
            _copy_webp(content, file)
        elif content.startswith((b"GIF87a", b"GIF89a")):
            _copy_gif(content, file)
    return file


def _copy_png(content: bytes, file: StrippedFile) -> None:
    file.media_type, at = "image/png", len(_PNG_SIGNATURE)
    file.content += _PNG_SIGNATURE
    while not file.complete:
        length, kind = struct.unpack_from(">I4s", content, at)
        end = at + 12 + length
        if kind in _PNG_KEPT:
            file.content += content[at:end]
        elif kind == b"eXIf" and (exif := _orientation_only(content[at + 8 : end - 4], file)):
            check = zlib.crc32(kind + exif)
            file.content += len(exif).to_bytes(4) + kind + exif + check.to_bytes(4)
        file.complete, at = kind == b"IEND", end


def _copy_jpeg(content: bytes, file: StrippedFile) -> None:
    file.media_type, at, in_scan = "image/jpeg", 2, False
    file.content += content[:at]
    while found := _JPEG_MARKER.search(content, at):
        if in_scan:
            file.content += content[at : found.start()]
        marker = found[0][1]
        if marker == _END:
            file.content += found[0]
            file.complete = True
            return
        (length,) = struct.unpack_from(">H", content, found.end())
        at, in_scan = found.end() + length, marker == _SCAN
        if body := _kept_of_segment(marker, content[found.end() + 2 : at], file):
            file.content += found[0] + (len(body) + 2).to_bytes(2) + body
    if in_scan:
        file.content += content[at:]


def _kept_of_segment(marker: int, body: bytes, file: StrippedFile) -> bytes | None:
    if marker < _JFIF or (marker == _PROFILE and body.startswith(b"ICC_PROFILE\0")):
        return body
    if marker == _JFIF and body.startswith(b"JFIF\0"):
        return body[:12] + b"\0\0"
    if marker == _ADOBE and body.startswith(b"Adobe"):
        return body[:12]
    if marker == _EXIF and body.startswith(_EXIF_PREFIX):
        return (exif := _orientation_only(body, file)) and _EXIF_PREFIX + exif
    return None


def _copy_webp(content: bytes, file: StrippedFile) -> None:
    file.media_type, at, end = "image/webp", 12, 8 + int.from_bytes(content[4:8], "little")
    file.content += content[:at]
    while at + 8 <= min(end, len(content)):
        kind, length = struct.unpack_from("<4sI", content, at)
        start, at = at, at + 8 + length + length % 2
        if kind in _WEBP_KEPT:
            file.content += content[start:at]
        elif kind == b"EXIF" and (exif := _orientation_only(content[start + 8 : at], file)):
            file.content += kind + len(exif).to_bytes(4, "little") + exif
    file.content[4:8] = (len(file.content) - 8).to_bytes(4, "little")
    if file.content[12:16] == b"VP8X":
        flags = file.content[_WEBP_FLAGS_AT] & ~(_HAS_EXIF | _HAS_XMP)
        file.content[_WEBP_FLAGS_AT] = flags | (_HAS_EXIF if (file.orientation or 1) > 1 else 0)
    file.complete = max(at, end) <= len(content)


def _copy_gif(content: bytes, file: StrippedFile) -> None:
    file.media_type, at = "image/gif", 13 + _palette_length(content[10])
    file.content += content[:at]
    while content[at] != _GIF_END:
        if content[at] == _GIF_FRAME:
            end = _end_of_blocks(content, at + 11 + _palette_length(content[at + 9]))
        else:
            end = _end_of_blocks(content, at + 2) if content[at] == _GIF_EXTENSION else at + 1
        if content.startswith(_GIF_KEPT, at):
            file.content += content[at:end]
        at = end
    file.content.append(_GIF_END)
    file.complete = True


def _palette_length(flags: int) -> int:
    return 6 << (flags & 7) if flags & 0x80 else 0


def _end_of_blocks(content: bytes, at: int) -> int:
    while at < len(content) and content[at]:
        at += 1 + content[at]
    return at + 1


def _orientation_only(exif: bytes, file: StrippedFile) -> bytes | None:
    """Notes the orientation, and returns Exif data that holds nothing else. None if upright."""
    from PIL.ExifTags import Base
    from PIL.Image import Exif

    if file.orientation:
        return None
    given, kept, file.orientation = Exif(), Exif(), 1
    with suppress(SyntaxError, ValueError, struct.error), warnings.catch_warnings(action="ignore"):
        given.load(exif[:_EXIF_BYTES])
        if given.get(Base.Orientation) in range(2, 9):
            file.orientation = kept[Base.Orientation] = int(given[Base.Orientation])
            return kept.tobytes().removeprefix(_EXIF_PREFIX)
    return None
