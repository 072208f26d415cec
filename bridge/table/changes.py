"""The difference between two states, field by field, and putting its values back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from operator import is_not
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from bridge.table.state import Document, State, read_state
from bridge.table.text_patch import TextPatch, patch_between, patched
from rules.core.game import AnyGame

Path = tuple[str, ...]

_BY_FIELD = frozenset({(0, "rules"), (0, "settings"), (2, "sheet")})
"""The records, by depth and name, whose fields each change on their own."""
_BY_KEY = frozenset({("characters",), ("acts",), ("questions",), ("documents",)})
"""The dictionaries whose items each come and go on their own."""
_IMAGE_FIELDS: dict[Path, str] = {("characters",): "portrait", ("documents",): "image"}


class Change(Struct, frozen=True, array_like=True):
    """One field's values. An item of a dictionary comes or goes whole, from or to null.

    The values of a document's text are patches, each from the other text.
    """

    path: Path
    before: Any
    after: Any


def changed_keys(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    """The keys added, replaced or removed. Values are immutable, so identity is enough."""
    if before is after:
        return []
    keys = [key for key, value in after.items() if before.get(key) is not value]
    if len(before) != len(after) or any(key not in before for key in keys):
        keys += [key for key in before if key not in after]
    return keys


def diff(before: State, after: State, characters: Iterable[str]) -> tuple[Change, ...]:
    """The changes from one state to another, in which only these `characters` may differ."""
    changes: list[Change] = []
    for id_ in characters:
        path = ("characters", id_)
        old, new = before.characters.get(id_), after.characters.get(id_)
        if old is None or new is None:
            changes.append(Change(path, old, new))
        else:
            changes += _fields(path, old, new)
    for change in _fields((), before, replace(after, characters=before.characters)):
        if change.path in _BY_KEY:
            olds, news = change.before, change.after
            for id_ in changed_keys(olds, news):
                changes += _item((*change.path, id_), olds.get(id_), news.get(id_))
        else:
            changes.append(change)
    return tuple(changes)


def _item(path: Path, before: object, after: object) -> Iterator[Change]:
    if not (isinstance(before, Document) and isinstance(after, Document)):
        yield Change(path, before, after)
        return
    for change in _fields(path, before, after):
        yield text_change(change.path, before.text, after.text) if _is_text(change.path) else change


def text_change(path: Path, before: str, after: str) -> Change:
    return Change(path, patch_between(after, before), patch_between(before, after))


def _is_text(path: Path) -> bool:
    return path[:1] + path[2:] == ("documents", "text")


def _fields(path: Path, before: Struct, after: Struct) -> Iterator[Change]:
    replaced = map(is_not, astuple(before), astuple(after))
    for name in compress(before.__struct_fields__, replaced):
        old, new = getattr(before, name), getattr(after, name)
        if (len(path), name) in _BY_FIELD:
            yield from _fields((*path, name), old, new)
        elif old != new:
            yield Change((*path, name), old, new)


def images_in(changes: Iterable[Change]) -> Iterator[str]:
    """The portraits and pictures among the values."""
    for change in changes:
        field, values = _IMAGE_FIELDS.get(change.path[:1]), [change.before, change.after]
        if field and len(change.path) == 2:
            # A whole record is a dictionary once it has been stored.
            values = [
                each.get(field) if isinstance(each, dict) else getattr(each, field, None)
                for each in values
            ]
        elif not field or change.path[2:] != (field,):
            continue
        yield from (value for value in values if value and isinstance(value, str))


class Fields:
    """The fields that some changes touched."""

    def __init__(self) -> None:
        self._paths: set[Path] = set()
        self._parents: set[Path] = set()

    def add(self, changes: Iterable[Change]) -> None:
        for change in changes:
            if change.path not in self._paths:
                self._paths.add(change.path)
                self._parents.update(_parents(change.path))

    def overlaps(self, change: Change) -> bool:
        """Whether it touches one of the fields, a part of one, or a record that holds one."""
        path, paths = change.path, self._paths
        return path in paths or path in self._parents or not paths.isdisjoint(_parents(path))


def _parents(path: Path) -> list[Path]:
    return [path[:length] for length in range(len(path))]


def put(game: AnyGame, state: State, values: Sequence[tuple[Path, Any]]) -> State:
    """The state with these values, in order. `LookupError` if one does not fit it."""
    touched = dict.fromkeys(path[1] for path, _ in values if path[0] == "characters")
    present = {id_: state.characters[id_] for id_ in touched if id_ in state.characters}
    tree = msgspec.to_builtins(replace(state, characters=present))
    for (*parents, name), value in values:
        node = tree
        for parent in parents:
            node = node[parent]
        if value is None and tuple(parents) in _BY_KEY:
            node.pop(name, None)
        elif _is_text((*parents, name)):
            node[name] = patched(node[name], msgspec.convert(msgspec.to_builtins(value), TextPatch))
        else:
            node[name] = msgspec.to_builtins(value)
    result = read_state(game, tree)
    characters = state.characters | result.characters
    for id_ in touched.keys() - result.characters.keys():
        characters.pop(id_, None)
    documents = state.documents if result.documents == state.documents else result.documents
    return replace(result, characters=characters, documents=documents)


def forwards(changes: Iterable[Change]) -> list[tuple[Path, Any]]:
    return [(change.path, change.after) for change in changes]


def backwards(changes: Iterable[Change]) -> list[tuple[Path, Any]]:
    return [(change.path, change.before) for change in changes]
