"""Whom a character attacks when its target is left to the bridge."""

from math import dist

from bridge.protocol import limits
from bridge.table.context import Context
from bridge.table.turn_order import is_standing
from bridge.table.view.sight import sight_of
from rules.core.errors import RefusalError


def nearest_foes(context: Context, attacker: str, rank: int) -> list[str]:
    """The standing foes of a character, nearest first.

    Where no token tells who is near, attackers are shared out evenly, by their `rank` in the act.
    """
    table = context.table
    foes = _foes(context, attacker)
    # The scenes where the players are come first, then those that the GM is preparing.
    tokens = [*table.current_tokens().values(), *(t for t in table.tokens.values() if t.present)]
    own = next((each for each in tokens if each.character == attacker), None)
    distances: dict[str, float] = {}
    for token in tokens:
        if own and token.character in foes and (token.scene, token.floor) == (own.scene, own.floor):
            distances.setdefault(token.character, dist((own.x, own.y), (token.x, token.y)))
    if distances:
        return sorted(distances, key=distances.__getitem__)[: limits.TARGETS]
    present = [id_ for id_ in foes if table.state.fight or id_ not in table.elsewhere]
    if not present:
        raise RefusalError("no_foe")
    first = rank % len(present)
    return (present[first:] + present[:first])[: limits.TARGETS]


def _foes(context: Context, attacker: str) -> dict[str, None]:
    """The other side, as an ordered set: in a fight its fighters, otherwise those in plain view."""
    table, side = context.table, context.in_play(attacker).kind
    if fight := table.state.fight:
        known = [id_ for id_ in fight.fighters if sight_of(table, context.audience, id_)]
    else:
        tokens = table.current_tokens()
        seen = {token.character for id_, token in tokens.items() if not table.is_concealed(id_)}
        hiding = {token.character for token in tokens.values()} - seen
        in_view = table.visible - hiding
        known = [id_ for id_ in table.state.characters if id_ in in_view]
    return dict.fromkeys(
        id_ for id_ in known if is_standing(table, id_) and table.state.characters[id_].kind != side
    )
