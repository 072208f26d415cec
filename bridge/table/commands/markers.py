"""Free markers: the GM's own conditions, which show on a character and bear on no rule."""

import unicodedata

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Kind
from bridge.protocol.cards import SheetCard
from bridge.protocol.commands.characters import SetMarker
from bridge.protocol.views import Marker
from bridge.table.context import Context, Decision
from rules.core.errors import RefusalError
from rules.core.text import say


def set_marker(context: Context, command: SetMarker) -> Decision:
    character = context.character(command.character)
    marker = Marker(" ".join(command.text.split()), command.gm_only)
    old = next((each for each in character.markers if _key(each) == _key(marker)), None)
    markers = tuple(each for each in character.markers if each is not old)
    if command.present and marker != old:
        markers, key = (*markers, marker), "log-marker-set"
    elif old and not command.present:
        marker, key = old, "log-marker-removed"
    else:
        return Decision()
    if len(markers) > limits.MARKERS:
        raise RefusalError("too_many_markers", limit=limits.MARKERS)
    characters = context.state.characters | {command.character: replace(character, markers=markers)}
    title = say(key, text=marker.text)
    return Decision(
        state=replace(context.state, characters=characters),
        card=context.card(SheetCard, title, actor=context.who(command.character)),
        gm_only=marker.gm_only or character.kind is not Kind.PC,
    )


def _key(marker: Marker) -> str:
    """What tells two markers apart: anything but case, so signs, accents and pictures too."""
    return unicodedata.normalize("NFC", marker.text.casefold())
