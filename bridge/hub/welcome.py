"""Builds the `welcome` message, the bridge's answer to `hello`."""

from collections.abc import Iterable

from bridge import __version__
from bridge.protocol import PROTOCOL_VERSION
from bridge.protocol.base import Language
from bridge.protocol.stream import GameView, Welcome
from bridge.resources.files import catalogue, game_style
from bridge.table.audience import Audience
from rules.core.fields import Choice
from rules.core.game import AnyGame
from rules.core.harm import HARM


def welcome(
    audience: Audience, epoch: str, language: Language, game: AnyGame | None, games: Iterable[str]
) -> Welcome:
    """The first frame, with the catalogues of these `games`."""
    return Welcome(
        protocol=PROTOCOL_VERSION,
        version=__version__,
        epoch=epoch,
        seat=audience.seat,
        name=audience.name,
        role=audience.role,
        game=_game_view(game, audience) if game else None,
        catalogue=catalogue(language, *games),
    )


def _game_view(game: AnyGame, audience: Audience) -> GameView:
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
        style=game_style(game.id),
        line_order=game.line_order,
        gifts=any(action.gift for action in game.actions),
        harm=any(action.id == HARM for action in game.actions),
    )
