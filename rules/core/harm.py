"""Harm from the world, and healing by a number: one roll for all, under the game's rules."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.core.action import Action, Actor, Person, SettingsT, Situation
from rules.core.dice import Dice, Throw
from rules.core.errors import RefusalError
from rules.core.expression import MAX_LENGTH, Expression, parse
from rules.core.fields import SimpleField, TextField
from rules.core.forms import ActionForm, Targets
from rules.core.outcome import (
    Line,
    Outcome,
    Result,
    Reveals,
    SheetT,
    Term,
    Tone,
    Verdict,
    gain_line,
    unless_zero,
)
from rules.core.status import Status
from rules.core.text import Text, say

HARM, HEAL = "harm", "heal"
MAX_POINTS = 999

HURT = Verdict("hurt", say("harm-hurt"), Tone.SUCCESS)
UNHURT = Verdict("unhurt", say("harm-unhurt"), Tone.FAILURE)
_HEALED = Verdict("healed", say("heal-healed"), Tone.SUCCESS)
_UNCHANGED = Verdict("unchanged", say("heal-unchanged"), Tone.NEUTRAL)
_DAMAGE, _HEALING = say("harm"), say("heal")

Amount = Annotated[str, Meta(max_length=MAX_LENGTH)] | int
"""A number, or dice such as `2d6+1`."""


class HarmOptions(Struct, frozen=True, forbid_unknown_fields=True):
    damage: Amount = ""
    soak: bool = True
    """Whether protection and toughness count, in a game where they take from damage."""


class HealOptions(Struct, frozen=True, forbid_unknown_fields=True):
    life: Amount = ""


def harm_action(
    suffer: Callable[
        [Situation[SheetT, SettingsT], HarmOptions, int, int, Dice], tuple[SheetT, Result]
    ],
    victims_throws: Callable[
        [Situation[SheetT, SettingsT], HarmOptions], tuple[Throw, ...]
    ] = lambda *_: (),
) -> Action[SheetT, SettingsT, HarmOptions]:
    """`suffer` takes a victim's place among the targets, then the damage that was rolled."""

    def throws(situation: Situation[SheetT, SettingsT], options: HarmOptions) -> tuple[Throw, ...]:
        return *_read(options.damage).throws("damage", _DAMAGE), *victims_throws(situation, options)

    def resolve(
        situation: Situation[SheetT, SettingsT], options: HarmOptions, dice: Dice
    ) -> Outcome[SheetT]:
        damage, line = _roll(options.damage, "damage", _DAMAGE, dice)
        suffered = [
            suffer(situation, options, place, damage, dice)
            for place in range(len(situation.targets))
        ]
        sheets = {result.target: sheet for sheet, result in suffered}
        return Outcome(sheets, (line,), results=tuple(result for _, result in suffered))

    return _from_the_world(HARM, HarmOptions, _DAMAGE, resolve, throws)


def heal_action(
    status: Callable[[SheetT], Status], with_life: Callable[[SheetT, int], SheetT]
) -> Action[SheetT, Any, HealOptions]:
    """Ruling: life comes back up to the maximum, and the dead stay dead."""

    def throws(situation: Situation[SheetT, Any], options: HealOptions) -> tuple[Throw, ...]:
        if any(status(each.sheet).dead for each in situation.targets):
            raise RefusalError("healing_the_dead")
        return _read(options.life).throws("life", _HEALING)

    def heal(patient: Person[SheetT], points: int) -> tuple[SheetT, Result]:
        life = status(patient.sheet).gauges[0]
        gained = min(points, life.maximum - life.value)
        line = gain_line(say("life-regained"), Term(_HEALING, points), gained, Reveals.TARGET)
        if not gained:
            return patient.sheet, Result(patient.id, _UNCHANGED, (line,))
        return with_life(patient.sheet, life.value + gained), Result(patient.id, _HEALED, (line,))

    def resolve(
        situation: Situation[SheetT, Any], options: HealOptions, dice: Dice
    ) -> Outcome[SheetT]:
        throws(situation, options)
        points, line = _roll(options.life, "life", _HEALING, dice)
        healed = [heal(each, points) for each in situation.targets]
        sheets = {result.target: sheet for sheet, result in healed}
        return Outcome(sheets, (line,), results=tuple(result for _, result in healed))

    return _from_the_world(HEAL, HealOptions, _HEALING, resolve, throws)


def harm_forms(*harm_options: SimpleField) -> tuple[ActionForm, ActionForm]:
    def amount(id_: str) -> TextField:
        return TextField(id=id_, label=say("harm-amount"), max_length=MAX_LENGTH)

    return (
        ActionForm(HARM, _DAMAGE, Targets.MANY, (amount("damage"), *harm_options)),
        ActionForm(HEAL, _HEALING, Targets.MANY, (amount("life"),)),
    )


def _from_the_world(
    id_: str, options: type[Any], title: Text, resolve: Any, throws: Any
) -> Action[Any, Any, Any]:
    return Action(
        id=id_,
        options=options,
        title=lambda *_: title,
        resolve=resolve,
        throws=throws,
        actor=Actor.NONE,
        targets=Targets.MANY,
        gm_only=True,
    )


def _read(amount: str | int) -> Expression:
    source = str(amount).strip()
    if not source:
        raise RefusalError("amount_needed")
    expression = parse(source)
    highest = (each.count * (each.sides if each.sign > 0 else -1) for each in expression.groups)
    if not 0 < sum(highest) + expression.constant <= MAX_POINTS:
        raise RefusalError("bad_amount", expression=source, limit=MAX_POINTS)
    return expression


def _roll(amount: str | int, purpose: str, label: Text, dice: Dice) -> tuple[int, Line]:
    expression = _read(amount)
    rolled, value = expression.roll(purpose, dice)
    bonus = unless_zero(say("harm-bonus"), expression.constant) if rolled else ()
    points = max(0, value)
    return points, Line(purpose, label, Reveals.ACTOR, rolled, bonus, total=points)
