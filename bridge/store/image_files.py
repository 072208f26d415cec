"""The structure of PNG, JPEG, WebP and GIF files, read without decoding a pixel.

Each reader copies only the parts that it knows a browser needs: pixels, colour profile, animation
and orientation. Places, dates, names, comments and thumbnails are left behind, at no cost in
quality. A file that is cut short is copied as far as it goes.
"""

import re
import struct
import zlib
from contextlib import suppress

from msgspec import Struct, field

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_KEPT = {
    *(b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"sBIT"),
    *(b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP", b"acTL", b"fcTL", b"fdAT"),
}

_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_SCAN, _END, _JFIF, _EXIF, _PROFILE, _ADOBE = 0xDA, 0xD9, 0xE0, 0xE1, 0xE2, 0xEE

_WEBP_KEPT = {b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF", b"ICCP"}
_WEBP_FLAGS_AT, _HAS_EXIF, _HAS_XMP = 20, 0x08, 0x04

_GIF_FRAME, _GIF_EXTENSION, _GIF_END = 0x2C, 0x21, 0x3B
_GIF_KEPT = (b"\x2c", b"\x21\xf9", b"\x21\xff\x0bNETSCAPE2.0")

_EXIF_PREFIX = b"Exif\0\0"
_ORIENTATION_TAG = 0x0112
_UPRIGHT = 1


class ImageFile(Struct):
    """What has been read of a file."""

    media_type: str = ""
    stripped: bytearray = field(default_factory=bytearray)
    """The file without its metadata."""
    width: int = 0
    height: int = 0
    orientation: int = _UPRIGHT
    """As in Exif: from 5 to 8, the picture is stored on its side."""
    bytes_a_pixel: float = 4
    """The memory that Pillow needs to decode it, at worst."""
    complete: bool = False
    """It runs to its end marker."""

    def widen(self, width: int, height: int) -> None:
        """Takes a declared size into account. Of several, a decoder might go by the largest."""
        self.width, self.height = max(self.width, width), max(self.height, height)


def parse(content: bytes) -> ImageFile:
    """Reads as much as can be read. Anything but an image has no width or no height."""
    file = ImageFile()
    with suppress(struct.error, IndexError, ZeroDivisionError):
        if content.startswith(_PNG_SIGNATURE):
            _read_png(content, file)
        elif content.startswith(b"\xff\xd8\xff"):
            _read_jpeg(content, file)
        elif content.startswith(b"RIFF") and content[8:12] == b"WEBP":
            _read_webp(content, file)
        elif content.startswith((b"GIF87a", b"GIF89a")):
            _read_gif(content, file)
    return file


def _read_png(content: bytes, file: ImageFile) -> None:
    file.media_type, view, at = "image/png", memoryview(content), len(_PNG_SIGNATURE)
    file.stripped += _PNG_SIGNATURE
    while not file.complete:
        length, kind = struct.unpack_from(">I4s", content, at)
        end = at + 12 + length
        if kind in _PNG_KEPT:
            file.stripped += view[at:end]
        if kind == b"IHDR":
            file.widen(*struct.unpack_from(">II", content, at + 8))
        elif kind == b"acTL":
            file.bytes_a_pixel = 12
        elif kind == b"eXIf" and (exif := _orientation_only(content[at + 8 : end - 4], file)):
            check = zlib.crc32(kind + exif)
            file.stripped += len(exif).to_bytes(4) + kind + exif + check.to_bytes(4)
        file.complete, at = kind == b"IEND", end


def _read_jpeg(content: bytes, file: ImageFile) -> None:
    file.media_type, view, at, in_scan = "image/jpeg", memoryview(content), 2, False
    file.stripped += content[:at]
    while True:
        found = _JPEG_MARKER.search(content, at)
        if in_scan:
            file.stripped += view[at : found.start() if found else None]
        if not found:
            return
        marker = found[0][1]
        if marker == _END:
            file.stripped += found[0]
            file.complete = True
            return
        (length,) = struct.unpack_from(">H", content, found.end())
        at, in_scan = found.end() + length, marker == _SCAN
        if body := _jpeg_segment(marker, content[found.end() + 2 : at], file):
            file.stripped += found[0] + (len(body) + 2).to_bytes(2) + body


def _jpeg_segment(marker: int, body: bytes, file: ImageFile) -> bytes | None:
    """What is kept of a segment."""
    if marker in _JPEG_FRAMES:
        height, width = struct.unpack_from(">HH", body, 1)
        file.widen(width, height)
        # It is decoded at a reduced scale, but all its coefficients may be held, in two bytes each.
        samples = [(factors >> 4) * (factors & 0xF) for factors in body[7::3]]
        file.bytes_a_pixel = 2 * sum(samples) / max(samples, default=0)
    if marker < _JFIF or (marker == _PROFILE and body.startswith(b"ICC_PROFILE\0")):
        return body
    if marker == _JFIF and body.startswith(b"JFIF\0"):
        return body[:12] + b"\0\0"
    if marker == _ADOBE and body.startswith(b"Adobe"):
        return body[:12]
    if marker == _EXIF and body.startswith(_EXIF_PREFIX):
        return (exif := _orientation_only(body, file)) and _EXIF_PREFIX + exif
    return None


def _read_webp(content: bytes, file: ImageFile) -> None:
    file.media_type, file.bytes_a_pixel = "image/webp", 16
    view, at, end = memoryview(content), 12, 8 + int.from_bytes(content[4:8], "little")
    file.stripped += content[:at]
    while at + 8 <= min(end, len(content)):
        kind, length = struct.unpack_from("<4sI", content, at)
        start, body, at = at, view[at + 8 : at + 8 + length], at + 8 + length + length % 2
        if kind in _WEBP_KEPT:
            file.stripped += view[start:at]
            file.widen(*_webp_size(kind, int.from_bytes(body[:10], "little")))
        elif kind == b"EXIF" and (exif := _orientation_only(bytes(body), file)):
            file.stripped += kind + len(exif).to_bytes(4, "little") + exif
    file.stripped[4:8] = (len(file.stripped) - 8).to_bytes(4, "little")
    if file.stripped[12:16] == b"VP8X":
        flags = file.stripped[_WEBP_FLAGS_AT] & ~(_HAS_EXIF | _HAS_XMP)
        file.stripped[_WEBP_FLAGS_AT] = flags | (_HAS_EXIF if file.orientation != _UPRIGHT else 0)
    file.complete = at <= len(content) and end <= len(content)


def _webp_size(kind: bytes, head: int) -> tuple[int, int]:
    """The size that a chunk declares in its first ten bytes."""
    match kind:
        case b"VP8X":
            return 1 + (head >> 32 & 0xFFFFFF), 1 + (head >> 56)
        case b"VP8L":
            return 1 + (head >> 8 & 0x3FFF), 1 + (head >> 22 & 0x3FFF)
        case b"VP8 ":
            return head >> 48 & 0x3FFF, head >> 64 & 0x3FFF
    return 0, 0


def _read_gif(content: bytes, file: ImageFile) -> None:
    file.media_type = "image/gif"
    width, height, flags = struct.unpack_from("<HHB", content, 6)
    file.widen(width, height)
    at = 13 + _palette_length(flags)
    file.stripped += content[:at]
    while content[at] != _GIF_END:
        if content[at] == _GIF_FRAME:
            left, top, width, height, flags = struct.unpack_from("<HHHHB", content, at + 1)
            file.widen(left + width, top + height)
            end = _end_of_blocks(content, at + 11 + _palette_length(flags))
        else:
            end = _end_of_blocks(content, at + 2) if content[at] == _GIF_EXTENSION else at + 1
        if content.startswith(_GIF_KEPT, at):
            file.stripped += content[at:end]
        at = end
    file.stripped.append(_GIF_END)
    file.complete = True


def _palette_length(flags: int) -> int:
    return 6 << (flags & 7) if flags & 0x80 else 0


def _end_of_blocks(content: bytes, at: int) -> int:
    while at < len(content) and content[at]:
        at += 1 + content[at]
    return at + 1


def _orientation_only(exif: bytes, file: ImageFile) -> bytes | None:
    """Notes the orientation, and returns Exif data that holds nothing else. None if upright."""
    exif = exif.removeprefix(_EXIF_PREFIX)
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (directory,) = struct.unpack_from(f"{order}I", exif, 4)
        (count,) = struct.unpack_from(f"{order}H", exif, directory)
        for at in range(directory + 2, directory + 2 + 12 * count, 12):
            tag, value = struct.unpack_from(f"{order}H6xH", exif, at)
            if tag == _ORIENTATION_TAG and _UPRIGHT < value <= 8:
                file.orientation = value
                return struct.pack(">2sHIHHHIH6x", b"MM", 42, 8, 1, tag, 3, 1, value)
    return None
