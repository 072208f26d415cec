"""The four gauges, and what follows when one of them moves."""

from enum import StrEnum

from msgspec.structs import replace

from rules.core.errors import RefusalError
from rules.soleil_nocturne.character import MAX_LOSS, ComposureEffect, Sheet, WillEffect


class State(StrEnum):
    DEAD = "dead"
    DYING = "dying"
    UNCONSCIOUS = "unconscious"
    KNOCKED_OUT = "knocked_out"
    ASLEEP = "asleep"
    STANDING = "standing"


def state(sheet: Sheet) -> State:
    """*Points de vie*: the gravest state that applies. Anything but standing is "down"."""
    life = sheet.life
    if life <= -sheet.resistance:
        return State.DEAD
    if life <= 0:
        return State.UNCONSCIOUS if sheet.stabilised else State.DYING
    if sheet.knocked_out:
        return State.KNOCKED_OUT
    return State.ASLEEP if sheet.asleep else State.STANDING


def _lost(maximum: int, value: int) -> int:
    return maximum - min(max(value, 0), maximum)


def with_life(sheet: Sheet, life: int) -> Sheet:
    """*Points de vie.* Ruling: life may be negative, and any new loss ends stabilisation."""
    lost = min(max(sheet.max_life - life, 0), MAX_LOSS)
    return replace(
        sheet,
        life_lost=lost,
        stabilised=sheet.stabilised and life <= 0 and lost <= sheet.life_lost,
        bleeding_minutes=sheet.bleeding_minutes if life <= 0 else 0,
        healing_minutes=sheet.healing_minutes if lost else 0,
    )


def with_fatigue(sheet: Sheet, fatigue: int) -> Sheet:
    """*Points de fatigue*: sleep comes at 0. Ruling: it lasts until the gauge is full."""
    lost = _lost(sheet.max_fatigue, fatigue)
    return replace(sheet, fatigue_lost=lost, asleep=lost > 0 and (sheet.asleep or fatigue <= 0))


def tire(sheet: Sheet, points: int = 1) -> Sheet:
    return with_fatigue(sheet, sheet.fatigue - points) if points else sheet


def with_will(sheet: Sheet, will: int) -> Sheet:
    """*Points de volonté.* Ruling: madness or catatonia ends when the gauge is back to 1."""
    lost = _lost(sheet.max_will, will)
    return replace(
        sheet,
        will_lost=lost,
        will_effect=sheet.will_effect if will <= 0 else WillEffect.NONE,
        support_minutes=sheet.support_minutes if lost else 0,
    )


def with_composure(sheet: Sheet, composure: int) -> Sheet:
    """*Maîtrise de soi.* Ruling: flight or recklessness ends when the gauge is back to 1."""
    return replace(
        sheet,
        composure_lost=_lost(sheet.max_composure, composure),
        composure_effect=sheet.composure_effect if composure <= 0 else ComposureEffect.NONE,
    )


_SETTERS = {
    "life": with_life,
    "fatigue": with_fatigue,
    "will": with_will,
    "composure": with_composure,
}


def set_gauge(sheet: Sheet, gauge: str, value: int) -> Sheet:
    if gauge not in _SETTERS:
        raise RefusalError("no_such_gauge", gauge=gauge)
    return _SETTERS[gauge](sheet, value)


def after_edit(before: Sheet, edited: Sheet) -> Sheet:
    """An edited sheet, with its conditions in line with its gauges. Ruling: losses stay lost."""
    exhausted = edited.fatigue == 0 < before.fatigue
    return replace(
        with_life(edited, edited.life),
        asleep=edited.fatigue_lost > 0 and (edited.asleep or exhausted),
        will_effect=WillEffect.NONE if edited.will else edited.will_effect,
        composure_effect=ComposureEffect.NONE if edited.composure else edited.composure_effect,
        support_minutes=edited.support_minutes if edited.will_lost else 0,
    )


def fresh(sheet: Sheet) -> Sheet:
    return replace(
        with_composure(with_will(with_life(sheet, sheet.max_life), MAX_LOSS), MAX_LOSS),
        fatigue_lost=0,
        cover=0,
        knocked_out=False,
        asleep=False,
        stimulants=(),
        active_minutes=0,
        rest_minutes=0,
    )
