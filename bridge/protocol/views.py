"""A table's state, as one seat sees it."""

from msgspec import Struct

from bridge.protocol.base import Kind, QuestionKind, Role, Secrecy
from bridge.protocol.commands.board import Position
from bridge.protocol.fog import FogRectangle, PieceView
from rules.core.forms import Offer
from rules.core.status import Band, Gauge
from rules.core.text import Text


class Rights(Struct, frozen=True):
    """What this seat may do, of the things that a table can allow its players."""

    type_dice: bool
    edit_gauges: bool
    choose_defence: bool


class TableView(Struct, frozen=True):
    id: str
    name: str
    rights: Rights


class Marker(Struct, frozen=True, omit_defaults=True):
    """A few words of the GM's on a character, shown like a condition."""

    text: str
    gm_only: bool = False


class CharacterView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    kind: Kind
    band: Band
    portrait: str | None = None
    public_description: str = ""
    gauges: tuple[Gauge, ...] = ()
    """Its gauges; none if this seat may not see them."""
    conditions: tuple[str, ...] = ()
    condition_notes: dict[str, Text] = {}
    """By condition, a figure that goes with it. It is given only with the gauges."""
    markers: tuple[Marker, ...] = ()
    down: bool = False
    dead: bool = False
    mine: bool = False
    """This seat may open its sheet and act for it."""
    hidden: bool = False
    """Players do not know of it. This and what follows are for a GM only."""
    public_name: str = ""
    """The name that players get instead, if it has one."""
    elsewhere: bool = False
    """All its tokens are on scenes where the players are not."""
    revealed: bool = False
    open: bool = False
    archived: bool = False
    prompts: tuple[Offer, ...] = ()


class TokenView(Struct, frozen=True, omit_defaults=True):
    id: str
    scene: str
    x: float
    y: float
    hidden: bool
    character: str | None
    floor: int = 0
    fogged: bool = False
    """For a GM: it is in a tabletop's fog, and `hidden` only while players do not know of it."""
    size: float = 1
    """Its width, in cells."""
    covered: bool = False
    """For a GM: the fog of a built-in scene keeps it from the players."""


class MapView(Struct, frozen=True):
    image: str | None = None
    """The image as it was uploaded. A player gets the scene's `pieces` instead."""
    columns: float = 24
    """How many cells the image is wide."""
    metres_per_cell: float = 1.5
    grid: bool = True


class SceneView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    """Empty for a table's first scene, until it is renamed."""
    map: MapView
    archived: bool
    rows: float
    """How many cells the map is high."""
    fog: tuple[FogRectangle, ...] = ()
    """What is covered. A player gets its outline alone, which says nothing of how it was drawn."""
    pieces: tuple[PieceView, ...] = ()
    """For a player: what is uncovered of the image."""
    arrival: Position | None = None
    """For a GM: the arrival point, if one was chosen."""
    default_arrival: Position | None = None
    """For a GM: where a party arrives otherwise, unless some of it is there already."""


class BoardView(Struct, frozen=True):
    shown: str
    """The built-in table's scene that is on show."""
    scenes: tuple[SceneView, ...]
    """The built-in table's scenes. A player gets only the one on show."""
    current: tuple[str, ...]
    """For a GM: the scenes where the players are, on whichever tabletop."""


class TurnView(Struct, frozen=True):
    id: str
    fighters: tuple[str, ...]
    """The characters who play it: one, or several who share their initiative."""
    second: bool
    """A further action in the same round."""
    initiative: int | None
    """The turn's rank; none if this seat may not see its fighters' figures."""
    played: bool
    """It is over for this round."""


class FightView(Struct, frozen=True):
    round: int
    turns: tuple[TurnView, ...]
    current: str | None
    """The turn being played, as far as this seat knows. None if nobody is standing."""


class QuestionView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What an act waits for. `get_asked_roll` lists the ways to answer."""

    id: str
    kind: QuestionKind
    character: str
    title: Text
    secrecy: Secrecy
    attackers: tuple[str | None, ...] = ()
    """Who makes each attempt on the character. Those whom this seat cannot see are left out, or,
    if it sees none, stand as one null."""
    label: str = ""


class DocumentView(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    image: str | None
    revision: str
    """Changes with the text, which `get_documents` gives."""
    readers: tuple[str, ...]
    """For a GM only: the seats that have it. `public` stands for everyone."""


class PersonView(Struct, frozen=True, omit_defaults=True):
    """An NPC, as the players last saw it."""

    id: str
    name: str
    portrait: str | None = None
    public_description: str = ""


class SeatView(Struct, frozen=True):
    id: str
    name: str
    role: Role
    characters: tuple[str, ...]
    key: str | None
    links: int
    """How many valid links it has."""
