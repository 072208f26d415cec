"""Sheets as JSON: the one format that holds all of a character but its portrait."""

import json
from collections.abc import Iterable

import msgspec
from msgspec import Struct

from bridge.protocol.base import Kind, Name, Values
from bridge.protocol.commands.characters import Description, Notes, PublicName
from bridge.protocol.limits import DETAIL_LENGTH
from rules.core.errors import RefusalError

FORMAT = "nocturne-sheets"
VERSION = 1


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    kind: Kind | None = None
    public_name: PublicName = ""
    public_description: Description = ""
    gm_notes: Notes = ""
    sheet: Values


class _Envelope(Struct, frozen=True):
    format: str
    version: int


class Document(_Envelope, frozen=True, forbid_unknown_fields=True):
    game: str
    characters: tuple[Record, ...]


def write_document(game: str, characters: Iterable[Record]) -> str:
    document = Document(FORMAT, VERSION, game, tuple(characters))
    return json.dumps(msgspec.to_builtins(document), ensure_ascii=False, indent=2) + "\n"


def read_document(text: str) -> Document:
    try:
        plain = json.loads(text)
        # Half of a surrogate pair can be written in JSON, but not stored.
        json.dumps(plain, ensure_ascii=False).encode("utf-8")
    except json.JSONDecodeError as error:
        raise RefusalError("file_bad_json", line=str(error.lineno)) from None
    except (ValueError, RecursionError):
        raise RefusalError("file_foreign_json") from None
    if not isinstance(plain, dict) or plain.get("format") != FORMAT:
        raise RefusalError("file_foreign_json")
    try:
        if msgspec.convert(plain, _Envelope).version > VERSION:
            raise RefusalError("file_too_new")
        return msgspec.convert(plain, Document)
    except msgspec.ValidationError as error:
        raise RefusalError("file_bad_value", detail=str(error)[:DETAIL_LENGTH]) from None
