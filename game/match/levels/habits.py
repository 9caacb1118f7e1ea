"""Fixed ways for an opponent to play. A puzzle rests on them, so they never change as the bots do."""

from enum import StrEnum

from game.match.catalogue import GAMES
from game.rules.game import Move, View


class Habit(StrEnum):
    #: Lays as many cards as it can, and draws only when it must.
    EAGER = "eager"
    #: Lays as few cards as it may. In Vri Åtter that is none: it draws and passes.
    HOARDER = "hoarder"


def habitual_move(habit: Habit, view: View) -> Move:
    """Among equals, the first in the order of a sorted hand."""
    idle = [move for move in view.legal if move in GAMES[view.rules.name].idle_moves]
    plays = [move for move in view.legal if move not in idle]
    if idle and (habit is Habit.HOARDER or not plays):
        return idle[0]
    return max(plays, key=lambda move: move.count(","))
