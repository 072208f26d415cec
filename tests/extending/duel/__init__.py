"""Duel: the least that a game can be. It has no skills, demo, notation, tactic or templates."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.action import Action, NoOptions
from rules.core.catalogue import Catalogue
from rules.core.dice import Throw, total
from rules.core.forms import ActionForm, Form, Layout, Offer, Targets
from rules.core.game import Game
from rules.core.initiative import Initiative
from rules.core.outcome import Line, Outcome, Result, Reveals, Tone, Verdict
from rules.core.status import Gauge, GaugeKind, Status

WORDS = Catalogue("duel")
LIFE = 3
LUNGE = Throw("lunge", WORDS.word("lunge"), 1, 6)
INITIATIVE = Throw("initiative", WORDS.word("initiative"), 1, 6)


class Sheet(Struct, frozen=True, forbid_unknown_fields=True):
    fencing: Annotated[int, Meta(ge=0, le=6)] = 3
    life: Annotated[int, Meta(ge=0, le=LIFE)] = LIFE


def with_life(sheet, life):
    return replace(sheet, life=min(max(life, 0), LIFE))


def lunge(scene, options, dice):
    """A d6 at or under fencing takes 1 life."""
    (target,), score = scene.targets, scene.actor.sheet.fencing
    rolled = dice.roll(LUNGE.purpose, 1, 6)
    hit = total(rolled) <= score
    line = Line("lunge", LUNGE.label, Reveals.ACTOR, rolled, score=score, success=hit)
    name, tone = ("hit", Tone.SUCCESS) if hit else ("miss", Tone.FAILURE)
    result = Result(target.id, Verdict(name, WORDS.word(name), tone))
    sheets = {target.id: with_life(target.sheet, target.sheet.life - hit)}
    return Outcome(sheets, (line,), results=(result,))


def initiative(sheet, entry, dice):
    rolled = dice.roll(INITIATIVE.purpose, 1, 6)
    line = Line("initiative", INITIATIVE.label, Reveals.ACTOR, rolled, total=total(rolled))
    return Initiative((total(rolled),), sheet.fencing, line)


FORM = Form(
    sections=(WORDS.section("scores", Layout.SCORES, WORDS.number("fencing", 6, default=3)),),
    actions=(ActionForm("lunge", LUNGE.label, Targets.ONE),),
    offers=(Offer("lunge", LUNGE.label),),
)

GAME = Game(
    id="duel",
    label=WORDS.word("game"),
    actions=(
        Action(
            id="lunge",
            options=NoOptions,
            title=lambda *_: LUNGE.label,
            resolve=lunge,
            throws=lambda *_: (LUNGE,),
            targets=Targets.ONE,
        ),
    ),
    attack="lunge",
    sheet_type=Sheet,
    sheet_form=lambda *_: FORM,
    fresh=lambda sheet: with_life(sheet, LIFE),
    gauges=(GaugeKind("life", WORDS.word("life"), "#b5392f"),),
    status=lambda sheet: Status((Gauge("life", sheet.life, LIFE),), (), not sheet.life, False),
    set_gauge=lambda sheet, _, value: with_life(sheet, value),
    settings_type=NoOptions,
    entry_type=NoOptions,
    initiative=initiative,
    initiative_throw=INITIATIVE,
    starts=datetime(1625, 4, 1, 12),
    regimen_type=NoOptions,
    propose_regimen=lambda *_: NoOptions(),
    notation=None,
)
