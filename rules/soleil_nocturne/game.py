"""Soleil Nocturne behind the game interface."""

from datetime import datetime

from rules.core.action import NoOptions
from rules.core.game import Game
from rules.core.tactic import Ambush, Risk, Tactic
from rules.core.weapons import known_settings
from rules.soleil_nocturne import combat, gauges, initiative, recovery, settings, status
from rules.soleil_nocturne.actions import ACTIONS
from rules.soleil_nocturne.character import Sheet
from rules.soleil_nocturne.creation import without_stale_pool
from rules.soleil_nocturne.demo import DEMO
from rules.soleil_nocturne.forms.actions import gm_action_forms
from rules.soleil_nocturne.forms.settings import REGIMEN_FIELDS, settings_form
from rules.soleil_nocturne.forms.sheet import npc_form, sheet_form
from rules.soleil_nocturne.gallery import PORTRAITS
from rules.soleil_nocturne.notation import NOTATION
from rules.soleil_nocturne.templates import TEMPLATES
from rules.soleil_nocturne.weapons import ARMOURY
from rules.soleil_nocturne.words import word

_TACTIC = Tactic(
    description=word("tactic"),
    risks=(
        Risk(word("chance", "dead"), "dead"),
        Risk(word("chance", "dying"), "dying"),
        Risk(word("risk", "down")),
    ),
    # House: the book has no ambush.
    ambush=Ambush(description=word("tactic", "ambush"), opening={"no_defence": True}),
)


def _accept_sheet(before: Sheet, edited: Sheet, table: settings.Settings) -> Sheet:
    sheet = gauges.after_edit(before, without_stale_pool(before, edited))
    return ARMOURY.accept(before, sheet, table)


GAME = Game[Sheet, settings.Settings, NoOptions, recovery.Regimen](
    id="soleil_nocturne",
    label=word("game"),
    actions=ACTIONS,
    attack="attack",
    line_order=("attack", "dodge", "damage", "soak", "net_damage"),
    sheet_type=Sheet,
    sheet_form=sheet_form,
    npc_form=npc_form,
    gm_actions=gm_action_forms,
    accept_sheet=_accept_sheet,
    fresh=gauges.fresh,
    export_sheet=ARMOURY.exported,
    import_sheet=ARMOURY.imported,
    gauges=status.GAUGES,
    conditions=status.CONDITIONS,
    status=status.status,
    set_gauge=gauges.set_gauge,
    settings_type=settings.Settings,
    settings_form=settings_form,
    accept_settings=settings.accept,
    known_settings=known_settings,
    entry_type=NoOptions,
    initiative=lambda sheet, _, dice: initiative.roll(sheet, dice),
    initiative_throw=initiative.THROW,
    initiative_each_round=True,
    leave_fight=combat.without_cover,
    starts=datetime(1943, 4, 12, 8),
    regimen_type=recovery.Regimen,
    regimen_fields=REGIMEN_FIELDS,
    propose_regimen=lambda _, minutes: recovery.propose(minutes),
    night_regimen=(("activity", recovery.Activity.RESTING.value),),
    pass_time=recovery.pass_time,
    templates=TEMPLATES,
    portraits=PORTRAITS,
    demo=DEMO,
    notation=NOTATION,
    tactic=_TACTIC,
)
