"""The buttons of a sheet, and the options behind them."""

from rules.core.fields import (
    Choice,
    ChoiceField,
    ChoicesField,
    NumberField,
    Preset,
    SimpleField,
    TextField,
)
from rules.core.forms import ActionForm, Offer, Targets
from rules.core.text import verbatim
from rules.soleil_nocturne import attack, creation
from rules.soleil_nocturne.character import (
    MAX_BONUS,
    MAX_DOSE_MINUTES,
    NAME_LENGTH,
    Characteristic,
    ComposureEffect,
    Sheet,
    WillEffect,
)
from rules.soleil_nocturne.checks import Difficulty
from rules.soleil_nocturne.combat import Defence
from rules.soleil_nocturne.gauges import State, state
from rules.soleil_nocturne.gm_actions import StimulantOptions
from rules.soleil_nocturne.rolls import MAX_MODIFIER
from rules.soleil_nocturne.settings import Settings
from rules.soleil_nocturne.weapons import Weapon
from rules.soleil_nocturne.words import WORDS, word

CHARACTERISTICS = tuple(Choice(name.value, word(name)) for name in Characteristic)
COVER = NumberField(
    id="cover",
    label=word("cover"),
    hint=WORDS.hint("cover_option"),
    minimum=0,
    maximum=MAX_BONUS,
    default=None,
    presets=tuple(Preset(bonus, word("cover", str(bonus))) for bonus in (0, 1, 2, 4)),
    house=True,
)

_DIFFICULTY = WORDS.choice("difficulty", Difficulty.STANDARD, hint=True)
_MODIFIER = WORDS.number("modifier", MAX_MODIFIER, minimum=-MAX_MODIFIER)
_CHARACTERISTIC = ChoiceField(
    id="characteristic",
    label=word("characteristic"),
    choices=CHARACTERISTICS,
    default=Characteristic.COURAGE.value,
)
_USING = ChoicesField(
    id="using", label=word("using"), hint=WORDS.hint("using"), choices=CHARACTERISTICS
)
_NO_DEFENCE = WORDS.flag("no_defence")
_DEFENCE = WORDS.choice("defence", Defence.BEST)


def _test(name: str, *options: SimpleField) -> ActionForm:
    shared = (_DIFFICULTY, _MODIFIER)
    return ActionForm(name, word("action", name), Targets.NONE, (*options, *shared), test=True)


def _plain(name: str, *options: SimpleField) -> ActionForm:
    return ActionForm(name, word("action", name), Targets.NONE, options)


def _effect(name: str, *effects: str) -> ActionForm:
    listed = WORDS.choices("condition", effects)
    field = ChoiceField(id="effect", label=word("effect"), choices=listed, default=listed[0].value)
    return _plain(name, field)


def _dose(name: str, minimum: int, maximum: int) -> NumberField:
    return NumberField(
        id=name,
        label=word("stimulant", name),
        minimum=minimum,
        maximum=maximum,
        default=getattr(StimulantOptions(), name),
        house=True,
    )


_COMMON = (
    _test("characteristic", _CHARACTERISTIC),
    _test("reaction"),
    _test("will"),
    _test("composure"),
    *(_plain(name) for name in ("creation_roll", "stabilise", "spare", "wake", "knock_out")),
    _effect("will_effect", WillEffect.MADNESS, WillEffect.CATATONIA),
    _effect("composure_effect", ComposureEffect.FLIGHT, ComposureEffect.RECKLESSNESS),
    _plain(
        "stimulant",
        _dose("gain", 0, MAX_BONUS),
        _dose("minutes", 1, MAX_DOSE_MINUTES),
        _dose("crash", 0, MAX_BONUS),
    ),
)


def weapon_field(weapons: list[Weapon], default: Weapon) -> ChoiceField:
    listed = weapons if default in weapons else [default, *weapons]
    return ChoiceField(
        id="weapon",
        label=word("weapon"),
        choices=tuple(Choice(weapon.id, weapon.label) for weapon in listed),
        default=default.id,
    )


def action_forms(sheet: Sheet, settings: Settings) -> tuple[ActionForm, ...]:
    names = list(dict.fromkeys(skill.name for skill in sheet.skills if skill.name.strip()))
    combat_skill = ChoiceField(
        id="combat_skill",
        label=word("skill"),
        choices=(
            Choice("", word("best_skill")),
            *(Choice(name, verbatim(name)) for name in names),
            Choice(attack.NO_SKILL, word("no_skill")),
        ),
        default="",
    )
    weapon = weapon_field(list(settings.weapons), attack.in_hand(sheet, settings))
    options: tuple[SimpleField, ...] = (COVER, _NO_DEFENCE, _MODIFIER, combat_skill)
    forms = [
        ActionForm("attack", word("action", "attack"), Targets.ONE, (weapon, *options, _DEFENCE))
    ]
    if explosives := attack.explosives(sheet, settings):
        options = (weapon_field(explosives, explosives[0]), *options)
        forms.append(ActionForm("explosion", word("action", "explosion"), Targets.MANY, options))
    skill = TextField(
        id="skill",
        label=word("skill"),
        max_length=NAME_LENGTH,
        suggestions=tuple(verbatim(name) for name in names),
    )
    return (*forms, _test("skill", skill, _USING), *_COMMON)


def offers(sheet: Sheet, settings: Settings) -> tuple[Offer, ...]:
    found = [
        Offer("characteristic", word("title", name), {"characteristic": name.value}, name.value)
        for name in Characteristic
    ]
    found += [
        Offer(
            "skill",
            verbatim(skill.name),
            {"skill": skill.name, "characteristic": skill.characteristic.value},
            f"skills.{row}",
        )
        for row, skill in enumerate(sheet.skills)
        if skill.name.strip()
    ]
    found += [_offer("will", "gauge.will"), _offer("composure", "gauge.composure")]
    found.append(_offer("attack"))
    if attack.explosives(sheet, settings):
        found.append(_offer("explosion"))
    found += [_offer("reaction"), _offer("stimulant")]
    if state(sheet) in (State.STANDING, State.ASLEEP):
        found.append(_offer("knock_out"))
    if creation.awaits_roll(sheet):
        found.append(_offer("creation_roll", "section.creation"))
    return tuple(found)


def _offer(action: str, anchor: str | None = None) -> Offer:
    return Offer(action, word("action", action), anchor=anchor)
