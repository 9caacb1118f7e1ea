"""A policy that has learned to win without hoarding, checked by proof and search for the last cards."""

import time

import numpy as np

from game.ai.vri.brain import shipped_brain
from game.ai.vri.position import options_of, position_of
from game.ai.vri.proof import sure_wins
from game.ai.vri.search import batch_size, outlooks, random_for
from game.ai.vri.seat import idle_move, is_endless
from game.ai.vri.stakes import stakes
from game.ai.vri.worlds import worlds
from game.rules.game import Move, View

_SMALL_HAND = 3
_MOST_CANDIDATES = 4
_BATCHES = 3
_DEPTH = 6
# One point of the policy's score, as a chance to win, and how far off the policy's verdict tends to be.
_PER_POINT = 0.004
_POLICY_ERROR = 0.015
# A move that the policy puts further behind than this is not tried.
_HOPELESS = 0.02
# The lead over the policy's choice that overrules it, in standard errors, and the one that ends a trial.
_CLEAR = 1.0
_SETTLED = 1.5


def choose(view: View, seed: int, ceiling: float | None) -> Move:
    began = time.monotonic()
    if wins := sure_wins(view):
        return wins[0]
    if is_endless(view):
        return idle_move(view)
    brain, random = shipped_brain(), random_for(seed)
    position = position_of(view, brain.factors)
    names, moves = options_of(view, position.playouts)
    scores = brain.scores(position.playouts, position.beliefs, moves)
    worth = np.array(stakes(view))[position.seats]
    if len(view.hand) > _SMALL_HAND and worth.sum() == 1:
        # So far from the end, a short search knows no more than the policy.
        return names[scores.argmax()]
    # The policy plays for the round alone, so it counts for less where the match asks for something else.
    expected = (scores - scores.max()) * _PER_POINT / worth.sum()
    rows = np.argsort(-scores, kind="stable")[:_MOST_CANDIDATES]
    rows = rows[expected[rows] > -_HOPELESS]

    best, gains = rows[0], np.empty((len(rows), 0))
    for batch in range(_BATCHES):
        spent = time.monotonic() - began
        if len(rows) == 1 or (ceiling is not None and spent + spent / max(1, batch) > ceiling):
            break
        games = worlds(position, batch_size(position.playouts) // len(rows), random)
        values = outlooks(brain, games, position.beliefs, moves.only(rows), _DEPTH, random) @ worth
        gains = np.hstack((gains, values - values[0]))
        lead, error = _weighed(gains, expected[rows])
        best = rows[np.argmax(lead - _CLEAR * error)]
        still_open = lead + _SETTLED * error >= lead.max()
        still_open[0] = True
        rows, gains = rows[still_open], gains[still_open]
    return names[int(best)]


def _weighed(gains: np.ndarray, expected: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each move's lead over the first and its standard error, from the worlds and the policy together."""
    noise = gains.var(axis=1) / gains.shape[1]
    trust = _POLICY_ERROR**2 / (_POLICY_ERROR**2 + noise)
    return trust * gains.mean(axis=1) + (1 - trust) * expected, np.sqrt(trust * noise)
