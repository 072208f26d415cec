"""Giving objects, weapons, money and potions."""

from typing import Annotated

from msgspec import Meta

from rules.clans.character import MAX_CASH, MAX_COUNT, PROSE_LENGTH, Sheet
from rules.clans.money import paid
from rules.clans.potions import Potion, restocked
from rules.clans.settings import Situation
from rules.clans.weapons import ARMOURY
from rules.clans.words import phrase, word
from rules.core.errors import RefusalError
from rules.core.gifts import GiftOptions, Gifts, Side, gift_action
from rules.core.outcome import Line, Reveals, Term
from rules.core.text import Text

GOODS = Gifts(ARMOURY, PROSE_LENGTH)


class MoneyOptions(GiftOptions, frozen=True, kw_only=True):
    pounds: Annotated[int, Meta(ge=1, le=MAX_CASH)] = 10


class PotionGiftOptions(GiftOptions, frozen=True, kw_only=True):
    potion: Potion = Potion.D4


def _stock_line(label: Text, before: int, change: int) -> tuple[Line]:
    received = change > 0
    terms = (
        Term(word("gift-before"), before),
        Term(word("gift-received" if received else "gift-given"), change),
    )
    reveals = Reveals.TARGET if received else Reveals.ACTOR
    return (Line("stock", label, reveals, terms=terms, total=before + change),)


def _pay(situation: Situation, options: MoneyOptions) -> Side[Sheet]:
    """House: an NPC or a free sheet may pay more than it holds, and goes into debt."""
    sheet, pounds = situation.actor.sheet, options.pounds
    if sheet.cash - pounds < (-MAX_CASH if situation.actor.npc or sheet.free_build else 0):
        raise RefusalError("cl_not_enough_money", cash=sheet.cash)
    return Side(paid(sheet, -pounds), _stock_line(word("cash"), sheet.cash, -pounds))


def _be_paid(situation: Situation, options: MoneyOptions) -> Side[Sheet]:
    sheet, pounds = situation.targets[0].sheet, options.pounds
    if sheet.cash + pounds > MAX_CASH:
        raise RefusalError("gift_too_large")
    return Side(paid(sheet, pounds), _stock_line(word("cash"), sheet.cash, pounds))


def _hand_potion(situation: Situation, options: PotionGiftOptions) -> Side[Sheet]:
    sheet, potion = situation.actor.sheet, options.potion
    if not potion.stock(sheet):
        raise RefusalError("cl_no_potion", sides=potion.sides)
    return Side(restocked(sheet, potion, -1), _stock_line(potion.label, potion.stock(sheet), -1))


def _receive_potion(situation: Situation, options: PotionGiftOptions) -> Side[Sheet]:
    sheet, potion = situation.targets[0].sheet, options.potion
    if potion.stock(sheet) == MAX_COUNT:
        raise RefusalError("gift_too_large")
    return Side(restocked(sheet, potion, 1), _stock_line(potion.label, potion.stock(sheet), 1))


GIVE_MONEY = gift_action(
    "give_money", MoneyOptions, lambda _, gift: phrase("sum", pounds=gift.pounds), _pay, _be_paid
)
HAND_POTION = gift_action(
    "hand_potion",
    PotionGiftOptions,
    lambda _, gift: gift.potion.label,
    _hand_potion,
    _receive_potion,
)
