"""A style for one character: the expert's policy with leave to draw as much as it likes.

In a duel it draws a great hand, and with it the eights and a pair for every turn. That wins more often
than the master's play, and takes three times as long.
"""

from game.ai.vri import expert, master
from game.ai.vri.proof import sure_wins
from game.rules.game import Move, View

# In moves of the round. Two hoarders would go on for hundreds more.
_HOARDS_UNTIL = 150


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    if len(view.history) >= _HOARDS_UNTIL or sure_wins(view):
        return master.choose(view, seed, ceiling)
    return expert.favourite(view, limit=len(view.rules.cards))
