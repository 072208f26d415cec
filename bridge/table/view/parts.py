"""Each part of a table's state, cut down to what a seat may see."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from bridge.protocol.views import (
    BoardView,
    CharacterView,
    FightView,
    RollRequestView,
    SceneView,
    SeatView,
    TableView,
    TokenView,
    TurnView,
)
from bridge.table.audience import Audience, rights_of
from bridge.table.state import Turn, to_date
from bridge.table.table import Table
from bridge.table.turn_order import fight_of, following, group_of, is_listed, waiting
from bridge.table.view.sight import Sight, sight_of, visible_conditions
from rules.core.status import Band


def table_view(table: Table, audience: Audience) -> TableView:
    return TableView(table.id, table.name, rights_of(table, audience))


def character_view(table: Table, id_: str, sight: Sight) -> CharacterView | None:
    if sight is Sight.NOTHING:
        return None
    character, status = table.state.characters[id_], table.statuses[id_]
    figures, gm = sight >= Sight.FIGURES, sight is Sight.ALL
    return CharacterView(
        id=id_,
        name=character.name,
        kind=character.kind,
        band=Band.of(status.gauges[0]),
        portrait=character.portrait,
        gauges=status.gauges if figures else (),
        conditions=status.conditions if figures else visible_conditions(table, status.conditions),
        condition_notes=status.condition_notes if figures else {},
        markers=tuple([each for each in character.markers if gm or not each.gm_only]),
        down=status.down,
        dead=status.dead,
        mine=sight >= Sight.SHEET,
        hidden=gm and id_ not in table.visible,
        elsewhere=gm and id_ in table.elsewhere,
        revealed=gm and character.revealed,
        open=gm and character.open,
        archived=character.archived,
        prompts=status.prompts if gm else (),
    )


def token_view(table: Table, audience: Audience, id_: str) -> TokenView | None:
    token = table.tokens.get(id_)
    if token is None or not token.present:
        return None
    character = token.character
    if character is not None and not sight_of(table, audience, character):
        if token.scene in table.scenes:
            # Its character's creation is undone. A redo brings both back.
            return None
        character = None
    if not audience.gm and (token.hidden or character is None or table.is_off_show(token.scene)):
        return None
    return TokenView(id_, token.scene, token.x, token.y, token.hidden, character, token.floor)


def board_view(table: Table, audience: Audience) -> BoardView:
    shown = table.whereabouts.shown
    known = table.scenes if audience.gm else {shown: table.scenes[shown]}
    scenes = tuple(
        SceneView(id_, each.name, each.map, each.archived) for id_, each in known.items()
    )
    return BoardView(shown, scenes, table.whereabouts.current if audience.gm else None)


def fight_view(table: Table, audience: Audience) -> FightView | None:
    fight = fight_of(table)
    if fight is None:
        return None
    left = set(waiting(fight))
    displaced = left.symmetric_difference(following(fight))
    sights = {turn.character: sight_of(table, audience, turn.character) for turn in fight.turns}
    seen = [turn for turn in fight.turns if is_listed(table, turn) and sights[turn.character]]
    groups = _groups_among(seen)
    turns = tuple(
        TurnView(
            turn.id,
            turn.character,
            turn.second,
            turn.value if sights[turn.character] >= Sight.FIGURES else None,
            turn.id not in left if turn.id in displaced else None,
            groups.get(turn.id),
        )
        for turn in seen
    )
    # The turn of a group shows on a member whom the seat can see.
    playing = group_of(fight, fight.current)
    shown = [turn.id for turn in seen if turn.id in playing]
    current = fight.current if fight.current in shown else next(iter(shown), None)
    return FightView(fight.round, turns, current)


def _groups_among(turns: list[Turn]) -> dict[str, str]:
    """By turn, the first of its group. A seat that sees one member alone is told of no group."""
    runs = [list(run) for group, run in groupby(turns, lambda turn: turn.group) if group]
    return {turn.id: run[0].id for run in runs if len(run) > 1 for turn in run}


def request_views(table: Table, audience: Audience) -> tuple[RollRequestView, ...]:
    typing = rights_of(table, audience).type_dice
    return tuple(
        RollRequestView(
            id_,
            each.character,
            each.title,
            each.secrecy,
            each.throws if typing else (),
            tuple(who if sight_of(table, audience, who) else None for who in each.attackers),
            each.label,
        )
        for id_, each in table.state.requests.items()
        if sight_of(table, audience, each.character) >= Sight.SHEET
    )


def seat_views(table: Table, audience: Audience) -> tuple[SeatView, ...]:
    if not audience.gm:
        return ()
    return tuple(
        SeatView(
            id_,
            seat.name,
            seat.role,
            tuple(each for each in seat.characters if each in table.state.characters),
            seat.key,
            seat.links,
        )
        for id_, seat in table.seats.items()
    )


VIEWS: dict[str, Callable[[Table, Audience], Any]] = {
    "table": table_view,
    "clock": lambda table, _: to_date(table.state.clock),
    "map": lambda table, _: table.map,
    "board": board_view,
    "fight": fight_view,
    "requests": request_views,
    "seats": seat_views,
}
"""The parts that a snapshot or an update holds whole, by the name of their field."""
