"""Taking what a GM has prepared from one table to another. It is the owner's to do."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from bridge.protocol import limits
from bridge.protocol.base import Command, Id, Query
from bridge.protocol.queries import Answer
from bridge.protocol.stream import TableSummary


class ReusablePart(StrEnum):
    """What a new table can take from another. Players, seats, links and the log never come."""

    SETTINGS = "settings"
    """With the weapons."""
    TEMPLATES = "templates"
    SCENES = "scenes"
    """With their maps, their fog, and the NPCs."""
    DOCUMENTS = "documents"


class GetTemplates(Query, frozen=True, kw_only=True, tag="get_templates"):
    """The other tables of this table's game, and the templates of one of them."""

    source: Id | None = None


class OfferedTemplate(Struct, frozen=True):
    id: str
    name: str
    replaces: bool
    """This table has a template of that name, whose place it would take."""


class Templates(Answer, frozen=True, kw_only=True, tag="templates"):
    tables: tuple[TableSummary, ...]
    templates: tuple[OfferedTemplate, ...]


class CopyTemplates(Command, frozen=True, kw_only=True, tag="copy_templates"):
    """Bring another table's templates into this one, with their portraits and weapons."""

    source: Id
    templates: (
        Annotated[tuple[Id, ...], Meta(min_length=1, max_length=limits.CHARACTERS)] | None
    ) = None
    """By default, all of them."""
