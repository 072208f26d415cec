"""Who sits at a table. None of this is logged or undone."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from bridge.protocol import limits
from bridge.protocol.base import Command, Id, Name, Values

CharacterIds = Annotated[tuple[Id, ...], Meta(max_length=limits.CHARACTERS)]


class AddSeat(Command, frozen=True, kw_only=True, tag="add_seat"):
    name: Name
    role: Literal["gm", "player"] = "player"
    characters: CharacterIds = ()
    key: Id | None = None
    """A tabletop's own name for this person. A seat that has it already is returned as it is."""


class EditSeat(Command, frozen=True, kw_only=True, tag="edit_seat"):
    seat: Id
    name: Name | UnsetType = UNSET
    characters: CharacterIds | UnsetType = UNSET
    replaces: Values = {}
    """The values that the form started from. If one has changed since, the edit is refused."""


class Invite(Command, frozen=True, kw_only=True, tag="invite"):
    """Issue a link to a seat. Its other links stay valid."""

    seat: Id


class Revoke(Command, frozen=True, kw_only=True, tag="revoke"):
    """Void every link to a seat, and close its connections."""

    seat: Id
    remove: bool = False
    """Also remove the seat. Its characters stay."""
