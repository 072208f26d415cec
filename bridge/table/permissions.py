"""Who may send what. Each rule raises a refusal, before anything is worked out."""

from typing import Protocol

from msgspec import UNSET

from bridge.protocol.base import PUBLIC_SEAT, Kind, QuestionKind
from bridge.protocol.cards import NoteCard
from bridge.protocol.commands.board import MoveToken, PingBoard
from bridge.protocol.commands.characters import (
    AdjustGauge,
    CreateCharacter,
    EditCharacter,
    SetGauge,
)
from bridge.protocol.commands.play import (
    Act,
    ActTogether,
    AnswerRoll,
    Attempt,
    CancelRoll,
    Roll,
    Undo,
)
from bridge.protocol.commands.time import NextTurn
from bridge.protocol.exchange import GetSheetExport
from bridge.protocol.notes import PostNote
from bridge.protocol.queries import GetAskedRoll, GetSheet
from bridge.table.audience import OWNER_SEAT, Audience
from bridge.table.context import Context
from bridge.table.turn_order import as_known_to, current_turn, fight_of
from bridge.table.view.parts import token_view
from bridge.table.view.questions import question_view
from bridge.table.view.sight import Sight, sight_of
from rules.core.action import NOBODY
from rules.core.errors import RefusalError


class Asker(Protocol):
    @property
    def audience(self) -> Audience: ...


def anyone(context: Context, request: object) -> None:
    """Lets every seat through, for queries whose answer is cut down to the seat's view."""


def seated(context: Context, request: object = None) -> None:
    if context.audience.seat == PUBLIC_SEAT:
        raise RefusalError("onlooker")


def gm(asker: Asker, request: object = None) -> None:
    if not asker.audience.gm:
        raise RefusalError("gm_only")


def owner(asker: Asker, request: object) -> None:
    if asker.audience.seat != OWNER_SEAT:
        raise RefusalError("owner_only")


def owns(context: Context, id_: str) -> None:
    if sight_of(context.table, context.audience, id_) < Sight.SHEET:
        raise RefusalError("not_your_character", name=context.name_of(id_))


def _typing(context: Context, command: Attempt | Roll | AnswerRoll) -> None:
    if command.dice and not context.rights.type_dice:
        raise RefusalError("typed_dice_forbidden")


def act(context: Context, command: Act | ActTogether) -> None:
    for each in command.acts:
        attempt(context, each)


def attempt(context: Context, request: Attempt) -> None:
    """The right to do an action, or to preview it."""
    if request.actor == NOBODY:
        gm(context)
    else:
        owns(context, request.actor)
    action = context.game.action(request.action)
    if action.gm_only or any(request.options.get(id_) for id_ in action.gm_options):
        gm(context)
    if not action.defence_options.isdisjoint(request.options) and not context.rights.choose_defence:
        raise RefusalError("defence_forbidden")
    _typing(context, request)


def roll(context: Context, command: Roll) -> None:
    seated(context)
    if command.actor is not None:
        owns(context, command.actor)
    _typing(context, command)


def see_question(context: Context, request: GetAskedRoll | AnswerRoll | CancelRoll) -> None:
    if question_view(context.table, context.audience, request.request) is None:
        raise RefusalError("unknown_request")


def answer_roll(context: Context, command: AnswerRoll) -> None:
    see_question(context, command)
    _typing(context, command)


def cancel_roll(context: Context, command: CancelRoll) -> None:
    see_question(context, command)
    if context.state.questions[command.request].kind is not QuestionKind.OPPOSITION:
        gm(context)


def post_note(context: Context, command: PostNote) -> None:
    seated(context)
    if command.heading or command.actor is not None:
        gm(context)


def undo(context: Context, command: Undo) -> None:
    """A GM undoes anything, and a player withdraws their own notes."""
    logged = context.env.journal.find(command.entry)
    own = logged is not None and logged.entry.seat == context.audience.seat
    if not (logged and own and isinstance(logged.entry.card, NoteCard)):
        gm(context)


def create_character(context: Context, command: CreateCharacter) -> None:
    seated(context)
    if command.kind is not Kind.PC or command.template or command.copy_of or command.count > 1:
        gm(context)


def edit_character(context: Context, command: EditCharacter) -> None:
    owns(context, command.character)
    reserved = command.kind, command.gm_notes, command.archived, command.revealed, command.open
    given = (*reserved, command.public_name)
    if command.replaces.keys() & {"gm_notes", "public_name"} or given != (UNSET,) * len(given):
        gm(context)


def set_gauge(context: Context, command: SetGauge | AdjustGauge) -> None:
    owns(context, command.character)
    if not context.rights.edit_gauges:
        raise RefusalError("gauge_edits_forbidden")


def next_turn(context: Context, command: NextTurn) -> None:
    fight = fight_of(context.table)
    turn = fight and current_turn(as_known_to(context.table, context.audience, fight))
    if not context.audience.gm and not (turn and turn.character in context.audience.characters):
        raise RefusalError("not_your_turn")


def move_token(context: Context, command: MoveToken) -> None:
    if context.audience.gm:
        return
    token = token_view(context.table, context.audience, command.token)
    if token is None or token.character is None:
        raise RefusalError("unknown_token")
    owns(context, token.character)


def ping_board(asker: Asker, command: PingBoard) -> None:
    if asker.audience.seat == PUBLIC_SEAT:
        raise RefusalError("onlooker")
    if command.focus:
        gm(asker)


def get_sheet(context: Context, query: GetSheet | GetSheetExport) -> None:
    owns(context, query.character)
