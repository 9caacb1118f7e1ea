"""What a pupil tries, and the true arithmetic that the coach sets beside it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.match.coach.notation import Notation, common_notation, notation_of, write, write_alike
from game.rules.game import Card
from game.rules.vri.cards import MathsCard
from game.rules.vri.faces import Face
from game.rules.vri.pairs import OPERATIONS, Equation
from game.rules.vri.play import Vri
from game.rules.vri.state import VriView

#: Signs whose sums are worked in plain numbers, as 50 % × 50 % teaches nothing.
SCALING_SIGNS = ("×", "÷")


class Attempt(NamedTuple):
    """One card that is no eight, or two cards, the second to lie on top."""

    cards: tuple[Card, ...]
    #: The operation, if the pupil stated one.
    sign: str = ""
    #: The card before the sign, if the pupil stated the order too.
    left: Card | None = None


class Working(NamedTuple):
    """`left sign right = result`, which is always true."""

    left: Face
    sign: str
    right: Face
    result: Face


def rules_of(view: VriView) -> Vri:
    assert isinstance(view.rules, Vri)
    return view.rules


def maths_cards(view: VriView, names: Sequence[Card]) -> tuple[MathsCard, ...]:
    return tuple(rules_of(view).tables.card[name] for name in names)


def target_of(view: VriView) -> MathsCard:
    return rules_of(view).tables.card[view.table[-1]]


def orders(attempt: Attempt, pair: Sequence[MathsCard]) -> list[tuple[MathsCard, MathsCard]]:
    """The orders in which the pupil may have meant the pair."""
    first, second = pair
    return [order for order in ((first, second), (second, first)) if attempt.left in (None, order[0].name)]


def notation_for(sign: str, values: Sequence[Fraction], target: Face) -> Notation:
    """One notation for all these values, the target's if it will do."""
    preferred = notation_of(target)
    if preferred in (Notation.PERCENT, Notation.PER_MILLE) and sign in SCALING_SIGNS:
        preferred = Notation.DECIMAL
    return common_notation(values, preferred)


def write_for(sign: str, values: Sequence[Fraction], notation: Notation) -> tuple[Face, ...]:
    """Fractions share a denominator, unless they are to be multiplied or divided."""
    if sign in SCALING_SIGNS:
        return tuple(write(value, notation) for value in values)
    return write_alike(values, notation)


def as_printed(rules: Vri, equation: Equation) -> Working:
    card = rules.tables.card
    return Working(
        card[equation.left].face, equation.sign, card[equation.right].face, card[equation.target].face
    )


def worked_out(left: Fraction, sign: str, right: Fraction, target: Face) -> Working:
    """The sum in one notation. A difference must not be negative."""
    values = (left, right, OPERATIONS[sign](left, right))
    faces = write_for(sign, values, notation_for(sign, values, target))
    return Working(faces[0], sign, faces[1], faces[2])
