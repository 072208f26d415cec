"""New tables: empty, or set for a game's demo."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from bridge.protocol.base import BUILTIN_SCENE, PUBLIC_SEAT, Kind
from bridge.protocol.fog import Fog
from bridge.protocol.views import MapView
from bridge.table import fog
from bridge.table.state import Character, Document, new_state
from bridge.table.table import Scene, Table, Token
from rules.core.demo import Demo
from rules.core.errors import RefusalError
from rules.core.game import AnyGame


def empty_table(id_: str, name: str, game: AnyGame) -> Table:
    return Table(id=id_, name=name.strip(), game=game, state=new_state(game))


def _demo(game: AnyGame) -> Demo[Any]:
    if game.demo is None:
        raise RefusalError("no_demo")
    return game.demo


def demo_images(game: AnyGame) -> set[str]:
    """The paths of the demo's images, in the game's folder."""
    demo = _demo(game)
    return {demo.map, *(each.portrait for each in demo.characters if each.portrait)}


def with_demo(table: Table, images: Mapping[str, str], new_id: Callable[[], str]) -> Table:
    """The table set for its game's demo. `images` gives each stored image's id, by path."""
    demo = _demo(table.game)
    characters, tokens = {}, {}
    for each in demo.characters:
        id_ = new_id()
        characters[id_] = Character(
            name=each.name,
            kind=Kind.PC if each.player else Kind.NPC,
            sheet=each.sheet,
            portrait=images.get(each.portrait or ""),
        )
        tokens[new_id()] = Token(
            scene=BUILTIN_SCENE, x=each.x, y=each.y, hidden=each.hidden, character=id_
        )
    documents = {
        new_id(): Document(
            title=each.title, text=each.text, rank=rank, readers=(PUBLIC_SEAT,) * each.shown
        )
        for rank, each in enumerate(demo.documents)
    }
    covered: Fog = ()
    for number, edges in enumerate(demo.fog):
        covered = fog.cover(covered, fog.snapped(*edges), f"demo-{number}")
    scene = Scene(map=MapView(images.get(demo.map), demo.columns), fog=covered)
    return replace(
        table,
        state=replace(table.state, characters=characters, documents=documents),
        tokens=tokens,
        scenes={BUILTIN_SCENE: scene},
    ).derived()
