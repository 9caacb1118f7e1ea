"""Many rounds played at once. This repeats the rules for speed, and a test holds it to the engine.

Everybody calls in time, and a round ends with its first empty hand: play for the later places is
just another round with fewer seats.
"""

import csv
from dataclasses import dataclass, fields, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.network import Floats
from game.ai.vri.arrays import DeckArrays, Flags, Ints, Masks, arrays_for, count, flags, members
from game.rules.vri.cards import MathsCard
from game.rules.vri.play import HAND_SIZE, MOST_DRAWS, Vri
from game.shipped import ASSETS

_BENCHMARK_GAMES = 16384


class Moves(NamedTuple):
    """A row per move. One that lays nothing is `draw` where that is legal, else `pass`."""

    game: Ints
    #: The lower card of a pair, else blank.
    under: Ints
    #: Blank if nothing is laid.
    top: Ints
    #: The suit to follow afterwards.
    suit: Ints

    def only(self, rows: Ints | Flags) -> "Moves":
        return Moves(self.game[rows], self.under[rows], self.top[rows], self.suit[rows])

    def starts(self) -> Ints:
        """The first row of each game."""
        return np.flatnonzero(np.diff(self.game, prepend=-1))

    def best(self, scores: NDArray[np.floating]) -> Ints:
        """The row with the highest score in each game; the last of them in a tie."""
        starts = self.starts()
        highest = np.maximum.reduceat(scores, starts).repeat(np.diff(starts, append=len(scores)))
        return np.maximum.reduceat(np.where(scores == highest, np.arange(len(scores)), 0), starts)


