"""A seat's view as a batch of one game, with the beliefs that its history gives."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.network import Floats
from game.ai.vri.arrays import DeckArrays, arrays_for, packed, spread
from game.ai.vri.beliefs import Beliefs, Occasions, after_draw, clues
from game.ai.vri.playouts import Moves, Playouts
from game.ai.vri.seat import idle_move, plays_of, rules_of, vri_view
from game.rules.game import CALL, CATCH, DRAW, TIMEOUT, Move, View
from game.rules.vri.play import MOST_DRAWS, PENALTY
from game.rules.vri.state import PASS, Play


class Seen(NamedTuple):
    """A move of the history, in numbers."""

    seat: int
    #: Whether the seat chose it with a known card on top, so that it says something about the hand.
    telling: bool
    drawn: int
    under: int
    top: int
    suit: int
    top_before: int
    suit_before: int
    drew_before: bool


class Position(NamedTuple):
    #: The other hands are empty and the stock is blank: only their sizes are filled in.
    playouts: Playouts
    beliefs: Beliefs
    #: The seats that are still in. The batch numbers them from 0.
    seats: list[int]
    history: list[Seen]


def position_of(view: View, factors: Floats) -> Position:
    """The round must be running."""
    view, tables = vri_view(view), rules_of(view).tables
    deck = arrays_for(tables)
    seats = [seat for seat, held in enumerate(view.counts) if held]
    assert view.turn is not None
    playouts = Playouts(
        deck,
        hands=deck.masks(tables.mask_of(view.hand) if seat == view.seat else 0 for seat in seats)[None],
        counts=np.array([[view.counts[seat] for seat in seats]]),
        stock=np.zeros((1, deck.blank), np.uint8),
        left=np.array([view.stock]),
        buried=deck.masks([tables.mask_of(view.table[:-1])]),
        top=np.array([deck.number[view.table[-1]]]),
        suit=np.array([deck.suits.index(view.suit)]),
        turn=np.array([seats.index(view.turn)]),
        draws=np.array([view.draws]),
        passes=np.array([view.passes]),
        over=np.array([False]),
    )
    opening = _opening_pile(deck, view)
    history = _history(deck, view, opening[-1])
    weights, stocked = _retrace(deck, view, opening, history, factors)
    return Position(
        playouts, Beliefs(factors, weights[None, seats], packed(stocked[None] > 0)), seats, history
    )


def options_of(view: View, playouts: Playouts) -> tuple[list[Move], Moves]:
    """The legal moves as text and as rows, the one that lays nothing first."""
    deck, plays = playouts.deck, plays_of(view)
    rows = [(0, deck.blank, deck.blank, int(playouts.suit[0]))]
    rows += [(0, *_laid(deck, move)) for move in plays]
    return [idle_move(view), *plays], Moves(*np.array(rows).T)


@lru_cache(maxsize=2048)
def _laid(deck: DeckArrays, move: Move) -> tuple[int, int, int]:
    play = Play.parse(move)
    top = deck.number[play.cards[-1]]
    under = deck.number[play.cards[0]] if len(play.cards) == 2 else deck.blank
    return under, top, deck.suits.index(play.twist) if play.twist else deck.suit.item(top)


def _opening_pile(deck: DeckArrays, view: View) -> list[int]:
    """The pile before the first move. Once that has been reshuffled, the view no longer names it."""
    idle = (DRAW, PASS, CALL, CATCH, TIMEOUT)
    laid = sum(1 + ("," in move) for _, move in view.history if move not in idle)
    return [deck.number[card] for card in view.table[: max(0, len(view.table) - laid)]] or [deck.blank]


def _history(deck: DeckArrays, view: View, top: int) -> list[Seen]:
    blank, suit, draws = deck.blank, deck.suit.item(top), 0
    history = []
    for seat, move in view.history:
        if move == CALL:
            continue
        telling = top != blank and move not in (CATCH, TIMEOUT)
        if move in (DRAW, PASS, CATCH, TIMEOUT):
            drawn = PENALTY if move == CATCH else int(move != PASS and draws < MOST_DRAWS)
            history.append(Seen(seat, telling, drawn, blank, blank, suit, top, suit, draws > 0))
            draws = draws + (move == DRAW) if move in (DRAW, CATCH) else 0
        else:
            laid = _laid(deck, move)
            history.append(Seen(seat, telling, 0, *laid, top, suit, draws > 0))
            top, suit, draws = laid[1], laid[2], 0
    return history


def _retrace(
    deck: DeckArrays, view: View, opening: list[int], history: list[Seen], factors: Floats
) -> tuple[Floats, Floats]:
    """What `Beliefs.observe` arrives at, a move at a time, but with the clues of all moves found at once."""
    stocked = spread(deck.every)
    stocked[opening] = 0
    weights = stocked[None].repeat(len(view.counts), axis=0)
    if not history:
        return weights, stocked
    # Counted back from now, since a puzzle may begin with hands of any size.
    counts, held = list(view.counts), []
    for seen in reversed(history):
        laid = (seen.under != deck.blank) + (seen.top != deck.blank)
        counts[seen.seat] = max(1, counts[seen.seat] + laid - seen.drawn)
        held.append(counts[seen.seat])
    held.reverse()
    seat, _, _, under, top, suit, top_before, suit_before, drew = np.array(history).T
    before = Occasions(top_before, suit_before, drew, np.array(held))
    evidence = factors.take(clues(deck, before, Moves(seat, under, top, suit)))

    pile, left = list(opening), deck.blank - sum(counts) - len(opening)
    for seen, factor, size in zip(history, evidence, held, strict=True):
        if seen.telling:
            weights[seen.seat] *= factor
        for drawn in range(seen.drawn):
            if left <= 0 and len(pile) > 1:
                stocked[:], left = 0, len(pile) - 1
                stocked[pile[:-1]] = 1
                stocked[deck.blank] = 0
                del pile[:-1]
            weights[seen.seat] = after_draw(weights[seen.seat], size + drawn, stocked)
            left -= 1
        for card in (seen.under, seen.top):
            if card != deck.blank:
                weights[:, card] = stocked[card] = 0
                pile.append(card)
    return weights, stocked
