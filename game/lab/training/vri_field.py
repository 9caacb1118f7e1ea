"""The tables that Vri Åtter is trained at, and the players of habit who sit at them."""

from collections.abc import Iterator, Sequence
from itertools import count as forever

import numpy as np

from game.ai.network import Floats
from game.ai.vri.arrays import DeckArrays, count
from game.ai.vri.playouts import Moves, Playouts
from game.match.shipped_decks import shipped_deck
from game.rules.vri.cards import RANKS, SUITS, YELLOW, Deck, MathsCard
from game.rules.vri.pairs import SIGNS
from game.rules.vri.play import HAND_SIZE, LEAST_STOCK
from game.rules.vri.tables import Tables

SEATS = (2, 2, 2, 3, 4, 4, 4, 5, 6)
_PAIRS = ("add-subtract", "add-subtract", "all", "none")
_DENOMINATORS = (2, 3, 4, 5, 6, 8, 10, 12, 20)
_SMALLEST_DECK = 2 * HAND_SIZE + 1 + LEAST_STOCK
# One table in so many has other rules than the default, or another deck.
_VARIED_EVERY = 3


def tables(random: np.random.Generator, sizes: Sequence[int] = SEATS) -> Iterator[tuple[DeckArrays, int]]:
    """Decks with numbers of seats, without end."""
    blue = shipped_deck("blue")
    usual = DeckArrays(Tables(blue, SIGNS["add-subtract"], False))
    for number in forever():
        deck = usual if number % _VARIED_EVERY else _varied(blue, random)
        most = (deck.blank - 1 - LEAST_STOCK) // HAND_SIZE
        yield deck, int(random.choice([seats for seats in sizes if seats <= most]))


def _varied(blue: Deck, random: np.random.Generator) -> DeckArrays:
    """Second decks are invented, so the weights suit a teacher's as well as the one that ships."""
    kind = random.integers(5)
    if kind == 0:
        deck = blue
    elif kind == 1:
        deck = tuple(card for card in blue if not card.name.startswith(SUITS[0]))
    elif kind == 2:
        whole = _invented("", random)
        order = random.permutation(len(whole))[: random.integers(_SMALLEST_DECK, len(whole) + 1)]
        without = "" if random.integers(3) else "8"
        kept = [whole[place] for place in order if whole[place].name[1:] != without]
        deck = tuple(kept) if len(kept) >= _SMALLEST_DECK else whole
    else:
        deck = blue + _invented(YELLOW, random)
    return DeckArrays(Tables(deck, SIGNS[_PAIRS[random.integers(len(_PAIRS))]], bool(kind == 4)))


def _invented(prefix: str, random: np.random.Generator) -> Deck:
    denominators = random.choice(random.choice(_DENOMINATORS, 3), len(RANKS))
    faces = [f"{random.integers(1, below)}/{below}" for below in denominators]
    return tuple(
        MathsCard.parse(prefix + suit + rank, faces[place])
        for suit in SUITS
        for rank, place in zip(RANKS, random.permutation(len(RANKS)), strict=True)
    )


class Habits:
    """Rules of thumb, drawn anew for every seat of every game: from a dumper to a careful keeper."""

    def __init__(self, playouts: Playouts, random: np.random.Generator) -> None:
        seats = playouts.counts.shape
        careful, dreamy = random.random(seats) < 0.65, random.random(seats) < 0.12
        self._per_eight = np.where(dreamy, random.uniform(-10, 3, seats), random.uniform(-22, -11, seats))
        self._per_suit = careful * random.uniform(0.5, 2.5, seats)
        self._per_follower = careful * random.uniform(0.3, 1.5, seats)
        self._oversight = dreamy * random.uniform(0.1, 0.8, seats)

    def scores(self, playouts: Playouts, moves: Moves, random: np.random.Generator) -> Floats:
        deck = playouts.deck
        seat = moves.game * playouts.seats + playouts.turn[moves.game]
        kept, pair = playouts.kept(moves), moves.under != deck.blank
        suits = sum(count(kept & cards) > 0 for cards in deck.of_suit[:-1])
        scores: Floats = (
            10 * pair
            + self._per_eight.take(seat) * (deck.is_eight[moves.top] * 1 + deck.is_eight[moves.under])
            + self._per_suit.take(seat) * suits
            + self._per_follower.take(seat) * count(kept & deck.of_suit.take(moves.suit, 0))
            + 0.3 * random.random(len(seat))
            + 100 * (count(kept) == 0)
        ).astype(np.float32)
        needs_sums = pair | ((moves.suit != playouts.suit[moves.game]) & ~deck.is_eight[moves.top])
        scores[moves.top == deck.blank] = -100
        scores[needs_sums & (random.random(len(seat)) < self._oversight.take(seat))] = -200
        return scores
