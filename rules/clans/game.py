"""Clans behind the game interface."""

from datetime import datetime

from msgspec.structs import replace

from rules.clans import (
    attack_actions,
    check_actions,
    combat,
    gifts,
    harm,
    healing,
    initiative,
    levels,
    life,
    markers,
    money,
    opposed_check,
    potions,
    recovery,
    settings,
    status,
    talents,
)
from rules.clans.character import Sheet
from rules.clans.creation import without_stale_specialities
from rules.clans.demo import DEMO
from rules.clans.forms.actions import gm_action_forms
from rules.clans.forms.settings import settings_form
from rules.clans.forms.sheet import npc_form, sheet_form
from rules.clans.gallery import PORTRAITS
from rules.clans.initiative import Entry, Surprise
from rules.clans.notation import NOTATION
from rules.clans.recovery import Activity, Regimen
from rules.clans.templates import TEMPLATES
from rules.clans.weapons import ARMOURY
from rules.clans.words import WORDS, word
from rules.core.game import Game
from rules.core.tactic import Ambush, Risk, Tactic
from rules.core.weapons import known_settings

_TACTIC = Tactic(
    description=word("tactic"),
    # Only the GM declares a death, so the one risk is that of going down.
    risks=(Risk(word("risk", "down")),),
    ambush=Ambush(
        description=word("tactic", "ambush"),
        ambushers={"surprise": Surprise.SURPRISING.value},
        victims={"surprise": Surprise.SURPRISED.value},
    ),
)


def _accept_sheet(before: Sheet, edited: Sheet, table: settings.Settings) -> Sheet:
    for consequences in (without_stale_specialities, money.after_edit, life.after_edit):
        edited = consequences(before, edited)
    return ARMOURY.accept(before, edited, table)


GAME = Game[Sheet, settings.Settings, Entry, Regimen](
    id="clans",
    label=word("game"),
    actions=(
        attack_actions.ATTACK,
        attack_actions.GRENADE,
        check_actions.APTITUDE,
        check_actions.CHARACTERISTIC,
        check_actions.RESIST_BITE,
        opposed_check.OPPOSED,
        healing.FIRST_AID,
        healing.SURGERY,
        potions.BREW,
        potions.DRINK_POTION,
        potions.GIVE_POTION,
        harm.HARM,
        harm.HEAL,
        *gifts.GOODS.actions,
        gifts.GIVE_MONEY,
        gifts.HAND_POTION,
        talents.USE_TALENT,
        money.STARTING_CASH,
        levels.AWARD_POINTS,
        levels.AWARD_PARTY,
        markers.MARK,
        markers.WAKE,
        markers.DECLARE_DEATH,
        markers.SPARE,
    ),
    attack=attack_actions.ATTACK.id,
    sheet_type=Sheet,
    sheet_form=sheet_form,
    npc_form=npc_form,
    gm_actions=gm_action_forms,
    accept_sheet=_accept_sheet,
    fresh=life.fresh,
    export_sheet=ARMOURY.exported,
    import_sheet=ARMOURY.imported,
    gauges=(status.LIFE,),
    conditions=status.CONDITIONS,
    status=status.status,
    set_gauge=lambda sheet, _, value: life.with_life(sheet, value),
    settings_type=settings.Settings,
    settings_form=settings_form,
    accept_settings=settings.accept,
    known_settings=lambda table, sheets: replace(known_settings(table, sheets), weapons_added=0),
    entry_type=Entry,
    entry_fields=(WORDS.choice("surprise", Surprise.NONE),),
    initiative=initiative.roll,
    initiative_throw=initiative.THROW,
    leave_fight=combat.without_exposure,
    starts=datetime(2040, 10, 1, 8),
    regimen_type=Regimen,
    regimen_fields=(WORDS.choice("activity", Activity.ACTIVE, hint=True),),
    propose_regimen=recovery.propose,
    night_regimen=(("activity", Activity.REST.value),),
    pass_time=lambda sheet, minutes, regimen, _: recovery.pass_time(sheet, minutes, regimen),
    time_notes=recovery.time_notes,
    templates=TEMPLATES,
    portraits=PORTRAITS,
    demo=DEMO,
    notation=NOTATION,
    tactic=_TACTIC,
)
