"""The turn tracker. It advises: no action ever waits for its turn."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Values
from bridge.protocol.cards import Subject, TargetResult
from bridge.protocol.commands import time
from bridge.table.context import Context, Decision
from bridge.table.state import Fight, State, Turn
from bridge.table.turn_order import (
    current_turn,
    fight_of,
    following,
    handed_to_first,
    is_living,
    is_standing,
    turns_of,
    waiting,
    with_latecomers,
    with_waiting,
)
from bridge.table.values import read
from rules.core.dice import TypedDice
from rules.core.errors import RefusalError
from rules.core.initiative import Initiative
from rules.core.outcome import Reveals, Tone, Verdict
from rules.core.text import Text, say

ROLLED = Verdict("initiative", say("log-initiative"), Tone.NEUTRAL)
PLAYS_NEXT = Verdict("initiative", say("log-plays-next"), Tone.NEUTRAL)


def start(context: Context, command: time.StartFight) -> Decision:
    if context.state.fight is not None:
        raise RefusalError("fight_in_progress")
    table = context.table
    entrants = command.fighters or [
        time.Entrant(character=id_)
        for id_ in table.state.characters
        if id_ in table.visible and id_ not in table.elsewhere and is_living(table, id_)
    ]
    fighters, rolls = _enter(context, entrants, {})
    fight = _opened(context, 1, fighters, turns_of(1, rolls))
    return _rolled(context, fight, say("log-fight-started"), rolls)


def join(context: Context, command: time.JoinFight) -> Decision:
    """Latecomers play in this round: straight after the current turn, if they beat it."""
    fight = _fight(context)
    rolled = {turn.character for turn in fight.turns if not turn.carried}
    present = {id_: entry for id_, entry in fight.fighters.items() if id_ in rolled}
    fighters, rolls = _enter(context, command.fighters, present)
    late = turns_of(fight.round, rolls)
    turns = with_latecomers((turn for turn in fight.turns if turn.character not in rolls), late)
    left = [*waiting(fight), *(turn.id for turn in late)]
    fight = replace(fight, fighters=fight.fighters | fighters, turns=turns)
    fight = _continued(context, fight, left)
    return _rolled(context, fight, say("log-fight-joined"), rolls)


def leave(context: Context, command: time.LeaveFight) -> Decision:
    fight, leaver = _fight(context), command.character
    context.character(leaver)
    if leaver not in fight.fighters:
        raise RefusalError("not_fighting")
    turns = tuple(turn for turn in fight.turns if turn.character != leaver)
    fighters = {id_: entry for id_, entry in fight.fighters.items() if id_ != leaver}
    rest = _continued(context, replace(fight, fighters=fighters, turns=turns), waiting(fight))
    decision = Decision(
        state=replace(_after_leaving(context, [leaver]), fight=rest),
        card=context.card(Subject.FIGHT, say("log-fight-left"), actor=context.who(leaver)),
        gm_only=leaver not in context.table.visible,
    )
    return with_someone_acting(context, decision)


def with_someone_acting(context: Context, decision: Decision) -> Decision:
    """A decision that may take the current fighter out of play, with the turn passed on.

    If theirs was the last turn, a new round opens, and the decision's card shows its initiative.
    """
    if not (decision.state and decision.state.fight and decision.card):
        return decision
    table = replace(context.table, state=decision.state)
    fight = fight_of(table)
    if fight is None or fight is context.state.fight:
        return decision
    if fight.current or not any(is_standing(table, id_) for id_ in fight.fighters):
        return replace(decision, state=replace(decision.state, fight=fight))
    opened = _new_round(replace(context, table=table), fight, {})
    card = replace(decision.card, results=opened.card.results if opened.card else ())
    return replace(decision, state=opened.state, card=card)


def move_turn(context: Context, command: time.MoveTurn) -> Decision:
    """Nobody gains or loses a turn. The current fighter, moved later, gives way to the next."""
    fight = _fight(context)
    moved = _turn(fight, command.turn)
    if command.before == command.turn:
        return Decision()
    turns = [turn for turn in fight.turns if turn is not moved]
    place = len(turns) if command.before is None else turns.index(_turn(fight, command.before))
    turns.insert(place, moved)
    left, reordered = waiting(fight), replace(fight, turns=tuple(turns))
    if moved.id == fight.current and place > fight.turns.index(moved):
        reordered = handed_to_first(context.table, reordered, (*left, moved.id))
    else:
        reordered = with_waiting(reordered, left)
    return _turn_changed(context, reordered, say("log-turn-moved"))


def set_turn(context: Context, command: time.SetTurn) -> Decision:
    fight = _fight(context)
    return _turn_changed(
        context,
        replace(fight, current=_turn(fight, command.turn).id, waiting=None),
        say("log-turn"),
    )


def next_turn(context: Context, command: time.NextTurn) -> Decision:
    fight = _fight(context)
    if command.after not in (None, fight.current):
        raise RefusalError("turn_over")
    passed = handed_to_first(context.table, fight, waiting(fight))
    if passed.current:
        return _turn_changed(context, passed, say("log-turn"))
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
        absent = [replace(turn, carried=True) for turn in turns if turn.character not in rolls]
        turns = with_latecomers(turns_of(round_, rolls), absent)
    fight = _opened(context, round_, fight.fighters, turns)
    return _rolled(context, fight, say("log-round", round=round_), rolls)


def _opened(
    context: Context, round_: int, fighters: dict[str, Values], turns: tuple[Turn, ...]
) -> Fight:
    fight = Fight(round_, fighters, turns, None)
    return handed_to_first(context.table, fight, (turn.id for turn in turns))


def _continued(context: Context, fight: Fight, left: Iterable[str]) -> Fight:
    """The fight after some have joined or left it, with these turns still to be played."""
    if current_turn(fight):
        return with_waiting(fight, left)
    return handed_to_first(context.table, fight, left)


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
    early = set(waiting(fight)) - set(following(fight))
    results = tuple(
        TargetResult(
            context.who(turn.character),
            PLAYS_NEXT if turn.id in early else ROLLED,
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
    fight = fight_of(context.table)
    if fight is None:
        raise RefusalError("no_fight")
    return fight


def _turn(fight: Fight, id_: str) -> Turn:
    for turn in fight.turns:
        if turn.id == id_:
            return turn
    raise RefusalError("unknown_turn")
