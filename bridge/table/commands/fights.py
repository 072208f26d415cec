"""The turn tracker. It advises: no action ever waits for its turn."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Values
from bridge.protocol.cards import Subject, TargetResult
from bridge.protocol.commands import time
from bridge.table.context import Context, Decision
from bridge.table.state import Fight, State, Turn
from bridge.table.turn_order import first_standing, following, is_living, turns_of, with_latecomers
from bridge.table.values import read
from rules.core.dice import TypedDice
from rules.core.errors import RefusalError
from rules.core.initiative import Initiative
from rules.core.outcome import Reveals, Tone, Verdict
from rules.core.text import Text, say

ROLLED = Verdict("initiative", say("log-initiative"), Tone.NEUTRAL)


def start(context: Context, command: time.StartFight) -> Decision:
    if context.state.fight is not None:
        raise RefusalError("fight_in_progress")
    table = context.table
    entrants = command.fighters or [
        time.Entrant(character=id_)
        for id_ in table.state.characters
        if id_ in table.visible and is_living(table, id_)
    ]
    fighters, rolls = _enter(context, entrants, {})
    turns = turns_of(1, rolls)
    fight = Fight(1, fighters, turns, first_standing(table, turns))
    return _rolled(context, fight, say("log-fight-started"), rolls)


def join(context: Context, command: time.JoinFight) -> Decision:
    fight = _fight(context)
    fighters, rolls = _enter(context, command.fighters, fight.fighters)
    turns = with_latecomers(fight.turns, turns_of(fight.round, rolls))
    current = fight.current or first_standing(context.table, turns)
    fight = Fight(fight.round, fighters, turns, current)
    return _rolled(context, fight, say("log-fight-joined"), rolls)


def leave(context: Context, command: time.LeaveFight) -> Decision:
    fight, leaver = _fight(context), command.character
    context.character(leaver)
    if leaver not in fight.fighters:
        raise RefusalError("not_fighting")
    turns = tuple(turn for turn in fight.turns if turn.character != leaver)
    fighters = {id_: entry for id_, entry in fight.fighters.items() if id_ != leaver}
    state = _after_leaving(context, [leaver])
    current = fight.current
    if all(turn.id != current for turn in turns):
        rest = (turn for turn in following(fight.turns, current) if turn in turns)
        current = first_standing(context.table, rest)
    return Decision(
        state=replace(state, fight=Fight(fight.round, fighters, turns, current)),
        card=context.card(Subject.FIGHT, say("log-fight-left"), actor=context.who(leaver)),
    )


def move_turn(context: Context, command: time.MoveTurn) -> Decision:
    fight = _fight(context)
    moved = _turn(fight, command.turn)
    if command.before == command.turn:
        return Decision()
    turns = [turn for turn in fight.turns if turn is not moved]
    place = len(turns) if command.before is None else turns.index(_turn(fight, command.before))
    turns.insert(place, moved)
    return _turn_changed(context, replace(fight, turns=tuple(turns)), say("log-turn-moved"))


def set_turn(context: Context, command: time.SetTurn) -> Decision:
    fight = _fight(context)
    return _turn_changed(
        context, replace(fight, current=_turn(fight, command.turn).id), say("log-turn")
    )


def next_turn(context: Context, command: time.NextTurn) -> Decision:
    fight = _fight(context)
    if command.after not in (None, fight.current):
        raise RefusalError("turn_over")
    # With nobody acting, the round has run out.
    rest = following(fight.turns, fight.current) if fight.current else ()
    if current := first_standing(context.table, rest):
        return _turn_changed(context, replace(fight, current=current), say("log-turn"))
    return _new_round(context, fight, {})


def next_round(context: Context, command: time.NextRound) -> Decision:
    fight = _fight(context)
    if command.faces and not context.game.initiative_each_round:
        raise RefusalError("unknown_dice", purpose=context.game.initiative_throw.purpose)
    if not command.faces.keys() <= fight.fighters.keys():
        raise RefusalError("not_fighting")
    return _new_round(context, fight, command.faces)


def end(context: Context, command: time.EndFight) -> Decision:
    state = _after_leaving(context, _fight(context).fighters)
    card = context.card(Subject.FIGHT, say("log-fight-ended"))
    return Decision(state=replace(state, fight=None), card=card)


def _new_round(context: Context, fight: Fight, faces: Mapping[str, int]) -> Decision:
    round_, turns, rolls = fight.round + 1, fight.turns, {}
    if context.game.initiative_each_round:
        rolls = {
            id_: _roll(context, id_, entry, faces.get(id_))
            for id_, entry in fight.fighters.items()
            if is_living(context.table, id_)
        }
        turns = turns_of(round_, rolls)
    fight = Fight(round_, fight.fighters, turns, first_standing(context.table, turns))
    return _rolled(context, fight, say("log-round", round=round_), rolls)


def _enter(
    context: Context, entrants: Iterable[time.Entrant], present: dict[str, Values]
) -> tuple[dict[str, Values], dict[str, Initiative]]:
    fighters, rolls = present.copy(), {}
    for entrant in entrants:
        character = context.in_play(entrant.character)
        if entrant.character in fighters:
            raise RefusalError("already_fighting", name=character.name)
        fighters[entrant.character] = entrant.options
        rolls[entrant.character] = _roll(context, entrant.character, entrant.options, entrant.face)
    if not rolls:
        raise RefusalError("no_fighters")
    if len(fighters) > limits.FIGHTERS:
        raise RefusalError("too_many_fighters", limit=limits.FIGHTERS)
    return fighters, rolls


def _roll(context: Context, id_: str, entry: Values, face: int | None) -> Initiative:
    game, dice = context.game, context.env.dice
    if face is not None:
        dice = TypedDice({game.initiative_throw.purpose: [face]}, [game.initiative_throw], dice)
    sheet = context.state.characters[id_].sheet
    return game.initiative(sheet, read(entry, game.entry_type, game.entry_fields), dice)


def _rolled(context: Context, fight: Fight, title: Text, rolls: dict[str, Initiative]) -> Decision:
    results = tuple(
        TargetResult(
            context.who(turn.character),
            ROLLED,
            (replace(rolls[turn.character].line, reveals=Reveals.TARGET),),
        )
        for turn in fight.turns
        if turn.character in rolls and not turn.second
    )
    card = context.card(Subject.FIGHT, title, results=results)
    return Decision(state=replace(context.state, fight=fight), card=card)


def _turn_changed(context: Context, fight: Fight, title: Text) -> Decision:
    """A change of turn. Players get no card, or they could count hidden fighters' turns."""
    card = context.card(Subject.TURN, title)
    return Decision(state=replace(context.state, fight=fight), card=card, gm_only=True)


def _after_leaving(context: Context, ids: Iterable[str]) -> State:
    characters = context.state.characters
    return context.state.with_sheets(
        {id_: context.game.leave_fight(characters[id_].sheet) for id_ in ids if id_ in characters}
    )


def _fight(context: Context) -> Fight:
    if context.state.fight is None:
        raise RefusalError("no_fight")
    return context.state.fight


def _turn(fight: Fight, id_: str) -> Turn:
    for turn in fight.turns:
        if turn.id == id_:
            return turn
    raise RefusalError("unknown_turn")
