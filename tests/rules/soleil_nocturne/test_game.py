"""What the game describes must agree with what it accepts, and be worded in both languages."""

import random
import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules.soleil_nocturne
from rules.core.dice import RandomDice
from rules.core.errors import RefusalError
from rules.core.fields import FigureField
from rules.core.forms import Targets
from rules.soleil_nocturne import GAME
from tests.rules.soleil_nocturne.support import (
    ACTIONS,
    DEFAULTS,
    Attempt,
    assert_within_bounds,
    average,
    sheets,
    skill,
)

FOLDER = Path(rules.soleil_nocturne.__file__).parent
BUSY = average(
    creation_method="dice",
    strength=11,
    skills=[skill("Langues", 2), skill("Tir", 6), *(skill("Boxe", n) for n in range(1, 6))],
)


def defined(language, folder=FOLDER):
    catalogue = (folder / "locales" / f"{language}.ftl").read_text(encoding="utf-8")
    return set(re.findall(r"^([a-z0-9-]+) =", catalogue, re.MULTILINE))


def keys_in(*things):
    return set(re.findall(r'"key":"(sn-[^"]+)"', msgspec.json.encode(things).decode()))


def attempts(actor, target):
    for offer in (*GAME.sheet_form(actor, DEFAULTS).offers, *GAME.status(actor).prompts):
        targets = () if ACTIONS[offer.action].targets is Targets.NONE else (target,)
        typed = {"skill": "Tricot", "characteristic": "dexterity"} if offer.incomplete else {}
        yield Attempt(offer.action, actor, *targets, **offer.preset, **typed)


def test_every_text_is_in_both_catalogues():
    dice = RandomDice(random.Random(0).randrange)
    used = keys_in(GAME.gauges, GAME.conditions, GAME.templates, GAME.demo, GAME.regimen_fields)
    used |= keys_in(GAME.sheet_form(BUSY, DEFAULTS), GAME.settings_form(DEFAULTS))
    for attempt in attempts(BUSY, average(protection=1)):
        used |= keys_in(attempt.odds() if attempt.action.odds else None, attempt.throws())
        used |= keys_in(attempt.action.title(attempt.situation, attempt.options))
        used |= keys_in([attempt.resolve(dice) for _ in range(50)])
    used |= keys_in([action.title(None, None) for action in GAME.actions if action.gm_only])
    source = "".join(path.read_text(encoding="utf-8") for path in FOLDER.rglob("*.py"))
    used |= set(re.findall(r'say\(\s*"(sn-[a-z-]+)"', source))
    codes = re.findall(r'RefusalError\("(\w+)"', source)
    used |= {f"error-{code.replace('_', '-')}" for code in codes}
    assert used - defined("fr") - defined("fr", FOLDER.with_name("core")) == set()
    assert defined("fr") == defined("en")


def test_every_action_has_a_form_whose_defaults_it_accepts():
    forms = (*GAME.sheet_form(BUSY, DEFAULTS).actions, *GAME.gm_actions(DEFAULTS))
    assert {form.id: form.targets for form in forms} == {a.id: a.targets for a in GAME.actions}
    for form in forms:
        defaults = {option.id: option.default for option in form.options}
        msgspec.convert(defaults, ACTIONS[form.id].options)


@pytest.mark.parametrize(
    ("form", "blank"),
    [
        (GAME.sheet_form(BUSY, DEFAULTS), GAME.sheet_type()),
        (GAME.settings_form(DEFAULTS), DEFAULTS),
    ],
)
def test_fields_bear_their_attributes_names_defaults_and_bounds(form, blank):
    fields = [field for section in form.sections for field in section.fields]
    for field in fields:
        assert hasattr(blank, field.id) != isinstance(field, FigureField)
        if hasattr(field, "default"):
            assert getattr(blank, field.id) == field.default
        if hasattr(field, "maximum"):
            for value in (field.minimum, field.maximum):
                msgspec.convert({field.id: value}, type(blank))
            with pytest.raises(msgspec.ValidationError):
                msgspec.convert({field.id: field.maximum + 1}, type(blank))


def test_the_demos_images_exist():
    images = {GAME.demo.map, *(character.portrait for character in GAME.demo.characters)}
    assert len({(FOLDER / image).read_bytes() for image in images}) == 11


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(sheets(), sheets(), st.integers(0, 999))
def test_whatever_is_offered_keeps_gauges_within_bounds(actor, target, seed):
    dice = RandomDice(random.Random(seed).randrange)
    for attempt in attempts(actor, target):
        try:
            outcome = attempt.resolve(dice)
        except RefusalError as refusal:
            fallen = target if refusal.code == "opponent_down" else actor
            assert GAME.status(fallen).down
            continue
        for sheet in outcome.sheets.values():
            assert_within_bounds(sheet)
