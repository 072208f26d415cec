"""The form of a character sheet. What is needed in play comes first."""

from msgspec.structs import replace

from rules.core.expression import Expression
from rules.core.fields import (
    ChoiceField,
    FlagField,
    NumberField,
    RowsField,
    TextField,
)
from rules.core.forms import Form, Layout, Section
from rules.core.names import plain
from rules.core.npc import fixed_life_field
from rules.core.text import Text
from rules.core.weapons import carried_field, own_weapons_field
from rules.soleil_nocturne import attack, combat, creation, initiative, skills
from rules.soleil_nocturne.character import (
    LINE_LENGTH,
    MAX_BONUS,
    MAX_LEVEL,
    MAX_POOL,
    MAX_SCORE,
    MAX_SKILLS,
    NAME_LENGTH,
    PAGE_LENGTH,
    Characteristic,
    CombatUse,
    ComposureEffect,
    Method,
    Sheet,
    Skill,
    WillEffect,
)
from rules.soleil_nocturne.combat import Defence
from rules.soleil_nocturne.forms import actions
from rules.soleil_nocturne.forms.settings import weapon_columns
from rules.soleil_nocturne.settings import Settings
from rules.soleil_nocturne.weapons import Kind, Weapon
from rules.soleil_nocturne.words import WORDS, phrase, word

_USUAL = {
    characteristic.value: ",".join(plain(name) for name in names.split(","))
    for characteristic, names in skills.USUAL_SKILLS.items()
}


def _pages(name: str, *pages: str) -> Section:
    fields = [
        TextField(
            id=page,
            label=word(page),
            hint=WORDS.hint(page),
            max_length=PAGE_LENGTH,
            multiline=True,
        )
        for page in pages
    ]
    return WORDS.section(name, Layout.STACK, *fields, folded=True)


def _effect(name: str, effects: list[str]) -> ChoiceField:
    listed = WORDS.choices("condition", effects)
    return ChoiceField(id=name, label=word(name), choices=listed, default="none", gm_only=True)


_CHARACTERISTICS = WORDS.section(
    "characteristics",
    Layout.SCORES,
    *(WORDS.number(name.value, MAX_SCORE, default=Sheet().score(name)) for name in Characteristic),
)
_SKILLS = WORDS.section(
    "skills",
    Layout.STACK,
    RowsField(
        id="skills",
        label=word("section", "skills"),
        add_label=word("add_skill"),
        max_rows=MAX_SKILLS,
        usual={"characteristic": _USUAL},
        columns=(
            TextField(
                id="name",
                label=word("skill"),
                max_length=NAME_LENGTH,
                suggestions=actions.SUGGESTED_SKILLS,
            ),
            NumberField(id="level", label=word("level"), minimum=0, maximum=MAX_LEVEL, default=1),
            ChoiceField(
                id="characteristic",
                label=word("characteristic"),
                choices=actions.CHARACTERISTICS,
                default=Skill().characteristic.value,
                shows_default=True,
            ),
            ChoiceField(
                id="combat",
                label=word("use"),
                hint=WORDS.hint("use"),
                choices=WORDS.choices("use", CombatUse),
                default=Skill().combat.value,
            ),
            FlagField(id="professional", label=word("professional")),
        ),
    ),
)
_OWN_WEAPONS = own_weapons_field(weapon_columns(Kind.BARE_HANDS, "1d10"), WORDS.hint("own_weapons"))
_ATTACKS = Section("attacks", _OWN_WEAPONS.label, Layout.STACK, (_OWN_WEAPONS,))
_POSSESSIONS = _pages("possessions", "possessions_carried", "possessions_elsewhere")
_FOLDED_SECTIONS = (
    WORDS.section(
        "civil_status",
        Layout.GRID,
        *(
            TextField(id=name, label=word(name), max_length=LINE_LENGTH)
            for name in ("birth_date", "sex", "nationality", "profession", "religion", "address")
        ),
        folded=True,
    ),
    _pages("descriptions", "physical_description", "moral_description"),
    _pages("notes", "notes"),
    WORDS.section(
        "state",
        Layout.GRID,
        *(
            FlagField(id=name, label=word(name), gm_only=True)
            for name in ("stabilised", "knocked_out", "asleep")
        ),
        _effect("will_effect", list(WillEffect)),
        _effect("composure_effect", list(ComposureEffect)),
        folded=True,
    ),
)
_PROTECTION = WORDS.number("protection", MAX_BONUS)
_COVER = replace(actions.COVER, hint=WORDS.hint("cover"), default=0, gm_only=True, rare=False)
_METHOD = ChoiceField(
    id="creation_method",
    label=word("method"),
    choices=WORDS.choices("method", Method),
    default=Method.POINTS.value,
)
_POOL = NumberField(
    id="creation_pool", label=word("creation_pool"), minimum=0, maximum=MAX_POOL, gm_only=True
)
_ROLLS = WORDS.number("creation_rolls", MAX_BONUS, gm_only=True)


