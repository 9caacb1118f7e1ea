from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match.shipped_decks import shipped_deck
from game.match.typed_values import decimal_mark_of, read_value, rounded_from
from game.rules.errors import BadInput
from game.rules.vri.faces import Face

SPELLINGS = {
    "3/4": ["3/4", "¾", " 3 / 4 ", "3⁄4", "³⁄₄", "'3/4", '="3/4"', "0 3/4", "３/４", "\u200e3/4"],
    "6/8": ["6/8"],
    "0.75": ["0,75", "0.75", ".75", ",75", "7.50E-01", "+0.75"],
    "0.50": ["0,50"],
    "0.125": ["0,125"],
    "1": ["1"],
    "1 1/2": ["1½", "1 ½", "1  1/2", "1¹⁄₂"],
    "75 %": ["75 %", "75%", "75\u00a0%", "75,00\u202f%", "75 prosent", "75 Prozent", "75 per cent"],
    "12.5 %": ["12,5%", "12.50%"],
    "100 %": ["100.00%"],
    "750 ‰": ["750‰", "750 promille", "750 per mille", "750 o/oo"],
    "1250 ‰": ["1 250 ‰"],
    "16 2/3 %": ["16 2/3 %", "16⅔%"],
    "0.1(6)": ["0.1(6)", "0,1(6)", "0.16\u0305"],
    "0.(27)": ["0,(27)", "0.2\u03057\u0305"],
    "pie 3/8": ["Pie 3/8", "pie ⅜", "kake 3/8", "sirkel 3/8", "Kreis 3/8"],
    "bar 2/5": ["stolpe 2/5", "rektangel 2/5", "Balken 2/5"],
    "3 × 4": ["3·4", "3 ⋅ 4", "3x4", "3 X 4", "3*4", "=3*4"],
    "12 ÷ 4": ["12:4", "12 ÷ 4"],
    "1/2 + 25 %": ["½ + 25%"],
    "1 − 0.25": ["1 - 0,25", "1–0.25"],
    "472/1000": ["472/1,000", "472/1.000", "472/1\u00a0000"],
    "1250/2000": ["1 250/2 000"],
    "1 250/500": ["1 250/500"],
    "1250.5": ["1 250,5"],
}
DATES = {
    "English": ["4-Mar", "03-Apr", "Jan-20", "3/4/2027", "03/04/27", "03/04", "March 4", "2027-03-04 00:00"],
    "German": ["03. Apr", "01. Mrz", "1. Mär", "Dez 20", "03.04.2027", "3.4.", "01. Okt"],
    "Norwegian": ["03.apr", "1. mai", "jan.20", "05.des", "03.04.27", "03.04", "46480"],
}


@pytest.mark.parametrize(
    ("face", "typed"), [(face, typed) for face in SPELLINGS for typed in SPELLINGS[face]]
)
def test_a_value_keeps_its_notation(face, typed):
    assert str(read_value(typed)) == face


def test_every_shipped_face_can_be_typed():
    for card in shipped_deck("blue") + shipped_deck("yellow"):
        assert read_value(str(card.face).replace(".", ",")) == card.face


@pytest.mark.parametrize("typed", [typed for dates in DATES.values() for typed in dates])
def test_a_date_is_named_as_one(typed):
    with pytest.raises(BadInput, match="date"):
        read_value(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("-1/2", "negative"),
        ("−0,5", "negative"),
        ("3-4", "negative"),
        ("3:0", "divides by zero"),
        ("12:04:00", "a time or a date"),
        ("1-1/2", "ambiguous: write 1 1/2 or 1 - 1/2"),
        ("1/0", "divides by zero"),
        ("1,000", "ambiguous: write 1000 or 1$"),
        ("1.250 ‰", "ambiguous: write 1250 or 1.25$"),
        ("1,125", "ambiguous: write 1125 or 1,1250"),
        *(
            (typed, "not a value")
            for typed in ("", "%", "2²", "0.333…", "half", "1.", "1,5/2", "٣", "9" * 5000)
        ),
    ],
)
def test_what_is_no_value_gets_its_cause(typed, cause):
    with pytest.raises(BadInput, match=cause):
        read_value(typed)


def test_the_other_values_settle_which_mark_is_decimal():
    assert decimal_mark_of(["0,5", "1,125", "3/4"]) == ","
    assert decimal_mark_of(["1,125"]) == decimal_mark_of(["0,5", "0.5"]) == ""
    assert read_value("1,125", ",").value == Fraction(9, 8)
    for typed, mark in (("1,125", "."), ("1,000", ",")):
        with pytest.raises(BadInput, match="ambiguous"):
            read_value(typed, mark)


def test_long_decimals_near_a_simple_fraction_are_suspected():
    for face, exact in {"16.67 %": "1/6", "0.6666": "2/3", "0.033333333": "1/30"}.items():
        assert rounded_from(Face.parse(face)) == Fraction(exact)
    for face in ("0.33", "0.333", "0.0625", "0.2500", "6.25 %", "0.0001", "0.015625", "0.33(3)"):
        assert rounded_from(Face.parse(face)) is None


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.text("0123456789 ./,()%‰·:+¾⅔²³⁄-'=e\u0305", max_size=9) | st.text(max_size=9))
def test_any_text_is_a_face_or_a_complaint(typed):
    with suppress(BadInput):
        face = read_value(typed)
        assert Face.parse(str(face)) == face
