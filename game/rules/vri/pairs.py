"""The arithmetic of a pair."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from game.rules.game import Card
from game.rules.vri.cards import MathsCard

OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "÷": operator.truediv,
}
#: The signs that each value of the option `pairs` allows.
SIGNS = {"add-subtract": "+−", "none": "", "all": "+−×÷"}


class Equation(NamedTuple):
    """`left sign right = target`, in the values of three cards."""

    left: Card
    sign: str
    right: Card
    target: Card


def equation(first: MathsCard, second: MathsCard, target: MathsCard, signs: str) -> Equation | None:
    """The simplest way in which two cards make the target, if there is one."""
    for sign in signs:
        for left, right in ((first, second), (second, first)):
            if OPERATIONS[sign](left.value, right.value) == target.value:
                return Equation(left.name, sign, right.name, target.name)
    return None


def partner_values(value: Fraction, target: Fraction, signs: str) -> set[Fraction]:
    """Every value that makes the target together with this one."""
    partners = {
        "+": (target - value,),
        "−": (value - target, value + target),
        "×": (target / value,),
        "÷": (value / target, value * target),
    }
    return {partner for sign in signs for partner in partners[sign]}
