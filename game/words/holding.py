"""What the holder of a hand is offered, in the window and on a phone alike."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.game import Card, Move

#: By their names.
Sortings = dict[str, Callable[[Card], tuple[float, ...]]]


class TurnMove(NamedTuple):
    """The one move without a card that a button offers."""

    move: Move
    label: str
    #: How many draws would lead to a pass, where that can be asked for at once.
    draws_to_pass: int = 0
