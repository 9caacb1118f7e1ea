"""Checks a written equation with arithmetic of its own."""

import operator
from itertools import pairwise

SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
RELATIONS = {"=": operator.eq, "≠": operator.ne, "<": operator.lt, ">": operator.gt}


def is_true(equation):
    first, *rest = equation.terms
    sides, relations = [first.face.value], []
    for sign, term in zip(rest[::2], rest[1::2], strict=True):
        if sign in RELATIONS:
            relations.append(RELATIONS[sign])
            sides.append(term.face.value)
        else:
            sides[-1] = SIGNS[sign](sides[-1], term.face.value)
    return all(holds(*pair) for holds, pair in zip(relations, pairwise(sides), strict=True))
