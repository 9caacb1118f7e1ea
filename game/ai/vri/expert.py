"""The policy that was learned by self-play, with no search, and held back from hoarding."""

from game.ai.vri.brain import DRAW_LIMIT, FILES, shipped_brain
from game.ai.vri.position import options_of, position_of
from game.ai.vri.seat import idle_move, is_endless
from game.rules.game import Move, View

# In a duel this policy wants a great hand, and would keep drawing up to any limit that it is given.
DUEL_LIMIT = 3


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    if is_endless(view):
        return idle_move(view)
    is_duel = sum(map(bool, view.counts)) == 2
    limit = DUEL_LIMIT if is_duel else DRAW_LIMIT
    brain = shipped_brain(FILES)
    position = position_of(view, brain.factors)
    names, moves = options_of(view, position.playouts)
    return names[brain.scores(position.playouts, position.beliefs, moves, limit).argmax()]
