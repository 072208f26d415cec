"""Handing money or a potion to another character. Both sheets change in one entry."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

from rules.clans.character import MAX_CASH, MAX_COUNT, Sheet
from rules.clans.money import paid
from rules.clans.potions import PotionOptions, restocked
from rules.clans.settings import Settings, Situation
from rules.clans.words import phrase, word
from rules.core.action import Action, OptionsT, Person
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.outcome import Line, Outcome, Result, Reveals, Term, Tone, Verdict
from rules.core.text import Text

_RECEIVED = Verdict("received", word("verdict-received"), Tone.NEUTRAL)


class MoneyOptions(Struct, frozen=True, forbid_unknown_fields=True):
    pounds: Annotated[int, Meta(ge=1, le=MAX_CASH)] = 10


def _recipient(situation: Situation) -> Person[Sheet]:
    (recipient,) = situation.targets
    if recipient.id == situation.actor.id:
        raise RefusalError("cl_gift_to_oneself")
    return recipient


def _stock_line(label: Text, reveals: Reveals, before: int, change: int) -> Line:
    terms = (
        Term(word("gift-before"), before),
        Term(word("gift-received" if change > 0 else "gift-given"), change),
    )
    return Line("stock", label, reveals, terms=terms, total=before + change)


def _give_money(situation: Situation, options: MoneyOptions) -> Outcome[Sheet]:
    """House: a free sheet, as most NPCs have, may pay more than it holds, and goes into debt."""
    giver, recipient, pounds = situation.actor, _recipient(situation), options.pounds
    if giver.sheet.cash - pounds < (-MAX_CASH if giver.sheet.free_build else 0):
        raise RefusalError("cl_not_enough_money", cash=giver.sheet.cash)
    if recipient.sheet.cash + pounds > MAX_CASH:
        raise RefusalError("cl_gift_too_large")
    given = _stock_line(word("cash"), Reveals.ACTOR, giver.sheet.cash, -pounds)
    received = _stock_line(word("cash"), Reveals.TARGET, recipient.sheet.cash, pounds)
    sheets = {giver.id: paid(giver.sheet, -pounds), recipient.id: paid(recipient.sheet, pounds)}
    return Outcome(sheets, (given,), results=(Result(recipient.id, _RECEIVED, (received,)),))


def _hand_potion(situation: Situation, options: PotionOptions) -> Outcome[Sheet]:
    giver, recipient, potion = situation.actor, _recipient(situation), options.potion
    if not potion.stock(giver.sheet):
        raise RefusalError("cl_no_potion", sides=potion.sides)
    if potion.stock(recipient.sheet) == MAX_COUNT:
        raise RefusalError("cl_gift_too_large")
    given = _stock_line(potion.label, Reveals.ACTOR, potion.stock(giver.sheet), -1)
    received = _stock_line(potion.label, Reveals.TARGET, potion.stock(recipient.sheet), 1)
    sheets = {
        giver.id: restocked(giver.sheet, potion, -1),
        recipient.id: restocked(recipient.sheet, potion, 1),
    }
    return Outcome(sheets, (given,), results=(Result(recipient.id, _RECEIVED, (received,)),))


def _gift(
    action_id: str,
    options_type: type[OptionsT],
    title: Callable[[OptionsT], Text],
    give: Callable[[Situation, OptionsT], Outcome[Sheet]],
) -> Action[Sheet, Settings, OptionsT]:

    return Action(
        id=action_id,
        options=options_type,
        title=lambda _, options: title(options),
        resolve=lambda situation, options, _: give(situation, options),
        targets=Targets.ONE,
        standing=True,
    )


GIVE_MONEY = _gift(
    "give_money",
    MoneyOptions,
    lambda gift: phrase("give-money-title", pounds=gift.pounds),
    _give_money,
)
HAND_POTION = _gift(
    "hand_potion",
    PotionOptions,
    lambda gift: phrase("hand-potion-title", sides=gift.potion.sides),
    _hand_potion,
)
