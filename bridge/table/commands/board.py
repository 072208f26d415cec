"""Tokens, as a tabletop reports them or as the built-in board keeps them, and the map."""

from msgspec import UNSET
from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import BUILTIN_SCENE, Kind
from bridge.protocol.commands import board
from bridge.protocol.commands.characters import CreateCharacter
from bridge.table.commands.creating import create
from bridge.table.context import Context, Decision
from bridge.table.table import Token
from rules.core.errors import RefusalError


def report(context: Context, command: board.ReportTokens) -> Decision:
    if command.scene == BUILTIN_SCENE:
        raise RefusalError("builtin_scene")
    tokens = context.table.tokens.copy()
    if command.complete:
        listed = {state.id for state in command.tokens}
        for id_, token in context.table.tokens.items():
            if token.scene == command.scene and token.present and id_ not in listed:
                if token.character is None:
                    del tokens[id_]
                else:
                    tokens[id_] = replace(token, present=False)
    for state in command.tokens:
        known = tokens.get(state.id)
        if known and known.scene == BUILTIN_SCENE:
            raise RefusalError("builtin_scene")
        character = known.character if known else None
        token = Token(
            scene=command.scene, x=state.x, y=state.y, hidden=state.hidden, character=character
        )
        if token != known:
            tokens[state.id] = token
    return Decision(tokens=_within_limit(tokens))


def link(context: Context, command: board.LinkToken) -> Decision:
    token = _token(context, command.token)
    if command.character is not None:
        context.in_play(command.character)
    return _put(context, command.token, replace(token, character=command.character))


def copy_to(context: Context, command: board.CopyToToken) -> Decision:
    token = _token(context, command.token)
    if token.character is not None and not command.replace:
        return Decision()
    if (command.copy_of is None) == (command.template is None):
        raise RefusalError("one_source")
    name = command.name or (command.copy_of and context.character(command.copy_of).name)
    if not name:
        raise RefusalError("name_needed")
    creation = CreateCharacter(
        id=command.id, name=name, kind=Kind.NPC, template=command.template, copy_of=command.copy_of
    )
    decision = create(context, creation)
    linked = replace(token, character=decision.created[0])
    return replace(decision, tokens=context.table.tokens | {command.token: linked})


def place(context: Context, command: board.PlaceToken) -> Decision:
    context.in_play(command.character)
    id_ = context.env.new_id()
    token = Token(
        scene=BUILTIN_SCENE,
        x=command.x,
        y=command.y,
        hidden=command.hidden,
        character=command.character,
    )
    return Decision(tokens=_within_limit(context.table.tokens | {id_: token}), created=(id_,))


def move(context: Context, command: board.MoveToken) -> Decision:
    token = _builtin_token(context, command.token)
    return _put(context, command.token, replace(token, x=command.x, y=command.y))


def hide(context: Context, command: board.HideToken) -> Decision:
    token = _builtin_token(context, command.token)
    return _put(context, command.token, replace(token, hidden=command.hidden))


def remove(context: Context, command: board.RemoveToken) -> Decision:
    _builtin_token(context, command.token)
    tokens = context.table.tokens.copy()
    del tokens[command.token]
    return Decision(tokens=tokens)


def set_map(context: Context, command: board.SetMap) -> Decision:
    if isinstance(command.image, str) and not context.env.journal.has_image(command.image):
        raise RefusalError("unknown_image")
    current = context.table.map
    given = {
        name: value
        for name in current.__struct_fields__
        if (value := getattr(command, name)) is not UNSET
    }
    return Decision(map=replace(current, **given))


def _token(context: Context, id_: str) -> Token:
    token = context.table.tokens.get(id_)
    if token is None:
        raise RefusalError("unknown_token")
    return token


def _builtin_token(context: Context, id_: str) -> Token:
    token = _token(context, id_)
    if token.scene != BUILTIN_SCENE:
        raise RefusalError("tabletop_token")
    return token


def _put(context: Context, id_: str, token: Token) -> Decision:
    return Decision(tokens=context.table.tokens | {id_: token})


def _within_limit(tokens: dict[str, Token]) -> dict[str, Token]:
    if sum(token.present for token in tokens.values()) > limits.TOKENS:
        raise RefusalError("too_many_tokens", limit=limits.TOKENS)
    return tokens
