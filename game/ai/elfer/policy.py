"""The learned policy: what it sees of a position, and the scores that it gives.

For each fitting card the network gives two scores: to lay it and stop, and to lay it and go on.
"""

from typing import NamedTuple

import numpy as np

from game.ai.elfer.sides import SIDES, TRAITS, Array
from game.ai.elfer.tables import Choice, Tables, word
from game.ai.network import Network, shipped
from game.rules.elfer.play import Elfer

_OF_MOVE, _OF_HAND, _OF_TABLE = 24, 16, 19
FEATURES = _OF_MOVE + 2 * _OF_HAND + _OF_TABLE

# Features are bytes, and are moved and added eight at a time.
_BYTES = np.stack(list(TRAITS.values())[:_OF_MOVE], axis=1).astype(np.uint8)
_MOVE = _BYTES.view(np.uint64)
_HAND = _BYTES[:, :_OF_HAND].copy()
_FOREIGN = TRAITS["open"] > 0
_NEARNESS = (60 // np.arange(81).clip(1)).astype(np.uint8)


class Options(NamedTuple):
    """A row for each fitting card of a `Choice`."""

    #: `index in the choice * SIDES + side`, rising.
    slots: Array
    features: Array


def network_name(rules: Elfer) -> str:
    return "elfer-ends" if rules.prelaid else "elfer-duel" if rules.seats == 2 else "elfer-table"


def network_for(rules: Elfer) -> Network:
    return shipped(network_name(rules))


def options(tables: Tables, choice: Choice) -> Options:
    """Reads the mover's own hand and what is public, and nothing else."""
    slots = np.flatnonzero(choice.fits)
    rows = choice.rows.ravel()
    move = _MOVE.take(rows[slots], axis=0)
    shared = np.flatnonzero(choice.shared.ravel()[slots])
    move[shared] += _MOVE.take(rows[slots[shared] + 1], axis=0)
    context = np.concatenate([hand_features(choice.rows), _table_features(tables, choice)], axis=1)
    features = np.concatenate([move.view(np.uint8), context.take(slots // SIDES, axis=0)], axis=1)
    features[shared, -1] = 1
    return Options(slots, features)


def hand_features(rows: Array) -> Array:
    """For each hand, given as its eight rows, each trait's sum and its greatest value."""
    sides = _HAND.take(rows.T, axis=0)
    return np.concatenate([sides.sum(0, np.uint8), sides.max(0)], axis=1)


def _table_features(tables: Tables, choice: Choice) -> Array:
    games = choice.games
    rivals = tables.rivals(games)
    counts, stuck, extras = tables.counts[rivals], tables.stuck[rivals], tables.extras[rivals]
    haste = 32 * extras // (extras + tables.firsts[rivals] + 1)
    holds = tables.holds[rivals]
    closest = (2 * counts + stuck).min(0)
    buried = tables.lacked_by_all(rivals)
    foreign = word(_FOREIGN.take(choice.rows))
    stock = tables.stock_left[games]
    features = np.zeros((_OF_TABLE, len(games)), np.uint8)
    features[0] = tables.seats
    features[1] = tables.laid[games]
    features[2] = stock
    features[3] = np.minimum(stock, 3)
    features[4] = closest >> 1
    features[5] = _NEARNESS[closest >> 1]
    features[6] = closest & 1
    features[7] = counts.sum(0)
    features[8] = 20 * stuck.sum(0) // len(rivals)
    features[9] = stuck[0]
    features[10] = haste.sum(0) // len(rivals)
    features[11] = haste.min(0)
    features[12] = np.bitwise_count(foreign & buried)
    features[13] = np.bitwise_count(foreign & ~buried)
    features[14] = tables.rules.stops_after_draw
    features[15] = 20 * holds.sum(0) // len(rivals)
    features[16] = 20 * (np.minimum(extras, 2) * (1 - holds)).sum(0) // len(rivals)
    features[17] = holds.max(0)
    # The last feature is the card's own: whether two sides share it.
    return features.T


def scores(network: Network, offered: Options) -> Array:
    return network.activations(offered.features.astype(np.float32))[-1]


def best(size: int, slots: Array, marks: Array) -> Array:
    """For each of `size` tables, the column of its highest mark, with `slots` placing the rows of marks."""
    spread = np.full((size * SIDES, marks.shape[1]), -np.inf, np.float32)
    spread[slots] = marks
    columns: Array = spread.reshape(size, -1).argmax(1)
    return columns


def decide(network: Network, tables: Tables, choice: Choice) -> Array:
    """For each table, `2 * side`, plus 1 to go on."""
    offered = options(tables, choice)
    return best(len(choice.games), offered.slots, scores(network, offered))
