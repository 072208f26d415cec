"""Tokens, as a tabletop reports them or as the built-in board keeps them."""

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Kind
from bridge.protocol.commands import board
from bridge.protocol.commands.characters import CreateCharacter
from bridge.table.commands.creating import create
from bridge.table.context import Context, Decision
from bridge.table.table import Token
from bridge.table.tabletop_fog import was_in_view
from rules.core.errors import RefusalError


def report(context: Context, command: board.ReportTokens) -> Decision:
    if not context.table.scenes.keys().isdisjoint((command.scene, *command.current)):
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
        if known and known.scene in context.table.scenes:
            raise RefusalError("builtin_scene")
        token = Token(
            scene=command.scene,
            x=state.x,
            y=state.y,
            hidden=state.hidden or (state.fogged and not was_in_view(known)),
            character=known.character if known else None,
            floor=state.floor,
            fogged=state.fogged and not state.hidden,
        )
        if token != known:
            tokens[state.id] = token
    active = replace(context.table.active_scenes, current=tuple(sorted(set(command.current))))
    return Decision(tokens=within_limit(tokens), active_scenes=active)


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
        scene=context.scene_id(command.scene),
        x=command.x,
        y=command.y,
        hidden=command.hidden,
        size=command.size,
        character=command.character,
    )
    return Decision(tokens=within_limit(context.table.tokens | {id_: token}), created=(id_,))


def move(context: Context, command: board.MoveToken) -> Decision:
    token = _builtin_token(context, command.token)
    return _put(context, command.token, replace(token, x=command.x, y=command.y))


def resize(context: Context, command: board.ResizeToken) -> Decision:
    token = _builtin_token(context, command.token)
    return _put(context, command.token, replace(token, size=command.size))


def hide(context: Context, command: board.HideToken) -> Decision:
    token = _token(context, command.token)
    if not token.fogged:
        _builtin_token(context, command.token)
    return _put(context, command.token, replace(token, hidden=command.hidden))


def remove(context: Context, command: board.RemoveToken) -> Decision:
    _builtin_token(context, command.token)
    tokens = context.table.tokens.copy()
    del tokens[command.token]
    return Decision(tokens=tokens)


def _token(context: Context, id_: str) -> Token:
    token = context.table.tokens.get(id_)
    if token is None:
        raise RefusalError("unknown_token")
    return token


def _builtin_token(context: Context, id_: str) -> Token:
    token = _token(context, id_)
    if token.scene not in context.table.scenes:
        raise RefusalError("tabletop_token")
    return token


def _put(context: Context, id_: str, token: Token) -> Decision:
    return Decision(tokens=context.table.tokens | {id_: token})


def within_limit(tokens: dict[str, Token]) -> dict[str, Token]:
    if sum(token.present for token in tokens.values()) > limits.TOKENS:
        raise RefusalError("too_many_tokens", limit=limits.TOKENS)
    return tokens
