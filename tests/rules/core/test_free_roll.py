import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.errors import RefusalError
from rules.core.free_roll import parse_free_roll


@pytest.mark.parametrize(
    ("typed", "dice", "reason"),
    [
        ("/r 2d6", "2d6", ""),
        ("/roll d20+1", "1d20+1", ""),
        ("/r2d6", "2d6", ""),
        ("1 dé 4", "1d4", ""),
        ("1 de 4", "1d4", ""),
        ("1d20 + -1 # chute de 3 m + 1d6 ?", "1d20-1", "chute de 3 m + 1d6 ?"),
        ("2d6#porte", "2d6", "porte"),
        ("/r 1d100 fouiller le bureau", "1d100", "fouiller le bureau"),
        ("2d6 + 3 dégâts", "2d6+3", "dégâts"),
        ("2d6 de dégâts", "2d6", "de dégâts"),
        ("2d6 d’attaque", "2d6", "d’attaque"),
        ("1d20, Chambre 12", "1d20", "Chambre 12"),
        ("1d6 (pare-brise)", "1d6", "(pare-brise)"),
        ("Dégâts 2d6", "2d6", "Dégâts"),
        ("fouiller le bureau : d100", "1d100", "fouiller le bureau"),
    ],
)
def test_the_dice_and_the_reason_are_told_apart(typed, dice, reason):
    expression, found = parse_free_roll(typed)
    assert (str(expression), found) == (dice, reason)


@pytest.mark.parametrize(
    "typed",
    [
        *("2d6²", "2d6 ²", "2d6 3", "2d6 1d4", "4d6kh3", "4d6 kh3", "2d6!", "1d6,5", "2d6 * 2"),
        *("2d6 x2", "2d6 fois deux", "1d20 plus 3", "1d20 moins trois", "2d6 divisé par 2"),
        *("2d6 + force", "2d6 - force", "2d6 dégâts + 2", "2d6 dégâts –2", "2d6 puis 1d4"),
        *("deux d6", "force + 2d6", "moins 1d4", "2d6 + 3 dés", "2 dés", "3 zombies"),
        *("1d6 par zombie", "1d6+2 des 3 gardes", "chambre 12 2d6", "# rien", "/r", "", "x" * 400),
    ],
)
def test_whatever_is_doubtful_is_refused(typed):
    with pytest.raises(RefusalError) as caught:
        parse_free_roll(typed)
    assert caught.value.code in {"bad_expression", "ambiguous_expression", "expression_too_long"}


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("12dé+– #/r:aİ²", max_size=12) | st.text(max_size=40))
def test_any_text_gives_a_refusal_or_a_roll_that_reads_back(typed):
    try:
        expression, reason = parse_free_roll(typed)
    except RefusalError:
        return
    assert parse_free_roll(f"{expression} # {reason}") == (expression, reason)
