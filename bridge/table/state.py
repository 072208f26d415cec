"""The part of a table that the journal records and undo restores."""

import re
from datetime import datetime, timedelta
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bridge.protocol.base import Faces, Kind, QuestionKind, Secrecy, Values
from bridge.protocol.commands.play import Attempt
from bridge.protocol.views import Marker
from rules.core.game import AnyGame
from rules.core.text import Text

MINUTE = timedelta(minutes=1)
_NUMBERS = re.compile(r"(\s+[0-9]{1,4})+$")


class Character(Struct, frozen=True, kw_only=True):
    name: str
    kind: Kind
    sheet: Any
    """The sheet, in the struct that the game defines."""
    portrait: str | None = None
    public_name: str = ""
    """The name that players get in place of its own, if any."""
    public_description: str = ""
    gm_notes: str = ""
    archived: bool = False
    revealed: bool = False
    open: bool = False
    markers: tuple[Marker, ...] = ()

    @property
    def in_play(self) -> bool:
        return not self.archived and self.kind is not Kind.TEMPLATE

    @property
    def is_template(self) -> bool:
        """Whether it is on the list of templates, which an archived one is not."""
        return not self.archived and self.kind is Kind.TEMPLATE

    @property
    def stem(self) -> str:
        """Its name without the numbers that end it, which is the same for all its copies."""
        return stem_of(self.name)


class Turn(Struct, frozen=True, omit_defaults=True):
    id: str
    character: str
    second: bool
    value: int
    tiebreak: int
    carried: bool = False
    """Kept from an earlier round by a fighter who is dead or archived, in case they come back."""
    group: str | None = None
    """The same for turns that are played as one."""
    late: bool = False
    """A hidden fighter's turn from the round before, which a player ended without knowing of it."""


class Fight(Struct, frozen=True, omit_defaults=True):
    round: int
    fighters: dict[str, Values]
    """How each entered the fight, in order of joining."""
    turns: tuple[Turn, ...]
    current: str | None
    waiting: tuple[str, ...] | None = None
    """The turns still to be played this round. None for those that follow the current one."""
    share_initiative: bool = False


class Reply(Struct, frozen=True, omit_defaults=True):
    """What a target's player answered."""

    kind: QuestionKind
    character: str
    response: str | None = None
    """The id of the game's `Response`. None leaves it to the rules."""
    dice: Faces = {}
    """Faces that they typed in, numbered by the attempts on that character: `dodge`, `dodge.2`."""


class DeclaredAct(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An act that has been checked. It is stored for as long as a question about it is open."""

    attempts: tuple[Attempt, ...]
    seat: str
    secrecy: Secrecy
    label: str = ""
    asked: bool = False
    """The GM asked for it, and the actor's player rolls it."""
    already_down: dict[str, int] = {}
    """The `fall` of those concerned who were down when it was declared. Only a further fall stops
    an attempt."""
    replies: tuple[Reply, ...] = ()


class Cause(Struct, frozen=True):
    """An attempt that a question is about."""

    actor: str
    title: Text


class Question(Struct, frozen=True):
    """What an act waits for, from whoever plays a character: its player, or a GM."""

    act: str
    kind: QuestionKind
    character: str
    causes: tuple[Cause, ...]


class Document(Struct, frozen=True, kw_only=True):
    title: str
    text: str = ""
    image: str | None = None
    rank: int = 0
    """Its place in the list."""
    readers: tuple[str, ...] = ()
    """The players' seats that have it. The public seat stands for everyone."""


class TableSettings(Struct, frozen=True, forbid_unknown_fields=True):
    players_type_dice: bool = False
    players_edit_gauges: bool = False
    players_set_target_options: bool = False
    open_figures: bool = False
    players_defend: bool = False


class State(Struct, frozen=True, kw_only=True):
    rules: Any
    """The game's settings, a struct of its own."""
    clock: int
    """Minutes since the first midnight of year 1."""
    settings: TableSettings = TableSettings()
    characters: dict[str, Character] = {}
    fight: Fight | None = None
    acts: dict[str, DeclaredAct] = {}
    """The acts that wait for an answer."""
    questions: dict[str, Question] = {}
    documents: dict[str, Document] = {}

    def with_sheets(self, sheets: dict[str, Any]) -> "State":
        characters = self.characters.copy()
        for id_, sheet in sheets.items():
            if sheet != characters[id_].sheet:
                characters[id_] = replace(characters[id_], sheet=sheet)
        return replace(self, characters=characters)


def stem_of(name: str) -> str:
    return _NUMBERS.sub("", name)


def new_state(game: AnyGame) -> State:
    return State(rules=game.settings_type(), clock=to_minutes(game.starts))


def read_state(game: AnyGame, plain: object) -> State:
    """A state from its JSON form."""
    state = msgspec.convert(plain, State)
    characters = {
        id_: replace(character, sheet=msgspec.convert(character.sheet, game.sheet_type))
        for id_, character in state.characters.items()
    }
    rules = msgspec.convert(state.rules, game.settings_type)
    return replace(state, characters=characters, rules=rules)


def to_minutes(date: datetime) -> int:
    return (date - datetime.min) // MINUTE


def to_date(minutes: int) -> str:
    return (datetime.min + minutes * MINUTE).isoformat(timespec="minutes")
