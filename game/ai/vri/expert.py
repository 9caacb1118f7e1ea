"""The policy that was learned by self-play, with no search and no hoarding."""

from game.ai.vri.brain import shipped_brain
from game.ai.vri.position import options_of, position_of
from game.ai.vri.seat import idle_move, is_endless
from game.rules.game import Move, View


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    if is_endless(view):
        return idle_move(view)
    brain = shipped_brain()
    position = position_of(view, brain.factors)
    names, moves = options_of(view, position.playouts)
    return names[brain.scores(position.playouts, position.beliefs, moves).argmax()]
