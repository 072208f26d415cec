"""A whole table as one zip file, without its secrets: the form of exports and backups alike."""

import hashlib
import io
import zipfile
import zlib
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import IO, Annotated, Any, cast

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import PUBLIC_SEAT, Name, Role
from bridge.protocol.codec import encode
from bridge.protocol.views import PersonView
from bridge.store.formats import FORMAT, migrate_contents, migrate_entry
from bridge.store.images import Image, read_image, trusted_image
from bridge.store.journal_reader import PAGE, JournalReader
from bridge.table.audience import OWNER_SEAT
from bridge.table.fog import is_sound
from bridge.table.journal import Logged
from bridge.table.state import read_state, to_date
from bridge.table.table import ActiveScenes, Scene, Seat, Table, Token
from rules.core.errors import RefusalError
from rules.core.game import AnyGame

SUFFIX = ".nocturne"
_CONTENTS, _JOURNAL, _IMAGES = "table.json", "journal.jsonl", "images/"
_DIGESTS = "images.json"
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_RECORD_BYTES = 256 * 1024 * 1024
_UNPACKED_BYTES = 4 * limits.TABLE_FILE_BYTES

Digests = dict[str, Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]]
"""The SHA-256 of each image that a backup keeps beside it, by the image's id."""


class _Version(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1)]


class Contents(_Version, frozen=True):
    game: str
    name: Name
    state: Any
    seats: dict[str, Seat]
    tokens: dict[str, Token]
    scenes: dict[str, Scene]
    active_scenes: ActiveScenes = msgspec.field(name="whereabouts")
    people: dict[str, PersonView] = {}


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
            table.scenes,
            table.active_scenes,
            table.people,
        )
    )


def images_of(table: Table, journal: JournalReader) -> list[str]:
    """The stored images that go with a table: those in use, and those that its journal needs."""
    return sorted(journal.images().keys() & (table.images_in_use() | journal.images_of_entries()))


def table_file(
    table: Table, journal: JournalReader, digests: Digests | None = None, mark: bytes = b""
) -> Iterator[bytes]:
    """The file, a little at a time. Given their digests, it holds those instead of the images."""
    members: dict[str, Iterable[bytes]] = {
        _CONTENTS: [contents_of(table)],
        _JOURNAL: _lines(journal),
    }
    if digests is None:
        members |= {_IMAGES + id_: journal.image_parts(id_) for id_ in images_of(table, journal)}
    else:
        members[_DIGESTS] = [encode(digests)]
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.comment = mark
        for name, parts in members.items():
            # Not merely stored: some programs cannot read a stored member whose size comes last.
            zipped.compresslevel = 0 if name.startswith(_IMAGES) else None
            with zipped.open(name, "w", force_zip64=name == _JOURNAL) as member:
                for part in parts:
                    member.write(part)
                    yield pipe.drain()
    yield pipe.drain()


def _lines(journal: JournalReader) -> Iterator[bytes]:
    entries = journal.readable()
    while page := list(islice(entries, PAGE)):
        yield b"".join(encode(logged) + b"\n" for logged in page)


