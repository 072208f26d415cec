"""Giving something: from the GM, from the fallen, or between characters, in one entry.

A gift goes to its one target or, with the option `to`, to someone who has no sheet.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core import possessions
from rules.core.action import NOBODY, Action, Actor, Person, Situation
from rules.core.errors import RefusalError
from rules.core.fields import Choice, ChoiceField, SimpleField, TextField
from rules.core.forms import ActionForm, Targets
from rules.core.names import mentioned
from rules.core.outcome import Line, Outcome, Result, Reveals, SheetT, Tone, Verdict
from rules.core.possessions import MAX_ENTRY_LENGTH
from rules.core.text import Text, say, verbatim
from rules.core.weapons import (
    MAX_OWN_WEAPONS,
    ArmedSheet,
    Armoury,
    BaseWeapon,
    WeaponId,
    WeaponSettings,
    carrying,
    free_own_id,
    same_weapon,
    without_weapon,
)

_NAME_LENGTH = 80
_PREPOSITION = re.compile(r" (?:de|du|pour|à|of|for) | d['’]", re.IGNORECASE)
_RECEIVED = Verdict("received", say("gift-received"), Tone.NEUTRAL)
_TO = TextField(id="to", label=say("gift-to"), max_length=_NAME_LENGTH)

AnySituation = Situation[Any, Any]


class GiftOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    to: Annotated[str, Meta(max_length=_NAME_LENGTH)] = ""
    """The name of a recipient who has no sheet, in place of a target."""


class ItemOptions(GiftOptions, frozen=True, kw_only=True):
    item: Annotated[str, Meta(max_length=MAX_ENTRY_LENGTH)] = ""


class WeaponOptions(GiftOptions, frozen=True, kw_only=True):
    weapon: WeaponId = ""


GiftOptionsT = TypeVar("GiftOptionsT", bound=GiftOptions)


class Side(Struct, Generic[SheetT], frozen=True):
    """The giver's or the recipient's sheet afterwards, and the sums that tell it."""

    sheet: SheetT
    lines: tuple[Line, ...] = ()


def gift_action(
    id_: str,
    options_type: type[GiftOptionsT],
    what: Callable[[AnySituation, GiftOptionsT], Text],
    take: Callable[[AnySituation, GiftOptionsT], Side[Any]],
    receive: Callable[[AnySituation, GiftOptionsT], Side[Any]],
) -> Action[Any, Any, GiftOptionsT]:
    """`take` is not called for a gift from the GM, nor `receive` for one that has no target."""

    def title(situation: AnySituation, options: GiftOptionsT) -> Text:
        key = "gift-from-gm" if situation.actor.id == NOBODY else "gift-title"
        if situation.actor.npc and situation.actor.down:
            key = "gift-loot"
        text = say(key, what=what(situation, options))
        return text if situation.targets else say("gift-title-to", gift=text, to=options.to.strip())

    def resolve(situation: AnySituation, options: GiftOptionsT, _: object) -> Outcome[Any]:
        giver = situation.actor
        _require_recipient(situation, options)
        what(situation, options)
        outcome: Outcome[Any] = Outcome({})
        if giver.id != NOBODY:
            left = take(situation, options)
            outcome = Outcome({giver.id: left.sheet}, left.lines)
        if not situation.targets:
            return outcome
        recipient, got = situation.targets[0].id, receive(situation, options)
        result = Result(recipient, _RECEIVED, got.lines)
        return Outcome(outcome.sheets | {recipient: got.sheet}, outcome.lines, results=(result,))

    return Action(
        id=id_,
        options=options_type,
        title=title,
        resolve=resolve,
        actor=Actor.OPTIONAL,
        targets=Targets.OPTIONAL,
        standing=True,
        gift=True,
    )


def gift_form(id_: str, label: Text, what: SimpleField) -> ActionForm:
    return ActionForm(id_, label, Targets.OPTIONAL, (what, _TO), gift=True)


def _require_recipient(situation: AnySituation, options: GiftOptions) -> None:
    elsewhere = bool(options.to.strip()) and situation.actor.id != NOBODY
    if bool(situation.targets) == elsewhere:
        raise RefusalError("one_recipient")
    if situation.targets and situation.targets[0].id == situation.actor.id:
        raise RefusalError("gift_to_oneself")


class _Goods(Struct, frozen=True):
    """What changes hands: an entry of the possessions, weapons, or an entry and those it names."""

    entry: str = ""
    weapons: tuple[BaseWeapon, ...] = ()


@dataclass(frozen=True)
class Gifts:
    """The gifts of objects and of weapons, for a game that has an armoury."""

    armoury: Armoury[Any]
    possessions_length: int

    @property
    def actions(self) -> tuple[Action[Any, Any, Any], ...]:
        return (
            self._action("give_item", ItemOptions, self._item, lambda s, o: verbatim(_typed(o))),
            self._action("give_weapon", WeaponOptions, self._weapon, self._weapon_label),
        )

    def forms(
        self, sheet: ArmedSheet[Any] | None, settings: WeaponSettings[Any]
    ) -> list[ActionForm]:
        """What a character can give; with no sheet, what the GM can."""
        listed = possessions.entries(self._text(sheet)) if sheet else []
        item = TextField(
            id="item",
            label=say("gift-item"),
            max_length=MAX_ENTRY_LENGTH,
            suggestions=tuple(map(verbatim, listed)),
        )
        forms = [gift_form("give_item", item.label, item)]
        if choices := tuple(Choice(w.id, w.label) for w in self._givable(sheet, settings)):
            label = say("gift-weapon")
            weapon = ChoiceField(
                id="weapon", label=label, choices=choices, default=choices[0].value
            )
            forms.append(gift_form("give_weapon", label, weapon))
        return forms

    def _action(
        self,
        id_: str,
        options_type: type[GiftOptionsT],
        goods: Callable[[AnySituation, GiftOptionsT], _Goods],
        what: Callable[[AnySituation, GiftOptionsT], Text],
    ) -> Action[Any, Any, GiftOptionsT]:
        return gift_action(
            id_,
            options_type,
            what,
            lambda situation, options: self._take(situation.actor, goods(situation, options)),
            lambda situation, options: self._receive(situation, goods(situation, options)),
        )

    def _text(self, sheet: ArmedSheet[Any]) -> str:
        text: str = getattr(sheet, self.armoury.possessions)
        return text

    def _givable(
        self, sheet: ArmedSheet[Any] | None, settings: WeaponSettings[Any]
    ) -> list[BaseWeapon]:
        if sheet is None:
            weapons = sorted(settings.all_weapons, key=lambda each: each.common)
        else:
            had = {sheet.weapon, *sheet.carried_weapons, *(each.id for each in sheet.own_weapons)}
            had |= self._named(self._text(sheet), settings)
            weapons = [each for each in self.armoury.carried(sheet, settings) if each.id in had]
        return [each for each in weapons if not each.natural]

    def _at_hand(self, situation: AnySituation) -> list[BaseWeapon]:
        giver = situation.actor
        return self._givable(None if giver.id == NOBODY else giver.sheet, situation.settings)

    def _item(self, situation: AnySituation, options: ItemOptions) -> _Goods:
        """An object. If it is a weapon by its name, the giver no longer has that weapon either."""
        entry, giver, settings = _typed(options), situation.actor, situation.settings
        rest = possessions.without_entry(self._text(giver.sheet), entry) or ""
        others = self._named(rest, settings)
        return _Goods(entry, tuple(w for w in self._meant(situation, entry) if w.id not in others))

    def _meant(self, situation: AnySituation, entry: str) -> list[BaseWeapon]:
        """The giver's weapons that an entry stands for."""
        weapons, named = self._at_hand(situation), self._named(entry, situation.settings)
        exact = [each for each in weapons if each.name.casefold() == entry.casefold()]
        return exact or [each for each in weapons if each.id in named]

    def _named(self, text: str, settings: WeaponSettings[Any]) -> set[str]:
        """The weapons that a list of possessions holds. "Cartouches de fusil" is no rifle."""
        parts = [(*_PREPOSITION.split(each, maxsplit=1), "") for each in possessions.entries(text)]
        heads, tails = (" / ".join(each[side] for each in parts) for side in (0, 1))
        whole, before, after = (self.armoury.named_in(t, settings) for t in (text, heads, tails))
        return whole - (after - before)

    def _weapon(self, situation: AnySituation, options: WeaponOptions) -> _Goods:
        """A weapon, with the entry of the giver's possessions that names it."""
        weapon = next(
            (each for each in self._at_hand(situation) if each.id == options.weapon), None
        )
        if weapon is None:
            raise RefusalError("weapon_not_carried")
        names = {weapon.id: f"{weapon.name},{self.armoury.names.get(weapon.id, '')}"}
        for entry in possessions.entries(self._text(situation.actor.sheet)):
            if mentioned(entry, names) and weapon in self._meant(situation, entry):
                return _Goods(entry, (weapon,))
        return _Goods(weapons=(weapon,))

    def _weapon_label(self, situation: AnySituation, options: WeaponOptions) -> Text:
        goods = self._weapon(situation, options)
        return verbatim(goods.entry) if goods.entry else goods.weapons[0].label

    def _take(self, giver: Person[Any], goods: _Goods) -> Side[Any]:
        """An NPC's pockets hold whatever the GM says. A player character gives what it has."""
        sheet = giver.sheet
        if goods.entry:
            rest = possessions.without_entry(self._text(sheet), goods.entry)
            if rest is not None:
                sheet = replace(sheet, **{self.armoury.possessions: rest})
            elif not giver.npc:
                raise RefusalError("item_not_carried", item=goods.entry)
        for weapon in goods.weapons:
            sheet = without_weapon(sheet, weapon.id)
        return Side(sheet)

    def _receive(self, situation: AnySituation, goods: _Goods) -> Side[Any]:
        sheet = situation.targets[0].sheet
        if goods.entry:
            text = possessions.with_entry(self._text(sheet), goods.entry)
            if len(text) > self.possessions_length:
                raise RefusalError("gift_too_large")
            sheet = replace(sheet, **{self.armoury.possessions: text})
        for weapon in goods.weapons:
            if weapon in situation.actor.sheet.own_weapons:
                sheet = _owning(sheet, weapon, situation.settings)
            else:
                sheet = carrying(sheet, weapon.id)
        lines = (
            Line("weapon", say("gift-weapon"), Reveals.NOBODY, note=weapon.label)
            for weapon in goods.weapons
            if goods.entry
        )
        return Side(sheet, tuple(lines))


def _typed(options: ItemOptions) -> str:
    item = " ".join(options.item.split())
    if not item:
        raise RefusalError("item_needed")
    return item


def _owning(sheet: ArmedSheet[Any], weapon: BaseWeapon, settings: WeaponSettings[Any]) -> Any:
    if any(same_weapon(each, weapon) for each in sheet.own_weapons):
        return sheet
    if len(sheet.own_weapons) == MAX_OWN_WEAPONS:
        raise RefusalError("gift_too_large")
    id_ = free_own_id(each.id for each in (*sheet.own_weapons, *settings.all_weapons))
    return replace(sheet, own_weapons=(*sheet.own_weapons, replace(weapon, id=id_)))
