"""Who acts when, in a fight."""

from collections.abc import Iterable, Mapping

from bridge.table.state import Turn
from bridge.table.table import Table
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
    character = table.state.characters.get(id_)
    return character is not None and character.in_play and not table.statuses[id_].dead


def first_standing(table: Table, turns: Iterable[Turn]) -> str | None:
    for turn in turns:
        if is_living(table, turn.character) and not table.statuses[turn.character].down:
            return turn.id
    return None


def following(turns: tuple[Turn, ...], current: str | None) -> tuple[Turn, ...]:
    """The rest of the round; all of it if nobody is acting."""
    for index, turn in enumerate(turns):
        if turn.id == current:
            return turns[index + 1 :]
    return turns
