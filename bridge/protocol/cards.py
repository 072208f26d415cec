"""The log, as one seat sees it."""

from enum import StrEnum

from msgspec import Struct

from bridge.protocol.base import Secrecy, Values
from rules.core.outcome import Line, Verdict
from rules.core.text import Text


class Subject(StrEnum):
    ACTION = "action"
    ROLL = "roll"
    REQUEST = "request"
    SHEET = "sheet"
    FIGHT = "fight"
    TURN = "turn"
    CLOCK = "clock"
    SETTINGS = "settings"


class Who(Struct, frozen=True):
    """A character by the name it had then. With neither id nor name: "someone"."""

    id: str | None
    name: str | None


class GaugeMove(Struct, frozen=True):
    id: str
    before: int
    after: int


class Effect(Struct, frozen=True, omit_defaults=True):
    character: Who
    gauges: tuple[GaugeMove, ...] = ()
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    notes: tuple[Text, ...] = ()
    """What no gauge shows, such as a payment. It is given only with the gauges."""


class Edit(Struct, frozen=True, omit_defaults=True):
    """A field that was edited; with its values if they are short and the seat may read them."""

    label: Text
    before: Text | None = None
    after: Text | None = None
    gm_only: bool = False


class TargetResult(Struct, frozen=True, omit_defaults=True):
    target: Who
    verdict: Verdict
    lines: tuple[Line, ...] = ()
    damage: int | None = None
    unseen: bool = False
    """For a GM only: a victim whom the thrower could not see, and whom the bridge added."""


class Note(Struct, frozen=True, omit_defaults=True):
    """What makes a card a note. Its text is the card's title."""

    heading: bool = False
    image: str | None = None
    to: tuple[str, ...] = ()
    """For a GM only: the seats that a private note is for."""


class Asked(Struct, frozen=True):
    """The fields of the `ask_roll` that would ask for a card's roll again, with its label."""

    characters: tuple[str, ...]
    action: str
    options: Values
    secrecy: Secrecy | None


class Card(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    """The journal entry's id, which says nothing of its place in the journal."""
    at: int
    """Milliseconds since 1970."""
    subject: Subject
    title: Text
    label: str = ""
    """The reason that was given for the roll."""
    asked: Asked | None = None
    """For a GM only, on a request for a roll and on its answer."""
    note: Note | None = None
    action: str | None = None
    author: str | None = None
    """The player who sent the command; none for a GM."""
    actor: Who | None = None
    verdict: Verdict | None = None
    lines: tuple[Line, ...] = ()
    results: tuple[TargetResult, ...] = ()
    acts: tuple["Card", ...] = ()
    """For `act_together`, each act in order. `verdict` and `results` then sum them up."""
    effects: tuple[Effect, ...] = ()
    edits: tuple[Edit, ...] = ()
    warnings: tuple[Text, ...] = ()
    """For a GM: where a player's change has taken a sheet outside the creation rules."""
    secrecy: Secrecy = Secrecy.PUBLIC
    undone: bool = False
    unseen: bool = False
    """For a GM only: a secret roll that, revealed, would still show players nothing."""
