"""How a character is doing: gauges, conditions, and the coarse band that an onlooker can tell."""

from enum import StrEnum

from msgspec import Struct

from rules.core.forms import Offer
from rules.core.text import Text


class GaugeKind(Struct, frozen=True):
    id: str
    label: Text
    colour: str
    """As `#rrggbb`."""


class ConditionKind(Struct, frozen=True):
    id: str
    label: Text
    icon: str
    """SVG path data on a 24 by 24 grid, drawn as a round stroke 2 wide, unfilled."""
    visible: bool = True
    """Whether an onlooker can tell it on an NPC."""
    down: bool = False
    """It puts the character out of action, so it leads the card of the blow that brought it."""


class Gauge(Struct, frozen=True):
    id: str
    value: int
    maximum: int


class Band(StrEnum):
    UNHURT = "unhurt"
    HURT = "hurt"
    WOUNDED = "wounded"
    CRITICAL = "critical"
    OUT = "out"

    @classmethod
    def of(cls, life: Gauge) -> "Band":
        """Full, then by thirds, then none left."""
        if life.value <= 0:
            return cls.OUT
        if life.value >= life.maximum:
            return cls.UNHURT
        if 3 * life.value > 2 * life.maximum:
            return cls.HURT
        return cls.WOUNDED if 3 * life.value > life.maximum else cls.CRITICAL


class Status(Struct, frozen=True):
    gauges: tuple[Gauge, ...]
    """In the order of the game's gauge kinds; the first is life."""
    conditions: tuple[str, ...]
    """The gravest first."""
    down: bool
    """Dead, dying, unconscious, knocked out or asleep."""
    dead: bool
    prompts: tuple[Offer, ...] = ()
    """What the GM can do about it in one click: stabilise, wake, spare."""
    condition_notes: dict[str, Text] = {}
    """By condition, a figure that goes with it, such as the time that the dying have left."""

    @property
    def fall(self) -> int:
        """0 when standing, 1 when down, 2 when dead."""
        return self.down + self.dead
