"""The routing table: each request's kind of route, permission and handler."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Generic, TypeVar

from bridge.hub import folders, lobby, reuse, services
from bridge.hub.services import Caller
from bridge.protocol import access, exchange, forecast, queries, second_folder
from bridge.protocol.base import Request
from bridge.protocol.commands import board as tokens
from bridge.protocol.commands import characters, play, seats, tables, time
from bridge.protocol.documents import (
    DeleteDocument,
    GetDocuments,
    MoveDocument,
    SaveDocument,
    ShowDocument,
    WithdrawDocument,
)
from bridge.protocol.messages import AnyAnswer
from bridge.protocol.notes import GetMatches, PostNote
from bridge.protocol.reuse import CopyTemplates, GetTemplates
from bridge.protocol.stream import Receipt
from bridge.table import permissions as may
from bridge.table.commands import (
    acting,
    board,
    clock,
    creating,
    documents,
    editing,
    exporting,
    fights,
    free_rolls,
    importing,
    log,
    maps,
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
from bridge.table.context import Context, Decision

RequestT = TypeVar("RequestT", bound=Request)
AskerT = TypeVar("AskerT")
ResultT = TypeVar("ResultT")


class Route(Generic[AskerT, ResultT]):
    """A type of request, with its permission and handler. `serve` calls one, then the other."""

    def __init__(
        self,
        request: type[RequestT],
        permission: Callable[[AskerT, RequestT], None],
        handler: Callable[[AskerT, RequestT], ResultT],
    ) -> None:
        def serve(asker: AskerT, message: Request) -> ResultT:
            assert isinstance(message, request)
            permission(asker, message)
            return handler(asker, message)

        self.request: type[Request] = request
        self.serve = serve


class CommandRoute(Route[Context, Decision]):
    """Changes a table."""


class PreparedCommandRoute(Route[Caller, Awaitable[Callable[[Context], Decision]]]):
    """Changes a table, once it has fetched what it needs from outside. It returns the handler."""


class QueryRoute(Route[Context, AnyAnswer]):
    """Reads a table."""


class SlowQueryRoute(Route[Context, Callable[[], AnyAnswer]]):
    """Reads a table, and returns a function that makes the answer.

    That function runs in a thread while the table goes on, and so cannot read the journal.
    """


class BridgeRoute(Route[Caller, Awaitable[Receipt]]):
    """Changes the bridge itself. The handler stores its own receipt."""


class DiskQueryRoute(Route[Caller, Awaitable[AnyAnswer]]):
    """Reads folders of the bridge's computer, which may be slow to answer."""


class ConnectionRoute(Route[Caller, AnyAnswer | Receipt | None]):
    """Stores nothing, and needs more than a table. With None, the reply comes later."""


AnyRoute = (
    CommandRoute
    | PreparedCommandRoute
    | QueryRoute
    | SlowQueryRoute
    | BridgeRoute
    | DiskQueryRoute
    | ConnectionRoute
)


def _later(
    handler: Callable[[Context, RequestT], AnyAnswer],
) -> Callable[[Context, RequestT], Callable[[], AnyAnswer]]:
    """Makes a slow query's handler of one that needs nothing of the journal."""
    return lambda context, query: partial(handler, context, query)


