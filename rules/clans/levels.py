"""*Passage de niveau*: game points, the levels that they open, and what each level earns."""

from bisect import bisect_right
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.clans.character import MAX_GAME_POINTS, Sheet
from rules.clans.settings import Situation
from rules.clans.words import phrase, word
from rules.core.action import Action, Actor
from rules.core.dice import Dice
from rules.core.outcome import Line, Outcome, Result, Reveals, Term, Tone, Verdict

LEVEL_POINTS = (0, 50, 100, 150, 250, 400, 650, 1050)
SECOND_TALENT_LEVEL = 5

_LEVEL_UP = Verdict("level_up", word("verdict-level-up"), Tone.SUCCESS)
_AWARDED = Verdict("awarded", word("verdict-awarded"), Tone.NEUTRAL)


class Earned(Struct, frozen=True):
    """Totals since creation, creation's own included."""

    characteristic_points: int
    aptitude_points: int
    reinforcements: int
    talents: int


def level_at(game_points: int) -> int:
    return bisect_right(LEVEL_POINTS, game_points)


def earned(level: int) -> Earned:
    """*Passage de niveau.* Ruling: reinforcements come at 3, 5 and 7, and nothing past level 8."""
    gained = level - 1
    return Earned(
        characteristic_points=32 + gained,
        aptitude_points=40 + 2 * gained,
        reinforcements=2 + gained // 2,
        talents=2 if level >= SECOND_TALENT_LEVEL else 1,
    )


class AwardOptions(Struct, frozen=True, forbid_unknown_fields=True):
    points: Annotated[int, Meta(ge=1, le=MAX_GAME_POINTS)] = 10


def _awarded(sheet: Sheet, points: int, reveals: Reveals) -> tuple[Sheet, Line, Verdict | None]:
    """The sheet afterwards, the sum, and a verdict if it opens a level."""
    total = min(MAX_GAME_POINTS, sheet.game_points + points)
    terms = (
        Term(word("points-before"), sheet.game_points),
        Term(word("points-awarded"), total - sheet.game_points),
    )
    level = level_at(total)
    note = phrase("level-reached", level=level) if level > level_at(sheet.game_points) else None
    line = Line("points", word("game-points"), reveals, terms=terms, total=total, note=note)
    return replace(sheet, game_points=total), line, _LEVEL_UP if note else None


def _award(situation: Situation, options: AwardOptions, dice: Dice) -> Outcome[Sheet]:
    sheet, line, verdict = _awarded(situation.actor.sheet, options.points, Reveals.ACTOR)
    return Outcome({situation.actor.id: sheet}, (line,), verdict)


def _award_party(situation: Situation, options: AwardOptions, dice: Dice) -> Outcome[Sheet]:
    sheets, results = {}, []
    for member in situation.targets:
        sheets[member.id], line, verdict = _awarded(member.sheet, options.points, Reveals.TARGET)
        results.append(Result(member.id, verdict or _AWARDED, (line,)))
    return Outcome(sheets, results=tuple(results))


AWARD_POINTS = Action(
    id="award_points",
    options=AwardOptions,
    title=lambda _, options: phrase("award-title", points=options.points),
    resolve=_award,
    gm_only=True,
)
AWARD_PARTY = Action(
    id="award_party",
    options=AwardOptions,
    title=lambda _, options: phrase("award-party-title", points=options.points),
    resolve=_award_party,
    gm_only=True,
    actor=Actor.NONE,
    whole_party=True,
)
