from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match.coach.choice import written_alike
from game.match.coach.notation import Notation, notation_of, write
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
    ("printed", "written"),
    [
        ("1/4, 40 %", "25 %, 40 %"),
        ("1/4, 2/5", "0.25, 0.4"),
        ("1/4, 2/3", "3/12, 8/12"),
        ("bar 2/10, 4/10", "2/10, 4/10"),
        ("1/6, 0.15", "0.1(6), 0.15"),
        ("750 ‰, 2/3", "750 ‰, 666 2/3 ‰"),
        ("0.(3), 1/6", "2/6, 1/6"),
        ("1, pie 1/3", "3/3, 1/3"),
    ],
)
def test_one_notation_for_several_values(printed, written):
    assert ", ".join(map(str, written_alike(list(map(Face.parse, printed.split(", ")))))) == written
