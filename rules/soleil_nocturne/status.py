"""What shows on a token, and what the GM is offered to do about it."""

from rules.core.forms import Offer
from rules.core.status import Gauge, GaugeKind, Status
from rules.soleil_nocturne.character import ComposureEffect, Sheet, WillEffect
from rules.soleil_nocturne.gauges import State, state
from rules.soleil_nocturne.recovery import minutes_to_live
from rules.soleil_nocturne.words import WORDS, phrase, word

GAUGES = (
    GaugeKind("life", word("life"), "#c0392b"),
    GaugeKind("fatigue", word("fatigue"), "#d19a2e"),
    GaugeKind("will", word("will"), "#3f78b5"),
    GaugeKind("composure", word("composure"), "#4c9468"),
)


CONDITIONS = (
    WORDS.condition(
        "dead", "M8 21v-4a8 8 0 1 1 8 0v4zM12 18v3M8 11h2v1H8zM14 11h2v1h-2z", down=True
    ),
    WORDS.condition(
        "dying", "M12 3c3 4 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9 7 12 3z", down=True
    ),
    WORDS.condition("unconscious", "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z", down=True),
    WORDS.condition(
        "knocked_out",
        "M12 3l2.5 6.2 6.5.5-5 4.3 1.6 6.5-5.6-3.5-5.6 3.5L8 14 3 9.7l6.5-.5z",
        down=True,
    ),
    WORDS.condition("asleep", "M4 11h8l-8 9h8M15 4h5l-5 6h5", down=True),
    WORDS.condition("madness", "M12 12a2 2 0 0 1 4 0 4 4 0 0 1-8 0 6 6 0 0 1 12 0 8 8 0 0 1-16 0"),
    WORDS.condition("catatonia", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9v6M14.5 9v6"),
    WORDS.condition("flight", "M10 4H4v16h6M9 12h12M16 7l5 5-5 5"),
    WORDS.condition("recklessness", "M13 2L5 14h6l-1 8 9-13h-6z"),
    WORDS.condition("no_will", "M3 6l6 7 4-4 8 9M21 12v6h-6", visible=False),
    WORDS.condition("no_composure", "M2 12h4l3-8 5 16 3-8h5", visible=False),
    WORDS.condition(
        "stimulated", "M5 13l8-8a4.2 4.2 0 0 1 6 6l-8 8a4.2 4.2 0 0 1-6-6zM9 9l6 6", visible=False
    ),
    WORDS.condition(
        "in_cover", "M3 6h18v13H3zM3 12.5h18M12 6v6.5M8 12.5V19M16 12.5V19", visible=False
    ),
)

_SPARE = Offer("spare", word("action", "spare"))
_STABILISE = Offer("stabilise", word("action", "stabilise"))
_WAKE = Offer("wake", word("action", "wake"))
_WILL_EFFECTS = tuple(
    Offer("will_effect", word("condition", effect), {"effect": effect.value})
    for effect in (WillEffect.MADNESS, WillEffect.CATATONIA)
)
_COMPOSURE_EFFECTS = tuple(
    Offer("composure_effect", word("condition", effect), {"effect": effect.value})
    for effect in (ComposureEffect.FLIGHT, ComposureEffect.RECKLESSNESS)
)
_REMEDIES = {State.DYING: _STABILISE, State.KNOCKED_OUT: _WAKE, State.ASLEEP: _WAKE}


def status(sheet: Sheet) -> Status:
    will, composure = sheet.will, sheet.composure
    gauges = (
        Gauge("life", sheet.life, sheet.max_life),
        Gauge("fatigue", sheet.fatigue, sheet.max_fatigue),
        Gauge("will", will, sheet.max_will),
        Gauge("composure", composure, sheet.max_composure),
    )
    now = state(sheet)
    if now is State.DEAD:
        return Status(gauges, ("dead",), down=True, dead=True, prompts=(_SPARE,))

    down = now is not State.STANDING
    conditions = [now.value] if down else []
    prompts = [_REMEDIES[now]] if now in _REMEDIES else []
    if sheet.will_effect is not WillEffect.NONE:
        conditions.append(sheet.will_effect.value)
    elif not will:
        conditions.append("no_will")
        prompts += _WILL_EFFECTS
    if sheet.composure_effect is not ComposureEffect.NONE:
        conditions.append(sheet.composure_effect.value)
    elif not composure:
        conditions.append("no_composure")
        prompts += _COMPOSURE_EFFECTS
    if sheet.stimulants:
        conditions.append("stimulated")
    if sheet.cover:
        conditions.append("in_cover")
    dying = now is State.DYING
    notes = {"dying": phrase("time-left", minutes=minutes_to_live(sheet))} if dying else {}
    return Status(gauges, tuple(conditions), down, False, tuple(prompts), notes)
