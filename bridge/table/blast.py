"""The victims of an explosion whom its thrower cannot see."""

from collections import defaultdict, deque
from math import dist
from typing import Any

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.cards import TargetResult
from bridge.protocol.commands.play import Area, Point
from bridge.table.attempts import Plan
from bridge.table.context import Context
from bridge.table.table import Token
from bridge.table.turn_order import is_living
from bridge.table.view.parts import token_view
from rules.core.action import Person
from rules.core.dice import Dice, Die
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.outcome import Outcome

_ROUNDING = 1e-6


def unseen_victims(context: Context, planned: Plan, area: Area) -> tuple[str, ...]:
    """The living characters in an area who have no token there that this seat sees."""
    table, audience = context.table, context.audience
    if planned.action.targets is not Targets.MANY:
        raise RefusalError("one_target_only")
    centre = _centre(context, area)
    within = [
        (token.character, token_view(table, audience, id_) is not None)
        for id_, token in table.tokens.items()
        if token.present
        and token.character
        and (token.scene, token.floor) == (centre.scene, centre.floor)
        and dist((token.x, token.y), (centre.x, centre.y)) <= area.cells + _ROUNDING
    ]
    known = {planned.scene.actor.id, *(target.id for target in planned.scene.targets)}
    known.update(id_ for id_, seen in within if seen)
    unseen = dict.fromkeys(id_ for id_, _ in within if id_ not in known and is_living(table, id_))
    # Refusing too many would tell that they are there.
    return tuple(unseen)[: limits.TARGETS]


def _centre(context: Context, area: Area) -> Point | Token:
    table, audience = context.table, context.audience
    if area.point and area.token is None:
        if table.is_off_show(area.point.scene) and not audience.gm:
            # The same as for a scene that does not exist: nobody is there.
            return replace(area.point, scene="")
        return area.point
    if area.point or area.token is None:
        raise RefusalError("one_centre")
    if token_view(table, audience, area.token) is None:
        raise RefusalError("unknown_token")
    return table.tokens[area.token]


def resolve_blast(
    context: Context, planned: Plan, dice: Dice, unseen: tuple[str, ...]
) -> tuple[Outcome[Any], tuple[TargetResult, ...]]:
    """The action's outcome, and the unseen victims' results.

    It is resolved without them, then with them and the same dice, so that nothing that players
    see depends on them: not even whether damage was rolled.
    """
    scene, recorded = planned.scene, _RecordedDice(dice)
    seen = planned.action.resolve(scene, planned.options, recorded)
    people = (Person(id_, context.state.characters[id_].sheet) for id_ in unseen)
    wider = replace(scene, targets=(*scene.targets, *people))
    whole = planned.action.resolve(wider, planned.options, recorded.again())
    further = tuple(line for line in whole.lines if line not in seen.lines)
    results = tuple(
        TargetResult(
            context.who(each.target), each.verdict, further + each.lines, each.damage, unseen=True
        )
        for each in whole.results
        if each.target in unseen
    )
    sheets = seen.sheets | {id_: whole.sheets[id_] for id_ in unseen if id_ in whole.sheets}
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
