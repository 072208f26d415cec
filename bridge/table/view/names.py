"""The name that a seat gets for a character: its own, or its public name."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from bridge.protocol.cards import Who
from bridge.table.state import Character
from bridge.table.table import Table
from bridge.table.view.sight import Sight
from rules.core.outcome import Line

ValueT = TypeVar("ValueT")


def name_for(character: Character, sight: Sight) -> str:
    """Only a seat that may open the sheet gets the true name of one who has a public name."""
    return character.name if sight >= Sight.SHEET else character.public_name or character.name


def public_names_of(table: Table, ids: Iterable[str]) -> dict[str, str]:
    characters = table.state.characters
    return {
        id_: characters[id_].public_name
        for id_ in ids
        if id_ in characters and characters[id_].public_name
    }


def renamed(value: ValueT, names: Mapping[str, str]) -> ValueT:
    """A card, or any part of one, in which these characters have these names."""
    result: object = value
    if isinstance(value, Who):
        result = Who(value.id, names.get(value.id or "", value.name))
    elif isinstance(value, tuple):
        result = tuple(renamed(each, names) for each in value)
    elif isinstance(value, Struct) and not isinstance(value, Line):
        result = replace(
            value, **{key: renamed(each, names) for key, each in asdict(value).items()}
        )
    return cast(ValueT, result)
