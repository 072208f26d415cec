"""What the GM decides without a roll."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.action import NoOptions
from rules.core.errors import RefusalError
from rules.soleil_nocturne import recovery
from rules.soleil_nocturne.character import (
    MAX_DOSES,
    Bonus,
    ComposureEffect,
    Dose,
    DoseMinutes,
    Sheet,
    WillEffect,
)
from rules.soleil_nocturne.gauges import State, state, with_fatigue, with_life
from rules.soleil_nocturne.words import word


class WillEffectOptions(Struct, frozen=True, forbid_unknown_fields=True):
    effect: WillEffect = WillEffect.MADNESS


class ComposureEffectOptions(Struct, frozen=True, forbid_unknown_fields=True):
    effect: ComposureEffect = ComposureEffect.FLIGHT


class CoverOptions(Struct, frozen=True, forbid_unknown_fields=True):
    cover: Bonus = 0


class StimulantOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """House: the book gives a stimulant no figure."""

    gain: Bonus = 4
    minutes: DoseMinutes = 240
    crash: Bonus = 6


def stabilise(sheet: Sheet, _: NoOptions) -> Sheet:
    if state(sheet) is not State.DYING:
        raise RefusalError("not_dying")
    return recovery.stabilise(sheet)


def spare(sheet: Sheet, _: NoOptions) -> Sheet:
    """House: the GM takes a death back, to one point short of it, and stabilised."""
    if state(sheet) is not State.DEAD:
        raise RefusalError("not_dead")
    return with_life(recovery.stabilise(sheet), 1 - sheet.resistance)


def wake(sheet: Sheet, _: NoOptions) -> Sheet:
    """Ruling: a knock-out lasts until the GM lifts it, and the GM may wake a sleeper."""
    if state(sheet) not in (State.KNOCKED_OUT, State.ASLEEP):
        raise RefusalError("cannot_wake")
    return replace(sheet, knocked_out=False, asleep=False)


def knock_out(sheet: Sheet, _: NoOptions) -> Sheet:
    if state(sheet) not in (State.STANDING, State.ASLEEP):
        raise RefusalError("already_senseless")
    return replace(sheet, knocked_out=True)


def take_cover(sheet: Sheet, options: CoverOptions) -> Sheet:
    """House: cover lasts until the GM lifts it, or the character is out of the fight."""
    return replace(sheet, cover=options.cover)


def pick_will_effect(sheet: Sheet, options: WillEffectOptions) -> Sheet:
    if sheet.will:
        raise RefusalError("gauge_not_empty", gauge=word("will"))
    return replace(sheet, will_effect=options.effect)


def pick_composure_effect(sheet: Sheet, options: ComposureEffectOptions) -> Sheet:
    if sheet.composure:
        raise RefusalError("gauge_not_empty", gauge=word("composure"))
    return replace(sheet, composure_effect=options.effect)


def give_stimulant(sheet: Sheet, options: StimulantOptions) -> Sheet:
    """*Points de fatigue.* House: a gain now, which wakes a sleeper, and a loss afterwards."""
    if state(sheet) is State.DEAD:
        raise RefusalError("actor_dead")
    if len(sheet.stimulants) >= MAX_DOSES:
        raise RefusalError("too_many_doses", limit=MAX_DOSES)
    if options.gain:
        sheet = with_fatigue(replace(sheet, asleep=False), sheet.fatigue + options.gain)
    return replace(sheet, stimulants=(*sheet.stimulants, Dose(options.minutes, options.crash)))
