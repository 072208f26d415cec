"""Something that a character does: its options, who may choose them, and the rule behind it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, TypeVar

from msgspec import Struct

from rules.core.dice import Dice, Throw
from rules.core.forms import Offer, Targets
from rules.core.odds import Chance, Odds
from rules.core.outcome import Outcome, SheetT
from rules.core.text import Text

SettingsT = TypeVar("SettingsT", bound=Struct)
OptionsT = TypeVar("OptionsT", bound=Struct)

MINUTES_A_DAY = 24 * 60
NOBODY = ""
"""The actor's id in an action that the GM does through no character. Its sheet is blank."""


class Actor(Enum):
    """Whether a character does an action."""

    REQUIRED = "required"
    OPTIONAL = "optional"
    """Without one, it is the GM's."""
    NONE = "none"
    """It comes from the world. An actor that is named is ignored."""


class NoOptions(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Person(Struct, Generic[SheetT], frozen=True):
    id: str
    sheet: SheetT
    response: str | None = None
    """For a target: the id of the `Response` that its player has chosen."""
    npc: bool = False
    down: bool = False


class Response(Struct, frozen=True):
    """A way for a target to meet an action: a defence, or the test that it opposes.

    The target's player sees it, so it holds only the target's figures.
    """

    id: str
    label: Text
    hint: Text | None = None
    chance: Chance | None = None
    """That the target's own roll succeeds."""


class Situation(Struct, Generic[SheetT, SettingsT], frozen=True):
    """Who does an action, to whom, and under which settings."""

    actor: Person[SheetT]
    targets: tuple[Person[SheetT], ...]
    """Each at most once. The actor may be one of them."""
    settings: SettingsT
    now: int
    """The game clock, in minutes from a midnight: `now // MINUTES_A_DAY` numbers the day."""
    by_player: bool = False
    """A player chose the options, so they cannot name what is secret in the settings."""
    in_group: bool = False
    """Others act with the actor. What is chosen for them all, such as a weapon, serves once."""


@dataclass(frozen=True, kw_only=True)
class Action(Generic[SheetT, SettingsT, OptionsT]):
    """Each of its functions raises `RefusalError` for what cannot be done."""

    id: str
    options: type[OptionsT]
    title: Callable[[Situation[SheetT, SettingsT], OptionsT], Text]
    """Heads the log card for every reader, so it holds no score."""
    resolve: Callable[[Situation[SheetT, SettingsT], OptionsT, Dice], Outcome[SheetT]]
    throws: Callable[[Situation[SheetT, SettingsT], OptionsT], tuple[Throw, ...]] | None = None
    """Every die that `resolve` may ask for."""
    odds: Callable[[Situation[SheetT, SettingsT], OptionsT], Odds] | None = None
    """Asked with at most one target at a time."""
    open_odds: bool = False
    """Its odds depend on the actor alone, so they give none of a target's figures away."""
    aftermath: Callable[[Situation[SheetT, SettingsT], OptionsT], Counter[SheetT]] | None = None
    """Each sheet that its one target may be left with, and in how many equally likely ways."""
    responses: Callable[[Situation[SheetT, SettingsT], OptionsT], tuple[Response, ...]] | None = (
        None
    )
    """What its one target can do about it, the usual first. With none, it waits for nobody."""
    needs_consent: bool = False
    """A player does it to someone else's character only once that one has chosen a response."""
    difficulty: Callable[[Situation[SheetT, SettingsT], OptionsT], Text] | None = None
    """How hard it is, for a player who is asked to roll it."""
    player_choices: Callable[[Situation[SheetT, SettingsT], OptionsT], tuple[Offer, ...]] | None = (
        None
    )
    """Options that this player may add to the GM's, such as a talent. Some may not suit."""
    unseen_title: Text | None = None
    """The title for those who cannot see the actor, if its own would name their weapon."""
    actor: Actor = Actor.REQUIRED
    targets: Targets = Targets.NONE
    gm_only: bool = False
    gm_options: frozenset[str] = frozenset()
    """The options that only the GM may set."""
    defence_options: frozenset[str] = frozenset()
    """The defender's options, which are the GM's unless the table allows them."""
    secret: bool = False
    """Rolled for the GM's eyes unless asked otherwise."""
    secret_for_npcs: bool = False
    """The same, but only when an NPC does it: its card would give away a hidden condition."""
    standing: bool = False
    """Refused to a player whose character is down. The GM has the last word."""
    whole_party: bool = False
    """Nobody names its targets: they are the living player characters."""
    hostile: bool = False
    """It is meant to hurt its targets, so a recap tells it as part of a fight."""
    gift: bool = False
    """Something changes hands. The GM may take it from the fallen."""


AnyAction = Action[Any, Any, Any]
