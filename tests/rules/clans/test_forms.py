"""Whatever a sheet offers can be played, stored and read in both languages."""

import random

import msgspec
from hypothesis import given, settings

from bridge.resources.translation import translate
from rules.clans import GAME
from rules.clans.aptitudes import Aptitude
from rules.clans.character import Sheet
from rules.core.dice import RandomDice
from rules.core.errors import RefusalError
from rules.core.forms import Targets
from rules.core.text import Text
from tests.rules.clans.support import ACTIONS, DEFAULTS, SHEETS, sheet, stage

WORDED = set()


def texts_in(value):
    match value:
        case Text():
            yield value
            yield from texts_in(value.args)
        case msgspec.Struct():
            yield from texts_in(msgspec.structs.astuple(value))
        case dict():
            yield from texts_in(list(value.values()))
        case tuple() | list():
            for each in value:
                yield from texts_in(each)


def assert_worded(*values):
    for text in texts_in(values):
        if text.key not in WORDED:
            for language in ("fr", "en"):
                assert translate(text, language, "clans") != text.key
            WORDED.add(text.key)


def attempts(form):
    """Each offer as it is, and under each choice of each of its options."""
    options = {action.id: action.options for action in form.actions}
    for offer in form.offers:
        yield offer.action, offer.preset
        if offer.action != "aptitude":
            for field in options[offer.action]:
                for choice in getattr(field, "choices", ()):
                    yield offer.action, offer.preset | {field.id: choice.value}


def test_the_games_own_description_is_worded():
    assert_worded(
        GAME.label,
        GAME.gauges,
        GAME.conditions,
        GAME.templates,
        GAME.demo,
        GAME.entry_fields,
        GAME.regimen_fields,
        GAME.settings_form(DEFAULTS),
    )


def test_every_aptitude_has_a_button_whether_learnt_or_not():
    form = GAME.sheet_form(sheet({"law": 2}, druid=True), DEFAULTS)
    tested = [offer.preset["aptitude"] for offer in form.offers if offer.action == "aptitude"]
    assert sorted(tested) == sorted(Aptitude)


def test_every_action_is_described():
    forms = (*GAME.sheet_form(Sheet(), DEFAULTS).actions, *GAME.gm_actions(DEFAULTS))
    assert {form.id for form in forms} == set(ACTIONS)
    assert_worded(forms, GAME.npc_form(Sheet(), DEFAULTS))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(SHEETS, SHEETS)
def test_every_offer_plays_or_is_refused_in_words(actor, other):
    form = GAME.sheet_form(actor, DEFAULTS)
    assert_worded(form, GAME.status(actor))
    anchors = {None, *(f"aptitudes.{index}" for index in range(len(actor.aptitudes)))}
    for section in form.sections:
        anchors |= {f"section.{section.id}", *(field.id for field in section.fields)}
    assert {offer.anchor for offer in form.offers} <= anchors

    dice = RandomDice(random.Random(0).randrange)
    for action_id, preset in attempts(form):
        targets = [] if ACTIONS[action_id].targets is Targets.NONE else [other]
        action, situation, options = stage(action_id, actor, *targets, **preset)
        try:
            outcome = action.resolve(situation, options, dice)
        except RefusalError as refusal:
            assert_worded(refusal.text)
            continue
        assert_worded(
            action.title(situation, options), outcome.lines, outcome.verdict, outcome.results
        )
        for after in outcome.sheets.values():
            assert msgspec.json.decode(msgspec.json.encode(after), type=Sheet) == after
            assert after.life <= after.max_life
