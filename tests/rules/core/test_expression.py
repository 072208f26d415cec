import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.dice import RandomDice, TypedDice
from rules.core.errors import RefusalError
from rules.core.expression import parse
from rules.core.text import verbatim


@pytest.mark.parametrize(
    ("source", "written"),
    [
        ("2d6+3", "2d6+3"),
        (" 2 D 6 + 3 ", "2d6+3"),
        ("d20", "1d20"),
        ("d%", "1d100"),
        ("3\u00a0−\u00a01d4+2d6-1", "-1d4+2d6+2"),
        ("7", "7"),
        ("1 dé 4", "1d4"),
        ("2 Dés à 6 faces", "2d6"),
        ("\uff12\uff44\uff16\uff0b\uff11", "2d6+1"),
        ("1d20 + -1", "1d20-1"),
        ("1d20 - -1", "1d20+1"),
        *((f"1d20 {dash} 2", "1d20-2") for dash in "\u2010\u2011\u2012–—―−\ufe63\uff0d"),
    ],
)
def test_an_expression_is_read_however_it_is_typed(source, written):
    assert str(parse(source)) == written


@pytest.mark.parametrize(
    ("source", "code"),
    [
        *((bad, "bad_expression") for bad in ("", " ", "d", "2d6+", "2d6 3", "2d6*2", "deux")),
        *((bad, "bad_expression") for bad in ("2d6²", "²d6", "2d6+½", "1d20--1", "2d6+①")),
        *((big, "absurd_expression") for big in ("0d6", "d1", "101d6", "60d6+60d6", "d1001")),
        ("1+" * 60 + "1", "expression_too_long"),
    ],
)
def test_a_bad_or_absurd_expression_is_refused(source, code):
    with pytest.raises(RefusalError) as caught:
        parse(source)
    assert caught.value.code == code


def test_subtracted_dice_count_against_the_total():
    expression = parse("2d6-1d4+3")
    faces = {"roll": [6, 5], "roll.2": [4]}
    dice = TypedDice(faces, expression.throws("roll", verbatim("")), rest=None)
    rolled, value = expression.roll("roll", dice)
    assert ([(die.sides, die.face) for die in rolled], value) == ([(6, 6), (6, 5), (4, 4)], 10)
    assert [die.minus for die in rolled] == [False, False, True]


def test_random_dice_show_every_face_and_no_other():
    dice = RandomDice(random.Random(0).randrange).roll("any", 200, 6)
    assert {die.face for die in dice} == {1, 2, 3, 4, 5, 6}


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.text("0123456789dD%+-− ²٣", max_size=14) | st.text(max_size=120))
def test_any_text_gives_a_refusal_or_an_expression_that_reads_back(source):
    try:
        expression = parse(source)
    except RefusalError:
        return
    assert parse(str(expression)) == expression
