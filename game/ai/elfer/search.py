"""Tries moves in guessed worlds: a short playout, and then the outlook's verdict."""

from collections.abc import Sequence

import numpy as np

from game.ai.elfer import styles
from game.ai.elfer.expert import Plan
from game.ai.elfer.outlook import Outlook, outlook
from game.ai.elfer.playouts import play_out
from game.ai.elfer.sides import Array, codes_of
from game.ai.elfer.tables import Tables
from game.rules.elfer.cards import BIT
from game.rules.game import DRAW, View


def generator(view: View, seed: int) -> np.random.Generator:
    return np.random.default_rng([seed % 2**64, len(view.history)])


def try_moves(
    view: View, moves: Sequence[Plan], cards: Array, by_seat: Array, steps: int, random: np.random.Generator
) -> Outlook:
    """By move, world and seat. Every move meets the same cards, the same stock and the same whims."""
    size = len(cards)
    cards, stock = cards.copy(), slice(sum(view.counts), None)
    cards[:, stock] = random.permuted(cards[:, stock], axis=1)
    tables = Tables(view, np.tile(cards, (len(moves), 1)))
    for index, (move, _, goes_on, dumps) in enumerate(moves):
        games = np.arange(index * size, (index + 1) * size)
        if move in BIT:
            tables.play(games, codes_of([move]).repeat(size))
        if move == DRAW:
            tables.miss(games)
        elif dumps:
            _lay_all(tables, games)
        elif not goes_on:
            (tables.stop if len(view.legal) > 1 and view.table else tables.end)(games)
    by_player = np.tile(by_seat.ravel(), len(moves))
    play_out(tables, by_player, np.tile(random.integers(styles.LUCKS, size=size), len(moves)), steps)
    return Outlook(*(part.reshape(len(moves), size, -1) for part in outlook(tables, by_player)))


def _lay_all(tables: Tables, games: Array) -> None:
    """The mover's hand is the same at all of these tables."""
    while (fits := tables.ahead(games[:1], tables.movers(games[:1]))[0] & 1).any():
        tables.lay(games, fits.argmax().repeat(len(games)))
    tables.end(games)
