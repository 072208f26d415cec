"""The lists of aptitudes and of weapons, which several forms show."""

from collections.abc import Iterable

from rules.clans.aptitudes import Aptitude
from rules.clans.settings import Settings
from rules.clans.weapons import FISTS
from rules.clans.words import word
from rules.core.fields import Choice, ChoiceField


def aptitude_choices(aptitudes: Iterable[Aptitude]) -> tuple[Choice, ...]:
    return tuple(
        Choice(aptitude.value, word("aptitude", aptitude), word("family", aptitude.family))
        for aptitude in aptitudes
    )


def weapon_field(settings: Settings, default: str) -> ChoiceField:
    choices = tuple(Choice(weapon.id, weapon.label) for weapon in (FISTS, *settings.weapons))
    return ChoiceField(id="weapon", label=word("weapon"), choices=choices, default=default)
