"""Ways in which the hidden cards may lie, each as often as the history makes it likely."""

from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from game.ai.vri.arrays import Flags, Masks, count, flags, packed, shares
from game.ai.vri.playouts import Playouts
from game.ai.vri.position import Position

_Odds = NDArray[np.float64]

# No card is ruled out altogether: a person may do anything.
_UNLIKELY = 1e-5
# Up to this many possible hands are weighed one by one instead of sampled.
_FEW_HANDS = 1200
_BALANCING_PASSES = 40
# How often a player who holds a pair for the target lays one card or draws instead.
_PASSES_UP_PAIR = 0.2


def worlds(position: Position, number: int, random: np.random.Generator) -> Playouts:
    """Whole games that look to the seat in turn exactly as its view does."""
    known = position.playouts
    deck = known.deck
    unseen = np.flatnonzero(
        flags(deck.every & ~(known.hand(known.running()) | known.buried | deck.bit[known.top]))
    )
    rivals = [seat for seat in range(known.seats) if seat != known.turn[0]]
    sizes = [*known.counts[0, rivals].tolist(), known.left.item()]
    weights = np.vstack((position.beliefs.weights[0, rivals], flags(position.beliefs.stocked)))[:, unseen]
    odds = shares(weights).astype(np.float64) + _UNLIKELY
    if len(rivals) == 1 and comb(len(unseen), sizes[0]) <= _FEW_HANDS:
        held, likelihood = _every_hand(odds, sizes[0])
    else:
        held, likelihood = _some_hands(odds, sizes, 2 * number, random), np.ones(2 * number)

    cards = np.zeros((*held.shape[:2], deck.width), np.bool_)
    cards[:, :, unseen] = held
    hands = packed(cards)
    for place, seat in enumerate(rivals):
        likelihood *= _PASSES_UP_PAIR ** _pairs_passed_up(position, seat, hands[:, place])
    # Evenly spaced, so that each hand gets its share of the worlds to within one.
    marks = (np.arange(number) + random.random()) / number
    picked = random.permutation((likelihood.cumsum() / likelihood.sum())[:-1].searchsorted(marks))

    games = known.copies(np.zeros(number, np.intp))
    games.hands[:, rivals] = hands[picked]
    stock_first = (random.random((number, len(unseen))) + held[picked].any(axis=1)).argsort()
    games.stock[:, : len(unseen)] = unseen[stock_first]
    return games


def _every_hand(odds: _Odds, size: int) -> tuple[Flags, _Odds]:
    hands = np.array(list(combinations(range(odds.shape[1]), size)))
    held = np.zeros((len(hands), 1, odds.shape[1]), np.bool_)
    held[np.arange(len(hands))[:, None], 0, hands] = True
    logs = np.log(odds[0] / odds[1])[hands].sum(axis=1)
    return held, np.exp(logs - logs.max())


def _some_hands(odds: _Odds, sizes: list[int], number: int, random: np.random.Generator) -> Flags:
    """By world, rival and unseen card. The last row of `odds` and of `sizes` is the stock."""
    # Until every card lies in one place and every place has its number of cards.
    for _ in range(_BALANCING_PASSES):
        odds = odds * ((np.array(sizes) + _UNLIKELY) / odds.sum(axis=1))[:, None]
        odds /= odds.sum(axis=0)
    held = np.zeros((number, len(sizes) - 1, odds.shape[1]), np.bool_)
    taken = np.zeros((number, odds.shape[1]), np.bool_)
    for place, size in enumerate(sizes[:-1]):
        # Pareto sampling: the lowest keys are a hand that holds each card about as often as its odds say.
        throws = random.random(taken.shape)
        keys = throws / (1 - throws) * (odds[place + 1 :].sum(axis=0) / odds[place])
        keys[taken] = np.inf
        np.put_along_axis(held[:, place], keys.argpartition(size - 1)[:, :size], True, axis=1)
        taken |= held[:, place]
    return held


def _pairs_passed_up(position: Position, seat: int, hands: Masks) -> NDArray[np.intp]:
    """For each hand, the turns since the seat last drew in which it would have had a pair and laid none.

    Beliefs about single cards cannot say this, since it is about two cards together.
    """
    deck = position.playouts.deck
    missed = np.zeros(len(hands), np.intp)
    for seen in reversed(position.history):
        if seen.seat != position.seats[seat]:
            continue
        if not seen.drew_before:
            hands = hands | deck.bit[seen.under] | deck.bit[seen.top]
        if seen.telling and seen.under == deck.blank:
            plain = hands & deck.plain
            missed += count(deck.reach(plain)[:, deck.value[seen.top_before]] & plain) > 0
        if seen.drawn or seen.drew_before:
            break
    return missed
