"""Each part of a table's state, cut down to what a seat may see."""

from collections.abc import Callable
from typing import Any

from bridge.protocol.base import Kind
from bridge.protocol.views import (
    CharacterView,
    FightView,
    SeatView,
    TableView,
    TokenView,
    TurnView,
)
from bridge.table.audience import Audience, rights_of
from bridge.table.people import people_views
from bridge.table.state import Turn, to_date
from bridge.table.table import Table
from bridge.table.turn_order import as_known_to, fight_of, group_of, is_listed, unfinished
from bridge.table.view.documents import document_views
from bridge.table.view.names import name_for
from bridge.table.view.scenes import board_view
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
        name=name_for(character, sight),
        kind=character.kind,
        band=Band.of(status.gauges[0]),
        portrait=character.portrait,
        public_description=character.public_description,
        gauges=status.gauges if figures else (),
        conditions=status.conditions if figures else visible_conditions(table, status.conditions),
        condition_notes=status.condition_notes if figures else {},
        markers=tuple([each for each in character.markers if gm or not each.gm_only]),
        down=status.down,
        dead=status.dead,
        mine=sight >= Sight.SHEET,
        hidden=gm and id_ not in table.visible,
        public_name=character.public_name if gm else "",
        elsewhere=gm and id_ in table.elsewhere,
        revealed=gm and character.revealed,
        open=gm and character.open,
        archived=character.archived,
        prompts=status.prompts if gm and character.kind is not Kind.TEMPLATE else (),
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
    covered = table.is_covered(id_) and (audience.gm or character not in audience.characters)
    if not audience.gm and (
        token.hidden or covered or character is None or table.is_off_show(token.scene)
    ):
        return None
    return TokenView(
        id_,
        token.scene,
        token.x,
        token.y,
        token.hidden,
        character,
        token.floor,
        fogged=audience.gm and token.fogged,
        size=token.size,
        covered=covered,
    )


def fight_view(table: Table, audience: Audience) -> FightView | None:
    fight = fight_of(table)
    if fight is None:
        return None
    fight = as_known_to(table, audience, fight)
    sights = {turn.character: sight_of(table, audience, turn.character) for turn in fight.turns}
    groups: dict[str, list[Turn]] = {}
    for turn in fight.turns:
        if is_listed(table, turn) and sights[turn.character]:
            groups.setdefault(turn.group or turn.id, []).append(turn)
    left = set(unfinished(fight))
    # A group takes its id from a member whom the seat sees, since an id names its character.
    turns = tuple(
        TurnView(
            first.id,
            tuple(turn.character for turn in (first, *others)),
            first.second,
            first.value if sights[first.character] >= Sight.FIGURES else None,
            first.id not in left,
        )
        for first, *others in groups.values()
    )
    playing = group_of(fight, fight.current)
    return FightView(fight.round, turns, next((t.id for t in turns if t.id in playing), None))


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
    "board": board_view,
    "fight": fight_view,
    "seats": seat_views,
    "documents": document_views,
    "people": lambda table, _: people_views(table),
}
"""The parts that a snapshot or an update holds whole, by the name of their field."""
