"""Builds the `welcome` message, the bridge's answer to `hello`."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256

from bridge import __version__
from bridge.hub.peer import Peer
from bridge.protocol import PROTOCOL_VERSION
from bridge.protocol.stream import GameView, Welcome
from bridge.resources.files import catalogue, game_style
from bridge.table.audience import Audience
from rules.core.fields import Choice
from rules.core.game import AnyGame
from rules.core.harm import HARM


def welcome(
    audience: Audience, epoch: str, peer: Peer, game: AnyGame | None, games: Iterable[str]
) -> Welcome:
    """The first frame, with the catalogues of these `games`, unless the peer has kept them."""
    words, style = catalogue(peer.language, *games), game_style(game.id) if game else ""
    digest = _digest(words, style)
    if digest == peer.digest:
        words = style = ""
    return Welcome(
        protocol=PROTOCOL_VERSION,
        version=__version__,
        epoch=epoch,
        seat=audience.seat,
        name=audience.name,
        role=audience.role,
        game=_game_view(game, audience, style) if game else None,
        catalogue=words,
        digest=digest,
    )


@cache
def _digest(words: str, style: str) -> str:
    return sha256((words + style).encode()).hexdigest()[:16]


def _game_view(game: AnyGame, audience: Audience, style: str) -> GameView:
    templates = game.templates if audience.gm else ()
    return GameView(
        id=game.id,
        label=game.label,
        gauges=game.gauges,
        conditions=game.conditions,
        attack=game.attack,
        secret_actions=tuple(action.id for action in game.actions if action.secret),
        templates=tuple(Choice(each.id, each.label) for each in templates),
        portraits=tuple(game.gallery),
        entry_fields=game.entry_fields,
        initiative_throw=game.initiative_throw,
        initiative_each_round=game.initiative_each_round,
        regimen_fields=game.regimen_fields,
        night_regimen=dict(game.night_regimen),
        style=style,
        line_order=game.line_order,
        gifts=tuple(action.id for action in game.actions if action.gift),
        harm=any(action.id == HARM for action in game.actions),
    )
