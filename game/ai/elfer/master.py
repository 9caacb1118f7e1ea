"""The policy, overruled by the solver, and by search where that shows a clearly better move."""

import time
from collections.abc import Sequence

import numpy as np

from game.ai.elfer import stakes
from game.ai.elfer.beliefs import Guesser
from game.ai.elfer.expert import Plan, plans
from game.ai.elfer.reach import can_go_out
from game.ai.elfer.search import generator, try_moves
from game.ai.elfer.solver import winning_moves
from game.ai.elfer.tables import with_own_hand
from game.rules.game import Move, View

#: Moves that the policy likes this much less than its favourite are not searched.
_DISLIKE = 10.0
_MOST_MOVES = 3
_WORLDS = 64
_STEPS = 12
#: Each stage tries the moves that are left in new worlds.
_STAGES = 6
#: A gain is clear when it passes this by a standard error, and certain when it does so by three.
_MARGIN = 0.001
_CERTAIN_ERRORS = 3
#: A move that cannot hope to gain this much is searched no further.
_WORTHWHILE = 0.005


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    deadline = time.perf_counter() + (np.inf if ceiling is None else ceiling)
    liked = plans(view)
    if can_go_out(view):
        return liked[0].move
    if winning := winning_moves(view):
        liked = [plan for plan in liked if plan.move in winning]
        if view.rules.rounds == 1:
            return liked[0].move
    moves = [plan for plan in liked[:_MOST_MOVES] if plan.liking > liked[0].liking - _DISLIKE]
    return _search(view, moves, generator(view, seed), deadline) if len(moves) > 1 else moves[0].move


def _search(view: View, moves: Sequence[Plan], random: np.random.Generator, deadline: float) -> Move:
    """The first move, unless another is clearly better."""
    started = time.perf_counter()
    guesser = Guesser(view, _WORLDS, random)
    gains = np.zeros((len(moves), _WORLDS))
    best = moves[0]
    for stage in range(1, _STAGES + 1):
        now = time.perf_counter()
        if now + (now - started) > deadline:
            break
        started = now
        worlds = guesser.worlds()
        cards = with_own_hand(view, worlds.cards)
        worth = stakes.worth(view, try_moves(view, moves, cards, worlds.styles, _STEPS, random))
        gains += (worth - worth[0] - gains) / stage
        means, errors = gains.mean(1), gains.std(1) / _WORLDS**0.5
        least = means - errors - _MARGIN
        best = moves[int(least.argmax())] if least.max() > 0 else moves[0]
        kept = [0, *np.flatnonzero(means + errors > max(_WORTHWHILE, means.max() - errors[means.argmax()]))]
        settled = len(kept) == 2 and (means - _CERTAIN_ERRORS * errors)[kept[1]] > _MARGIN
        moves, gains = [moves[index] for index in kept], gains[kept]
        if len(moves) == 1 or settled:
            break
    return best.move
