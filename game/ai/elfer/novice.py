"""The beginner: lays every card that fits as soon as it fits, and so opens the way for everyone else."""

from game.rules.dice import Dice
from game.rules.elfer.state import END
from game.rules.game import Move, View


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    cards = [move for move in view.legal if move != END] or [END]
    return cards[Dice("novice", seed, len(view.history)).below(len(cards))]
