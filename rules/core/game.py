"""The one interface between a game and the bridge.

Sheets, settings and options are frozen structs that forbid unknown fields, bound every value with
`msgspec.Meta` and give each attribute a default. A sheet is flat, because the journal records
changes, and undo finds conflicts, attribute by attribute.

The game's folder also holds `locales/fr.ftl`, `locales/en.ftl`, `style.css` and its demo's images.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

from msgspec import Struct

from rules.core.action import Action, SettingsT
from rules.core.demo import Demo
from rules.core.dice import Dice, Throw
from rules.core.errors import RefusalError
from rules.core.fields import SimpleField
from rules.core.forms import ActionForm, Form, OptionValue
from rules.core.initiative import Initiative
from rules.core.notation import Notation
from rules.core.outcome import SheetT
from rules.core.status import ConditionKind, GaugeKind, Status
from rules.core.tactic import PLAIN_TACTIC, Tactic
from rules.core.text import Text

EntryT = TypeVar("EntryT", bound=Struct)
RegimenT = TypeVar("RegimenT", bound=Struct)


class Template(Struct, Generic[SheetT], frozen=True):
    """A ready-made NPC. The books have none, so every one is a house value."""

    id: str
    label: Text
    sheet: SheetT
    portrait: str | None = None
    """The path of a WebP image in the game's folder."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[SheetT, SettingsT, EntryT, RegimenT]):
    """A game's data and its pure functions. Whatever has a default is optional."""

    id: str
    """Also the name of the game's folder."""
    label: Text
    actions: tuple[Action[SheetT, SettingsT, Any], ...]
    attack: str
    """The id of the action behind "click an attacker, then a target". It needs no option."""
    line_order: tuple[str, ...] = ()
    """The ids of an attack's lines in the book's order, if the two sides' rolls alternate."""

    sheet_type: type[SheetT]
    sheet_form: Callable[[SheetT, SettingsT], Form]
    """The sheet as its GM sees it. Players may edit its fields that are not `gm_only`."""
    npc_form: Callable[[SheetT, SettingsT], Form] | None = None
    """A shorter form, for NPCs and templates."""
    gm_actions: Callable[[SettingsT], tuple[ActionForm, ...]] = lambda _: ()
    """The forms of the actions that the GM does through no character."""
    accept_sheet: Callable[[SheetT, SheetT, SettingsT], SheetT] = lambda _, edited, __: edited
    """From the sheet before and after an edit, its consequences, such as a changed maximum."""
    fresh: Callable[[SheetT], SheetT]
    """The same character with full gauges and no condition, for a copy."""
    export_sheet: Callable[[SheetT, SettingsT], SheetT] = lambda sheet, _: sheet
    """The sheet with all that it takes from the settings, such as weapons, for another table."""
    import_sheet: Callable[[SheetT, SettingsT], SheetT] = lambda sheet, _: sheet
    """An exported sheet, less what these settings hold already."""

    gauges: tuple[GaugeKind, ...]
    """The first is the one that wounds take from."""
    conditions: tuple[ConditionKind, ...] = ()
    status: Callable[[SheetT], Status]
    """A sheet's gauges and conditions. It is called after every change, so it stays cheap."""
    set_gauge: Callable[[SheetT, str, int], SheetT]
    """Sets the gauge of that id by hand, within its bounds and with its consequences."""

    settings_type: type[SettingsT]
    settings_form: Callable[[SettingsT], Form] = lambda _: Form(())
    accept_settings: Callable[[SettingsT], SettingsT] = lambda edited: edited
    """Checks and completes edited settings."""
    known_settings: Callable[[SettingsT, Iterable[SheetT]], SettingsT] = lambda settings, _: (
        settings
    )
    """The settings as the player of these sheets may know them: without the secret weapons."""

    entry_type: type[EntryT]
    """How a fighter enters a fight: by surprise, say."""
    entry_fields: tuple[SimpleField, ...] = ()
    initiative: Callable[[SheetT, EntryT, Dice], Initiative]
    initiative_throw: Throw
    initiative_each_round: bool = False
    leave_fight: Callable[[SheetT], SheetT] = lambda sheet: sheet
    """Drops whatever lasts only as long as the fight."""

    starts: datetime
    """Where a new table's clock stands."""
    regimen_type: type[RegimenT]
    """How a character spends a span of time: at rest, under care."""
    regimen_fields: tuple[SimpleField, ...] = ()
    propose_regimen: Callable[[SheetT, int], RegimenT]
    """The regimen proposed to a character for so many minutes."""
    night_regimen: tuple[tuple[str, OptionValue], ...] = ()
    """What a night's sleep changes, by field, in the regimen proposed for its length."""
    pass_time: Callable[[SheetT, int, RegimenT, SettingsT], SheetT] = lambda sheet, *_: sheet
    """The sheet after so many minutes. Two spans under one regimen give what their sum gives."""
    time_notes: Callable[[SheetT, int, RegimenT], tuple[Text, ...]] = lambda *_: ()
    """What those minutes bring that no gauge shows: a payment, or why a wound does not heal."""

    templates: tuple[Template[SheetT], ...] = ()
    portraits: tuple[str, ...] = ()
    """The gallery's WebP images, in the game's folder. Tables store their places: only append."""
    demo: Demo[SheetT] | None = None
    notation: Notation[SheetT] | None = None
    tactic: Tactic = PLAIN_TACTIC

    def action(self, id_: str) -> Action[SheetT, SettingsT, Any]:
        for action in self.actions:
            if action.id == id_:
                return action
        raise RefusalError("unknown_action", action=id_)

    @property
    def gallery(self) -> dict[str, str]:
        """The path of each of the game's portraits, by image id. No table stores these images.

        An id is only a number, since players get it: a name could give a character away.
        """
        paths = dict.fromkeys([*self.portraits, *(each.portrait for each in self.templates)])
        return {f"portrait-{n}": path for n, path in enumerate(filter(None, paths), 1)}

    def portrait_path(self, image: str) -> str | None:
        """The path of a portrait of the gallery. None for the id of any other image."""
        return self.gallery.get(image)

    def portrait_of(self, template: Template[SheetT]) -> str | None:
        return next((id_ for id_, path in self.gallery.items() if path == template.portrait), None)


AnyGame = Game[Any, Any, Any, Any]


def notation_of(game: AnyGame) -> Notation[Any]:
    """A game without a notation has no scores to look for, so only its JSON sheets are read."""
    return game.notation or Notation(specimen=game.sheet_type(), scores=())
