"""Passing time: bleeding, tiring, and the four recoveries.

Each gauge moves by whole periods, and the sheet keeps the minutes left over. Nothing here steps
through the span, so a year costs no more than an hour.
"""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.core.action import MINUTES_A_DAY
from rules.soleil_nocturne.character import (
    BLEEDING_PERIOD,
    HEALING_PERIOD,
    REST_PERIOD,
    SUPPORT_PERIOD,
    TIRING_PERIOD,
    Sheet,
)
from rules.soleil_nocturne.gauges import (
    State,
    state,
    tire,
    with_composure,
    with_fatigue,
    with_life,
    with_will,
)
from rules.soleil_nocturne.settings import Settings


class Activity(StrEnum):
    ACTIVE = "active"
    RESTING = "resting"


class Regimen(Struct, frozen=True, forbid_unknown_fields=True):
    activity: Activity = Activity.ACTIVE
    care: bool = False
    support: bool = False


def propose(minutes: int) -> Regimen:
    """Ruling: a day or more is spent resting, unless the GM says otherwise."""
    return Regimen(Activity.RESTING if minutes >= MINUTES_A_DAY else Activity.ACTIVE)


def stabilise(sheet: Sheet) -> Sheet:
    return replace(sheet, stabilised=True, bleeding_minutes=0)


def minutes_to_live(dying: Sheet) -> int:
    return (dying.life + dying.resistance) * BLEEDING_PERIOD - dying.bleeding_minutes


def pass_time(sheet: Sheet, minutes: int, regimen: Regimen, settings: Settings) -> Sheet:
    """*Récupération.* Ruling: care stabilises at once, and nothing changes for the dead."""
    if regimen.care and state(sheet) is State.DYING:
        sheet = stabilise(sheet)
    while minutes and state(sheet) is not State.DEAD:
        span = min([minutes, *_turning_points(sheet, regimen)])
        # Whoever is down rests. A sleeper may wake within the span, which `_stay_active` handles.
        if regimen.activity is Activity.RESTING or sheet.life <= 0 or sheet.knocked_out:
            sheet = _rest(sheet, span, settings)
        else:
            sheet = _stay_active(sheet, span, settings)
        if regimen.support:
            sheet = _support(sheet, span)
        sheet = _wear_off(sheet, span)
        sheet = _bleed(sheet, span) if state(sheet) is State.DYING else _heal(sheet, span, regimen)
        minutes -= span
    return sheet


def _turning_points(sheet: Sheet, regimen: Regimen) -> list[int]:
    """The minutes until a stimulant wears off, until death, and until waking at 1 life."""
    points = [dose.minutes for dose in sheet.stimulants]
    if state(sheet) is State.DYING:
        points.append(minutes_to_live(sheet))
    elif sheet.life <= 0:
        days = _periods(1 - sheet.life, _healing_rate(regimen))
        points.append(days * HEALING_PERIOD - sheet.healing_minutes)
    return points


def _bleed(sheet: Sheet, minutes: int) -> Sheet:
    """*Points de vie*: the dying lose 1 life every 5 minutes."""
    lost, left = divmod(sheet.bleeding_minutes + minutes, BLEEDING_PERIOD)
    return with_life(replace(sheet, bleeding_minutes=left), sheet.life - lost)


def _healing_rate(regimen: Regimen) -> int:
    return 2 if regimen.care else 1


def _heal(sheet: Sheet, minutes: int, regimen: Regimen) -> Sheet:
    """*Récupération*: +1 life a day, +2 under care. Ruling: active or resting alike."""
    days, left = divmod(sheet.healing_minutes + minutes, HEALING_PERIOD)
    life = sheet.life + days * _healing_rate(regimen)
    return with_life(replace(sheet, healing_minutes=left), life)


def _support(sheet: Sheet, minutes: int) -> Sheet:
    """*Récupération*: +1 will for each week of psychological support."""
    weeks, left = divmod(sheet.support_minutes + minutes, SUPPORT_PERIOD)
    return with_will(replace(sheet, support_minutes=left), sheet.will + weeks)


def _rest_rate(sheet: Sheet, settings: Settings) -> int:
    """*Récupération*: resistance / 2 fatigue for an hour of rest. House: at least 1."""
    return max(sheet.resistance // 2, settings.least_rest_gain)


def _rest(sheet: Sheet, minutes: int, settings: Settings) -> Sheet:
    """*Récupération*: fatigue and 1 composure an hour. Ruling: the four hours start again."""
    hours, left = divmod(sheet.rest_minutes + minutes, REST_PERIOD)
    if not hours:
        return replace(sheet, rest_minutes=left)
    sheet = replace(sheet, rest_minutes=left, active_minutes=0)
    if gain := hours * _rest_rate(sheet, settings):
        sheet = with_fatigue(sheet, sheet.fatigue + gain)
    return with_composure(sheet, sheet.composure + hours)


def _stay_active(sheet: Sheet, minutes: int, settings: Settings) -> Sheet:
    """*Points de fatigue*: -1 every four hours; at 0, sleep until full (ruling); and so on."""
    rate = _rest_rate(sheet, settings)
    while minutes:
        if not sheet.asleep:
            awake = max(sheet.fatigue, 1) * TIRING_PERIOD - sheet.active_minutes
            span = min(minutes, awake) if sheet.max_fatigue else minutes
            lost, left = divmod(sheet.active_minutes + span, TIRING_PERIOD)
            sheet = tire(replace(sheet, active_minutes=left), lost)
            minutes -= span
            continue
        if not rate:
            return _rest(sheet, minutes, settings)
        hours = max(_periods(sheet.max_fatigue - sheet.fatigue, rate), 1)
        span = min(minutes, hours * REST_PERIOD - sheet.rest_minutes)
        sheet = _rest(sheet, span, settings)
        minutes -= span
        if minutes and sheet.max_fatigue:
            # From one waking to the next, everything repeats and only composure gains.
            hours = _periods(sheet.max_fatigue, rate)
            cycle = sheet.max_fatigue * TIRING_PERIOD + hours * REST_PERIOD
            cycles, minutes = divmod(minutes, cycle)
            sheet = with_composure(sheet, sheet.composure + cycles * hours)
    return sheet


def _wear_off(sheet: Sheet, minutes: int) -> Sheet:
    crash = sum(dose.crash for dose in sheet.stimulants if dose.minutes <= minutes)
    doses = tuple(
        replace(dose, minutes=dose.minutes - minutes)
        for dose in sheet.stimulants
        if dose.minutes > minutes
    )
    return tire(replace(sheet, stimulants=doses), crash)


def _periods(points: int, rate: int) -> int:
    """How many periods it takes to gain so many points."""
    return -(-points // rate)
