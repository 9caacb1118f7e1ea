"""The numbers with which to draw a number line, or a bar for each value."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from game.match.coach.notation import Notation, common_denominator, write
from game.rules.vri.faces import Face

_MOST_PARTS = 24


class Role(StrEnum):
    TARGET = "target"
    CARD = "card"
    #: What a pair really makes.
    RESULT = "result"


class Mark(NamedTuple):
    role: Role
    face: Face


class NumberLine(NamedTuple):
    """Runs from zero to `end`, in equal parts. A mark stands at `mark.face.value / end.value` of it."""

    end: Face
    parts: int
    marks: tuple[Mark, ...]


def number_line(marks: Sequence[Mark], notation: Notation) -> NumberLine:
    values = [mark.face.value for mark in marks]
    end = max(1, ceil(max(values)))
    # Fractions get parts on whose ends they all fall; other notations get tenths.
    choices = [end * 10, end]
    if notation in (Notation.FRACTION, Notation.PICTURE):
        choices.insert(0, end * common_denominator(values))
    parts = next((parts for parts in choices if parts <= _MOST_PARTS), None)
    if parts is None:
        step = 10 ** (len(str(end)) - 1)
        parts = ceil(Fraction(end, step))
        end = parts * step
    return NumberLine(write(Fraction(end), notation), parts, tuple(marks))
