"""How a game's fights are played when nobody chooses, to forecast them."""

from msgspec import Struct

from rules.core.forms import OptionValue
from rules.core.text import Text, say


class Risk(Struct, frozen=True):
    """A way to end a fight badly."""

    label: Text
    condition: str | None = None
    """The condition that shows it; none for being down, whatever the cause."""


class Ambush(Struct, frozen=True, kw_only=True):
    description: Text
    ambushers: dict[str, OptionValue] = {}
    victims: dict[str, OptionValue] = {}
    """How each side enters the fight."""
    opening: dict[str, OptionValue] | None = None
    """If the ambushers each attack once before the first round: that attack's options."""


class Tactic(Struct, frozen=True, kw_only=True):
    """At each turn, a fighter makes the game's plain attack on any enemy who is standing."""

    description: Text
    """What that comes to in this game, and what it leaves out."""
    risks: tuple[Risk, ...]
    """The gravest first."""
    ambush: Ambush


PLAIN_TACTIC = Tactic(
    description=say("tactic-plain"),
    risks=(Risk(say("band-out")),),
    ambush=Ambush(description=say("tactic-no-ambush")),
)
