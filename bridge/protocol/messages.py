"""Which messages travel in each direction."""

from bridge.protocol import (
    access,
    documents,
    exchange,
    forecast,
    notes,
    queries,
    reuse,
    second_folder,
    stream,
)
from bridge.protocol.commands import board, characters, play, seats, tables, time

ClientMessage = (
    stream.Hello
    | stream.Ping
    | play.Act
    | play.ActTogether
    | play.Roll
    | play.AskRoll
    | play.AnswerRoll
    | play.CancelRoll
    | play.Reveal
    | play.Undo
    | play.Redo
    | notes.PostNote
    | documents.SaveDocument
    | documents.ShowDocument
    | documents.WithdrawDocument
    | documents.MoveDocument
    | documents.DeleteDocument
    | characters.CreateCharacter
    | characters.EditCharacter
    | characters.ForgetPerson
    | characters.SetGauge
    | characters.AdjustGauge
    | characters.SetMarker
    | exchange.ImportCharacters
    | time.StartFight
    | time.JoinFight
    | time.LeaveFight
    | time.MoveTurn
    | time.NextTurn
    | time.SetTurn
    | time.NextRound
    | time.EndFight
    | time.AdvanceClock
    | time.SetClock
    | board.ReportTokens
    | board.LinkToken
    | board.CopyToToken
    | board.PlaceToken
    | board.MoveToken
    | board.ResizeToken
    | board.HideToken
    | board.RemoveToken
    | board.SetMap
    | board.SetFog
    | board.RestoreFog
    | board.CreateScene
    | board.EditScene
    | board.ShowScene
    | board.PingBoard
    | seats.AddSeat
    | seats.EditSeat
    | seats.Invite
    | seats.Revoke
    | tables.EditSettings
    | tables.RenameTable
    | reuse.CopyTemplates
    | reuse.GetTemplates
    | queries.GetSheet
    | queries.GetGmActions
    | queries.GetPreviews
    | queries.GetJointOdds
    | queries.GetThrows
    | queries.GetAskedRoll
    | queries.GetClockPreview
    | queries.GetSettings
    | queries.GetHouseValues
    | queries.GetLog
    | queries.GetCards
    | notes.GetMatches
    | documents.GetDocuments
    | exchange.GetReading
    | exchange.GetSheetExport
    | exchange.GetLogExport
    | queries.GetDesk
    | queries.GetReach
    | queries.GetBackups
    | forecast.GetForecast
    | forecast.CancelForecast
    | tables.CreateTable
    | tables.ArchiveTable
    | tables.RestoreBackup
    | second_folder.SetSecondFolder
    | second_folder.BackUp
    | second_folder.RestoreFolder
    | second_folder.GetFolders
    | access.SetAccess
    | access.ReplaceOwnerLink
)

AnyAnswer = (
    queries.Sheet
    | queries.GmActions
    | queries.Previews
    | queries.JointOdds
    | queries.Throws
    | queries.AskedRoll
    | queries.ClockPreview
    | queries.Settings
    | queries.HouseValues
    | queries.Log
    | queries.Cards
    | notes.Matches
    | documents.Documents
    | queries.Desk
    | queries.Reach
    | exchange.Reading
    | exchange.SheetExport
    | exchange.LogExport
    | forecast.Forecast
    | queries.Backups
    | reuse.Templates
    | second_folder.Folders
)

ServerMessage = (
    stream.Welcome
    | stream.Snapshot
    | stream.Update
    | stream.BoardPing
    | stream.Presence
    | stream.Lobby
    | access.AccessView
    | stream.Receipt
    | stream.Error
    | stream.Pong
    | forecast.ForecastProgress
    | AnyAnswer
)
