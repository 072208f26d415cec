"""A whole table as one zip file, without its secrets: the form of exports and backups alike."""

import secrets
import zipfile
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from bridge.images import Image, read_image
from bridge.protocol import limits
from bridge.protocol.base import PUBLIC_SEAT, Name, Role
from bridge.protocol.codec import encode
from bridge.protocol.views import MapView
from bridge.store import statements
from bridge.store.formats import FORMAT, migrate_contents
from bridge.store.journal_reader import JournalReader
from bridge.store.writer import Statement
from bridge.table.audience import OWNER_SEAT
from bridge.table.journal import Logged
from bridge.table.state import read_state, to_date
from bridge.table.table import Scene, Seat, Table, Token, Whereabouts
from rules.core.errors import RefusalError
from rules.core.game import AnyGame

SUFFIX = ".nocturne"
_CONTENTS, _JOURNAL, _IMAGES = "table.json", "journal.jsonl", "images/"
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_RECORD_BYTES = 256 * 1024 * 1024
_UNPACKED_BYTES = 4 * limits.TABLE_FILE_BYTES


class _Version(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1)]


class Contents(_Version, frozen=True):
    game: str
    name: Name
    state: Any
    seats: dict[str, Seat]
    tokens: dict[str, Token]
    map: MapView
    """The map of the scene on show, which is read from here as in format 1."""
    scenes: dict[str, Scene]
    whereabouts: Whereabouts


def contents_of(table: Table) -> bytes:
    seats = {id_: replace(seat, links=0) for id_, seat in table.seats.items()}
    return encode(
        Contents(
            FORMAT,
            table.game.id,
            table.name,
            table.state,
            seats,
            table.tokens,
            table.map,
            table.scenes,
            table.whereabouts,
        )
    )


def write_table(file: IO[bytes], table: Table, journal: JournalReader, mark: bytes = b"") -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.comment = mark
        zipped.writestr(_CONTENTS, contents_of(table))
        with zipped.open(_JOURNAL, "w", force_zip64=True) as lines:
            for logged in journal.readable():
                lines.write(encode(logged) + b"\n")
        for id_ in sorted(table.images_in_use()):
            if image := journal.image(id_):
                zipped.writestr(_IMAGES + id_, image.content, zipfile.ZIP_STORED)


class TableFile:
    """A table file to read. Nothing in it is trusted: whatever cannot be read is refused."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def mark(self) -> bytes | None:
        """The fingerprint that it was written with; None if it has since been damaged."""
        with self._open() as zipped:
            return None if zipped.testzip() else zipped.comment

    def table(self, id_: str, games: Mapping[str, AnyGame]) -> Table:
        with self._open() as zipped:
            source = _read(zipped, _root(zipped) + _CONTENTS, _RECORD_BYTES).removeprefix(BOM_UTF8)
            version = msgspec.json.decode(source, type=_Version).format
            if version > FORMAT:
                raise RefusalError("table_file_too_new", format=version)
            if version < FORMAT:
                source = encode(migrate_contents(msgspec.json.decode(source)))
            contents = msgspec.json.decode(source, type=Contents)
            if contents.game not in games:
                raise RefusalError("unknown_game", game=contents.game[: limits.NAME_LENGTH])
            game = games[contents.game]
            shown = contents.whereabouts.shown
            table = Table(
                id=id_,
                name=contents.name,
                game=game,
                state=read_state(game, contents.state),
                seats={key: replace(seat, links=0) for key, seat in contents.seats.items()},
                tokens=contents.tokens,
                scenes=contents.scenes | {shown: replace(contents.scenes[shown], map=contents.map)},
                whereabouts=contents.whereabouts,
            ).derived()
            _require_playable(table)
            return table

    def journal(self) -> Iterator[Logged]:
        decode, seen = msgspec.json.Decoder(Logged).decode, set()
        with self._open() as zipped, zipped.open(_root(zipped) + _JOURNAL) as journal:
            while line := journal.readline(_RECORD_BYTES):
                if not (line := line.removeprefix(BOM_UTF8).strip()):
                    continue
                logged = decode(line)
                if logged.entry.id in seen:
                    raise RefusalError("bad_table_file")
                seen.add(logged.entry.id)
                yield logged

    def images(self, ids: Iterable[str]) -> Iterator[tuple[str, Image]]:
        """Those of these images that it holds. Undo can bring back a portrait that was dropped."""
        with self._open() as zipped:
            folder, names = _root(zipped) + _IMAGES, set(zipped.namelist())
            for id_ in ids:
                if folder + id_ in names:
                    yield id_, read_image(_read(zipped, folder + id_, limits.IMAGE_BYTES))

    @contextmanager
    def _open(self) -> Iterator[zipfile.ZipFile]:
        try:
            with zipfile.ZipFile(self.path) as zipped:
                members = zipped.infolist()
                if sum(member.file_size for member in members) > _UNPACKED_BYTES or any(
                    member.compress_type not in _METHODS for member in members
                ):
                    raise RefusalError("bad_table_file")
                yield zipped
        except (
            *(zipfile.BadZipFile, zlib.error, EOFError, OSError),
            *(LookupError, TypeError, ValueError, ArithmeticError, RuntimeError),
            msgspec.DecodeError,
        ):
            raise RefusalError("bad_table_file") from None


class Restoration(Struct, frozen=True):
    """The statements that make a table what a file says, in a new epoch.

    They are read from the file as they are written, since a long journal is large.
    """

    file: TableFile
    table: Table
    also: tuple[Statement, ...] = ()

    def __iter__(self) -> Iterator[Statement]:
        table = self.table
        yield from statements.forget_contents(table.id)
        for logged in self.file.journal():
            yield statements.logged_entry(table.id, logged)
        for id_, image in self.file.images(table.images_in_use()):
            yield statements.image(table.id, id_, image)
        yield from statements.new_table(table, secrets.token_hex(8), demo=False)
        yield from self.also


def _require_playable(table: Table) -> None:
    """Refuses what has the right types, but that no play could have led to."""
    to_date(table.state.clock)
    seats, tokens = table.seats, table.tokens.values()
    maps = [scene.map for scene in table.scenes.values()]
    scales = [scale for each in maps for scale in (each.columns, each.metres_per_cell)]
    if (
        seats.keys() & {OWNER_SEAT, PUBLIC_SEAT}
        or any(seat.role is Role.OWNER for seat in seats.values())
        or any(max(abs(token.x), abs(token.y)) > limits.COORDINATE for token in tokens)
        or len(table.scenes) > limits.SCENES
        or table.scenes[table.whereabouts.shown].archived
        or not all(0 < scale <= limits.MAP_SCALE for scale in scales)
    ):
        raise RefusalError("bad_table_file")


def _root(zipped: zipfile.ZipFile) -> str:
    """The folder that holds the contents: a file manager adds one when it zips them again."""
    found = (name for name in zipped.namelist() if name.rpartition("/")[2] == _CONTENTS)
    return min(found, key=len).removesuffix(_CONTENTS)


def _read(zipped: zipfile.ZipFile, name: str, limit: int) -> bytes:
    if zipped.getinfo(name).file_size > limit:
        raise RefusalError("bad_table_file")
    return zipped.read(name)
