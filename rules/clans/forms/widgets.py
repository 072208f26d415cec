"""The lists of aptitudes and of weapons, which several forms show."""

from collections.abc import Iterable, Sequence

from rules.clans.aptitudes import Aptitude
from rules.clans.character import NAME_LENGTH, Sheet
from rules.clans.settings import Settings
from rules.clans.weapons import ARMOURY, DAMAGE_LENGTH, Weapon
from rules.clans.words import WORDS, word
from rules.core.fields import Choice, ChoiceField, FlagField, SimpleField, TextField


def aptitude_choices(aptitudes: Iterable[Aptitude]) -> tuple[Choice, ...]:
    return tuple(
        Choice(aptitude.value, word("aptitude", aptitude), word("family", aptitude.family))
        for aptitude in aptitudes
    )


def weapon_field(sheet: Sheet, settings: Settings, default: str) -> ChoiceField:
    return ARMOURY.hand_field(word("weapon"), sheet, settings, default)


def weapon_columns(aptitudes: Sequence[Aptitude]) -> tuple[SimpleField, ...]:
    """The columns of a list of weapons. A new row takes the first of the aptitudes."""
    return (
        TextField(id="name", label=word("weapon-name"), max_length=NAME_LENGTH),
        ChoiceField(
            id="aptitude",
            label=word("aptitude"),
            choices=aptitude_choices(aptitudes),
            default=aptitudes[0].value,
        ),
        TextField(
            id="damage", label=word("damage"), max_length=DAMAGE_LENGTH, default=Weapon().damage
        ),
        FlagField(id="explosive", label=word("explosive")),
        WORDS.flag("with_impact"),
    )
