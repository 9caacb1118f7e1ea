"""Looking ahead: moves are tried in the same worlds, the policy plays on, and the critic judges."""

import numpy as np

from game.ai.network import Floats
from game.ai.vri.beliefs import Beliefs
from game.ai.vri.brain import Brain
from game.ai.vri.playouts import Moves, Playouts

# Bounds the memory of one batch, in games times values of the deck.
_ROOM = 6500


def batch_size(playouts: Playouts) -> int:
    """How many games to play at once. They take about as long with any deck."""
    deck = playouts.deck
    return _ROOM // max(13, deck.values * deck.words)


def outlooks(
    brain: Brain, worlds: Playouts, beliefs: Beliefs, moves: Moves, depth: int, random: np.random.Generator
) -> Floats:
    """By move, world and seat, the chance to win. `beliefs` and `moves` are those of a single position."""
    tries, number = len(moves.game), len(worlds.over)
    games = worlds.copies(np.tile(np.arange(number), tries))
    beliefs = beliefs.copies(np.zeros(tries * number, np.intp))
    first = moves.only(np.arange(tries).repeat(number))._replace(game=np.arange(tries * number))
    beliefs.observe(games, first)
    games.step(first, random)
    return played_on(brain, games, beliefs, depth, random).reshape(tries, number, -1)


def played_on(
    brain: Brain, games: Playouts, beliefs: Beliefs, depth: int, random: np.random.Generator
) -> Floats:
    """By game and seat, the chance to win after so many more moves. Every seat sees its own hand only."""
    for _ in range(depth):
        if not len(running := games.running()):
            break
        moves = games.legal(running)
        moves = moves.only(moves.best(brain.scores(games, beliefs, moves)))
        beliefs.observe(games, moves)
        games.step(moves, random)
    return brain.chances(games)


def random_for(seed: int) -> np.random.Generator:
    """NumPy takes no negative seed."""
    return np.random.default_rng(seed % 2**64)