@dataclass(slots=True)
class Playouts:
    """The first axis of every array is the game."""

    deck: DeckArrays
    hands: Masks
    counts: Ints
    #: The first `left` cards of a row are the stock, and the last of those is drawn first.
    stock: NDArray[np.uint8]
    left: Ints
    #: The pile less its top card.
    buried: Masks
    top: Ints
    suit: Ints
    turn: Ints
    draws: Ints
    passes: Ints
    over: Flags

    @classmethod
    def dealt(cls, deck: DeckArrays, seats: int, games: int, random: np.random.Generator) -> "Playouts":
        cards = random.random((games, deck.blank), np.float32).argsort(kind="stable")
        left = deck.blank - 1 - seats * HAND_SIZE
        hands = deck.bit[cards[:, left + 1 :]].reshape(games, seats, HAND_SIZE, deck.words)
        top = cards[:, left].copy()
        return cls(
            deck,
            hands=np.bitwise_or.reduce(hands, axis=2),
            counts=np.full((games, seats), HAND_SIZE),
            stock=cards.astype(np.uint8),
            left=np.full(games, left),
            buried=np.zeros((games, deck.words), np.uint64),
            top=top,
            suit=deck.suit[top],
            turn=random.integers(seats, size=games),
            draws=np.zeros(games, np.intp),
            passes=np.zeros(games, np.intp),
            over=np.zeros(games, np.bool_),
        )

    def copies(self, games: Ints) -> "Playouts":
        return replace(self, **{field.name: getattr(self, field.name)[games] for field in fields(self)[1:]})

    @property
    def seats(self) -> int:
        return int(self.counts.shape[1])

    def running(self) -> Ints:
        return np.flatnonzero(~self.over)

    def wins(self) -> Floats:
        """By game and seat, 1 for those who have the fewest cards: in a finished game, the winners."""
        fewest: Flags = self.counts == self.counts.min(axis=1, keepdims=True)
        return fewest.astype(np.float32)

    def hand(self, games: Ints) -> Masks:
        """The hand of the seat in turn."""
        return self.hands.reshape(-1, self.deck.words).take(games * self.seats + self.turn[games], 0)

    def kept(self, moves: Moves) -> Masks:
        """The hand that each move leaves."""
        return self.hand(moves.game) ^ self.deck.bit.take(moves.under, 0) ^ self.deck.bit.take(moves.top, 0)

    def may_draw(self, games: Ints) -> Flags:
        has_cards = (self.left[games] > 0) | (count(self.buried.take(games, 0)) > 0)
        return (self.draws[games] < MOST_DRAWS) & has_cards

    def legal(self, games: Ints) -> Moves:
        """Game by game, each beginning with its move that lays nothing. `games` must be in order."""
        deck = self.deck
        hand, top, suit = self.hand(games), self.top[games], self.suit[games]
        single_rows, singles = members(hand & deck.matching(top, suit))

        eight_rows, eights = members(hand & deck.eights)
        twists = np.tile(np.arange(len(deck.suits)), len(eights))
        eight_rows, eights = eight_rows.repeat(len(deck.suits)), eights.repeat(len(deck.suits))
        needed = (count(hand)[eight_rows] > 1) | (twists == deck.suit[eights])
        eight_rows, eights, twists = eight_rows[needed], eights[needed], twists[needed]

        held_rows, held = members(hand)
        partners = deck.partners[deck.value[top][held_rows], held] & hand.take(held_rows, 0)
        paired = np.flatnonzero(count(partners))
        which, uppers = members(partners.take(paired, 0))
        lower = paired[which]

        rows = np.concatenate((np.arange(len(games)), single_rows, eight_rows, held_rows[lower]))
        blanks = np.full(len(rows) - len(lower), deck.blank)
        return Moves(
            games[rows],
            np.concatenate((blanks, held[lower])),
            np.concatenate((blanks[: len(games)], singles, eights, uppers)),
            np.concatenate((suit, deck.suit[singles], twists, deck.suit[uppers])),
        ).only(rows.argsort(kind="stable"))

    def step(self, moves: Moves, random: np.random.Generator) -> None:
        """Makes one legal move in each of some games."""
        lays = moves.top != self.deck.blank
        idle = moves.game[~lays]
        draws = self.may_draw(idle)
        self._lay(moves.only(np.flatnonzero(lays)))
        self._draw(idle[draws], random)
        self._pass(idle[~draws])

    def _lay(self, moves: Moves) -> None:
        games, turn, bit = moves.game, self.turn[moves.game], self.deck.bit
        kept = self.kept(moves)
        self.hands[games, turn] = kept
        self.counts[games, turn] = count(kept)
        self.buried[games] |= bit.take(self.top[games], 0) | bit.take(moves.under, 0)
        self.top[games], self.suit[games] = moves.top, moves.suit
        self.over[games] = count(kept) == 0
        self.passes[games] = 0
        self._end_turn(games)

    def _draw(self, games: Ints, random: np.random.Generator) -> None:
        if len(empty := games[self.left[games] == 0]):
            buried = flags(self.buried[empty])[:, : self.deck.blank]
            self.stock[empty] = (random.random(buried.shape) - buried).argsort()
            self.left[empty] = buried.sum(axis=1)
            self.buried[empty] = 0
        turn = self.turn[games]
        self.left[games] -= 1
        self.hands[games, turn] |= self.deck.bit.take(self.stock[games, self.left[games]], 0)
        self.counts[games, turn] += 1
        self.draws[games] += 1

    def _pass(self, games: Ints) -> None:
        self.passes[games] = np.where(self.draws[games], 0, self.passes[games] + 1)
        self.over[games] = self.passes[games] == self.seats
        self._end_turn(games)

    def _end_turn(self, games: Ints) -> None:
        self.turn[games] = (self.turn[games] + 1) % self.seats
        self.draws[games] = 0


def random_moves(seed: int) -> int:
    """Plays a batch of default rounds for four, all legal moves equally likely. Returns the moves made."""
    random = np.random.default_rng(seed)
    playouts = Playouts.dealt(_blue_deck(), 4, _BENCHMARK_GAMES, random)
    made = 0
    while len(running := playouts.running()):
        moves = playouts.legal(running)
        starts = moves.starts()
        playouts.step(moves.only(starts + random.integers(np.diff(starts, append=len(moves.game)))), random)
        made += len(running)
    return made


def _blue_deck() -> DeckArrays:
    lines = (ASSETS / "decks" / "blue.tsv").read_text(encoding="utf-8").splitlines()
    deck = tuple(MathsCard.parse(row["card"], row["face"]) for row in csv.DictReader(lines, delimiter="\t"))
    return arrays_for(Vri(4, {}, deck).tables)