_ROUTES: tuple[AnyRoute, ...] = (
    CommandRoute(play.Act, may.act, acting.act),
    CommandRoute(play.ActTogether, may.act, acting.act),
    CommandRoute(play.Roll, may.roll, free_rolls.roll),
    CommandRoute(play.AskRoll, may.gm, acting.ask),
    CommandRoute(play.AnswerRoll, may.answer_roll, acting.answer),
    CommandRoute(play.CancelRoll, may.cancel_roll, acting.cancel),
    QueryRoute(queries.GetGmActions, may.gm, sheets.get_gm_actions),
    QueryRoute(queries.GetPreviews, may.anyone, previews.get_previews),
    SlowQueryRoute(queries.GetJointOdds, may.gm, _later(previews.get_joint_odds)),
    QueryRoute(queries.GetThrows, may.anyone, free_rolls.get_throws),
    QueryRoute(queries.GetAskedRoll, may.see_question, previews.get_asked_roll),
    CommandRoute(play.Reveal, may.gm, log.reveal),
    CommandRoute(play.Undo, may.undo, undo.undo),
    CommandRoute(play.Redo, may.gm, undo.redo),
    QueryRoute(queries.GetLog, may.anyone, log.get_log),
    QueryRoute(queries.GetCards, may.anyone, log.get_cards),
    QueryRoute(GetMatches, may.anyone, search.get_matches),
    CommandRoute(PostNote, may.post_note, notes.post),
    CommandRoute(SaveDocument, may.gm, documents.save),
    CommandRoute(ShowDocument, may.gm, documents.show),
    CommandRoute(WithdrawDocument, may.gm, documents.withdraw),
    CommandRoute(MoveDocument, may.gm, documents.move),
    CommandRoute(DeleteDocument, may.gm, documents.delete),
    QueryRoute(GetDocuments, may.anyone, documents.get_documents),
    CommandRoute(characters.CreateCharacter, may.create_character, creating.create),
    CommandRoute(characters.EditCharacter, may.edit_character, editing.edit),
    CommandRoute(characters.ForgetPerson, may.gm, editing.forget_person),
    CommandRoute(characters.SetGauge, may.set_gauge, editing.set_gauge),
    CommandRoute(characters.AdjustGauge, may.set_gauge, editing.adjust_gauge),
    CommandRoute(characters.SetMarker, may.gm, markers.set_marker),
    QueryRoute(queries.GetSheet, may.get_sheet, sheets.get_sheet),
    SlowQueryRoute(exchange.GetReading, may.seated, _later(importing.get_reading)),
    CommandRoute(exchange.ImportCharacters, may.seated, importing.import_characters),
    QueryRoute(exchange.GetSheetExport, may.get_sheet, exporting.export_sheet),
    SlowQueryRoute(exchange.GetLogExport, may.anyone, exporting.export_log),
    ConnectionRoute(forecast.GetForecast, may.gm, services.start_forecast),
    ConnectionRoute(forecast.CancelForecast, may.gm, services.cancel_forecast),
    CommandRoute(time.StartFight, may.gm, fights.start),
    CommandRoute(time.JoinFight, may.gm, fights.join),
    CommandRoute(time.LeaveFight, may.gm, fights.leave),
    CommandRoute(time.MoveTurn, may.gm, fights.move_turn),
    CommandRoute(time.NextTurn, may.next_turn, fights.next_turn),
    CommandRoute(time.SetTurn, may.gm, fights.set_turn),
    CommandRoute(time.NextRound, may.gm, fights.next_round),
    CommandRoute(time.EndFight, may.gm, fights.end),
    CommandRoute(time.AdvanceClock, may.gm, clock.advance),
    CommandRoute(time.SetClock, may.gm, clock.set_clock),
    QueryRoute(queries.GetClockPreview, may.gm, clock.preview),
    CommandRoute(tokens.ReportTokens, may.gm, board.report),
    CommandRoute(tokens.LinkToken, may.gm, board.link),
    CommandRoute(tokens.CopyToToken, may.gm, board.copy_to),
    ConnectionRoute(queries.GetDesk, may.gm, services.get_desk),
    CommandRoute(tokens.PlaceToken, may.gm, board.place),
    CommandRoute(tokens.MoveToken, may.move_token, board.move),
    CommandRoute(tokens.ResizeToken, may.gm, board.resize),
    CommandRoute(tokens.HideToken, may.gm, board.hide),
    CommandRoute(tokens.RemoveToken, may.gm, board.remove),
    CommandRoute(tokens.SetMap, may.gm, maps.set_map),
    CommandRoute(tokens.SetFog, may.gm, maps.set_fog),
    CommandRoute(tokens.RestoreFog, may.gm, maps.restore_fog),
    CommandRoute(tokens.CreateScene, may.gm, scenes.create),
    CommandRoute(tokens.EditScene, may.gm, scenes.edit),
    CommandRoute(tokens.ShowScene, may.gm, scenes.show),
    ConnectionRoute(tokens.PingBoard, may.ping_board, services.ping_board),
    CommandRoute(seats.AddSeat, may.gm, seating.add),
    CommandRoute(seats.EditSeat, may.gm, seating.edit),
    CommandRoute(seats.Invite, may.gm, seating.invite),
    CommandRoute(seats.Revoke, may.gm, seating.revoke),
    ConnectionRoute(queries.GetReach, may.gm, services.get_reach),
    CommandRoute(tables.EditSettings, may.gm, settings.edit),
    CommandRoute(tables.RenameTable, may.gm, settings.rename),
    QueryRoute(queries.GetSettings, may.gm, settings.get_settings),
    QueryRoute(queries.GetHouseValues, may.anyone, settings.get_house_values),
    BridgeRoute(tables.CreateTable, may.owner, lobby.create),
    ConnectionRoute(GetTemplates, may.owner, reuse.get_templates),
    PreparedCommandRoute(CopyTemplates, may.owner, reuse.copy_templates),
    BridgeRoute(tables.ArchiveTable, may.owner, lobby.archive),
    BridgeRoute(tables.RestoreBackup, may.owner, lobby.restore_backup),
    BridgeRoute(access.SetAccess, may.owner, lobby.set_access),
    BridgeRoute(access.ReplaceOwnerLink, may.owner, lobby.replace_owner_link),
    ConnectionRoute(queries.GetBackups, may.owner, lobby.get_backups),
    BridgeRoute(second_folder.SetSecondFolder, may.owner, folders.set_second_folder),
    BridgeRoute(second_folder.BackUp, may.owner, folders.back_up),
    BridgeRoute(second_folder.RestoreFolder, may.owner, folders.restore_folder),
    DiskQueryRoute(second_folder.GetFolders, may.owner, folders.get_folders),
)
ROUTES = {route.request: route for route in _ROUTES}
