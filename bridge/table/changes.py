"""The difference between two states, field by field, and putting its values back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from operator import is_not
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from bridge.table.state import Character, State, read_state
from rules.core.game import AnyGame

Path = tuple[str, ...]

_BY_FIELD = frozenset({(0, "rules"), (0, "settings"), (2, "sheet")})
"""The records, by depth and name, whose fields each change on their own."""
_BY_KEY = frozenset({("characters",), ("acts",), ("questions",)})
"""The dictionaries whose items each come and go on their own."""


class Change(Struct, frozen=True, array_like=True):
    """One field's values. A character, act or question comes or goes whole, from or to null."""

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
            changes += [
                Change((*change.path, id_), olds.get(id_), news.get(id_))
                for id_ in changed_keys(olds, news)
            ]
        else:
            changes.append(change)
    return tuple(changes)


def _fields(path: Path, before: Struct, after: Struct) -> Iterator[Change]:
    replaced = map(is_not, astuple(before), astuple(after))
    for name in compress(before.__struct_fields__, replaced):
        old, new = getattr(before, name), getattr(after, name)
        if (len(path), name) in _BY_FIELD:
            yield from _fields((*path, name), old, new)
        elif old != new:
            yield Change((*path, name), old, new)


def portraits_in(changes: Iterable[Change]) -> Iterator[str]:
    """The portraits among the values. A whole character is a dictionary once it has been stored."""
    for change in changes:
        match change.path:
            case ("characters", _, "portrait"):
                values = [change.before, change.after]
            case ("characters", _):
                values = [_portrait_of(change.before), _portrait_of(change.after)]
            case _:
                continue
        yield from (value for value in values if value and isinstance(value, str))


def _portrait_of(character: object) -> object:
    if isinstance(character, dict):
        return character.get("portrait")
    return character.portrait if isinstance(character, Character) else None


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
    """The state with these values, in order. `KeyError` if one is for a missing character."""
    touched = dict.fromkeys(path[1] for path, _ in values if path[0] == "characters")
    present = {id_: state.characters[id_] for id_ in touched if id_ in state.characters}
    tree = msgspec.to_builtins(replace(state, characters=present))
    for (*parents, name), value in values:
        node = tree
        for parent in parents:
            node = node[parent]
        if value is None and tuple(parents) in _BY_KEY:
            node.pop(name, None)
        else:
            node[name] = msgspec.to_builtins(value)
    result = read_state(game, tree)
    characters = state.characters | result.characters
    for id_ in touched.keys() - result.characters.keys():
        characters.pop(id_, None)
    return replace(result, characters=characters)


def forwards(changes: Iterable[Change]) -> list[tuple[Path, Any]]:
    return [(change.path, change.after) for change in changes]


def backwards(changes: Iterable[Change]) -> list[tuple[Path, Any]]:
    return [(change.path, change.before) for change in changes]
