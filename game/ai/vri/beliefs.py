"""What everybody at the table can guess about each hand, from the moves alone.

Each seat has a weight for each card. A move multiplies it by a learned factor that depends on the kind
of move and on what the card would have meant for it: whoever draws probably lacks the suit to follow.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.network import Floats
from game.ai.vri.arrays import DeckArrays, Flags, Ints, Masks, flags, shares, spread
from game.ai.vri.playouts import Moves, Playouts

# Kinds of move: nothing laid, suit followed, value matched, an eight, a pair; each with or without a
# draw before it, and from a small, a middling or a large hand. A card has five yes-or-no meanings.
CLUES = (5 * 2 * 3, 2**5)


class Occasions(NamedTuple):
    """The positions in which some moves were made."""

    top: Ints
    suit: Ints
    drew: Flags
    held: Ints


def clues(deck: DeckArrays, before: Occasions, moves: Moves) -> NDArray[np.int16]:
    """By move and card, a place in the flattened table of factors."""
    target = deck.value[before.top]
    kind = np.where(deck.is_eight[moves.top], 3, 1 + (moves.suit != before.suit))
    kind[moves.top == deck.blank] = 0
    kind[moves.under != deck.blank] = 4
    kind = (kind * 2 + before.drew) * 3 + (before.held > 2) + (before.held > 4)
    meanings = (
        deck.of_suit.take(before.suit, 0),
        deck.of_value.take(target, 0),
        deck.of_suit.take(moves.suit, 0),
        deck.partners[target, moves.top],
        deck.eights,
    )
    places: NDArray[np.int16] = kind.astype(np.int16).repeat(deck.width).reshape(-1, deck.width)
    for cards in meanings:
        places += places
        places += flags(cards)
    return places


def after_draw(weights: Floats, held: Floats | int, stocked: Floats) -> Floats:
    """The old cards keep what is known of them; the new one may be any that the stock can hold."""
    return shares(weights) * held + shares(stocked)


@dataclass(slots=True)
class Beliefs:
    #: The learned factors, flattened.
    factors: Floats
    #: By game, seat and card. Only the ratios within a seat's row mean anything.
    weights: Floats
    #: The cards that can be in the stock. After a reshuffle, those are the cards of the old pile.
    stocked: Masks

    @classmethod
    def at_deal(cls, playouts: Playouts, factors: Floats) -> "Beliefs":
        unseen = playouts.deck.every & ~playouts.deck.bit[playouts.top]
        return cls(factors, spread(unseen)[:, None].repeat(playouts.seats, axis=1), unseen)

    def copies(self, games: Ints) -> "Beliefs":
        return Beliefs(self.factors, self.weights[games], self.stocked[games])

    def observe(self, playouts: Playouts, moves: Moves) -> None:
        """Takes in moves that are about to be made."""
        deck, games = playouts.deck, moves.game
        turn, before = playouts.turn[games], occasions(playouts, games)
        weights = self.weights[games, turn] * self.factors.take(clues(deck, before, moves))
        draws = np.flatnonzero((moves.top == deck.blank) & playouts.may_draw(games))
        drawing = games[draws]
        reshuffled = drawing[playouts.left[drawing] == 0]
        self.stocked[reshuffled] = playouts.buried[reshuffled]
        held = before.held[draws, None].astype(np.float32)
        weights[draws] = after_draw(weights[draws], held, spread(self.stocked[drawing]))
        self.weights[games, turn] = weights
        self.weights[games, :, moves.under] = self.weights[games, :, moves.top] = 0
        self.stocked[games] &= ~(deck.bit.take(moves.under, 0) | deck.bit.take(moves.top, 0))


def occasions(playouts: Playouts, games: Ints) -> Occasions:
    held = playouts.counts[games, playouts.turn[games]]
    return Occasions(playouts.top[games], playouts.suit[games], playouts.draws[games] > 0, held)
