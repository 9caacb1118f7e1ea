"""The learned policy: what it sees of a position, and the scores that it gives.

For each fitting card the network gives two scores: to lay it and stop, and to lay it and go on.
"""

from typing import NamedTuple

import numpy as np

from game.ai.elfer.sides import SIDES, TRAITS, Array
from game.ai.elfer.tables import Choice, Tables, word
from game.ai.network import Network, shipped
from game.rules.elfer.play import Elfer

_OF_MOVE, _OF_HAND, _OF_TABLE, _OF_SEQUEL = 24, 16, 25, 7
FEATURES = _OF_MOVE + 2 * _OF_HAND + _OF_TABLE + _OF_SEQUEL

# Features are bytes, and are moved and added eight at a time.
_BYTES = np.stack(list(TRAITS.values())[:_OF_MOVE], axis=1).astype(np.uint8)
_MOVE = _BYTES.view(np.uint64)
_HAND = _BYTES[:, :_OF_HAND].copy()
_FOREIGN = TRAITS["open"] > 0
_WAITS = TRAITS["waits"] > 0
_BARRED = (TRAITS["others"] - TRAITS["open"]).astype(np.uint8)
_FREED = (TRAITS["opens"] * TRAITS["first_gap"]).astype(np.uint8)
#: Of these, the network is told the greatest on any side but the move's.
_RESERVES = np.stack([TRAITS[name] for name in ("lock", "blocked", "tail", "gaps")]).astype(np.uint8)
_NEARNESS = (60 // np.arange(81).clip(1)).astype(np.uint8)
#: By the share of unseen cards that nothing of mine bars, in steps of 1/_SHARES, and by the size of a
#: rival's hand: how likely it is that none of that hand is barred.
_SHARES = 64
_DANGER = (32 * np.linspace(0, 1, _SHARES + 1)[:, None] ** (np.arange(81) / 2)).round().astype(np.uint8)


class Options(NamedTuple):
    """A row for each fitting card of a `Choice`."""

    #: `index in the choice * SIDES + side`, rising.
    slots: Array
    features: Array


def network_name(rules: Elfer) -> str:
    return "elfer-ends" if rules.prelaid else "elfer-duel" if rules.seats == 2 else "elfer-table"


def experts_network(rules: Elfer) -> Network:
    return shipped(network_name(rules))


def masters_network(rules: Elfer) -> Network:
    """Twice as wide, and trained on from the expert's."""
    return shipped(f"{network_name(rules)}-master")


def options(tables: Tables, choice: Choice) -> Options:
    """Reads the mover's own hand and what is public, and nothing else."""
    slots = np.flatnonzero(choice.fits)
    rows = choice.rows.ravel()
    move = _MOVE.take(rows[slots], axis=0)
    shared = np.flatnonzero(choice.shared.ravel()[slots])
    move[shared] += _MOVE.take(rows[slots[shared] + 1], axis=0)
    context = np.concatenate([hand_features(choice.rows), _table_features(tables, choice)], axis=1)
    context = context.take(slots // SIDES, axis=0)
    sequel = _sequel_features(choice, slots, context[:, -_OF_TABLE:])
    sequel[-1, shared] = 1
    return Options(slots, np.concatenate([move.view(np.uint8), context, sequel.T], axis=1))


def _sequel_features(choice: Choice, slots: Array, table: Array) -> Array:
    """What is left to hold the rivals back after each card. The last is for whether two sides share it."""
    index, rows = slots // SIDES, choice.rows.ravel()[slots]
    features = np.zeros((_OF_SEQUEL, len(slots)), np.uint8)
    reserves = _RESERVES.take(choice.rows.T, axis=1)
    first, second = reserves[:, 0], np.zeros_like(reserves[:, 0])
    for side in range(1, SIDES):
        second = np.maximum(second, np.minimum(first, reserves[:, side]))
        first = np.maximum(first, reserves[:, side])
    first, second = first.take(index, axis=1), second.take(index, axis=1)
    features[:4] = np.where(_RESERVES.take(rows, axis=1) == first, second, first)
    closest, unseen = table[:, 4], table[:, 2] + table[:, 7].astype(np.intp)
    free = unseen - _BARRED.take(choice.rows.T).sum(0, np.uint8)[index]
    features[4] = _DANGER[(_SHARES * free // unseen).clip(0), closest]
    features[5] = _DANGER[(_SHARES * (free + _FREED[rows]) // unseen).clip(0, _SHARES), closest]
    return features


def hand_features(rows: Array) -> Array:
    """For each hand, given as its eight rows, each trait's sum and its greatest value."""
    sides = _HAND.take(rows.T, axis=0)
    return np.concatenate([sides.sum(0, np.uint8), sides.max(0)], axis=1)


def _table_features(tables: Tables, choice: Choice) -> Array:
    games = choice.games
    rivals = tables.rivals(games)
    counts, stuck, extras = tables.counts[rivals], tables.stuck[rivals], tables.extras[rivals]
    firsts = tables.firsts[rivals]
    haste = 32 * extras // (extras + firsts + 1)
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
    features[18] = counts.max(0)
    features[19] = counts[0]
    features[20] = stock % 3
    features[21] = np.bitwise_count(word(_WAITS.take(choice.rows)) & foreign & buried)
    features[22] = np.minimum(firsts.min(0), 4)
    features[23] = np.minimum(stock, 9)
    features[24] = extras.min(0).clip(0, 4)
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
