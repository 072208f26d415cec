"""The buttons of a sheet, and the options behind them."""

from msgspec.structs import replace

from rules.core import opposed
from rules.core.fields import (
    Choice,
    ChoiceField,
    ChoicesField,
    FlagField,
    NumberField,
    Preset,
    SimpleField,
    TextField,
)
from rules.core.forms import ActionForm, Offer, OptionValue, Targets
from rules.core.harm import harm_forms
from rules.core.text import verbatim
from rules.core.weapons import own_attacks
from rules.soleil_nocturne import attack, creation, opposed_check, skills
from rules.soleil_nocturne.actions import GIFTS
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
from rules.soleil_nocturne.weapons import ARMOURY, Kind, Weapon
from rules.soleil_nocturne.words import WORDS, phrase, word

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
    rare=True,
)
SUGGESTED_SKILLS = tuple(word("suggested", name) for name in skills.SUGGESTED.split())
OTHER_SKILL = Offer("skill", word("other_skill"), anchor="section.skills", incomplete=True)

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
_NO_EFFORT = replace(WORDS.flag("no_effort", gm_only=True), rare=True)
_DEFENCE = replace(WORDS.choice("defence", Defence.BEST), rare=True)
_SKILL = TextField(
    id="skill", label=word("skill"), max_length=NAME_LENGTH, suggestions=SUGGESTED_SKILLS
)


def _test(name: str, *options: SimpleField, tiring: bool = False) -> ActionForm:
    shared: tuple[SimpleField, ...] = (_DIFFICULTY, _MODIFIER, *([_NO_EFFORT] if tiring else []))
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
    _test("characteristic", _CHARACTERISTIC, tiring=True),
    _test("skill", _SKILL, _USING, tiring=True),
    replace(_test("reaction"), targets=Targets.OPTIONAL),
    _test("will"),
    _test("composure"),
    *(_plain(name) for name in ("creation_roll", "stabilise", "spare", "wake", "knock_out")),
    replace(_plain("take_cover"), quick=True),
    _effect("will_effect", WillEffect.MADNESS, WillEffect.CATATONIA),
    _effect("composure_effect", ComposureEffect.FLIGHT, ComposureEffect.RECKLESSNESS),
    _plain(
        "stimulant",
        _dose("gain", 0, MAX_BONUS),
        _dose("minutes", 1, MAX_DOSE_MINUTES),
        _dose("crash", 0, MAX_BONUS),
    ),
)


def weapon_field(sheet: Sheet, settings: Settings) -> ChoiceField:
    """The choice of the weapon in hand. Whoever has learnt a martial art always carries it."""
    trained = ["martial_arts"] if skills.best(sheet, skills.SERVING[Kind.MARTIAL_ARTS]) else []
    held = attack.in_hand(sheet, settings).id
    return ARMOURY.hand_field(word("weapon"), sheet, settings, held, trained)


def _explosives(sheet: Sheet, settings: Settings) -> list[Weapon]:
    return attack.explosives(sheet, (*sheet.own_weapons, *settings.weapons))


def gm_action_forms(settings: Settings) -> tuple[ActionForm, ...]:
    soak = FlagField(id="soak", label=word("harm_soak"), hint=WORDS.hint("harm_soak"), default=True)
    return (*harm_forms(soak), *GIFTS.forms(None, settings))


def _treatment(sheet: Sheet) -> ActionForm:
    choices = tuple(Choice(skill.name, verbatim(skill.name)) for skill in skills.medical(sheet))
    options: tuple[SimpleField, ...] = (_DIFFICULTY, _MODIFIER)
    if len(choices) > 1:
        best = choices[0].value
        skill = ChoiceField(id="medical_skill", label=word("skill"), choices=choices, default=best)
        options = (skill, *options)
    return ActionForm("treat", word("action", "treat"), Targets.ONE, options)


def _opposed(sheet: Sheet) -> ActionForm:
    usual = opposed_check.OpposedOptions()
    rare = replace(_MODIFIER, rare=True), _NO_EFFORT
    return opposed.form(opposed_check.tests(sheet), usual.test, usual.against, _DIFFICULTY, *rare)


def action_forms(sheet: Sheet, settings: Settings) -> tuple[ActionForm, ...]:
    combat_skill = ChoiceField(
        id="combat_skill",
        label=word("skill"),
        choices=(
            Choice("", word("best_skill")),
            *(Choice(name, verbatim(name)) for name in skills.names(sheet)),
            Choice(attack.NO_SKILL, word("no_skill")),
        ),
        default="",
        rare=True,
    )
    weapon = weapon_field(sheet, settings)
    options: tuple[SimpleField, ...] = (COVER, _NO_DEFENCE, _MODIFIER, combat_skill)
    forms = [
        ActionForm("attack", word("action", "attack"), Targets.ONE, (weapon, *options, _DEFENCE))
    ]
    if explosives := _explosives(sheet, settings):
        choices = ARMOURY.choices(sheet, settings, explosives)
        options = (replace(weapon, choices=choices, default=explosives[0].id), *options)
        label = word("action", "explosion")
        forms.append(
            ActionForm(
                "explosion", label, Targets.MANY, options, replaces_attack={"weapon": "weapon"}
            )
        )
    return (*forms, _treatment(sheet), _opposed(sheet), *GIFTS.forms(sheet, settings), *_COMMON)


def offers(sheet: Sheet, settings: Settings) -> tuple[Offer, ...]:
    found = [
        Offer("characteristic", word("title", name), {"characteristic": name.value}, name.value)
        for name in Characteristic
    ]
    found += [
        _skill_offer(sheet, row) for row, each in enumerate(sheet.skills) if each.name.strip()
    ]
    found += [_offer("will", "gauge.will"), _offer("composure", "gauge.composure")]
    found += [_offer("attack"), *own_attacks(sheet, "attack")]
    if _explosives(sheet, settings):
        found.append(_offer("explosion"))
    if skills.medical(sheet):
        found.append(_offer("treat"))
    found += [Offer(opposed.ACTION, opposed.LABEL), _offer("reaction"), _offer("stimulant")]
    found += [
        Offer("take_cover", phrase("cover-offer", cover=each.label), {"cover": each.value})
        for each in COVER.presets
        if each.value != sheet.cover
    ]
    if state(sheet) in (State.STANDING, State.ASLEEP):
        found.append(_offer("knock_out"))
    if creation.awaits_roll(sheet):
        found.append(_offer("creation_roll", "section.creation"))
    return tuple(found)


def _skill_offer(sheet: Sheet, row: int) -> Offer:
    skill = sheet.skills[row]
    preset: dict[str, OptionValue] = {
        "skill": skill.name,
        "characteristic": skill.characteristic.value,
    }
    if occurrence := skills.occurrence(sheet, row):
        preset["occurrence"] = occurrence
    return Offer("skill", verbatim(skill.name), preset, f"skills.{row}")


def _offer(action: str, anchor: str | None = None) -> Offer:
    return Offer(action, word("action", action), anchor=anchor)
