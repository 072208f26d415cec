"""Rolling initiative for a fight, and the rows that tell it on a card."""

from collections.abc import Mapping
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from bridge.protocol.base import Kind, Values
from bridge.protocol.cards import TargetResult
from bridge.table.context import Context
from bridge.table.state import Fight, Turn
from bridge.table.turn_order import following, grouped, turns_of, waiting
from bridge.table.values import read
from rules.core.dice import TypedDice, total
from rules.core.initiative import Initiative
from rules.core.outcome import Line, Reveals, Tone, Verdict
from rules.core.text import say

ROLLED = Verdict("initiative", say("log-initiative"), Tone.NEUTRAL)
PLAYS_NEXT = Verdict("initiative", say("log-plays-next"), Tone.NEUTRAL)


class Rolls(Struct, frozen=True):
    """Some fighters' initiative, and the turns that it gives them."""

    by_character: dict[str, Initiative] = {}
    turns: tuple[Turn, ...] = ()


def roll_initiative(
    context: Context, fight: Fight, entries: Mapping[str, Values], faces: Mapping[str, int]
) -> Rolls:
    """Rolls for these fighters, given in order of joining. `faces` were rolled by hand.

    House: in a fight that shares initiative, NPCs whose names differ only by a number take the same
    die. Those of them who come to the same figure play one turn together.
    """
    characters, throw = context.state.characters, context.game.initiative_throw
    kin = {
        id_: characters[id_].stem
        for id_ in entries
        if fight.share_initiative and characters[id_].kind is Kind.NPC
    }
    sharing: dict[tuple[bool, str], list[str]] = {}
    for id_ in entries:
        sharing.setdefault((id_ in kin, kin.get(id_, id_)), []).append(id_)
    rolls: dict[str, Initiative] = {}
    for ids in sharing.values():
        shared = next((faces[id_] for id_ in ids if id_ in faces), None)
        if shared is None and len(ids) > 1:
            shared = total(context.env.dice.roll(throw.purpose, throw.count, throw.sides))
        rolls |= {id_: _roll(context, id_, entries[id_], faces.get(id_, shared)) for id_ in ids}
    return Rolls(rolls, grouped(turns_of(fight.round, rolls), kin))


def initiative_results(context: Context, fight: Fight, rolls: Rolls) -> tuple[TargetResult, ...]:
    """A row for each fighter or group. A group's hidden members get a row of their own."""
    early = set(waiting(fight)) - set(following(fight))
    firsts = (turn for turn in rolls.turns if not turn.second)
    results = []
    for _, group in groupby(firsts, lambda turn: turn.group or turn.id):
        by_visibility: dict[bool, list[Turn]] = {}
        for turn in group:
            by_visibility.setdefault(turn.character in context.table.visible, []).append(turn)
        for first, *others in by_visibility.values():
            lines = [replace(rolls.by_character[first.character].line, reveals=Reveals.TARGET)]
            if others:
                lines.append(Line("shared", say("log-shared", count=len(others)), Reveals.NOBODY))
            verdict = PLAYS_NEXT if first.id in early else ROLLED
            results.append(TargetResult(context.who(first.character), verdict, tuple(lines)))
    return tuple(results)


def _roll(context: Context, id_: str, entry: Values, face: int | None) -> Initiative:
    game, dice = context.game, context.env.dice
    if face is not None:
        dice = TypedDice({game.initiative_throw.purpose: [face]}, [game.initiative_throw], dice)
    sheet = context.state.characters[id_].sheet
    return game.initiative(sheet, read(entry, game.entry_type, game.entry_fields), dice)
