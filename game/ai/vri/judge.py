"""Chances to win a round, for the review. Everybody is taken to play on by the master's policy."""

from collections.abc import Sequence

import numpy as np

from game.ai.vri.arrays import flags, shares
from game.ai.vri.brain import hoarding, shipped_brain
from game.ai.vri.position import options_of, position_of
from game.ai.vri.proof import sure_wins
from game.ai.vri.search import batch_size, outlooks, played_on, random_for
from game.ai.vri.seat import rules_of, vri_view
from game.ai.vri.worlds import worlds
from game.rules.game import Move, View

_MOVE_BATCHES = 2
_MOVE_DEPTH = 3
_LEAST_WORLDS = 8
_OPEN_DEPTH = 6


def move_chances(view: View, seed: int) -> dict[Move, float]:
    """The chance that the seat in turn wins the round after each legal move, by what it can know.

    All are 0 once somebody else has taken first place. Hoarding is never rated best, whatever it gains.
    """
    if vri_view(view).out or not view.legal:
        return dict.fromkeys(view.legal, 0.0)
    brain, random = shipped_brain(), random_for(seed)
    position = position_of(view, brain.factors)
    names, moves = options_of(view, position.playouts)
    room = batch_size(position.playouts)
    number = max(_LEAST_WORLDS, room // len(names))
    total = np.zeros(len(names))
    for _ in range(_MOVE_BATCHES):
        games = worlds(position, number, random)
        for start in range(0, len(names), room // number):
            rows = np.arange(len(names))[start : start + room // number]
            found = outlooks(brain, games, position.beliefs, moves.only(rows), _MOVE_DEPTH, random)
            total[rows] += found[:, :, position.playouts.turn[0]].mean(axis=1)
    hoards = hoarding(position.playouts, moves)
    total[hoards] = np.minimum(total[hoards], np.nextafter(total[~hoards].max(), 0))
    estimates = dict(zip(names, (total / _MOVE_BATCHES).tolist(), strict=True))
    return estimates | dict.fromkeys(sure_wins(view), 1.0)


def chances(views: Sequence[View], seed: int) -> tuple[float, ...]:
    """Each seat's chance, given every seat's view in order: all hands are open, the stock's order is not.

    They sum to 1, so the winners of a blocked round share it.
    """
    view = vri_view(views[0])
    if view.out:
        return tuple(float(seat == view.out[0]) for seat in range(len(views)))
    if view.turn is None:
        fewest = min(view.counts)
        return tuple((held == fewest) / view.counts.count(fewest) for held in view.counts)
    brain, random, tables = shipped_brain(), random_for(seed), rules_of(view).tables
    known, beliefs, _, _ = position_of(view, brain.factors)
    deck = known.deck
    known.hands[0] = deck.masks(tables.mask_of(seat.hand) for seat in views)
    placed = tables.mask_of(card for cards in (view.table, *(seat.hand for seat in views)) for card in cards)
    stock = np.flatnonzero(flags(deck.every & ~deck.masks([placed])))
    same = np.zeros(batch_size(known) // 2, np.intp)
    games = known.copies(same)
    games.stock[:, : len(stock)] = random.permuted(np.tile(stock, (len(same), 1)), axis=1)
    found = shares(played_on(brain, games, beliefs.copies(same), _OPEN_DEPTH, random))
    return tuple(found.mean(axis=0, dtype=np.float64).tolist())
