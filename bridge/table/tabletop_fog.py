"""Which tokens another tabletop's fog hides from players.

A tabletop cannot tell what its players see: it only reports a token as `fogged`. Such a token is
hidden until players come to know of it, and is known from then on, even back in the fog.
"""

from msgspec.structs import replace

from bridge.protocol.base import Kind
from bridge.table.state import State
from bridge.table.table import Table, Token


def was_in_view(token: Token | None) -> bool:
    """Whether players knew of a token, and so still do if it goes into the fog."""
    return token is not None and token.present and not token.hidden


def with_fog_applied(table: Table) -> Table:
    """The table with `hidden` settled for each fogged token. Every command ends with this."""
    changed = {
        id_: replace(token, hidden=not token.hidden)
        for id_, token in table.tokens.items()
        if token.fogged and token.hidden == _is_known(table.state, token)
    }
    return replace(table, tokens=table.tokens | changed) if changed else table


def _is_known(state: State, token: Token) -> bool:
    """Players know of a player character, and of an NPC who is seen, revealed or fighting."""
    character = state.characters.get(token.character or "")
    return character is not None and (
        not token.hidden
        or character.kind is Kind.PC
        or character.revealed
        or (state.fight is not None and token.character in state.fight.fighters)
    )
