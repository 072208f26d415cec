"""The life gauge, the conditions, and what the GM can do about them in one click."""

from rules.clans.character import Sheet, Talent
from rules.clans.check_actions import REPEL_OFFER, RESIST_BITE
from rules.clans.markers import DECLARE_DEATH, SPARE, WAKE, Marker, mark_offer
from rules.clans.talents import uses_left
from rules.clans.words import WORDS, word
from rules.core.forms import Offer
from rules.core.status import Gauge, GaugeKind, Status

LIFE = GaugeKind("life", word("life"), "#b5392f")


CONDITIONS = (
    WORDS.condition("dead", "M6 21V9a6 6 0 0 1 12 0v12M3 21h18M12 8v8M9 11h6", down=True),
    WORDS.condition("down", "M12 3v12M6 10l6 6 6-6M4 21h16", down=True),
    WORDS.condition(
        "knocked_out",
        "M12 12a1.5 1.5 0 0 1 3 0 4 4 0 0 1-8 0 6.5 6.5 0 0 1 13 0 9 9 0 0 1-9 9",
        down=True,
    ),
    WORDS.condition("bleeding", "M12 3c3 4 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 9 7 12 3z"),
    WORDS.condition("needs_surgery", "M3 12h18M7 8v8M12 7v10M17 8v8"),
    WORDS.condition(
        "infected",
        "M7 12a5 5 0 1 0 10 0 5 5 0 1 0-10 0M12 3v4M12 17v4M3 12h4M17 12h4"
        "M6 6l2 2M16 16l2 2M18 6l-2 2M8 16l-2 2",
        visible=False,
    ),
    WORDS.condition(
        "bitten", "M3 4l3 6 3-5 3 4 3-4 3 5 3-6M3 20l3-5 3 4 3-4 3 4 3-4 3 5", visible=False
    ),
    WORDS.condition("exposed", "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6zM12 3l-2 6 4 4-2 8"),
)

_SPARE = Offer(SPARE.id, word("spare"))
_DECLARE_DEATH = Offer(DECLARE_DEATH.id, word("declare-death"))
_PROMPTS = {
    "down": _DECLARE_DEATH,
    "knocked_out": Offer(WAKE.id, word("wake")),
    "bleeding": mark_offer(Marker.BLEEDING, present=False),
    "bitten": Offer(RESIST_BITE.id, word("resist-bite")),
}
_FLAGS = tuple(kind.id for kind in CONDITIONS if kind.id not in ("dead", "down"))


def status(sheet: Sheet) -> Status:
    life = sheet.life
    gauges = (Gauge(LIFE.id, life, sheet.max_life),)
    if sheet.dead:
        return Status(gauges, ("dead",), down=True, dead=True, prompts=(_SPARE,))
    conditions = [flag for flag in _FLAGS if getattr(sheet, flag)]
    if life <= 0:
        conditions.insert(0, "down")
    prompts = tuple([_PROMPTS[condition] for condition in conditions if condition in _PROMPTS])
    if sheet.bitten and uses_left(sheet, Talent.REPEL_INFECTION):
        prompts += (REPEL_OFFER,)
    return Status(gauges, tuple(conditions), down=sheet.down, dead=False, prompts=prompts)
