"""Writing a value in a chosen notation, exactly."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from math import lcm

from game.rules.vri.faces import Face, Unit

#: Room for a seventh, 0.(142857).
_MOST_DECIMALS = 6


class Notation(StrEnum):
    FRACTION = "fraction"
    DECIMAL = "decimal"
    PERCENT = "percent"
    PER_MILLE = "per-mille"
    #: Only ever read from a card. A value asked for as a picture is written as a fraction.
    PICTURE = "picture"


_UNITS = {Notation.PERCENT: Unit.PERCENT, Notation.PER_MILLE: Unit.PER_MILLE}


def notation_of(face: Face) -> Notation:
    if face.picture:
        return Notation.PICTURE
    if face.unit is not Unit.ONE:
        return Notation.PERCENT if face.unit is Unit.PERCENT else Notation.PER_MILLE
    return Notation.FRACTION if face.fraction else Notation.DECIMAL


def write(value: Fraction, notation: Notation) -> Face:
    """A value of zero or more. A decimal that is too long to read comes back as a fraction."""
    if notation in _UNITS:
        return _with_unit(value, _UNITS[notation])
    if value.denominator == 1:
        return Face(str(value))
    decimal = _decimal(value) if notation is Notation.DECIMAL else None
    return decimal or Face(fraction=(value.numerator, value.denominator))


def _decimal(value: Fraction) -> Face | None:
    whole, rest = divmod(value.numerator, value.denominator)
    digits = ""
    places: dict[int, int] = {}
    while rest and rest not in places:
        if len(digits) == _MOST_DECIMALS:
            return None
        places[rest] = len(digits)
        digit, rest = divmod(rest * 10, value.denominator)
        digits += str(digit)
    start = places[rest] if rest else len(digits)
    return Face(str(whole), digits[:start], digits[start:])


def _with_unit(value: Fraction, unit: Unit) -> Face:
    number = value / Face("1", unit=unit).value
    decimal = _decimal(number)
    if decimal and not decimal.recurring:
        return decimal._replace(unit=unit)
    whole, top = divmod(number.numerator, number.denominator)
    return Face(str(whole) if whole else "", fraction=(top, number.denominator), unit=unit)


def common_denominator(values: Sequence[Fraction]) -> int:
    return lcm(*(value.denominator for value in values))


def as_fraction(face: Face) -> tuple[int, int]:
    """Top and bottom: as printed, if it is printed as a plain fraction or a picture."""
    if face.fraction and face.is_plain_fraction:
        return face.fraction
    return face.value.as_integer_ratio()
