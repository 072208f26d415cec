"""The people whom the players have met. Like seats, the list is outside undo: they were seen."""

from collections.abc import Container

from msgspec.structs import replace

from bridge.protocol.base import Kind
from bridge.protocol.views import PersonView
from bridge.table.state import stem_of
from bridge.table.table import Table


def with_people_met(before: Table, after: Table, edited: list[str], *, watched: bool) -> Table:
    """The table with a record of the NPCs in sight, if a player is connected to see them.

    What the GM sets out and covers again while alone has been met by nobody.
    """
    if before.watched != watched:
        after = replace(after, watched=watched)
        if watched:
            after = _with_records(after, before, before.visible)
    if not watched:
        return after
    changed = {id_ for id_ in edited if _person(before, id_) != _person(after, id_)}
    if before.visible is not after.visible:
        changed |= after.visible - before.visible
    return _with_records(after, after, changed) if changed else after


def people_views(table: Table) -> tuple[PersonView, ...]:
    """Those who have left the players' sight. A true name that is now secret is masked."""
    return tuple(
        replace(person, name=character.public_name)
        if character.public_name and person.name == character.name
        else person
        for id_, person in table.people.items()
        if (character := table.state.characters.get(id_)) and id_ not in table.visible
    )


def _with_records(table: Table, seen_in: Table, ids: Container[str]) -> Table:
    """The table with these NPCs as they look in `seen_in`. Of look-alikes, one is kept."""
    people = {id_: each for id_, each in table.people.items() if id_ in table.state.characters}
    looks = set(map(_look, people.values()))
    for id_ in seen_in.state.characters:
        person = _person(seen_in, id_) if id_ in ids else None
        if person and (id_ in people or _look(person) not in looks):
            people[id_] = person
            looks.add(_look(person))
    return table if people == table.people else replace(table, people=people)


def _person(table: Table, id_: str) -> PersonView | None:
    """A character as the players see it, if it is an NPC in their sight."""
    character = table.state.characters.get(id_)
    if character is None or character.kind is not Kind.NPC or id_ not in table.visible:
        return None
    name = character.public_name or character.name
    return PersonView(id_, name, character.portrait, character.public_description)


def _look(person: PersonView) -> object:
    return stem_of(person.name), person.portrait, person.public_description
