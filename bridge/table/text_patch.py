"""A text recorded as its difference from another, so that the journal keeps only what changed."""

import hashlib
import re
from itertools import takewhile
from operator import eq

from msgspec import Struct

from bridge.protocol.limits import DOCUMENT_LENGTH

Piece = str | tuple[int, int]

_SENTENCE = re.compile(r"[^.\n]+[.\n]*|[.\n]+")
_SHORTEST_COPY = 16


class TextPatch(Struct, frozen=True, array_like=True):
    digest: str
    """The digest of the text that it gives."""
    pieces: tuple[Piece, ...]
    """That text, as new characters and as ranges of the text that it is applied to."""


def digest_of(text: str) -> str:
    return hashlib.blake2b(text.encode("utf-8"), digest_size=8).hexdigest()


def patch_between(source: str, target: str) -> TextPatch:
    """The patch that makes `target` of `source`, found in linear time.

    Their common start and end are kept, and so is each sentence in between that both have.
    """
    head = _common_length(source, target)
    tail = _common_length(source[head:][::-1], target[head:][::-1])
    starts = {found[0]: found.start() for found in _SENTENCE.finditer(source)}
    pieces: list[Piece] = [(0, head)]
    for sentence in _SENTENCE.findall(target, head, len(target) - tail):
        last = pieces[-1]
        if isinstance(last, tuple) and source.startswith(sentence, last[1]):
            pieces[-1] = (last[0], last[1] + len(sentence))
        elif len(sentence) >= _SHORTEST_COPY and sentence in starts:
            pieces.append((starts[sentence], starts[sentence] + len(sentence)))
        elif isinstance(last, str):
            pieces[-1] = last + sentence
        else:
            pieces.append(sentence)
    return TextPatch(digest_of(target), (*pieces, (len(source) - tail, len(source))))


def _common_length(first: str, second: str) -> int:
    return sum(takewhile(bool, map(eq, first, second)))


def patched(text: str, patch: TextPatch) -> str:
    """The text that a patch gives. `LookupError` unless `text` is that one, or its source."""
    if digest_of(text) == patch.digest:
        return text
    result = ""
    for piece in patch.pieces:
        # A table file's patches may be anything.
        if len(result) <= DOCUMENT_LENGTH:
            result += piece if isinstance(piece, str) else text[piece[0] : piece[1]]
    if digest_of(result) != patch.digest:
        raise LookupError("The patch was made for another text.")
    return result
