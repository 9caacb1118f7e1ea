"""The three learned parts: which move to make, who is likely to win, and what a move gives away."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.ai.network import Floats, Network, shipped
from game.ai.vri.arrays import Flags, Ints, count, shares
from game.ai.vri.beliefs import Beliefs
from game.ai.vri.features import move_features, seat_features
from game.ai.vri.playouts import Moves, Playouts

#: The files of weights, in the order of a brain's fields. The master has a policy of its own.
FILES = ("vri-policy", "vri-critic", "vri-clues")
MASTER_FILES = ("vri-policy-master", *FILES[1:])
#: The score of a move that empties the hand: above any that the policy gives.
GOING_OUT = 1e4
#: To draw or pass by choice on a hand larger than this is to hoard.
DRAW_LIMIT = 5
# A huge hand gives a search 50,000 moves at once, and BLAS keeps the buffer of its largest product.
_MOVES_AT_ONCE = 4096


class Brain(NamedTuple):
    policy: Network
    critic: Network
    #: One layer, whose weights are the logarithms of the factors in `beliefs`.
    clues: Network

    @property
    def factors(self) -> Floats:
        return np.exp(self.clues.weights[0]).ravel()

    def scores(self, playouts: Playouts, beliefs: Beliefs, moves: Moves, limit: int = DRAW_LIMIT) -> Floats:
        """How much the policy likes each move, hoarding least. `moves` is as `Playouts.legal` lists them."""
        goes_out = count(playouts.kept(moves)) == 0
        scores: Floats = goes_out * np.float32(GOING_OUT)
        for rows in _in_batches(moves, open_choices(moves, goes_out)):
            scores[rows] = self.policy.scores(move_features(playouts, beliefs, moves.only(rows)))
        scores[hoarding(playouts, moves, limit)] = -GOING_OUT
        return scores

    def chances(self, playouts: Playouts) -> Floats:
        """By game and seat, the chance to win with all hands known."""
        chances = playouts.wins()
        if len(running := playouts.running()):
            chances[running] = win_chances(self.critic, seat_features(playouts, running), playouts.seats)
        return chances


@cache
def shipped_brain(files: tuple[str, ...] = MASTER_FILES) -> Brain:
    return Brain(*map(shipped, files))


def hoarding(playouts: Playouts, moves: Moves, limit: int = DRAW_LIMIT) -> Flags:
    """The moves that lay nothing from a hand of more than `limit` cards, though they could."""
    held = playouts.counts[moves.game, playouts.turn[moves.game]]
    has_choice = np.bincount(moves.game)[moves.game] > 1
    hoards: Flags = (moves.top == playouts.deck.blank) & has_choice & (held > limit)
    return hoards


def open_choices(moves: Moves, goes_out: Flags) -> Ints:
    """The rows of those games that have several moves, none of which goes out."""
    choice = np.bincount(moves.game) > 1
    choice[moves.game[goes_out]] = False
    return np.flatnonzero(choice[moves.game])


def _in_batches(moves: Moves, rows: Ints) -> list[Ints]:
    """Cuts between games alone, since a move's features need the first row of its game."""
    games = moves.game[rows]
    cuts = np.searchsorted(games, games[_MOVES_AT_ONCE::_MOVES_AT_ONCE])
    return [batch for batch in np.split(rows, cuts) if len(batch)]


def win_chances(critic: Network, features: Floats, seats: int) -> Floats:
    scores = critic.scores(features).reshape(-1, seats)
    return shares(np.exp(scores - scores.max(axis=1, keepdims=True)))
