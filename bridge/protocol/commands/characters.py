"""Making and changing characters."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from bridge.protocol import limits
from bridge.protocol.base import Command, Id, Kind, Name, Values

Notes = Annotated[str, Meta(max_length=limits.NOTES_LENGTH)]
PublicName = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]
Description = Annotated[str, Meta(max_length=limits.DESCRIPTION_LENGTH)]


class CreateCharacter(Command, frozen=True, kw_only=True, tag="create_character"):
    """Make a character from nothing, from a game's template, or as a fresh copy of another.

    A player's is theirs. Several are numbered, and so is a copy whose name is taken.
    """

    name: Name
    kind: Kind = Kind.PC
    template: Id | None = None
    copy_of: Id | None = None
    values: Values = {}
    count: Annotated[int, Meta(ge=1, le=limits.COPIES)] = 1


class EditCharacter(Command, frozen=True, kw_only=True, tag="edit_character"):
    """Change what is given and leave the rest. Players may give name, portrait and values."""

    character: Id
    values: Values = {}
    replaces: Values = {}
    """What the editor started from: sheet values, `name`, `public_name`, `public_description` and
    `gm_notes`. If one has changed since, the edit is refused."""
    name: Name | UnsetType = UNSET
    public_name: PublicName | UnsetType = UNSET
    """The only name that players get. Blank, they get the true one."""
    public_description: Description | UnsetType = UNSET
    """What anyone who sees the character may read of it."""
    portrait: Id | UnsetType | None = UNSET
    kind: Kind | UnsetType = UNSET
    gm_notes: Notes | UnsetType = UNSET
    archived: bool | UnsetType = UNSET
    revealed: bool | UnsetType = UNSET
    """Players know of this NPC even without a visible token."""
    open: bool | UnsetType = UNSET
    """Players see this NPC's figures."""


class ForgetPerson(Command, frozen=True, kw_only=True, tag="forget_person"):
    """Take an NPC off the list of the people met, until the players see it again."""

    character: Id


class SetGauge(Command, frozen=True, kw_only=True, tag="set_gauge"):
    character: Id
    gauge: Id
    value: Annotated[int, Meta(ge=-9999, le=9999)]
    replaces: int | None = None
    """The value that was on display. If the gauge has moved since, the edit is refused."""


class AdjustGauge(Command, frozen=True, kw_only=True, tag="adjust_gauge"):
    """Add to a gauge, or take from it. It is relative, so two at once both count."""

    character: Id
    gauge: Id
    by: Annotated[int, Meta(ge=-9999, le=9999)]


class SetMarker(Command, frozen=True, kw_only=True, tag="set_marker"):
    """Put a free marker on a character, such as "prone", or take it off. No rule reads it."""

    character: Id
    text: Annotated[str, Meta(max_length=limits.MARKER_LENGTH, pattern=r"\S")]
    """Two texts that differ only by case, accents or punctuation are the same marker."""
    present: bool = True
    gm_only: bool = False