def sheet_form(sheet: Sheet, settings: Settings) -> Form:
    budgets = creation.budgets(sheet)
    unfinished = creation.awaits_roll(sheet) or bool(budgets and not sheet.skills)
    rolled = sheet.creation_method in creation.ROLLED_POOLS or sheet.creation_rolls > 1
    method = (_METHOD, _POOL, _ROLLS) if rolled else (_METHOD,)
    start = WORDS.section("creation", Layout.GRID, *method, folded=not unfinished)
    played = (
        _CHARACTERISTICS,
        _SKILLS,
        _combat(sheet, settings, set_life=sheet.fixed_life is not None),
        *([_ATTACKS] if sheet.own_weapons else []),
        *_folded(settings),
    )
    # The method sets the budget, so it is the first choice of a creation.
    form = _form(sheet, settings, (start, *played) if unfinished else (*played, start))
    return replace(form, budgets=budgets, warnings=(*creation.warnings(sheet), *form.warnings))


def npc_form(sheet: Sheet, settings: Settings) -> Form:
    """What a fight needs, and the rest folded. An NPC is held to no rule of creation."""
    first = (_CHARACTERISTICS, _combat(sheet, settings, set_life=True), _ATTACKS, _SKILLS)
    free = replace(sheet, creation_method=Method.FREE)
    return _form(free, settings, (*first, *_folded(settings)))


def _form(sheet: Sheet, settings: Settings, sections: tuple[Section, ...]) -> Form:
    armed = sheet.weapon == attack.in_hand(sheet, settings).id
    return Form(
        sections=sections,
        notes=_notes(sheet),
        warnings=() if armed else (word("warning", "weapon"),),
        actions=actions.action_forms(sheet, settings),
        offers=(*actions.offers(sheet, settings), actions.OTHER_SKILL),
    )


def _folded(settings: Settings) -> tuple[Section, ...]:
    fields = (carried_field(settings), *_POSSESSIONS.fields)
    return replace(_POSSESSIONS, fields=fields), *_FOLDED_SECTIONS


def _figures(sheet: Sheet, weapon: Weapon) -> tuple[int, Expression]:
    """The score to hit with a weapon, and its damage."""
    skill = skills.best(sheet, skills.SERVING[weapon.kind])
    bonus = combat.damage_bonus(sheet, weapon, skill).value
    damage = replace(weapon.dice, constant=weapon.dice.constant + bonus)
    return combat.to_hit(sheet, weapon, skill, 0).score, damage


def _combat(sheet: Sheet, settings: Settings, *, set_life: bool) -> Section:
    weapon = attack.in_hand(sheet, settings)
    to_hit, damage = _figures(sheet, weapon)
    figures = {
        "to_hit": to_hit,
        "damage": damage,
        "dodge": combat.dodge(sheet, weapon, Defence.DODGE, sheet.cover).score,
        "initiative": initiative.base(sheet),
    }
    return WORDS.section(
        "combat",
        Layout.GRID,
        actions.weapon_field(sheet, settings),
        _PROTECTION,
        _COVER,
        *([fixed_life_field(sheet.derived_life)] if set_life else []),
        *(WORDS.figure(name, str(value)) for name, value in figures.items()),
    )


def _notes(sheet: Sheet) -> dict[str, Text]:
    notes = {}
    for row, weapon in enumerate(sheet.own_weapons):
        to_hit, damage = _figures(sheet, weapon)
        notes[f"own_weapons.{row}"] = phrase("note-attack", hit=to_hit, damage=str(damage))
    for row, skill in enumerate(sheet.skills):
        if skill.level not in creation.LEVELS:
            continue
        note = word("level", str(skill.level))
        use = skills.combat_use(skill)
        if languages := skills.languages(skill):
            note = phrase("note-languages", level=note, count=languages)
        elif skill.combat is CombatUse.BY_NAME and use is not CombatUse.NONE:
            note = phrase("note-use", level=note, use=word("use", use))
        notes[f"skills.{row}"] = note
    return notes
