"""The numbers with which to draw a number line, or a bar for each value."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from math import ceil, lcm
from typing import NamedTuple

from game.match.coach.notation import notation_of, write
from game.rules.vri.faces import Face, Unit

_MOST_PARTS = 24
_TENTHS = 10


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


def number_line(marks: Sequence[Mark]) -> NumberLine:
    """Written like its first mark. Fractions get the parts that they name, and other notations tenths."""
    faces = [mark.face for mark in marks]
    bottoms = [_named_parts(face) for face in faces if face.fraction or face.value.denominator > 1]
    parts = lcm(*bottoms) if bottoms and all(bottoms) else _TENTHS
    return _line(marks, max(face.value for face in faces), parts)


def bars(*labels: Sequence[Face]) -> list[NumberLine]:
    """Bars of one length, the last being the pile's. Each label is one value, in one or more notations.

    A bar is cut into the parts of its label's last fraction, or else into tenths.
    """
    longest = max(label[0].value for label in labels)
    return [
        _line(
            [Mark(Role.TARGET if number == len(labels) else Role.CARD, label[0])],
            longest,
            next(filter(None, map(_named_parts, reversed(label))), _TENTHS),
        )
        for number, label in enumerate(labels, 1)
    ]


def _named_parts(face: Face) -> int:
    """0 unless it is a fraction or a picture."""
    return face.fraction[1] if face.fraction and face.unit is Unit.ONE else 0


def _line(marks: Sequence[Mark], longest: Fraction, parts_of_one: int) -> NumberLine:
    """Parts that would be too many to count are left out: other parts would belie the labels."""
    end = max(1, ceil(longest))
    parts = next((parts for parts in (end * parts_of_one, end) if parts <= _MOST_PARTS), None)
    if parts is None:
        step = 10 ** (len(str(end)) - 1)
        parts = ceil(Fraction(end, step))
        end = parts * step
    return NumberLine(write(Fraction(end), notation_of(marks[0].face)), parts, tuple(marks))
