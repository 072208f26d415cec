"""The victims of an explosion whom its thrower cannot see."""

from collections import defaultdict, deque
from math import dist
from typing import Any

from msgspec.structs import replace

from bridge.protocol.commands.play import Attempt
from bridge.table.context import Context
from bridge.table.turn_order import is_living
from bridge.table.view.parts import token_view
from rules.core.action import AnyAction, Person, Situation
from rules.core.dice import Dice, Die
from rules.core.outcome import Outcome, Result

_ROUNDING = 1e-6


def unseen_victims(context: Context, attempt: Attempt) -> list[str]:
    """The living characters in an attempt's area who have no token there that this seat sees."""
    table, audience, area = context.table, context.audience, attempt.area
    # To a player, a scene that is not on show is like one that does not exist: nobody is there.
    if area is None or (table.is_off_show(area.point.scene) and not audience.gm):
        return []
    centre = area.point
    within = [
        (token.character, token_view(table, audience, id_) is not None)
        for id_, token in table.tokens.items()
        if token.present
        and token.character
        and (token.scene, token.floor) == (centre.scene, centre.floor)
        and dist((token.x, token.y), (centre.x, centre.y)) <= area.cells + _ROUNDING
    ]
    known = {attempt.actor, *attempt.targets, *(id_ for id_, seen in within if seen)}
    unseen = dict.fromkeys(id_ for id_, _ in within if id_ not in known)
    return [id_ for id_ in unseen if is_living(table, id_)]


def resolve_blast(
    action: AnyAction,
    situation: Situation[Any, Any],
    options: object,
    dice: Dice,
    unseen: tuple[Person[Any], ...],
) -> tuple[Outcome[Any], tuple[Result, ...]]:
    """The action's outcome, and the unseen victims' results.

    It is resolved without them, then with them and the same dice, so that nothing that players
    see depends on them: not even whether damage was rolled.
    """
    recorded, ids = _RecordedDice(dice), {each.id for each in unseen}
    seen = action.resolve(situation, options, recorded)
    wider = replace(situation, targets=(*situation.targets, *unseen))
    whole = action.resolve(wider, options, recorded.again())
    further = tuple(line for line in whole.lines if line not in seen.lines)
    results = tuple(
        replace(each, lines=further + each.lines) for each in whole.results if each.target in ids
    )
    sheets = seen.sheets | {id_: sheet for id_, sheet in whole.sheets.items() if id_ in ids}
    return replace(seen, sheets=sheets), results


class _RecordedDice:
    """Dice that remember their faces, by purpose."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self._rolled: defaultdict[str, deque[tuple[Die, ...]]] = defaultdict(deque)
        self._repeated: defaultdict[str, deque[tuple[Die, ...]]] = defaultdict(deque)

    def roll(self, purpose: str, count: int, sides: int) -> tuple[Die, ...]:
        if self._repeated[purpose]:
            return self._repeated[purpose].popleft()
        faces = self._source.roll(purpose, count, sides)
        self._rolled[purpose].append(faces)
        return faces

    def again(self) -> "_RecordedDice":
        """Dice that give the same faces, then new ones."""
        dice = _RecordedDice(self._source)
        dice._repeated = self._rolled
        return dice
