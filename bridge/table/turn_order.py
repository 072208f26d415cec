"""Who acts when. However a fight is reordered, each standing fighter plays once a round."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from msgspec.structs import replace

from bridge.table.audience import Audience
from bridge.table.state import Fight, Turn
from bridge.table.table import Table
from bridge.table.view.sight import sight_of
from rules.core.initiative import Initiative, order


def turns_of(round_: int, rolls: Mapping[str, Initiative]) -> tuple[Turn, ...]:
    """A round's turns in order, from each character's roll, given in order of joining."""
    characters = list(rolls)
    turns = []
    for place in order(list(rolls.values())):
        id_ = characters[place.fighter]
        name = f"{round_}.{id_}.{place.turn}"
        turns.append(Turn(name, id_, place.turn > 0, place.value, rolls[id_].tiebreak))
    return tuple(turns)


def grouped(turns: Iterable[Turn], kin: Mapping[str, str]) -> tuple[Turn, ...]:
    """These turns, with each run of equal ones by copies of one NPC made a group.

    `kin` gives each copy the name that it shares with the others.
    """
    found: list[Turn] = []
    for (name, *_), run in groupby(turns, lambda t: (kin.get(t.character), t.second, t.value)):
        first, *others = run
        group = first.id if name and others else None
        found += [replace(turn, group=group) for turn in (first, *others)]
    return tuple(found)


def group_of(fight: Fight, turn: str | None) -> tuple[str, ...]:
    """A turn and those that are played with it, in order."""
    group = next((each.group for each in fight.turns if each.id == turn), None)
    return tuple(t.id for t in fight.turns if t.id == turn or (group and t.group == group))


def with_latecomers(turns: Iterable[Turn], late: Iterable[Turn]) -> tuple[Turn, ...]:
    """Inserts each late turn before the first that it beats, keeping the GM's own reordering."""
    merged = list(turns)
    for new in late:
        beaten = (
            index
            for index, turn in enumerate(merged)
            if (new.value, new.tiebreak) > (turn.value, turn.tiebreak)
        )
        merged.insert(next(beaten, len(merged)), new)
    return tuple(merged)


def is_living(table: Table, id_: str) -> bool:
    return is_in_play(table, id_) and not table.statuses[id_].dead


def is_standing(table: Table, id_: str) -> bool:
    return is_living(table, id_) and not table.statuses[id_].down


def is_listed(table: Table, turn: Turn) -> bool:
    """Whether a turn shows in the tracker. The dead show until the end of their round."""
    return (is_living if turn.carried else is_in_play)(table, turn.character)


def is_in_play(table: Table, id_: str) -> bool:
    character = table.state.characters.get(id_)
    return character is not None and character.in_play


def current_turn(fight: Fight) -> Turn | None:
    return next((turn for turn in fight.turns if turn.id == fight.current), None)


def following(fight: Fight) -> tuple[str, ...]:
    """The turns below the current one. With nobody acting, the round has run out."""
    ids = tuple(turn.id for turn in fight.turns)
    playing = group_of(fight, fight.current)
    return ids[ids.index(playing[-1]) + 1 :] if playing else ()


def waiting(fight: Fight) -> tuple[str, ...]:
    return following(fight) if fight.waiting is None else fight.waiting


def unfinished(fight: Fight) -> tuple[str, ...]:
    """The turns being played, and those still to be."""
    return (*group_of(fight, fight.current), *waiting(fight))


def with_waiting(fight: Fight, turns: Iterable[str]) -> Fight:
    """The fight with these turns left to play, in the tracker's order."""
    wanted = set(turns).difference(group_of(fight, fight.current))
    left = tuple(turn.id for turn in fight.turns if turn.id in wanted)
    return replace(fight, waiting=None if left == following(fight) else left)


def handed_to_first(table: Table, fight: Fight, turns: Iterable[str]) -> Fight:
    """The fight once the first standing fighter among these turns is acting, if there is one."""
    wanted = set(turns)
    left = [turn for turn in fight.turns if turn.id in wanted]
    for index, turn in enumerate(left):
        if is_standing(table, turn.character):
            rest = (each.id for each in left[index + 1 :])
            return with_waiting(replace(fight, current=turn.id), rest)
    return replace(fight, current=None, waiting=None)


def fight_of(table: Table) -> Fight | None:
    """A table's fight. If its current fighter is gone, by an undo for one, the next is acting."""
    fight = table.state.fight
    turn = fight and current_turn(fight)
    if fight and turn and not is_in_play(table, turn.character):
        return handed_to_first(table, fight, unfinished(fight))
    return fight


def known_turns(table: Table, audience: Audience, fight: Fight) -> dict[str, Turn]:
    """The turns that a seat knows of, in order, by id."""
    return {turn.id: turn for turn in fight.turns if sight_of(table, audience, turn.character)}


def as_known_to(table: Table, audience: Audience, fight: Fight) -> Fight:
    """The fight as it would stand without the fighters whom a seat cannot see.

    While one of those is acting, the turn seems to be the next one's; or if the round has no
    other, still the last one's.
    """
    known = known_turns(table, audience, fight)
    if fight.current is None or not known.keys().isdisjoint(group_of(fight, fight.current)):
        return fight
    ahead = handed_to_first(table, fight, (id_ for id_ in waiting(fight) if id_ in known))
    if ahead.current:
        return ahead
    standing = (id_ for id_ in reversed(known) if is_standing(table, known[id_].character))
    return replace(fight, current=next(standing, None), waiting=())
