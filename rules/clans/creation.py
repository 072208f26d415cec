"""Budgets at creation and at each level, and warnings where a sheet strays from the book."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from rules.clans.aptitudes import TAKES_SPECIALITY, Aptitude, Characteristic
from rules.clans.character import Reinforcement, Sheet, Talent, Training
from rules.clans.levels import earned, level_at
from rules.clans.money import awaits_cash
from rules.clans.settings import Settings
from rules.clans.training import aptitude_label, is_barred, is_learnt
from rules.clans.words import phrase, word
from rules.core.forms import Budget
from rules.core.names import plain
from rules.core.text import Text

_PICKS = {Reinforcement.NONE: 0, Reinforcement.ONCE: 1, Reinforcement.TWICE: 2}


def budgets(sheet: Sheet) -> tuple[Budget, ...]:
    """*Caractéristiques*, *Aptitudes*, *Traits renforcés*, *Talents*. Ruling: one point a rank."""
    if sheet.free_build:
        return ()
    allowed = earned(level_at(sheet.game_points))
    scores = sum(sheet.score(characteristic) for characteristic in Characteristic)
    ranks = sum(row.rank for row in sheet.aptitudes)
    picks = sum(_PICKS[row.reinforcement] for row in sheet.aptitudes)
    talents = sum(talent is not Talent.NONE for talent in (sheet.talent, sheet.second_talent))
    return tuple(
        Budget(name, word("budget", name), spent, total, section)
        for name, spent, total, section in (
            ("characteristic_points", scores, allowed.characteristic_points, "characteristics"),
            ("aptitude_points", ranks, allowed.aptitude_points, "aptitudes"),
            ("reinforcements", picks, allowed.reinforcements, "aptitudes"),
            ("talents", talents, allowed.talents, "talents"),
        )
    )


def steps_left(sheet: Sheet) -> list[Text]:
    """What remains to be done to finish a creation or a level-up."""
    steps = [
        phrase(f"step-{budget.id}", count=budget.allowed - budget.spent)
        for budget in budgets(sheet)
        if budget.spent < budget.allowed
    ]
    if not sheet.free_build:
        if not sheet.native_language or not sheet.clan:
            steps.append(word("step-origins"))
        if awaits_cash(sheet):
            steps.append(word("step-cash"))
    return steps


def without_stale_specialities(before: Sheet, edited: Sheet) -> Sheet:
    """An edited sheet, less the specialities left over in rows whose aptitude now takes none."""
    kept = {(row.aptitude, row.speciality) for row in edited.aptitudes}
    replaced = {r.speciality for r in before.aptitudes if (r.aptitude, r.speciality) not in kept}
    held = {(row.aptitude, row.speciality) for row in before.aptitudes}

    def is_stale(row: Training) -> bool:
        inherited = row.speciality in replaced and (row.aptitude, row.speciality) not in held
        return inherited and row.aptitude not in TAKES_SPECIALITY

    rows = (replace(row, speciality="") if is_stale(row) else row for row in edited.aptitudes)
    return replace(edited, aptitudes=tuple(rows))


def warnings(sheet: Sheet, settings: Settings) -> tuple[Text, ...]:
    found = [] if sheet.free_build else [*_overspent(sheet, settings), *_speciality_warnings(sheet)]
    found += _ineffective_rows(sheet)
    if sheet.talent is sheet.second_talent is not Talent.NONE:
        found.append(phrase("warning-talent-twice", talent=word("talent", sheet.talent)))
    if settings.held_by(sheet).id != sheet.weapon:
        found.append(word("warning-weapon-gone"))
    return tuple(found)


def _overspent(sheet: Sheet, settings: Settings) -> Iterator[Text]:
    """Warnings for what exceeds a budget. House: the range of a characteristic."""
    for budget in budgets(sheet):
        if budget.spent > budget.allowed:
            yield phrase(
                "warning-overspent", what=budget.label, spent=budget.spent, allowed=budget.allowed
            )
    level = level_at(sheet.game_points)
    # Each level's point may go to a characteristic that was already at the top.
    lowest, highest = settings.lowest_characteristic, settings.highest_characteristic + level - 1
    for characteristic in Characteristic:
        if not lowest <= sheet.score(characteristic) <= highest:
            yield phrase("warning-range", what=word(characteristic), lowest=lowest, highest=highest)
    raised = sum(row.reinforcement is Reinforcement.TWICE for row in sheet.aptitudes)
    if raised > earned(level).reinforcements - earned(1).reinforcements:
        yield word("warning-raised-too-soon")


def _speciality_warnings(sheet: Sheet) -> Iterator[Text]:
    """*Lire et Écrire* starts with the native language; *au choix* needs a speciality."""
    written = [
        plain(row.speciality) for row in sheet.aptitudes if row.aptitude is Aptitude.LITERACY
    ]
    if written and sheet.native_language and plain(sheet.native_language) not in written:
        yield word("warning-literacy")
    for row in sheet.aptitudes:
        if row.aptitude in TAKES_SPECIALITY and not plain(row.speciality):
            yield phrase("warning-speciality", aptitude=aptitude_label(row.aptitude))


def _ineffective_rows(sheet: Sheet) -> Iterator[Text]:
    """Lines that do not count as they are written."""
    seen: Counter[tuple[Aptitude, str]] = Counter()
    for row in sheet.aptitudes:
        label = aptitude_label(row.aptitude, row.speciality)
        key = (row.aptitude, plain(row.speciality) if row.aptitude in TAKES_SPECIALITY else "")
        seen[key] += 1
        if seen[key] == 2:
            yield phrase("warning-twice", aptitude=label)
        if is_barred(sheet, row.aptitude):
            yield phrase("warning-druids-only", aptitude=label)
        if row.reinforcement is not Reinforcement.NONE and not is_learnt(sheet, row):
            yield phrase("warning-reinforced-unlearnt", aptitude=label)
