"""The buttons of a sheet."""

from collections.abc import Iterator

from rules.clans import (
    attack_actions,
    check_actions,
    healing,
    levels,
    markers,
    money,
    potions,
    talents,
)
from rules.clans.aptitudes import TAKES_SPECIALITY, Characteristic
from rules.clans.character import Sheet, Talent, Training
from rules.clans.forms.aptitudes import FREE_APTITUDE_FIELDS, untrained, untrained_id
from rules.clans.markers import Marker
from rules.clans.potions import Potion
from rules.clans.settings import Settings
from rules.clans.training import OTHER_SPECIALITY, aptitude_label, free_aptitudes, is_barred, learnt
from rules.clans.words import phrase, word
from rules.core import opposed
from rules.core.forms import Offer, OptionValue
from rules.core.weapons import own_attacks


def offers(sheet: Sheet, settings: Settings) -> tuple[Offer, ...]:
    return (
        *_tests(sheet),
        *_bar_actions(sheet, settings),
        *_potions(sheet, settings),
        *_talents(sheet),
        *_gm_actions(sheet),
    )


def _aptitude_test(row: Training, anchor: str) -> Offer:
    """It names no row, so that the GM can ask several characters for the same test."""
    preset: dict[str, OptionValue] = {"aptitude": row.aptitude.value}
    if row.speciality and row.aptitude in TAKES_SPECIALITY:
        preset["speciality"] = row.speciality
    return Offer(
        check_actions.APTITUDE.id, aptitude_label(row.aptitude, row.speciality), preset, anchor
    )


def _tests(sheet: Sheet) -> Iterator[Offer]:
    test = check_actions.CHARACTERISTIC.id
    for characteristic in Characteristic:
        name = characteristic.value
        yield Offer(test, word(name), {"characteristic": name}, name)
    yield Offer(test, word("will"), {"characteristic": Characteristic.MENTAL.value}, "will")
    for index, row in enumerate(sheet.aptitudes):
        if not is_barred(sheet, row.aptitude):
            yield _aptitude_test(row, f"aptitudes.{index}")
    for row in free_aptitudes(sheet):
        yield _aptitude_test(row, FREE_APTITUDE_FIELDS[row.aptitude])
    for aptitude in untrained(sheet):
        # Left unnamed, the speciality would be the best of those that are learnt.
        other = OTHER_SPECIALITY if learnt(sheet, aptitude) else ""
        anchor = f"section.{untrained_id(aptitude.family)}"
        yield _aptitude_test(Training(aptitude, speciality=other), anchor)


def _bar_actions(sheet: Sheet, settings: Settings) -> Iterator[Offer]:
    yield Offer(attack_actions.ATTACK.id, word("action-attack"))
    yield from own_attacks(sheet, attack_actions.ATTACK.id)
    if attack_actions.explosives(sheet, (*sheet.own_weapons, *settings.weapons)):
        yield Offer(attack_actions.GRENADE.id, word("action-grenade"))
    yield Offer(healing.FIRST_AID.id, word("action-first-aid"))
    yield Offer(healing.SURGERY.id, word("action-surgery"))
    yield Offer(opposed.ACTION, opposed.LABEL)
    yield Offer(check_actions.RESIST_BITE.id, word("resist-bite"))
    if money.awaits_cash(sheet):
        yield Offer(money.STARTING_CASH.id, word("roll-cash"), anchor="section.creation")


def _potions(sheet: Sheet, settings: Settings) -> Iterator[Offer]:
    for potion in Potion:
        preset: dict[str, OptionValue] = {"potion": potion.value}
        label = phrase("brew-offer", sides=potion.sides, nd=potion.nd(settings))
        yield Offer(potions.BREW.id, label, preset, "section.potions")
        if potion.stock(sheet):
            drink = phrase("drink-potion-title", sides=potion.sides)
            give = phrase("give-potion-title", sides=potion.sides)
            yield Offer(potions.DRINK_POTION.id, drink, preset)
            yield Offer(potions.GIVE_POTION.id, give, preset)


def _talents(sheet: Sheet) -> Iterator[Offer]:
    for talent in talents.WITHOUT_A_ROLL:
        if talents.uses_left(sheet, talent):
            label = phrase("talent-offer", talent=word("talent", talent))
            yield Offer(talents.USE_TALENT.id, label, {"talent": talent.value}, "section.talents")
    if sheet.bitten and talents.uses_left(sheet, Talent.REPEL_INFECTION):
        yield check_actions.REPEL_OFFER


def _gm_actions(sheet: Sheet) -> Iterator[Offer]:
    for marker in (Marker.BLEEDING, Marker.BITTEN, Marker.NEEDS_SURGERY):
        yield markers.mark_offer(marker, present=not getattr(sheet, marker))
    if sheet.infected:
        yield markers.mark_offer(Marker.INFECTED, present=False)
    for points in (5, 10, 25, 50):
        label = phrase("award-title", points=points)
        yield Offer(levels.AWARD_POINTS.id, label, {"points": points}, "section.level")
    yield Offer(levels.AWARD_PARTY.id, word("action-award-party"), anchor="section.level")
