"""The log, as one seat sees it."""

from msgspec import Struct

from bridge.protocol.base import Secrecy, Values
from rules.core.outcome import Line, Verdict
from rules.core.text import Text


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
    """What a note has besides its text."""

    heading: bool = False
    to: tuple[str, ...] = ()
    """For a GM only: the seats that a private note is for."""


class Asked(Struct, frozen=True):
    """The fields of the `ask_roll` that would ask for a card's roll again, with its label."""

    characters: tuple[str, ...]
    action: str
    options: Values
    secrecy: Secrecy | None


class BaseCard(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="subject"):
    """What every kind of card has. `subject` tells the kinds apart."""

    id: str
    """The journal entry's id, which says nothing of its place in the journal."""
    at: int
    """Milliseconds since 1970."""
    title: Text
    author: str | None = None
    """The player who sent the command; none for a GM."""
    secrecy: Secrecy = Secrecy.PUBLIC
    undone: bool = False


class ActionCard(BaseCard, frozen=True, kw_only=True, tag="action"):
    """An act, once it is rolled."""

    action: str | None = None
    actor: Who | None = None
    label: str = ""
    """The reason that was given for the roll."""
    verdict: Verdict | None = None
    lines: tuple[Line, ...] = ()
    results: tuple[TargetResult, ...] = ()
    acts: tuple["ActionCard", ...] = ()
    """For several attempts, each in order. `verdict` and `results` then sum them up."""
    effects: tuple[Effect, ...] = ()
    asked: Asked | None = None
    """For a GM only, on a roll that was asked for."""
    unseen: bool = False
    """For a GM only: a secret roll that, revealed, would still show players nothing."""


class RollCard(BaseCard, frozen=True, kw_only=True, tag="roll"):
    """A free roll. Its fields mean what an action's do."""

    actor: Who | None = None
    label: str = ""
    verdict: Verdict | None = None
    lines: tuple[Line, ...] = ()
    unseen: bool = False
    to: tuple[str, ...] = ()
    """For a GM only: the seats that a private roll is shown to."""


class QuestionCard(BaseCard, frozen=True, kw_only=True, tag="request"):
    """A step of an act that waits: it was announced, partly answered or withdrawn."""

    actor: Who | None = None
    label: str = ""
    asked: Asked | None = None


class NoteCard(BaseCard, frozen=True, kw_only=True, tag="note"):
    """Something that was written in the log. Its text is the `title`."""

    note: Note
    actor: Who | None = None
    """The character as whom a GM spoke."""


class DocumentCard(BaseCard, frozen=True, kw_only=True, tag="document"):
    """A document was shown."""

    document: str | None = None
    """None for a player who no longer has it."""
    to: tuple[str, ...] = ()
    """For a GM only: the seats that it was shown to, if not to everyone."""


class SheetCard(BaseCard, frozen=True, kw_only=True, tag="sheet"):
    """A character was created or changed by hand."""

    actor: Who | None = None
    edits: tuple[Edit, ...] = ()
    effects: tuple[Effect, ...] = ()
    warnings: tuple[Text, ...] = ()
    """For a GM: where a player's change has taken a sheet outside the creation rules."""
    results: tuple[TargetResult, ...] = ()
    """The next round's initiative, if the change took the round's last fighter out of play."""


class FightCard(BaseCard, frozen=True, kw_only=True, tag="fight"):
    """A fight or a round began or ended, or someone joined it or left."""

    actor: Who | None = None
    results: tuple[TargetResult, ...] = ()
    """Each fighter's initiative."""
    effects: tuple[Effect, ...] = ()


class TurnCard(BaseCard, frozen=True, kw_only=True, tag="turn"):
    """The turn passed, or the order changed."""


class ClockCard(BaseCard, frozen=True, kw_only=True, tag="clock"):
    """Time passed, or the date was corrected."""

    effects: tuple[Effect, ...] = ()


class SceneCard(BaseCard, frozen=True, kw_only=True, tag="scene"):
    """A scene of the built-in table was shown. Its name is the `name` of the `title`."""


class SettingsCard(BaseCard, frozen=True, kw_only=True, tag="settings"):
    """Something of the table's own was edited."""

    edits: tuple[Edit, ...] = ()


Card = (
    ActionCard
    | RollCard
    | QuestionCard
    | NoteCard
    | DocumentCard
    | SheetCard
    | FightCard
    | TurnCard
    | ClockCard
    | SceneCard
    | SettingsCard
)
CardWithEffects = ActionCard | SheetCard | FightCard | ClockCard
"""The kinds of card whose command can change gauges and conditions."""
_WithActor = NoteCard | ActionCard | RollCard | QuestionCard | SheetCard | FightCard
_WithResults = ActionCard | SheetCard | FightCard


def actor_of(card: Card) -> Who | None:
    return card.actor if isinstance(card, _WithActor) else None


def results_of(card: Card) -> tuple[TargetResult, ...]:
    return card.results if isinstance(card, _WithResults) else ()


def effects_of(card: Card) -> tuple[Effect, ...]:
    return card.effects if isinstance(card, CardWithEffects) else ()


def addressees_of(card: Card) -> tuple[str, ...]:
    """The seats that were chosen to read a private card."""
    if isinstance(card, NoteCard):
        return card.note.to
    return card.to if isinstance(card, RollCard | DocumentCard) else ()


def label_of(card: Card) -> str:
    return card.label if isinstance(card, ActionCard | RollCard | QuestionCard) else ""


def verdict_of(card: Card) -> Verdict | None:
    return card.verdict if isinstance(card, ActionCard | RollCard) else None


def edits_of(card: Card) -> tuple[Edit, ...]:
    return card.edits if isinstance(card, SheetCard | SettingsCard) else ()


def parts_of(card: Card) -> tuple[Card, ...]:
    """The card of each attempt, if it sums several up; otherwise the card itself."""
    return card.acts if isinstance(card, ActionCard) and card.acts else (card,)
