"""A match that lay in the hand while its owner drew or passed."""

from typing import NamedTuple

from game.match.coach.hints import MoveKind, best_answer
from game.match.coach.progress import SAME_VALUE, Task
from game.match.coach.working import maths_cards, rules_of, target_of
from game.rules.game import Card
from game.rules.vri.state import Play, VriView


class Miss(NamedTuple):
    #: One card of the target's value, or two in the order of their sum.
    cards: tuple[Card, ...]
    sign: str
    target: Card


def match_in_hand(view: VriView) -> Miss | None:
    """The easiest to see: a card of the same value, or else a pair."""
    rules, target = rules_of(view), target_of(view)
    for card in maths_cards(view, view.hand):
        if (
            card.value == target.value
            and card.name in view.legal
            and rules.tables.suit[card.name] != view.suit
        ):
            return Miss((card.name,), SAME_VALUE, target.name)
    answer = best_answer(view)
    if answer.kind is not MoveKind.PAIR:
        return None
    first, second = Play.parse(answer.move).cards
    made = rules.equation(first, second, target.name)
    assert made is not None
    return Miss((made.left, made.right), made.sign, target.name)


def task_of(view: VriView, miss: Miss) -> Task:
    """To overlook one pair among many says little about its conversions, so it counts for its sign alone."""
    (target,) = maths_cards(view, [miss.target])
    return Task.of(maths_cards(view, miss.cards) if miss.sign == SAME_VALUE else (), target, miss.sign)
