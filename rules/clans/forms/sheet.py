"""The character sheet: what is needed in play comes first."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.clans import creation, talents
from rules.clans.aptitudes import Characteristic, Family
from rules.clans.character import (
    MAX_CASH,
    MAX_COUNT,
    MAX_GAME_POINTS,
    MAX_SCORE,
    MINUTES_A_MONTH,
    NAME_LENGTH,
    PROSE_LENGTH,
    Sheet,
    Talent,
)
from rules.clans.forms.actions import action_forms
from rules.clans.forms.aptitudes import LEARNT_SECTION, aptitude_notes, untrained_section
from rules.clans.forms.offers import offers
from rules.clans.forms.widgets import weapon_columns, weapon_field
from rules.clans.levels import LEVEL_POINTS, SECOND_TALENT_LEVEL, level_at
from rules.clans.potions import Potion
from rules.clans.settings import Settings
from rules.clans.training import learnt, na_terms
from rules.clans.weapons import FISTS, OWN_APTITUDES, Weapon, damage_expression
from rules.clans.words import WORDS, phrase, word
from rules.core.action import MINUTES_A_DAY
from rules.core.expression import Expression
from rules.core.fields import (
    ChoiceField,
    Field,
    FigureField,
    FlagField,
    NumberField,
    TextField,
)
from rules.core.forms import Form, Layout, Section
from rules.core.npc import fixed_life_field
from rules.core.outcome import add_up
from rules.core.text import Text
from rules.core.weapons import BARE_HANDS, carried_field, own_weapons_field


def _prose(field_id: str) -> TextField:
    return TextField(id=field_id, label=word(field_id), max_length=PROSE_LENGTH, multiline=True)


_TALENTS = WORDS.choices("talent", Talent)
_LANGUAGES = ("english", "scottish-gaelic", "irish-gaelic", "manx-gaelic")

_CHARACTERISTICS = WORDS.section(
    "characteristics",
    Layout.SCORES,
    *(WORDS.number(one.value, MAX_SCORE) for one in Characteristic),
)
_POTIONS = WORDS.section(
    "potions",
    Layout.GRID,
    *(
        NumberField(
            id=potion.attribute, label=potion.label, minimum=0, maximum=MAX_COUNT, amount=True
        )
        for potion in Potion
    ),
)
_CASH = replace(WORDS.number("cash", MAX_CASH, minimum=-MAX_CASH), amount=True)
_INCOME = WORDS.number("income", MAX_CASH)
_GAME_POINTS = replace(WORDS.number("game_points", MAX_GAME_POINTS, gm_only=True), amount=True)
_OWN_WEAPONS = own_weapons_field(weapon_columns(OWN_APTITUDES), word("own-weapons-hint"))
_ATTACKS = Section("attacks", _OWN_WEAPONS.label, Layout.STACK, (_OWN_WEAPONS,))
_IDENTITY = WORDS.section(
    "identity",
    Layout.GRID,
    TextField(id="clan", label=word("clan"), hint=word("clan-hint"), max_length=NAME_LENGTH),
    TextField(
        id="native_language",
        label=word("native-language"),
        hint=word("native-language-hint"),
        max_length=NAME_LENGTH,
        suggestions=tuple(word("language", language) for language in _LANGUAGES),
    ),
    WORDS.flag("druid"),
    _prose("description"),
    _prose("notes"),
)
_MARKERS = ("bleeding", "bitten", "infected", "needs_surgery", "knocked_out", "exposed", "dead")
_STATE = WORDS.section(
    "state",
    Layout.GRID,
    *(FlagField(id=name, label=word("condition", name), gm_only=True) for name in _MARKERS),
    *(
        WORDS.flag(name, gm_only=True)
        for name in ("bandaged", "operated", "knockout_immune", "cash_rolled")
    ),
    *(
        WORDS.number(name, MAX_COUNT, gm_only=True)
        for name in ("talent_spent", "second_talent_spent")
    ),
    folded=True,
)


def sheet_form(sheet: Sheet, settings: Settings) -> Form:
    level = WORDS.figure("level", level_at(sheet.game_points))
    sections = (
        _CHARACTERISTICS,
        _scores(sheet),
        _combat(sheet, settings, set_life=sheet.fixed_life is not None),
        *([_ATTACKS] if sheet.own_weapons else []),
        LEARNT_SECTION,
        *(untrained_section(sheet, family) for family in Family),
        WORDS.section("talents", Layout.GRID, *_talent_fields(sheet)),
        replace(_POTIONS, folded=not any(potion.stock(sheet) for potion in Potion)),
        _belongings(settings, _INCOME),
        WORDS.section("level", Layout.GRID, level, _GAME_POINTS),
        _IDENTITY,
        _creation_steps(creation.steps_left(sheet)),
        _STATE,
    )
    return _form(sheet, settings, sections)


def npc_form(sheet: Sheet, settings: Settings) -> Form:
    """What a fight needs, and the rest folded. An NPC has no budget, level or income to earn."""
    sheet = replace(sheet, free_build=True)
    rest = (
        _scores(sheet),
        *(untrained_section(sheet, family) for family in Family),
        WORDS.section("talents", Layout.GRID, *_talent_fields(sheet), _GAME_POINTS),
        _POTIONS,
        _belongings(settings, *([_INCOME] if sheet.income else [])),
        _IDENTITY,
        replace(_STATE, fields=tuple(each for each in _STATE.fields if each.id != "cash_rolled")),
    )
    first = (_CHARACTERISTICS, _combat(sheet, settings, set_life=True), _ATTACKS, LEARNT_SECTION)
    form = _form(sheet, settings, (*first, *(replace(each, folded=True) for each in rest)))
    absent = ("section.level", "section.creation")
    return replace(form, offers=tuple(each for each in form.offers if each.anchor not in absent))


def _form(sheet: Sheet, settings: Settings, sections: tuple[Section, ...]) -> Form:
    return Form(
        sections=sections,
        notes=aptitude_notes(sheet) | dict(_notes(sheet, settings)),
        budgets=creation.budgets(sheet),
        warnings=creation.warnings(sheet, settings),
        actions=action_forms(sheet, settings),
        offers=offers(sheet, settings),
    )


def _scores(sheet: Sheet) -> Section:
    names = ("max_life", "impact", "defence", "initiative", "will")
    life, *others = (WORDS.figure(name, getattr(sheet, name)) for name in names)
    life = replace(life, hint=None) if sheet.fixed_life else life
    return WORDS.section("scores", Layout.SCORES, life, *others)


def _combat(sheet: Sheet, settings: Settings, *, set_life: bool) -> Section:
    return WORDS.section(
        "combat",
        Layout.GRID,
        weapon_field(sheet, settings, BARE_HANDS),
        WORDS.number("protection", MAX_SCORE),
        *([fixed_life_field(sheet.derived_life)] if set_life else []),
    )


def _belongings(settings: Settings, *income: NumberField) -> Section:
    fields: tuple[Field, ...] = (_CASH, *income, carried_field(settings), _prose("possessions"))
    return WORDS.section("belongings", Layout.GRID, *fields)


def _creation_steps(steps: list[Text]) -> Section:
    """It comes after the fields that shorten it, so that they do not move while being edited."""
    fields = (
        FigureField(id=f"step_{number}", label=phrase("step", number=number), value=step)
        for number, step in enumerate(steps, start=1)
    )
    free = WORDS.flag("free_build", gm_only=True)
    return WORDS.section("creation", Layout.STACK, *fields, free, folded=not steps)


def _talent_fields(sheet: Sheet) -> Iterator[ChoiceField]:
    slots = ["talent"]
    if (
        sheet.free_build
        or sheet.second_talent is not Talent.NONE
        or level_at(sheet.game_points) >= SECOND_TALENT_LEVEL
    ):
        slots.append("second_talent")
    for slot in slots:
        yield ChoiceField(id=slot, label=word(slot), choices=_TALENTS, default=Talent.NONE.value)


def _notes(sheet: Sheet, settings: Settings) -> Iterator[tuple[str, Text]]:
    yield "weapon", _weapon_note(sheet, settings.held_by(sheet))
    for row, weapon in enumerate(sheet.own_weapons):
        yield f"own_weapons.{row}", _weapon_note(sheet, weapon)
    for slot, talent, left in (
        ("talent", sheet.talent, talents.first_left(sheet)),
        ("second_talent", sheet.second_talent, talents.second_left(sheet)),
    ):
        if talent is not Talent.NONE:
            yield slot, phrase("talent-note", effect=word("talent", talent, "hint"), left=left)
    level = level_at(sheet.game_points)
    if level < len(LEVEL_POINTS):
        yield "game_points", phrase("next-level", level=level + 1, points=LEVEL_POINTS[level])
    if sheet.income:
        days = -((sheet.income_minutes - MINUTES_A_MONTH) // MINUTES_A_DAY)
        yield "income", phrase("next-income", days=days)


def _weapon_note(sheet: Sheet, weapon: Weapon) -> Text:
    na = add_up(na_terms(sheet, weapon.aptitude, learnt(sheet, weapon.aptitude)))
    own = damage_expression(weapon.damage)
    damage = Expression(own.groups, own.constant + (sheet.impact if weapon.adds_impact else 0))
    house = weapon is not FISTS and not weapon.name
    return phrase("weapon-note" if house else "fists-note", na=na, damage=str(damage))
