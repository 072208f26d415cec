"""Losing and regaining life, and what that does to the treatment already given."""

from msgspec.structs import replace

from rules.clans.character import MAX_COUNT, Sheet


def untreated(sheet: Sheet) -> Sheet:
    """The sheet with new wounds, which can be given first aid and surgery again."""
    return replace(sheet, bandaged=False, operated=False)


def wounded(sheet: Sheet, damage: int) -> Sheet:
    if damage <= 0:
        return sheet
    return replace(untreated(sheet), life_lost=min(MAX_COUNT, sheet.life_lost + damage))


def healed(sheet: Sheet, points: int) -> Sheet:
    """The sheet with life regained. Ruling: up to the maximum, where no rest is banked."""
    if points < sheet.life_lost:
        return replace(sheet, life_lost=sheet.life_lost - points)
    return replace(untreated(sheet), life_lost=0, rest_minutes=0)


def with_life(sheet: Sheet, life: int) -> Sheet:
    change = life - sheet.life
    return healed(sheet, change) if change > 0 else wounded(sheet, -change)


def after_edit(before: Sheet, edited: Sheet) -> Sheet:
    """An edited sheet. Ruling: life taken away and markers set by hand count as new wounds."""
    sheet = edited
    if edited.bleeding and not before.bleeding:
        sheet = replace(sheet, bandaged=False)
    if edited.needs_surgery and not before.needs_surgery:
        sheet = replace(sheet, operated=False)
    return with_life(replace(sheet, life_lost=before.life_lost), edited.life)


def fresh(sheet: Sheet) -> Sheet:
    return replace(
        healed(sheet, sheet.life_lost),
        dead=False,
        knocked_out=False,
        exposed=False,
        bleeding=False,
        bitten=False,
        infected=False,
        needs_surgery=False,
        talent_spent=0,
        second_talent_spent=0,
        potion_day=None,
        income_minutes=0,
    )
