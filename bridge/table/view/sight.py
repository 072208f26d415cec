"""The one function that decides how much of a character a seat may see."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any

from bridge.protocol.base import Kind
from bridge.table.audience import Audience
from bridge.table.table import Table
from rules.core.text import Text


class Sight(IntEnum):
    """How much of a character is seen. Each level includes those before it."""

    NOTHING = 0
    OUTLINE = 1
    """Name, portrait, health band and the conditions that show."""
    FIGURES = 2
    """Gauges, all conditions, and the arithmetic of its open rolls."""
    SHEET = 3
    """The whole sheet, and the right to act."""
    ALL = 4
    """The GM's notes too."""


def sight_of(table: Table, audience: Audience, id_: str, known: bool | None = None) -> Sight:
    """How much of a character a seat may see.

    For a past card, `known` says whether players knew of the character then.
    """
    character = table.state.characters.get(id_)
    if character is None:
        return Sight.OUTLINE if known else Sight.NOTHING
    if audience.gm:
        return Sight.ALL
    if id_ in audience.characters and (known is not None or character.in_play):
        return Sight.SHEET
    if not (id_ in table.visible if known is None else known):
        return Sight.NOTHING
    if character.kind is Kind.PC or character.open or table.state.settings.open_figures:
        return Sight.FIGURES
    return Sight.OUTLINE


def known_rules(table: Table, audience: Audience, ids: Iterable[str] = ()) -> Any:
    """The game's settings as a seat may know them, from the sheets of these characters.

    A secret weapon is in them only for a seat that sees the whole sheet of someone who has it.
    """
    if audience.gm:
        return table.state.rules
    seen = (id_ for id_ in ids if sight_of(table, audience, id_) >= Sight.SHEET)
    sheets = [table.state.characters[id_].sheet for id_ in seen]
    return table.game.known_settings(table.state.rules, sheets)


def unseen_title(table: Table, action: str | None, title: Text) -> Text:
    """An action's title for a seat that cannot see its actor."""
    found = (each.unseen_title for each in table.game.actions if each.id == action)
    return next(found, None) or title


def access_changes(before: Table, after: Table, edited: list[str]) -> dict[str, None]:
    """The characters whose `sight_of` or presence a command may have changed, as an ordered set."""
    old, new = before.state, after.state
    if before.seats is not after.seats or old.settings != new.settings:
        return dict.fromkeys(old.characters | new.characters)
    found = [id_ for id_ in edited if before.flags(id_) != after.flags(id_)]
    if before.visible is not after.visible:
        found += sorted(before.visible ^ after.visible)
        found += sorted(before.elsewhere ^ after.elsewhere)
    return dict.fromkeys(found)


def visible_conditions(table: Table, conditions: tuple[str, ...]) -> tuple[str, ...]:
    """The conditions that show at `Sight.OUTLINE`."""
    if not conditions:
        return ()
    showing = {kind.id for kind in table.game.conditions if kind.visible}
    return tuple(each for each in conditions if each in showing)
