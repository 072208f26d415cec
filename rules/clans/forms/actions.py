"""The options of each action, with the choices that are open to one character."""

from typing import Any

from rules.clans import (
    attack_actions,
    check_actions,
    gifts,
    healing,
    levels,
    markers,
    money,
    opposed_check,
    potions,
    talents,
)
from rules.clans.character import MAX_CASH, MAX_GAME_POINTS, Sheet, Talent
from rules.clans.checks import CHECK_TALENTS
from rules.clans.combat import ATTACK_TALENTS, Manoeuvre
from rules.clans.forms.widgets import weapon_field
from rules.clans.settings import MAX_LEVEL, Settings
from rules.clans.threshold import ND_BANDS, USUAL_ND
from rules.clans.words import WORDS, word
from rules.core import opposed
from rules.core.action import Action
from rules.core.fields import Choice, ChoiceField, NumberField, SimpleField
from rules.core.forms import ActionForm
from rules.core.gifts import gift_form
from rules.core.harm import harm_forms

_ND = NumberField(
    id="nd",
    label=word("nd"),
    minimum=-MAX_LEVEL,
    maximum=MAX_LEVEL,
    default=USUAL_ND,
    presets=ND_BANDS,
)
_MODIFIER = WORDS.number("modifier", MAX_LEVEL, minimum=-MAX_LEVEL)
_MANOEUVRE = WORDS.choice("manoeuvre", Manoeuvre.STRIKE, hint=True)
_POINTS = NumberField(
    id="points",
    label=word("game-points"),
    minimum=1,
    maximum=MAX_GAME_POINTS,
    default=levels.AwardOptions().points,
)

_WITHOUT_OPTIONS = tuple(
    ActionForm(action.id, word(action.id), action.targets)
    for action in (
        potions.DRINK_POTION,
        potions.GIVE_POTION,
        talents.USE_TALENT,
        money.STARTING_CASH,
        markers.MARK,
        markers.WAKE,
        markers.DECLARE_DEATH,
        markers.SPARE,
    )
)


def _talent_option(sheet: Sheet, suited: tuple[Talent, ...]) -> tuple[SimpleField, ...]:
    """Drawn only for someone who has a talent to declare."""
    choices = talents.choices(sheet, suited)
    if not choices:
        return ()
    none = Choice(Talent.NONE.value, word("talent", Talent.NONE))
    field = ChoiceField(
        id="talent", label=word("talent"), choices=(none, *choices), default=none.value
    )
    return (field,)


def _opposed(sheet: Sheet) -> ActionForm:
    usual = opposed_check.OpposedOptions()
    options = (_MODIFIER, *_talent_option(sheet, (Talent.BARAKA,)))
    return opposed.form(opposed_check.tests(sheet), usual.test, usual.against, *options)


def action_forms(sheet: Sheet, settings: Settings) -> tuple[ActionForm, ...]:
    weapon = weapon_field(sheet, settings, settings.held_by(sheet).id)
    fighting = (*_talent_option(sheet, ATTACK_TALENTS), _MODIFIER)
    testing = (_MODIFIER, *_talent_option(sheet, CHECK_TALENTS))
    rolls: list[tuple[Action[Sheet, Settings, Any], tuple[SimpleField, ...], bool]] = [
        (attack_actions.ATTACK, (weapon, _MANOEUVRE, *fighting), False),
        (check_actions.APTITUDE, (_ND, *testing), True),
        (check_actions.CHARACTERISTIC, (_ND, _MODIFIER), True),
        (check_actions.RESIST_BITE, (_MODIFIER,), True),
        (potions.BREW, testing, True),
        (healing.FIRST_AID, testing, False),
        (healing.SURGERY, testing, False),
        (levels.AWARD_POINTS, (_POINTS,), False),
        (levels.AWARD_PARTY, (_POINTS,), False),
    ]
    forms = [
        ActionForm(
            action.id, word("action", action.id), action.targets, options, test, action.whole_party
        )
        for action, options, test in rolls
    ]
    if explosives := attack_actions.explosives(sheet, (*sheet.own_weapons, *settings.weapons)):
        choices = tuple(Choice(explosive.id, explosive.label) for explosive in explosives)
        explosive = ChoiceField(
            id="explosive", label=word("explosive"), choices=choices, default=choices[0].value
        )
        grenade = attack_actions.GRENADE
        label = word("action", grenade.id)
        form = ActionForm(
            grenade.id,
            label,
            grenade.targets,
            (explosive, *fighting),
            replaces_attack={"weapon": explosive.id},
        )
        forms.insert(1, form)
    return (*forms, _opposed(sheet), *_gifts(sheet, settings), *_WITHOUT_OPTIONS)


def gm_action_forms(settings: Settings) -> tuple[ActionForm, ...]:
    return (*harm_forms(), *_gifts(None, settings))


def _gifts(giver: Sheet | None, settings: Settings) -> list[ActionForm]:
    """What a character can give; with none, what the GM can. Loot proposes the whole purse."""
    purse = giver.cash if giver and giver.down and giver.cash > 0 else gifts.MoneyOptions().pounds
    pounds = NumberField(
        id="pounds", label=word("pounds"), minimum=1, maximum=MAX_CASH, default=purse
    )
    forms = gifts.GOODS.forms(giver, settings)
    forms.append(gift_form(gifts.GIVE_MONEY.id, word("gift-money"), pounds))
    if stock := [each for each in potions.Potion if giver is None or each.stock(giver)]:
        label, choices = word("gift-potion"), tuple(Choice(one.value, one.label) for one in stock)
        potion = ChoiceField(id="potion", label=label, choices=choices, default=choices[0].value)
        forms.append(gift_form(gifts.HAND_POTION.id, label, potion))
    return forms
