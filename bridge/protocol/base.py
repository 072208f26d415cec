"""The values and base classes that messages share."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from bridge.protocol import limits

Id = Annotated[str, Meta(min_length=1, max_length=limits.ID_LENGTH)]
Name = Annotated[str, Meta(max_length=limits.NAME_LENGTH, pattern=r"\S")]
Coordinate = Annotated[float, Meta(ge=-limits.COORDINATE, le=limits.COORDINATE)]
SeatIds = Annotated[tuple[Id, ...], Meta(max_length=limits.SEATS)]
Language = Literal["fr", "en"]
Values = dict[str, Any]
"""Values by field id, which the table's game checks."""
Faces = dict[str, tuple[int, ...]]
"""Faces read off real dice, by the purpose of their throw."""

BUILTIN_SCENE = "builtin"
"""The id of the built-in table's first scene."""

PUBLIC_SEAT = "public"
"""The seat that a GM connects as to see what every player may see, and no more."""


class Role(StrEnum):
    OWNER = "owner"
    GM = "gm"
    PLAYER = "player"


class Kind(StrEnum):
    PC = "pc"
    NPC = "npc"
    TEMPLATE = "template"
    """An NPC of the GM's that is kept to be copied, and takes no part in play."""


class Secrecy(StrEnum):
    PUBLIC = "public"
    PRIVATE = "private"
    """For the GM and the player whose roll it is."""
    BLIND = "blind"
    """For the GM alone. A player who made the roll learns only that it was made."""


class QuestionKind(StrEnum):
    """What a character's player is asked, before an act is rolled."""

    ROLL = "roll"
    """To make a roll that the GM wants."""
    DEFENCE = "defence"
    """How to meet the attacks that may strike it."""
    OPPOSITION = "opposition"
    """Whether to take part in an opposed test, and with which test."""
    CONFIRMATION = "confirmation"
    """Whether to go on with its own act, now that the last who had to answer no longer can."""


class Message(Struct, frozen=True, kw_only=True, tag_field="type"):
    """One frame."""


class Request(Message, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: Id
    """Chosen by the client, and unique within its seat. The reply carries it."""


class Command(Request, frozen=True, kw_only=True):
    """Changes something, once however often it is sent. The reply is a receipt or an error."""


class Query(Request, frozen=True, kw_only=True):
    """Stores nothing. The reply is an answer or an error."""


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A record within a request."""