class _Pipe(io.RawIOBase):
    """A file that hands on what is written to it."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def drain(self) -> bytes:
        written, self._written = self._written, bytearray()
        return bytes(written)


class TableFile:
    """A table file to read. Nothing in it is trusted: whatever cannot be read is refused."""

    def __init__(self, source: Path | IO[bytes], kept_images: Path | None = None) -> None:
        """`kept_images` is the folder in which backups keep their images."""
        self._source, self._kept_images = source, kept_images

    def mark(self) -> bytes | None:
        """The fingerprint that it was written with; None if it has since been damaged."""
        with self._open() as zipped:
            return None if zipped.testzip() else zipped.comment

    def digests(self) -> Digests:
        with self._open() as zipped:
            name = _root(zipped) + _DIGESTS
            if name not in zipped.namelist():
                return {}
            return msgspec.json.decode(_read(zipped, name, limits.IMAGE_BYTES), type=Digests)

    def table(self, id_: str, games: Mapping[str, AnyGame]) -> Table:
        with self._open() as zipped:
            source, version = _contents(zipped)
            if version < FORMAT:
                with zipped.open(_root(zipped) + _JOURNAL) as member:
                    source = encode(
                        migrate_contents(msgspec.json.decode(source), _read_lines(member))
                    )
            contents = msgspec.json.decode(source, type=Contents)
            if contents.game not in games:
                raise RefusalError("unknown_game", game=contents.game[: limits.NAME_LENGTH])
            game = games[contents.game]
            table = Table(
                id=id_,
                name=contents.name,
                game=game,
                state=read_state(game, contents.state),
                seats={key: replace(seat, links=0) for key, seat in contents.seats.items()},
                tokens=contents.tokens,
                people=contents.people,
                scenes=contents.scenes,
                active_scenes=contents.active_scenes,
            ).derived()
            _require_playable(table)
            return table

    def journal(self) -> Iterator[Logged]:
        with self._open() as zipped, zipped.open(_root(zipped) + _JOURNAL) as member:
            decode = _line_decoder(*_contents(zipped))
            yield from map(decode, _read_lines(member))

    def images(self, ids: Iterable[str]) -> Iterator[tuple[str, Image]]:
        """Those of these images that it holds, or that are kept whole beside it."""
        digests = self.digests()
        with self._open() as zipped:
            folder, names = _root(zipped) + _IMAGES, set(zipped.namelist())
            for id_ in ids:
                if folder + id_ in names:
                    yield id_, read_image(_read(zipped, folder + id_, limits.IMAGE_BYTES))
                elif id_ in digests and (kept := self._kept_image(digests[id_])):
                    yield id_, kept

    def _kept_image(self, digest: str) -> Image | None:
        if self._kept_images:
            with suppress(OSError):
                content = (self._kept_images / digest).read_bytes()
                if hashlib.sha256(content).hexdigest() == digest:
                    return trusted_image(content)
        return None

    @contextmanager
    def _open(self) -> Iterator[zipfile.ZipFile]:
        try:
            with zipfile.ZipFile(self._source) as zipped:
                members = zipped.infolist()
                if sum(member.file_size for member in members) > _UNPACKED_BYTES or any(
                    member.compress_type not in _METHODS for member in members
                ):
                    raise RefusalError("bad_table_file")
                yield zipped
        except (
            *(zipfile.BadZipFile, zlib.error, EOFError, OSError),
            *(LookupError, TypeError, AttributeError, ValueError, ArithmeticError, RuntimeError),
            msgspec.DecodeError,
        ):
            raise RefusalError("bad_table_file") from None


def _contents(zipped: zipfile.ZipFile) -> tuple[bytes, int]:
    """The text of `table.json`, and the file's format."""
    source = _read(zipped, _root(zipped) + _CONTENTS, _RECORD_BYTES).removeprefix(BOM_UTF8)
    version = msgspec.json.decode(source, type=_Version).format
    if version > FORMAT:
        raise RefusalError("table_file_too_new", format=version)
    return source, version


def _read_lines(member: IO[bytes]) -> Iterator[bytes]:
    """A journal's lines, less the blank ones."""
    journal = io.BufferedReader(cast(io.RawIOBase, member), 64 * 1024)
    if journal.peek().startswith(BOM_UTF8):
        journal.read(len(BOM_UTF8))
    while line := journal.readline(_RECORD_BYTES):
        if line.isspace():
            # There may be millions more, which are skipped a buffer at a time.
            ahead = journal.peek()
            journal.read(len(ahead) - len(ahead.lstrip()))
        else:
            yield line


def _line_decoder(contents: bytes, version: int) -> Callable[[bytes], Logged]:
    """What reads a line of the journal of a file of this format."""
    if version == FORMAT:
        return msgspec.json.Decoder(Logged).decode
    tokens = msgspec.json.decode(contents)["tokens"]

    def migrated(line: bytes) -> Logged:
        logged = msgspec.json.decode(line)
        return msgspec.convert(logged | {"entry": migrate_entry(logged, tokens)}, Logged)

    return migrated


def _require_playable(table: Table) -> None:
    """Refuses what has the right types, but that no play could have led to."""
    to_date(table.state.clock)
    acts, actions = table.state.acts, {action.id for action in table.game.actions}
    seats, tokens = table.seats, table.tokens.values()
    maps = [scene.map for scene in table.scenes.values()]
    scales = [scale for each in maps for scale in (each.columns, each.metres_per_cell)]
    if (
        seats.keys() & {OWNER_SEAT, PUBLIC_SEAT}
        or any(seat.role is Role.OWNER for seat in seats.values())
        or any(max(abs(token.x), abs(token.y)) > limits.COORDINATE for token in tokens)
        or any(question.act not in acts for question in table.state.questions.values())
        or any(each.action not in actions for act in acts.values() for each in act.attempts)
        or len(table.scenes) > limits.SCENES
        or sum(len(scene.fog) for scene in table.scenes.values()) > limits.TABLE_FOG_RECTANGLES
        or not all(is_sound(scene.fog) for scene in table.scenes.values())
        or table.scenes[table.active_scenes.shown].archived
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
