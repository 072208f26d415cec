"""A table's settings, and the owner's list of tables."""

from typing import Literal

from bridge.protocol.base import Command, Id, Name, Values
from bridge.protocol.reuse import ReusablePart


class EditSettings(Command, frozen=True, kw_only=True, tag="edit_settings"):
    page: Literal["table", "rules"]
    values: Values
    replaces: Values = {}
    """The values that the form started from. If one has changed since, the edit is refused."""


class RenameTable(Command, frozen=True, kw_only=True, tag="rename_table"):
    name: Name
    replaces: Name | None = None
    """The name that the form started from. If it has changed since, this is refused."""


class CreateTable(Command, frozen=True, kw_only=True, tag="create_table"):
    name: Name
    game: Id
    demo: bool = False
    copy_from: Id | None = None
    """Another table of the same game, to start from."""
    parts: frozenset[ReusablePart] | None = None
    """What to take from it. By default, everything that can be reused."""


class ArchiveTable(Command, frozen=True, kw_only=True, tag="archive_table"):
    """Put a table away, or bring it back. An archived table keeps everything and admits nobody."""

    table: Id
    archived: bool = True


class RestoreBackup(Command, frozen=True, kw_only=True, tag="restore_backup"):
    """Take a table back to one of its backups, having backed it up as it is. Its seats stay."""

    table: Id
    backup: Id
