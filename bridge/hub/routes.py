"""The routing table: each request's scope, permission and handler."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from bridge.hub import lobby, services
from bridge.protocol import access, exchange, forecast, queries
from bridge.protocol.base import Request
from bridge.protocol.commands import board as tokens
from bridge.protocol.commands import characters, play, seats, tables, time
from bridge.protocol.notes import EditGmNotes, GetGmNotes, GetMatches, PostNote
from bridge.table import permissions as may
from bridge.table.commands import (
    acting,
    asked_rolls,
    board,
    clock,
    creating,
    defending,
    editing,
    exporting,
    fights,
    importing,
    joint_odds,
    log,
    markers,
    notes,
    previews,
    scenes,
    search,
    seating,
    settings,
    sheets,
    undo,
)


class Scope(Enum):
    """What a request works on, which decides what its handler is given and must return."""

    COMMAND = auto()
    """Changes a table. The handler takes a `Context` and returns a `Decision`."""
    QUERY = auto()
    """Reads a table. The handler takes a `Context` and returns the answer."""
    SLOW_QUERY = auto()
    """The same, but the handler returns a function that makes the answer. That one runs in a
    thread while the table goes on, and so cannot read the journal."""
    BRIDGE_COMMAND = auto()
    """Changes the bridge itself. An async handler takes a `Caller`, and stores its receipt."""
    CONNECTION = auto()
    """Stores nothing, and needs more than a table. The handler takes a `Caller`, and returns the
    reply, or None if that comes later."""


COMMAND, QUERY, SLOW_QUERY, BRIDGE_COMMAND, CONNECTION = Scope


class Route(NamedTuple):
    scope: Scope
    permission: Callable[[Any, Any], None]
    handler: Callable[[Any, Any], Any]

    def serve(self, context: object, request: Request) -> Any:
        """Authorises the request, then hands it to its handler."""
        self.permission(context, request)
        return self.handler(context, request)


def _later(handler: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """For a slow query that needs nothing of the journal."""
    return lambda context, query: partial(handler, context, query)


ROUTES: dict[type[Request], Route] = {
    play.Act: Route(COMMAND, may.act, defending.act),
    play.ActTogether: Route(COMMAND, may.act_together, defending.act_together),
    play.Roll: Route(COMMAND, may.roll, acting.roll),
    play.AskRoll: Route(COMMAND, may.gm, asked_rolls.ask),
    play.AnswerRoll: Route(COMMAND, may.answer_roll, asked_rolls.answer),
    play.CancelRoll: Route(COMMAND, may.gm, asked_rolls.cancel),
    queries.GetPreviews: Route(QUERY, may.anyone, previews.get_previews),
    queries.GetJointOdds: Route(SLOW_QUERY, may.gm, _later(joint_odds.get_joint_odds)),
    queries.GetDefences: Route(QUERY, may.see_request, defending.get_defences),
    queries.GetAskedRoll: Route(QUERY, may.see_request, asked_rolls.get_asked_roll),
    play.Reveal: Route(COMMAND, may.gm, log.reveal),
    play.Undo: Route(COMMAND, may.gm, undo.undo),
    play.Redo: Route(COMMAND, may.gm, undo.redo),
    queries.GetLog: Route(QUERY, may.anyone, log.get_log),
    queries.GetCards: Route(QUERY, may.anyone, log.get_cards),
    GetMatches: Route(QUERY, may.anyone, search.get_matches),
    PostNote: Route(COMMAND, may.post_note, notes.post),
    GetGmNotes: Route(QUERY, may.gm, notes.get_gm_notes),
    EditGmNotes: Route(COMMAND, may.gm, notes.edit_gm_notes),
    characters.CreateCharacter: Route(COMMAND, may.create_character, creating.create),
    characters.EditCharacter: Route(COMMAND, may.edit_character, editing.edit),
    characters.SetGauge: Route(COMMAND, may.set_gauge, editing.set_gauge),
    characters.AdjustGauge: Route(COMMAND, may.set_gauge, editing.adjust_gauge),
    characters.SetMarker: Route(COMMAND, may.gm, markers.set_marker),
    queries.GetSheet: Route(QUERY, may.get_sheet, sheets.get_sheet),
    exchange.GetReading: Route(SLOW_QUERY, may.seated, _later(importing.get_reading)),
    exchange.ImportCharacters: Route(COMMAND, may.seated, importing.import_characters),
    exchange.GetSheetExport: Route(QUERY, may.get_sheet, exporting.export_sheet),
    exchange.GetLogExport: Route(SLOW_QUERY, may.anyone, exporting.export_log),
    forecast.GetForecast: Route(CONNECTION, may.gm, services.start_forecast),
    forecast.CancelForecast: Route(CONNECTION, may.gm, services.cancel_forecast),
    time.StartFight: Route(COMMAND, may.gm, fights.start),
    time.JoinFight: Route(COMMAND, may.gm, fights.join),
    time.LeaveFight: Route(COMMAND, may.gm, fights.leave),
    time.MoveTurn: Route(COMMAND, may.gm, fights.move_turn),
    time.NextTurn: Route(COMMAND, may.next_turn, fights.next_turn),
    time.SetTurn: Route(COMMAND, may.gm, fights.set_turn),
    time.NextRound: Route(COMMAND, may.gm, fights.next_round),
    time.EndFight: Route(COMMAND, may.gm, fights.end),
    time.AdvanceClock: Route(COMMAND, may.gm, clock.advance),
    time.SetClock: Route(COMMAND, may.gm, clock.set_clock),
    queries.GetClockPreview: Route(QUERY, may.gm, clock.preview),
    tokens.ReportTokens: Route(COMMAND, may.gm, board.report),
    tokens.LinkToken: Route(COMMAND, may.gm, board.link),
    tokens.CopyToToken: Route(COMMAND, may.gm, board.copy_to),
    queries.GetDesk: Route(CONNECTION, may.gm, services.get_desk),
    tokens.PlaceToken: Route(COMMAND, may.gm, board.place),
    tokens.MoveToken: Route(COMMAND, may.move_token, board.move),
    tokens.HideToken: Route(COMMAND, may.gm, board.hide),
    tokens.RemoveToken: Route(COMMAND, may.gm, board.remove),
    tokens.SetMap: Route(COMMAND, may.gm, scenes.set_map),
    tokens.CreateScene: Route(COMMAND, may.gm, scenes.create),
    tokens.EditScene: Route(COMMAND, may.gm, scenes.edit),
    tokens.ShowScene: Route(COMMAND, may.gm, scenes.show),
    tokens.PingBoard: Route(CONNECTION, may.ping_board, services.ping_board),
    seats.AddSeat: Route(COMMAND, may.gm, seating.add),
    seats.EditSeat: Route(COMMAND, may.gm, seating.edit),
    seats.Invite: Route(COMMAND, may.gm, seating.invite),
    seats.Revoke: Route(COMMAND, may.gm, seating.revoke),
    queries.GetReach: Route(CONNECTION, may.gm, services.get_reach),
    tables.EditSettings: Route(COMMAND, may.gm, settings.edit),
    tables.RenameTable: Route(COMMAND, may.gm, settings.rename),
    queries.GetSettings: Route(QUERY, may.gm, settings.get_settings),
    tables.CreateTable: Route(BRIDGE_COMMAND, may.owner, lobby.create),
    tables.ArchiveTable: Route(BRIDGE_COMMAND, may.owner, lobby.archive),
    tables.RestoreBackup: Route(BRIDGE_COMMAND, may.owner, lobby.restore_backup),
    tables.SetAddress: Route(BRIDGE_COMMAND, may.owner, lobby.set_address),
    access.SetAccess: Route(BRIDGE_COMMAND, may.owner, lobby.set_access),
    queries.GetBackups: Route(CONNECTION, may.owner, lobby.get_backups),
}
