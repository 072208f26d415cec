"""The turn tracker. It advises: no action ever waits for its turn."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from bridge.protocol import limits
from bridge.protocol.base import Values
from bridge.protocol.cards import FightCard, SheetCard, TurnCard, results_of
from bridge.protocol.commands import time
from bridge.table.context import Context, Decision
from bridge.table.initiative import Rolls, initiative_results, roll_initiative
from bridge.table.state import Fight, State, Turn
from bridge.table.turn_order import (
    as_known_to,
    current_turn,
    fight_of,
    group_of,
    handed_to_first,
    is_living,
    is_standing,
    known_turns,
    unfinished,
    waiting,
    with_latecomers,
    with_waiting,
)
from rules.core.errors import RefusalError
from rules.core.text import Text, say


def start(context: Context, command: time.StartFight) -> Decision:
    if context.state.fight is not None:
        raise RefusalError("fight_in_progress")
    table = context.table
    entrants = command.fighters or [
        time.Entrant(character=id_)
        for id_ in table.state.characters
        if id_ in table.visible and id_ not in table.elsewhere and is_living(table, id_)
    ]
    fight = Fight(1, {}, (), None, share_initiative=command.share_initiative)
    fighters, rolls = _enter(context, fight, entrants)
    fight = _opened(context, replace(fight, fighters=fighters, turns=rolls.turns))
    return _rolled(context, fight, say("log-fight-started"), rolls)


def join(context: Context, command: time.JoinFight) -> Decision:
    """Latecomers play in this round: straight after the current turn, if they beat it."""
    fight = _fight(context)
    late, rolls = _enter(context, fight, command.fighters)
    turns = with_latecomers((t for t in fight.turns if t.character not in late), rolls.turns)
    left = [*waiting(fight), *(turn.id for turn in rolls.turns)]
    fight = replace(fight, fighters=fight.fighters | late, turns=turns)
    fight = _continued(context, fight, left)
    return _rolled(context, fight, say("log-fight-joined"), rolls)


def leave(context: Context, command: time.LeaveFight) -> Decision:
    fight, leaver = _fight(context), command.character
    context.character(leaver)
    if leaver not in fight.fighters:
        raise RefusalError("not_fighting")
    turns = tuple(turn for turn in fight.turns if turn.character != leaver)
    fighters = {id_: entry for id_, entry in fight.fighters.items() if id_ != leaver}
    rest = _continued(context, replace(fight, fighters=fighters, turns=turns), unfinished(fight))
    decision = Decision(
        state=replace(_after_leaving(context, [leaver]), fight=rest),
        card=context.card(FightCard, say("log-fight-left"), actor=context.who(leaver)),
        gm_only=leaver not in context.table.visible,
    )
    return with_someone_acting(context, decision)


def with_someone_acting(context: Context, decision: Decision) -> Decision:
    """A decision that may take the current fighter out of play, with the turn passed on.

    If theirs was the last turn, a new round opens, and the decision's card shows its initiative.
    """
    card = decision.card
    if not (decision.state and decision.state.fight and isinstance(card, FightCard | SheetCard)):
        return decision
    table = replace(context.table, state=decision.state)
    fight = fight_of(table)
    if fight is None or fight is context.state.fight:
        return decision
    if fight.current or not any(is_standing(table, id_) for id_ in fight.fighters):
        return replace(decision, state=replace(decision.state, fight=fight))
    opened = _new_round(replace(context, table=table), fight, {})
    card = replace(card, results=results_of(opened.card) if opened.card else ())
    return replace(decision, state=opened.state, card=card)


def move_turn(context: Context, command: time.MoveTurn) -> Decision:
    """Nobody gains or loses a turn. The current fighter, moved later, gives way to the next."""
    fight = _fight(context)
    moved = group_of(fight, _turn(fight, command.turn).id)
    if command.before in moved:
        return Decision()
    ids = [turn.id for turn in fight.turns]
    turns = [turn for turn in fight.turns if turn.id not in moved]
    place = len(turns)
    if command.before is not None:
        place = turns.index(_turn(fight, group_of(fight, _turn(fight, command.before).id)[0]))
    turns[place:place] = [turn for turn in fight.turns if turn.id in moved]
    left, reordered = waiting(fight), replace(fight, turns=tuple(turns))
    if fight.current in moved and place > ids.index(moved[0]):
        reordered = handed_to_first(context.table, reordered, (*left, *moved))
    else:
        reordered = with_waiting(reordered, left)
    return _turn_changed(context, reordered, say("log-turn-moved"))


def set_turn(context: Context, command: time.SetTurn) -> Decision:
    fight = _fight(context)
    return _turn_given(context, replace(fight, current=_turn(fight, command.turn).id, waiting=None))


def next_turn(context: Context, command: time.NextTurn) -> Decision:
    """Ends the turn that this seat takes for the current one.

    If a player so ends the last turn that they know of, a round opens as they expect. The hidden
    fighters who had yet to play then start it.
    """
    table, fight = context.table, _fight(context)
    ended = group_of(fight, as_known_to(table, context.audience, fight).current)
    if command.after not in (None, *ended):
        raise RefusalError("turn_over")
    left = [id_ for id_ in unfinished(fight) if id_ not in ended]
    known = known_turns(table, context.audience, fight)
    if not any(is_standing(table, known[id_].character) for id_ in left if id_ in known):
        unplayed = [t for t in fight.turns if t.id in left and is_standing(table, t.character)]
        return _new_round(context, fight, {}, unplayed)
    if fight.current in left:
        return _turn_changed(context, with_waiting(fight, left), say("log-turn-ended-early"))
    return _turn_given(context, handed_to_first(table, fight, left))


def next_round(context: Context, command: time.NextRound) -> Decision:
    fight = _fight(context)
    if command.faces and not context.game.initiative_each_round:
        raise RefusalError("unknown_dice", purpose=context.game.initiative_throw.purpose)
    if not command.faces.keys() <= fight.fighters.keys():
        raise RefusalError("not_fighting")
    return _new_round(context, fight, command.faces)


def end(context: Context, command: time.EndFight) -> Decision:
    """What lasts as long as the fight ends for everyone in play, in the order or not."""
    in_play = (id_ for id_, each in context.state.characters.items() if each.in_play)
    state = _after_leaving(context, {*_fight(context).fighters, *in_play})
    card = context.card(FightCard, say("log-fight-ended"))
    return Decision(state=replace(state, fight=None), card=card)


def _new_round(
    context: Context, fight: Fight, faces: Mapping[str, int], unplayed: Sequence[Turn] = ()
) -> Decision:
    """Opens the next round. The `unplayed` turns of the last one come first, this once."""
    fight, rolls = replace(fight, round=fight.round + 1), Rolls()
    if context.game.initiative_each_round:
        living = {id_: way for id_, way in fight.fighters.items() if is_living(context.table, id_)}
        rolls = roll_initiative(context, fight, living, faces)
        absent = [replace(t, carried=True) for t in fight.turns if t.character not in living]
        fight = replace(fight, turns=with_latecomers(rolls.turns, absent))
    owed = (
        replace(t, id=f"{t.id}.late", group=t.group and f"{t.group}.late", late=True)
        for t in unplayed
        if not t.late
    )
    fight = replace(fight, turns=(*owed, *(turn for turn in fight.turns if not turn.late)))
    return _rolled(context, _opened(context, fight), say("log-round", round=fight.round), rolls)


def _opened(context: Context, fight: Fight) -> Fight:
    return handed_to_first(context.table, fight, (turn.id for turn in fight.turns))


def _continued(context: Context, fight: Fight, left: Iterable[str]) -> Fight:
    """The fight after some have joined or left it, with these turns still to be played."""
    if current_turn(fight):
        return with_waiting(fight, left)
    return handed_to_first(context.table, fight, left)


def _enter(
    context: Context, fight: Fight, entrants: Iterable[time.Entrant]
) -> tuple[dict[str, Values], Rolls]:
    """How each of the entrants comes into the fight, and their initiative."""
    present = {turn.character for turn in fight.turns if not turn.carried}
    entries: dict[str, Values] = {}
    faces = {}
    for entrant in entrants:
        character = context.in_play(entrant.character)
        if entrant.character in present or entrant.character in entries:
            raise RefusalError("already_fighting", name=character.name)
        entries[entrant.character] = entrant.options
        if entrant.face is not None:
            faces[entrant.character] = entrant.face
    if not entries:
        raise RefusalError("no_fighters")
    if len(present) + len(entries) > limits.FIGHTERS:
        raise RefusalError("too_many_fighters", limit=limits.FIGHTERS)
    return entries, roll_initiative(context, fight, entries, faces)


def _rolled(context: Context, fight: Fight, title: Text, rolls: Rolls) -> Decision:
    results = initiative_results(context, fight, rolls)
    card = context.card(FightCard, title, results=results)
    return Decision(state=replace(context.state, fight=fight), card=card)


def _turn_given(context: Context, fight: Fight) -> Decision:
    group = group_of(fight, fight.current or "")
    name = context.who(_turn(fight, group[0]).character).name or ""
    return _turn_changed(context, fight, say("log-turn-of", name=name, others=len(group) - 1))


def _turn_changed(context: Context, fight: Fight, title: Text) -> Decision:
    """A change of turn. Players get no card, or they could count hidden fighters' turns."""
    card = context.card(TurnCard, title)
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
