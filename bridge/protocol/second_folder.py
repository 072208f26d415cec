"""The second folder, in which the owner keeps a copy of every table, away from the first disk."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from bridge.protocol import limits
from bridge.protocol.base import Command, Query
from bridge.protocol.queries import Answer

FolderPath = Annotated[str, Meta(max_length=limits.PATH_LENGTH)]
"""An absolute path on the bridge's computer."""
CopyState = Literal["none", "offered", "ready", "copying", "away", "failing"]


class SetSecondFolder(Command, frozen=True, kw_only=True, tag="set_second_folder"):
    """Keeps the copy in this folder from now on. A blank keeps none, and declines the offer."""

    path: FolderPath


class BackUp(Command, frozen=True, kw_only=True, tag="back_up"):
    """Backs up each table that has changed, then starts copying to the second folder."""


class RestoreFolder(Command, frozen=True, kw_only=True, tag="restore_folder"):
    """Brings back each table of a copy that this bridge does not have, with its backups."""

    path: FolderPath


class GetFolders(Query, frozen=True, kw_only=True, tag="get_folders"):
    path: FolderPath = ""
    """Blank for the user's home folder."""


class Folder(Struct, frozen=True):
    name: str
    path: str


class CopiedTable(Struct, frozen=True):
    name: str
    at: int
    """The date of its latest readable backup, in milliseconds since 1970."""
    present: bool
    """This bridge has it already."""


class Folders(Answer, frozen=True, kw_only=True, tag="folders"):
    path: str
    parent: str | None
    folders: tuple[Folder, ...]
    more: bool
    """It has more folders than are listed."""
    same_disk: bool
    """It is on the data folder's disk, and in no cloud folder that the bridge knows of."""
    places: tuple[Folder, ...]
    """Where to start from: the home folder, cloud folders and other drives."""
    tables: tuple[CopiedTable, ...]
    """The tables of the copy that this folder holds, if it holds one."""
    problems: tuple[str, ...]
    """Why each of that copy's other tables cannot be read, in the connection's language."""


class SecondFolderView(Struct, frozen=True, kw_only=True):
    state: CopyState
    """It is offered once a table has had a real evening of play, until the owner answers."""
    path: str
    copied: int | None
    """When the copy was last brought up to date, in milliseconds since 1970."""
    problem: str | None
    """Why it is failing, in the connection's language."""
