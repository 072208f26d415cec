"""Whom an act's attempts strike, as those concerned fall."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bridge.protocol.commands.play import Attempt
from bridge.table.state import DeclaredAct
from bridge.table.table import Table
from bridge.table.turn_order import is_in_play, is_standing
from rules.core.action import NOBODY
from rules.core.forms import Targets


def has_fallen(table: Table, act: DeclaredAct, id_: str) -> bool:
    """Whether a character has gone down, died or left play since the act was declared."""
    return not is_in_play(table, id_) or table.statuses[id_].fall > act.already_down.get(id_, 0)


def actor_has_fallen(table: Table, act: DeclaredAct, attempt: Attempt) -> bool:
    """Whether the actor can no longer make the attempt. Some actions do not need it standing."""
    if attempt.actor == NOBODY:
        return False
    if table.game.action(attempt.action).standing:
        return has_fallen(table, act, attempt.actor)
    return not is_in_play(table, attempt.actor)


def retargeted(table: Table, act: DeclaredAct, attempt: Attempt) -> Attempt | None:
    """The attempt as it is made now. None if its actor, or all whom it could strike, have fallen.

    An attack whose targets have fallen turns to the first of its fallbacks who is standing.
    """
    if actor_has_fallen(table, act, attempt):
        return None
    if not (attempt.targets and all(has_fallen(table, act, id_) for id_ in attempt.targets)):
        return attempt
    game = table.game
    if attempt.action != game.attack and game.action(attempt.action).targets is not Targets.MANY:
        return attempt
    standing = [id_ for id_ in attempt.fallbacks if is_standing(table, id_)]
    if not standing:
        return None
    return replace(attempt, targets=(standing[0],), fallbacks=tuple(standing[1:]))


def possible_victims(table: Table, attempts: Sequence[Attempt]) -> Iterator[list[str]]:
    """For each attempt, whom it may strike: its targets, then the fallbacks that it may turn to.

    It can turn only from someone who may have fallen in an earlier attempt, as victim or actor.
    """
    exposed: set[str] = set()
    for attempt in attempts:
        victims = list(attempt.targets)
        for id_ in attempt.fallbacks:
            if exposed.issuperset(victims) and id_ not in victims and is_standing(table, id_):
                victims.append(id_)
        exposed.update(victims, [attempt.actor])
        yield victims
