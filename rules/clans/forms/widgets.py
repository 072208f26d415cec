"""The lists of aptitudes and of weapons, which several forms show."""

from collections.abc import Iterable

from rules.clans.aptitudes import Aptitude
from rules.clans.character import Sheet
from rules.clans.settings import Settings
from rules.clans.weapons import FISTS, WEAPON_NAMES
from rules.clans.words import word
from rules.core.catalogue import carried_first
from rules.core.fields import Choice, ChoiceField
from rules.core.names import mentioned


def aptitude_choices(aptitudes: Iterable[Aptitude]) -> tuple[Choice, ...]:
    return tuple(
        Choice(aptitude.value, word("aptitude", aptitude), word("family", aptitude.family))
        for aptitude in aptitudes
    )


def weapon_field(sheet: Sheet, settings: Settings, default: str) -> ChoiceField:
    """A choice of weapon. Those in hand or named among the possessions come first."""
    names = {
        each.id: f"{each.name},{WEAPON_NAMES.get(each.id, '')}" for each in settings.all_weapons
    }
    carried = {sheet.weapon, FISTS.id, *mentioned(sheet.possessions, names)}
    listed = sorted((*settings.all_weapons, FISTS), key=lambda each: each.id != sheet.weapon)
    choices = carried_first([Choice(each.id, each.label) for each in listed], carried)
    return ChoiceField(id="weapon", label=word("weapon"), choices=choices, default=default)
