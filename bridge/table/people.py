"""The people whom the players have met. Like seats, the list is outside undo: they were seen."""

from msgspec.structs import replace

from bridge.protocol.base import Kind
from bridge.protocol.views import PersonView
from bridge.table.state import stem_of
from bridge.table.table import Table


def with_people_met(before: Table, after: Table) -> Table:
    """The table with a record of the NPCs who have just left the players' sight.

    Of several copies that look alike, one is kept.
    """
    if before.visible is after.visible or not (left := before.visible - after.visible):
        return after
    people = after.people.copy()
    looks = set(map(_look, people.values()))
    for id_, character in before.state.characters.items():
        if id_ in left and character.kind is Kind.NPC and id_ in after.state.characters:
            name = character.public_name or character.name
            person = PersonView(id_, name, character.portrait, character.public_description)
            if id_ in people or _look(person) not in looks:
                people[id_] = person
                looks.add(_look(person))
    return after if people == after.people else replace(after, people=people)


def people_views(table: Table) -> tuple[PersonView, ...]:
    characters = table.state.characters
    return tuple(
        replace(person, name=characters[id_].public_name or person.name)
        for id_, person in table.people.items()
        if id_ in characters
    )


def _look(person: PersonView) -> object:
    return stem_of(person.name), person.portrait, person.public_description
