from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match.coach.notation import Notation, common_notation, notation_of, write, write_alike
from game.match.shipped_decks import shipped_deck
from game.rules.vri.faces import Face


def test_the_blue_deck_is_written_as_it_is_printed():
    for card in shipped_deck("blue"):
        assert write(card.value, notation_of(card.face)) == card.face


@pytest.mark.parametrize(
    ("value", "notation", "face"),
    [
        ("1/7", "decimal", "0.(142857)"),
        ("1/17", "decimal", "1/17"),
        ("1/128", "decimal", "1/128"),
        ("1/7", "percent", "14 2/7 %"),
        ("1/300", "percent", "1/3 %"),
        ("1/16", "per-mille", "62.5 ‰"),
        ("5/4", "fraction", "5/4"),
        ("0", "fraction", "0"),
        ("3/8", "picture", "3/8"),
    ],
)
def test_awkward_values(value, notation, face):
    assert str(write(Fraction(value), Notation(notation))) == face


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.fractions(0, 1000, max_denominator=5000), st.sampled_from(Notation))
def test_nothing_is_ever_rounded(value, notation):
    assert Face.parse(str(write(value, notation))).value == value


@pytest.mark.parametrize(
    ("values", "preferred", "faces"),
    [
        ("1/4 2/5", "percent", "25 %, 40 %"),
        ("1/4 2/5", "fraction", "5/20, 8/20"),
        ("1/8 2/5", "fraction", "0.125, 0.4"),
        ("1/6 3/20", "decimal", "10/60, 9/60"),
        ("1/3 1", "picture", "1/3, 3/3"),
    ],
)
def test_one_notation_for_several_values(values, preferred, faces):
    values = list(map(Fraction, values.split()))
    assert ", ".join(map(str, write_alike(values, common_notation(values, Notation(preferred))))) == faces
