"""Playing one action between sheets, without a table."""

import msgspec
from hypothesis import strategies as st

from rules.core.action import Person, Situation
from rules.core.dice import TypedDice
from rules.soleil_nocturne import GAME
from rules.soleil_nocturne.character import Characteristic, Dose, Sheet
from rules.soleil_nocturne.settings import Settings

ACTIONS = {action.id: action for action in GAME.actions}
DEFAULTS = Settings()


def average(**changes):
    """5 everywhere, so 10 in every gauge."""
    return msgspec.convert({name.value: 5 for name in Characteristic} | changes, Sheet)


def skill(name, level, **more):
    return {"name": name, "level": level, **more}


class _NoDice:
    def roll(self, purpose, count, sides):
        raise AssertionError(f"{purpose} should not be rolled")


class Attempt:
    """The actor's id is `actor`; the targets' are `0`, `1`... unless one is the actor's sheet."""

    def __init__(self, action, actor, *targets, settings=DEFAULTS, **options):
        self.action = ACTIONS[action]
        people = tuple(
            Person("actor" if sheet is actor else str(index), sheet)
            for index, sheet in enumerate(targets)
        )
        self.situation = Situation(Person("actor", actor), people, settings, 0)
        self.options = msgspec.convert(options, self.action.options)

    def throws(self):
        return self.action.throws(self.situation, self.options) if self.action.throws else ()

    def resolve(self, dice):
        return self.action.resolve(self.situation, self.options, dice)

    def roll(self, **faces):
        """`soak_2=[3]` is the second target's soak."""
        typed = {purpose.replace("_", "."): value for purpose, value in faces.items()}
        return self.resolve(TypedDice(typed, self.throws(), _NoDice()))

    def odds(self):
        return self.action.odds(self.situation, self.options)


def after(action, sheet, **options):
    return Attempt(action, sheet, **options).roll().sheets["actor"]


@st.composite
def sheets(draw):
    """Any character, in any state that play can reach."""
    scores = {name.value: draw(st.integers(0, 10)) for name in Characteristic}
    sheet = Sheet(
        **scores,
        knocked_out=draw(st.integers(0, 5)) == 5,
        stimulants=tuple(
            draw(st.lists(st.builds(Dose, st.integers(1, 900), st.integers(0, 9)), max_size=2))
        ),
    )
    for gauge in GAME.status(sheet).gauges:
        sheet = GAME.set_gauge(sheet, gauge.id, gauge.maximum - draw(st.integers(0, 14)))
    return sheet


def assert_within_bounds(sheet):
    life, *others = GAME.status(sheet).gauges
    assert life.value <= life.maximum
    assert all(0 <= gauge.value <= gauge.maximum for gauge in others)
    assert msgspec.json.decode(msgspec.json.encode(sheet), type=Sheet) == sheet
