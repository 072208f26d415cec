"""A sheet or a page of settings as data, with what can be done from it."""

from enum import StrEnum

from msgspec import Struct

from rules.core.fields import Field, SimpleField
from rules.core.text import Text

OptionValue = str | int | bool | tuple[str, ...] | None


class Layout(StrEnum):
    SCORES = "scores"
    """Large numbers side by side."""
    GRID = "grid"
    """Short fields in columns."""
    STACK = "stack"
    """One field under the other, at full width."""


class Section(Struct, frozen=True):
    id: str
    label: Text
    layout: Layout
    fields: tuple[Field, ...]
    folded: bool = False
    """Closed until asked for: it is seldom needed in play."""


class Budget(Struct, frozen=True):
    """Points to share out at creation or on gaining a level. Overspending is only warned of."""

    id: str
    label: Text
    spent: int
    allowed: int
    section: str
    ceiling: bool = False
    """It need not be used up: a sheet that stays under it is finished."""


class Targets(StrEnum):
    NONE = "none"
    OPTIONAL = "optional"
    """It needs no target, but may name an NPC, on whose token it is then offered too."""
    ONE = "one"
    MANY = "many"


class Offer(Struct, frozen=True):
    """A button: an action, with some of its options already chosen."""

    action: str
    label: Text
    preset: dict[str, OptionValue] = {}
    anchor: str | None = None
    """Where it is drawn: a field (`strength`), a row (`skills.2`), a gauge (`gauge.will`) or a
    section (`section.creation`). With none, among the character's other actions."""
    incomplete: bool = False
    """An option must be filled in first, such as the name of a skill that is not learnt."""


class ActionForm(Struct, frozen=True):
    """The options of one action, with their choices and defaults for one character.

    A client sends only an offer's preset and the options that its user changed. Options that
    share an id across actions (a difficulty, a modifier) mean the same, and are drawn once.
    """

    id: str
    label: Text
    targets: Targets
    options: tuple[SimpleField, ...] = ()
    """If the first is a choice, such as a weapon, a targeted action's button names it."""
    test: bool = False
    """A test made in one click, under the sheet's shared options; the GM can ask for it."""
    party: bool = False
    """It bears on every player character, so it is offered in the list of characters."""
    replaces_attack: dict[str, str] = {}
    """For an area: maps an option of the attack, such as its weapon, to one of this action's. An
    attack whose option holds one of the latter's choices is aimed as this action instead."""
    quick: bool = False
    """Though it is no test, the GM is offered it on a token, beside the tests."""
    target_choices: dict[str, str] = {}
    """Maps an option to another, whose choices it takes from the target's own form, if the user
    may read that. A click on a target then only proposes it."""
    gift: bool = False
    """It gives something, so it is among the choices of the one "Give" dialog. Its first option
    says what, and `to` names a recipient who has no sheet."""


class Form(Struct, frozen=True):
    """Each field's id is that of the attribute which holds its value."""

    sections: tuple[Section, ...]
    notes: dict[str, Text] = {}
    """A remark beside a field (`strength`) or a row (`skills.2`). A cell's (`weapons.0.name`) is
    shown in its place while it is blank."""
    budgets: tuple[Budget, ...] = ()
    warnings: tuple[Text, ...] = ()
    actions: tuple[ActionForm, ...] = ()
    offers: tuple[Offer, ...] = ()
