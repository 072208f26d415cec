"""Rulings: only the GM sets a marker, ends a knock-out, or declares a death."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.clans.character import Sheet
from rules.clans.life import after_edit
from rules.clans.settings import Settings, Situation
from rules.clans.words import word
from rules.core.action import Action, NoOptions
from rules.core.dice import Dice
from rules.core.errors import RefusalError
from rules.core.forms import Offer
from rules.core.outcome import Outcome


class Marker(StrEnum):
    """What the GM can mark on a character. Each value is the name of a flag on the sheet."""

    BLEEDING = "bleeding"
    BITTEN = "bitten"
    INFECTED = "infected"
    NEEDS_SURGERY = "needs_surgery"


class MarkOptions(Struct, frozen=True, forbid_unknown_fields=True):
    marker: Marker = Marker.BLEEDING
    present: bool = True


def _set_flag(situation: Situation, flag: str, value: bool) -> Outcome[Sheet]:
    sheet = situation.actor.sheet
    if getattr(sheet, flag) == value:
        raise RefusalError("cl_already_so")
    return Outcome({situation.actor.id: after_edit(sheet, replace(sheet, **{flag: value}))})


def _gm_action(action_id: str, flag: str, value: bool) -> Action[Sheet, Settings, NoOptions]:
    def resolve(situation: Situation, options: NoOptions, dice: Dice) -> Outcome[Sheet]:
        return _set_flag(situation, flag, value)

    title = word(action_id, "title")
    return Action(
        id=action_id, options=NoOptions, title=lambda *_: title, resolve=resolve, gm_only=True
    )


WAKE = _gm_action("wake", "knocked_out", False)
DECLARE_DEATH = _gm_action("declare_death", "dead", True)
SPARE = _gm_action("spare", "dead", False)

MARK: Action[Sheet, Settings, MarkOptions] = Action(
    id="mark",
    options=MarkOptions,
    # An NPC's bite does not show, so the title does not say which marker it is.
    title=lambda *_: word("mark-title"),
    resolve=lambda situation, options, _: _set_flag(
        situation, options.marker.value, options.present
    ),
    gm_only=True,
)


def mark_offer(marker: Marker, *, present: bool, anchor: str | None = None) -> Offer:
    label = word("mark" if present else "unmark", marker)
    return Offer(MARK.id, label, {"marker": marker.value, "present": present}, anchor)
