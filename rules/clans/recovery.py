"""Passing time: life comes back with each day of rest, and income with each month."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.clans.character import Sheet
from rules.clans.life import healed
from rules.clans.money import earn
from rules.clans.words import phrase, word
from rules.core.action import MINUTES_A_DAY
from rules.core.text import Text

NATURAL_RATE = 1
INTENSIVE_RATE = 2


class Activity(StrEnum):
    ACTIVE = "active"
    REST = "rest"
    CARE = "care"
    """At rest, and closely tended."""


class Regimen(Struct, frozen=True, forbid_unknown_fields=True):
    activity: Activity = Activity.ACTIVE


def propose(sheet: Sheet, minutes: int) -> Regimen:
    return Regimen(Activity.REST if minutes >= MINUTES_A_DAY or sheet.down else Activity.ACTIVE)


def daily_rate(sheet: Sheet, activity: Activity) -> int:
    """*Les points de vie et les soins*: 1, or 2 under care or after surgery. Ruling: not both."""
    return INTENSIVE_RATE if activity is Activity.CARE or sheet.operated else NATURAL_RATE


def recover(sheet: Sheet, minutes: int, activity: Activity) -> Sheet:
    """The sheet after its days of rest. Ruling: needing surgery suspends healing."""
    if not sheet.life_lost or sheet.needs_surgery:
        return sheet
    rate = daily_rate(sheet, activity)
    rested = sheet.rest_minutes + minutes
    if activity is Activity.ACTIVE and not sheet.knocked_out:
        if sheet.life > 0:
            return sheet
        # Whoever is down rests, but only until they are back on their feet.
        days_down = -sheet.life // rate + 1
        rested = min(rested, days_down * MINUTES_A_DAY)
    days, left = divmod(rested, MINUTES_A_DAY)
    return healed(replace(sheet, rest_minutes=left), days * rate)


def pass_time(sheet: Sheet, minutes: int, regimen: Regimen) -> Sheet:
    if sheet.dead:
        return sheet
    return earn(recover(sheet, minutes, regimen.activity), minutes)


def time_notes(sheet: Sheet, minutes: int, regimen: Regimen) -> tuple[Text, ...]:
    """Why a span of rest heals nothing, and the income that it pays."""
    notes = []
    operable = replace(sheet, needs_surgery=False)
    if sheet.needs_surgery and recover(operable, minutes, regimen.activity) != operable:
        notes.append(word("no-healing"))
    if pounds := (cash := earn(sheet, minutes).cash) - sheet.cash:
        notes.append(phrase("income-paid", pounds=pounds, cash=cash))
    return tuple(notes)
