"""Sheets, and actions played with chosen dice."""

from contextlib import contextmanager

import msgspec
import pytest
from hypothesis import strategies as st

from rules.clans import GAME
from rules.clans.aptitudes import Aptitude
from rules.clans.character import Reinforcement, Sheet, Talent, Training
from rules.clans.settings import Settings
from rules.core.action import Person, Situation
from rules.core.dice import TypedDice
from rules.core.errors import RefusalError

ACTIONS = {action.id: action for action in GAME.actions}
DEFAULTS = Settings()
ONESELF = object()


def sheet(ranks=None, **values):
    """Every characteristic is 8 unless given."""
    rows = [{"aptitude": name, "rank": rank} for name, rank in (ranks or {}).items()]
    return msgspec.convert({"aptitudes": rows} | values, Sheet)


def stage(action_id, actor, *targets, settings=DEFAULTS, now=0, **options):
    """The actor's id is `actor`; the targets' are `0`, `1`..."""
    me = Person("actor", actor)
    people = [me if one is ONESELF else Person(str(n), one) for n, one in enumerate(targets)]
    action = ACTIONS[action_id]
    return (
        action,
        Situation(me, tuple(people), settings, now),
        msgspec.convert(options, action.options),
    )


class NoDice:
    def roll(self, purpose, count, sides):
        raise AssertionError(f"unexpected {count}d{sides} for {purpose}")


def play(action_id, actor, *targets, dice=None, **options):
    action, situation, chosen = stage(action_id, actor, *targets, **options)
    throws = action.throws(situation, chosen) if action.throws else ()
    return action.resolve(situation, chosen, TypedDice(dice or {}, throws, NoDice()))


def lines(outcome, target=0):
    own = outcome.results[target].lines if outcome.results else ()
    return {line.id: line for line in (*outcome.lines, *own)}


@contextmanager
def refused(code):
    with pytest.raises(RefusalError) as caught:
        yield
    assert caught.value.code == code


SHEETS = st.builds(
    Sheet,
    physique=st.integers(0, 14),
    aptitudes=st.lists(
        st.builds(
            Training,
            st.sampled_from(Aptitude),
            st.integers(0, 8),
            st.sampled_from(Reinforcement),
            st.sampled_from(["", "Manx"]),
        ),
        max_size=4,
    ).map(tuple),
    talent=st.sampled_from(Talent),
    second_talent=st.sampled_from(Talent),
    game_points=st.integers(0, 1200),
    clan=st.sampled_from(["", "Manx"]),
    native_language=st.sampled_from(["", "Manx", "Scots"]),
    weapon=st.sampled_from(["bare_hands", "sword", "rifle", "grenade", "deleted"]),
    life_lost=st.integers(0, 60),
    income=st.sampled_from([0, 240]),
    potions_d6=st.integers(0, 1),
    dead=st.sampled_from([False] * 7 + [True]),
    knocked_out=st.sampled_from([False] * 3 + [True]),
    **dict.fromkeys(
        [
            "exposed",
            "bleeding",
            "bitten",
            "infected",
            "needs_surgery",
            "operated",
            "druid",
            "free_build",
        ],
        st.booleans(),
    ),
)
