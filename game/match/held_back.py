"""The cards that were held back in a round of Elfer Raus, and those that had to wait for them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.match.steps import Step
from game.rules.elfer.cards import BIT, cards_of
from game.rules.elfer.play import Elfer
from game.rules.elfer.state import END, ElferState
from game.rules.game import Card


class Hold(NamedTuple):
    """A seat ends its turn by choice with a card that fits."""

    position: int
    seat: int
    card: Card
    #: With this one.
    turns: int
    #: How many cards in other hands wait for it.
    stuck: int


def holds(rules: Elfer, steps: Sequence[Step]) -> Iterator[Hold]:
    turns: Counter[Card] = Counter()
    for position, (seat, state, move, *_rest) in enumerate(steps):
        if move == END and not state.closed:
            for card in cards_of(state.hands[seat] & rules.fitting(state.table, state.centre)):
                turns[card] += 1
                yield Hold(
                    position, seat, card, turns[card], stuck_behind(rules, state, card, seat).bit_count()
                )


def stuck_behind(rules: Elfer, state: ElferState, card: Card, holder: int) -> int:
    """The mask of the cards in other hands that can never be laid without this one."""
    reached = state.table
    while more := rules.fitting(reached, state.centre) & ~BIT[card]:
        reached |= more
    return (sum(state.hands) - state.hands[holder]) & ~reached
