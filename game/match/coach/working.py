"""What a pupil tries, and the true arithmetic that the coach sets beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.coach.choice import written_alike, written_to_scale
from game.rules.game import Card
from game.rules.vri.cards import MathsCard
from game.rules.vri.faces import Face
from game.rules.vri.pairs import OPERATIONS, Equation
from game.rules.vri.play import Vri
from game.rules.vri.state import VriView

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


def as_printed(rules: Vri, equation: Equation) -> Working:
    card = rules.tables.card
    return Working(
        card[equation.left].face, equation.sign, card[equation.right].face, card[equation.target].face
    )


def worked_out(left: Face, sign: str, right: Face, target: Face) -> Working:
    """The sum in one notation. A difference must not be negative."""
    result = OPERATIONS[sign](left.value, right.value)
    if sign in SCALING_SIGNS:
        faces = written_to_scale(left, right, result)
    else:
        faces = written_alike((left, right), [result], target)
    return Working(faces[0], sign, faces[1], faces[2])
