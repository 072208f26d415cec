"""Creating a character: the points to share out, and warnings for what strays from the book."""

from msgspec.structs import replace

from rules.core.dice import Dice, Throw
from rules.core.errors import RefusalError
from rules.core.expression import Expression, parse
from rules.core.forms import Budget
from rules.core.outcome import Line, Reveals, unless_zero
from rules.core.text import Text
from rules.soleil_nocturne.character import MAX_BONUS, Characteristic, Method, Sheet
from rules.soleil_nocturne.skills import occurrence
from rules.soleil_nocturne.words import phrase, word

STANDARD_POINTS = 31
FIXED_POOLS = {Method.POINTS: STANDARD_POINTS, Method.FORUM: 35}
ROLLED_POOLS = {Method.POINTS_AND_DIE: parse("1d6+28"), Method.DICE: parse("7d8+1d6")}
SCORES = range(1, 11)
LEVELS = range(1, 6)


def is_kept(pool: int) -> bool:
    """*Les caractéristiques*: a total of 24 or less is rolled again, every die of it."""
    return pool > 24


def pool_dice(sheet: Sheet) -> Expression:
    if sheet.creation_method not in ROLLED_POOLS:
        raise RefusalError("nothing_to_roll")
    return ROLLED_POOLS[sheet.creation_method]


def pool_throws(sheet: Sheet) -> tuple[Throw, ...]:
    return pool_dice(sheet).throws("pool", word("creation_pool"))


def roll_pool(sheet: Sheet, dice: Dice) -> tuple[Sheet, tuple[Line, ...]]:
    """The sheet with its pool, and a line for each attempt."""
    expression = pool_dice(sheet)
    terms = unless_zero(word("base"), expression.constant)
    label = word("creation_pool")
    lines = []
    while True:
        rolled, pool = expression.roll("pool", dice)
        note = None if is_kept(pool) else word("rolled_again")
        lines.append(Line("pool", label, Reveals.ACTOR, rolled, terms, total=pool, note=note))
        if is_kept(pool):
            break
    rolls = min(MAX_BONUS, _rolls_made(sheet) + 1)
    if rolls > 1:
        lines.append(Line("again", phrase("warning-rerolled", count=rolls), Reveals.NOBODY))
    return replace(sheet, creation_pool=pool, creation_rolls=rolls), tuple(lines)


def _rolls_made(sheet: Sheet) -> int:
    """A pool that the GM typed in counts as one roll."""
    return max(sheet.creation_rolls, 1 if sheet.creation_pool else 0)


def awaits_roll(sheet: Sheet) -> bool:
    return sheet.creation_method in ROLLED_POOLS and not sheet.creation_pool


def without_stale_pool(before: Sheet, edited: Sheet) -> Sheet:
    """An edited sheet, less the points that were rolled under another method."""
    same_pool = edited.creation_pool == before.creation_pool
    if same_pool and edited.creation_method is not before.creation_method:
        return replace(edited, creation_pool=0, creation_rolls=_rolls_made(edited))
    return edited


def budgets(sheet: Sheet) -> tuple[Budget, ...]:
    """*Les caractéristiques* and *Les compétences*. Ruling: a skill costs one point a level."""
    if sheet.creation_method is Method.FREE:
        return ()
    most_skills, points = sheet.knowledge + 1, sheet.intelligence * 2
    levels = sum(skill.level for skill in sheet.skills)
    # With more points than every skill at its highest level takes, the rest cannot be spent.
    full = levels >= most_skills * max(LEVELS)
    skill_budgets = (
        _budget("skills", len(sheet.skills), most_skills, "skills", ceiling=True),
        _budget("skill_points", levels, points, "skills", ceiling=full),
    )
    if awaits_roll(sheet):
        return skill_budgets
    spent = sum(sheet.score(characteristic) for characteristic in Characteristic)
    pool = FIXED_POOLS.get(sheet.creation_method, sheet.creation_pool)
    return (_budget("characteristic_points", spent, pool, "characteristics"), *skill_budgets)


def warnings(sheet: Sheet) -> list[Text]:
    found = [
        phrase("warning-score", name=word(characteristic))
        for characteristic in Characteristic
        if sheet.score(characteristic) not in SCORES
    ]
    found += [
        phrase("warning-level", name=skill.name or word("skill"))
        for skill in sheet.skills
        if skill.level not in LEVELS
    ]
    found += [
        phrase("warning-budget", name=budget.label, spent=budget.spent, allowed=budget.allowed)
        for budget in budgets(sheet)
        if budget.spent > budget.allowed
    ]
    found += [
        phrase("warning-twice", name=skill.name)
        for row, skill in enumerate(sheet.skills)
        if skill.name.strip() and occurrence(sheet, row) == 2
    ]
    if awaits_roll(sheet):
        found.append(word("warning", "pool"))
    if sheet.creation_rolls > 1:
        found.append(phrase("warning-rerolled", count=sheet.creation_rolls))
    if (
        sheet.creation_method is not Method.FREE
        and len(sheet.skills) > sheet.knowledge
        and not any(skill.professional for skill in sheet.skills)
    ):
        found.append(word("warning", "professional"))
    return found


def _budget(name: str, spent: int, allowed: int, section: str, *, ceiling: bool = False) -> Budget:
    return Budget(name, word("budget", name), spent, allowed, section, ceiling)
