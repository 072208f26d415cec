"""Scenes, maps and tokens. Positions are token centres, in cells. None of it is in the log."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from bridge.protocol import limits
from bridge.protocol.base import Command, Coordinate, Id, Name, Part
from bridge.protocol.fog import Fog

TokenSize = Annotated[float, Meta(ge=0.5, le=limits.TOKEN_SIZE)]
Length = Annotated[float, Meta(gt=0, le=limits.COORDINATE)]


class Position(Part, frozen=True, kw_only=True):
    x: Coordinate
    y: Coordinate


class TokenState(Part, frozen=True, kw_only=True):
    id: Id
    x: Coordinate
    y: Coordinate
    hidden: bool
    fogged: bool = False
    """Fog, walls or darkness may keep it from the players."""
    floor: Annotated[int, Meta(ge=0, le=limits.COORDINATE)] = 0
    """An explosion reaches only its own floor."""


class ReportTokens(Command, frozen=True, kw_only=True, tag="report_tokens"):
    """Tell the bridge of a tabletop's scene. A token that leaves and returns keeps its link."""

    scene: Id
    tokens: Annotated[tuple[TokenState, ...], Meta(max_length=limits.TOKENS)]
    current: Annotated[tuple[Id, ...], Meta(max_length=limits.SCENES)]
    """The tabletop's scenes where players are."""
    complete: bool = True
    """The scene has no other token."""


class LinkToken(Command, frozen=True, kw_only=True, tag="link_token"):
    token: Id
    character: Id | None


class CopyToToken(Command, frozen=True, kw_only=True, tag="copy_to_token"):
    """Give a token a fresh NPC of its own, from a character or from a game's template.

    Unless told to `replace`, this does nothing for a token that has had a character.
    """

    token: Id
    copy_of: Id | None = None
    template: Id | None = None
    name: Name | None = None
    replace: bool = False


class PlaceToken(Command, frozen=True, kw_only=True, tag="place_token"):
    """Put a character on a scene of the built-in table."""

    character: Id
    x: Coordinate
    y: Coordinate
    hidden: bool = False
    size: TokenSize = 1
    """Its width, in cells."""
    scene: Id | None = None
    """Left out, the scene on show."""


class MoveToken(Command, frozen=True, kw_only=True, tag="move_token"):
    token: Id
    x: Coordinate
    y: Coordinate


class ResizeToken(Command, frozen=True, kw_only=True, tag="resize_token"):
    token: Id
    size: TokenSize


class HideToken(Command, frozen=True, kw_only=True, tag="hide_token"):
    """Hide or show a token of the built-in table, or a fogged one of another tabletop."""

    token: Id
    hidden: bool


class RemoveToken(Command, frozen=True, kw_only=True, tag="remove_token"):
    token: Id


class SetMap(Command, frozen=True, kw_only=True, tag="set_map"):
    """Change what is given of a scene's map. Tokens that would be left off it move onto it.

    When the image's scale changes, any fog stays on the same part of it, and then so do tokens.
    """

    image: Id | UnsetType | None = UNSET
    columns: Annotated[float, Meta(ge=1, le=limits.MAP_SCALE)] | UnsetType = UNSET
    metres_per_cell: Annotated[float, Meta(ge=0.1, le=limits.MAP_SCALE)] | UnsetType = UNSET
    grid: bool | UnsetType = UNSET
    scene: Id | None = None
    """Left out, the scene on show."""


class SetFog(Command, frozen=True, kw_only=True, tag="set_fog"):
    """Cover or uncover a rectangle of a scene, from its top left corner; or else its whole map."""

    covered: bool
    x: Coordinate | None = None
    y: Coordinate | None = None
    width: Length | None = None
    height: Length | None = None
    patch: Id | None = None
    """In place of a rectangle: the patch to uncover."""
    scene: Id | None = None
    """Left out, the scene on show."""


class RestoreFog(Command, frozen=True, kw_only=True, tag="restore_fog"):
    """Put back a scene's fog as a GM's view gave it, which is how `set_fog` is taken back."""

    scene: Id
    fog: Fog


class CreateScene(Command, frozen=True, kw_only=True, tag="create_scene"):
    """Add an empty scene to the built-in table. Players learn nothing of it until it is shown."""

    name: Name


class EditScene(Command, frozen=True, kw_only=True, tag="edit_scene"):
    scene: Id
    name: Name | UnsetType = UNSET
    archived: bool | UnsetType = UNSET
    arrival: Position | UnsetType | None = UNSET
    """Where the party's tokens are put when it is shown. Null leaves that to the bridge."""


class ShowScene(Command, frozen=True, kw_only=True, tag="show_scene"):
    """Show a scene to the players. Those of the party who have no token there are given one."""

    scene: Id
    bring_fighters: bool = False
    """The NPCs who are standing in the fight under way come along with the party."""


class PingBoard(Command, frozen=True, kw_only=True, tag="ping_board"):
    """Point at a spot, for those who see that scene. Nothing is stored, not even the receipt."""

    x: Coordinate
    y: Coordinate
    scene: Id | None = None
    """Left out, the scene on show."""
    focus: bool = False
    """For a GM: bring everyone's view to the spot."""
