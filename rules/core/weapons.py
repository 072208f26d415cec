"""Weapons, in any game: a table's list, who has which, and those that belong to one sheet alone.

A weapon of the table is secret unless it is `common`: only those who have it may know of it.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.action import Situation
from rules.core.fields import Choice, ChoiceField, ChoicesField, FlagField, RowsField, SimpleField
from rules.core.forms import Offer
from rules.core.names import mentioned
from rules.core.text import Text, say

BARE_HANDS = "bare_hands"
MAX_WEAPONS = 100
MAX_OWN_WEAPONS = 30

WeaponId = Annotated[str, Meta(max_length=80)]
COMMON_COLUMN = FlagField(id="common", label=say("weapon-common"))
WEAPON_FIELDS = ("weapon", "carried_weapons", "own_weapons")
"""A sheet's fields that together say which weapons it has."""


class BaseWeapon(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: WeaponId = ""
    """Given by the editor, or else when it is accepted. Sheets remember their weapons by it."""
    name: Annotated[str, Meta(max_length=80)] = ""
    """Blank for the game's own weapons, which are named in each reader's language."""
    common: bool = False
    """Every player knows of it, and any character may use it."""

    @property
    def label(self) -> Text:
        raise NotImplementedError

    @property
    def natural(self) -> bool:
        """Whether it is part of its bearer, like fists or hooves: it cannot change hands."""
        raise NotImplementedError


WeaponT = TypeVar("WeaponT", bound=BaseWeapon)


class ArmedSheet(Struct, Generic[WeaponT], frozen=True, kw_only=True, forbid_unknown_fields=True):
    weapon: WeaponId = BARE_HANDS
    """The id of the weapon in hand."""
    carried_weapons: Annotated[tuple[WeaponId, ...], Meta(max_length=MAX_WEAPONS)] = ()
    """The ids of the table's weapons that it carries."""
    own_weapons: Annotated[tuple[WeaponT, ...], Meta(max_length=MAX_OWN_WEAPONS)] = ()
    """Weapons that are not on the table's list, such as a monster's attacks."""


class WeaponSettings(
    Struct, Generic[WeaponT], frozen=True, kw_only=True, forbid_unknown_fields=True
):
    weapons: tuple[WeaponT, ...] = ()

    @property
    def all_weapons(self) -> tuple[WeaponT, ...]:
        return self.weapons


ArmedT = TypeVar("ArmedT", bound=ArmedSheet[Any])
WeaponSettingsT = TypeVar("WeaponSettingsT", bound=WeaponSettings[Any])


def has_weapon(sheet: ArmedSheet[Any], id_: str) -> bool:
    """Whether it has that weapon of the table. Naming one among its possessions is not enough."""
    return id_ == sheet.weapon or id_ in sheet.carried_weapons


def known_settings(settings: WeaponSettingsT, sheets: Iterable[ArmedSheet[Any]]) -> WeaponSettingsT:
    """The settings without the secret weapons, except those that these sheets have."""
    had = {BARE_HANDS, *(id_ for each in sheets for id_ in (each.weapon, *each.carried_weapons))}
    known = tuple(each for each in settings.weapons if each.common or each.id in had)
    return replace(settings, weapons=known)


def find_weapon(
    sheet: ArmedSheet[WeaponT], settings: WeaponSettings[WeaponT], id_: str
) -> WeaponT | None:
    for weapon in (*sheet.own_weapons, *settings.all_weapons):
        if weapon.id == id_:
            return weapon
    return None


def usable_weapons(situation: Situation[Any, Any]) -> tuple[Any, ...]:
    """The weapons that can be chosen for the actor. To a player, a secret one does not exist."""
    sheet, settings = situation.actor.sheet, situation.settings
    known = known_settings(settings, [sheet]) if situation.by_player else settings
    return (*sheet.own_weapons, *known.all_weapons)


def likeliest_first(sheet: ArmedSheet[WeaponT], weapons: Iterable[WeaponT]) -> list[WeaponT]:
    """The weapon in hand, those that the sheet has, the common ones, then the secret ones."""
    had = {*sheet.carried_weapons, *(each.id for each in sheet.own_weapons)}
    return sorted(weapons, key=lambda w: (w.id != sheet.weapon, w.id not in had, not w.common))


def carrying(sheet: ArmedT, id_: str) -> ArmedT:
    if id_ in (BARE_HANDS, *sheet.carried_weapons, *(each.id for each in sheet.own_weapons)):
        return sheet
    return replace(sheet, carried_weapons=(*sheet.carried_weapons, id_)[-MAX_WEAPONS:])


def holding(sheet: ArmedT, id_: str) -> ArmedT:
    """The sheet with another weapon in hand. It still carries the one that it held."""
    return sheet if id_ == sheet.weapon else replace(carrying(sheet, sheet.weapon), weapon=id_)


def without_weapon(sheet: ArmedT, id_: str) -> ArmedT:
    return replace(
        sheet,
        weapon=BARE_HANDS if sheet.weapon == id_ else sheet.weapon,
        carried_weapons=tuple(each for each in sheet.carried_weapons if each != id_),
        own_weapons=tuple(each for each in sheet.own_weapons if each.id != id_),
    )


def same_weapon(one: BaseWeapon, other: BaseWeapon) -> bool:
    """Whether two weapons have the same name and figures."""
    return replace(one, id=other.id, common=other.common) == other


def free_own_id(taken: Iterable[str]) -> str:
    used = set(taken)
    return next(id_ for number in count(1) if (id_ := f"own_{number}") not in used)


@dataclass(frozen=True, kw_only=True)
class Armoury(Generic[WeaponT]):
    """What one game says of its weapons, and the rules of ownership that need it."""

    fists: WeaponT
    names: Mapping[str, str]
    """By id, what people call each of the game's own weapons, with commas between the names."""
    built_in: frozenset[str]
    possessions: str
    """The sheet's field of the possessions that it carries, as free text."""
    check: Callable[[WeaponT], object]
    """Refuses a sheet's own weapon that the rules cannot use."""

    def named_in(self, text: str, settings: WeaponSettings[WeaponT]) -> set[str]:
        """The ids of the common weapons that a text mentions."""
        common = (each for each in settings.all_weapons if each.common)
        return mentioned(text, {w.id: f"{w.name},{self.names.get(w.id, '')}" for w in common})

    def carried(
        self, sheet: ArmedSheet[WeaponT], settings: WeaponSettings[WeaponT]
    ) -> list[WeaponT]:
        """The weapons that a sheet has or names among its possessions, the one in hand first."""
        named = self.named_in(getattr(sheet, self.possessions), settings)
        listed = (w for w in settings.all_weapons if w.id in named or has_weapon(sheet, w.id))
        return sorted((*sheet.own_weapons, *listed), key=lambda each: each.id != sheet.weapon)

    def choices(
        self,
        sheet: ArmedSheet[WeaponT],
        settings: WeaponSettings[WeaponT],
        weapons: Iterable[WeaponT],
        also_carried: Iterable[str] = (),
    ) -> tuple[Choice, ...]:
        """These weapons in three groups: those carried, the other common ones, the secret ones."""
        carried = {BARE_HANDS, *also_carried, *(w.id for w in self.carried(sheet, settings))}

        def group(weapon: WeaponT) -> int:
            return 0 if weapon.id in carried else 1 if weapon.common else 2

        ranked = sorted(weapons, key=lambda w: (group(w), w.id != sheet.weapon, w.id == BARE_HANDS))
        return tuple(Choice(each.id, each.label, _GROUPS[group(each)]) for each in ranked)

    def hand_field(
        self,
        label: Text,
        sheet: ArmedSheet[WeaponT],
        settings: WeaponSettings[WeaponT],
        default: str,
        also_carried: Iterable[str] = (),
    ) -> ChoiceField:
        """The choice of the weapon in hand."""
        weapons = (*sheet.own_weapons, *settings.all_weapons)
        if find_weapon(sheet, settings, BARE_HANDS) is None:
            weapons += (self.fists,)
        choices = self.choices(sheet, settings, weapons, also_carried)
        return ChoiceField(id="weapon", label=label, choices=choices, default=default)

    def accept(self, before: ArmedT, edited: ArmedT, settings: WeaponSettings[WeaponT]) -> ArmedT:
        """An edited sheet, with an id for each of its own weapons, and a weapon that it can hold.

        Empty hands take the first attack that a monster is given, so that its plain attack, its
        odds and a forecast use that one.
        """
        listed = {each.id: each for each in settings.all_weapons}
        own: dict[str, WeaponT] = {}
        for weapon in edited.own_weapons:
            self.check(weapon)
            id_ = weapon.id
            if id_ in ("", BARE_HANDS, *own, *listed):
                id_ = free_own_id([*own, *listed, *(each.id for each in edited.own_weapons)])
            own[id_] = replace(weapon, id=id_, common=False)
        sheet, held = replace(edited, own_weapons=tuple(own.values())), before.weapon
        if edited.weapon != held:
            # A secret weapon that is put away must not vanish from its owner's list.
            return carrying(sheet, held) if held in listed and not listed[held].common else sheet
        had = (*before.carried_weapons, *(each.id for each in before.own_weapons))
        dropped = held in had and held not in (*edited.carried_weapons, *own)
        if dropped or (held == BARE_HANDS and not before.own_weapons):
            return replace(sheet, weapon=next(iter(own), BARE_HANDS))
        return sheet

    def exported(self, sheet: ArmedT, settings: WeaponSettings[WeaponT]) -> ArmedT:
        """The sheet for another table: the weapons that the GM made here become its own."""
        made = [
            each
            for each in settings.all_weapons
            if has_weapon(sheet, each.id) and (each.name or each.id not in self.built_in)
        ]
        weapons = (*sheet.own_weapons, *made)[:MAX_OWN_WEAPONS]
        ids = {each.id: f"own_{number}" for number, each in enumerate(weapons, start=1)}
        left = self.built_in - ids.keys()
        return replace(
            sheet,
            weapon=ids.get(sheet.weapon, sheet.weapon if sheet.weapon in left else BARE_HANDS),
            carried_weapons=tuple(id_ for id_ in sheet.carried_weapons if id_ in left),
            own_weapons=tuple(replace(each, id=ids[each.id], common=False) for each in weapons),
        )

    def imported(self, sheet: ArmedT, settings: WeaponSettings[WeaponT]) -> ArmedT:
        """A sheet from another table. Its own weapons that this one lists too become those."""
        for own in sheet.own_weapons:
            if twin := next((w for w in settings.all_weapons if same_weapon(w, own)), None):
                held, sheet = sheet.weapon == own.id, without_weapon(sheet, own.id)
                sheet = replace(sheet, weapon=twin.id) if held else carrying(sheet, twin.id)
        return sheet


_GROUPS = (say("weapons-carried"), say("weapons-other"), say("weapons-secret"))


def carried_field(settings: WeaponSettings[Any]) -> ChoicesField:
    choices = tuple(Choice(w.id, w.label) for w in settings.all_weapons if not w.natural)
    return ChoicesField(id="carried_weapons", label=say("carried-weapons"), choices=choices)


def own_weapons_field(columns: tuple[SimpleField, ...], hint: Text) -> RowsField:
    return RowsField(
        id="own_weapons",
        label=say("own-weapons"),
        hint=hint,
        gm_only=True,
        add_label=say("own-weapons-add"),
        max_rows=MAX_OWN_WEAPONS,
        columns=columns,
        summed_up=True,
    )


def own_attacks(sheet: ArmedSheet[Any], attack: str) -> list[Offer]:
    """A button for each of a sheet's own weapons."""
    return [
        Offer(attack, weapon.label, {"weapon": weapon.id}, f"own_weapons.{row}")
        for row, weapon in enumerate(sheet.own_weapons)
    ]
