"""The learned judge of a position with all hands open and the stock's order unknown.

For each player the network gives two numbers: its odds of winning the round, and the share of its
points that it keeps if it does not win.
"""

from typing import NamedTuple

import numpy as np

from game.ai.elfer import styles
from game.ai.elfer.policy import hand_features, network_name
from game.ai.elfer.sides import SIDES, Array, rows_of
from game.ai.elfer.tables import Tables
from game.ai.network import Network, shipped
from game.rules.elfer.play import Elfer

_OF_PLAYER, _OF_TABLE = 32 + 20, 5
FEATURES = 2 * _OF_PLAYER + _OF_TABLE
#: Added to a hand's points before the share is taken, as even a small hand may still draw.
POINTS_IN_RESERVE = 30

_ONES = np.uint64(0x0101010101010101)


class Outlook(NamedTuple):
    """By table and seat."""

    chances: Array
    #: The points that the seat is left with if another wins.
    losses: Array


def network_for(rules: Elfer) -> Network:
    return shipped(f"{network_name(rules)}-outlook")


def _count(patterns: Array) -> Array:
    """The cards in each run of eight patterns. The multiplication adds eight bytes up in the top one."""
    total: Array = np.bitwise_count(patterns).view(np.uint64)[..., 0] * _ONES >> np.uint64(56)
    return total


def features(tables: Tables, games: Array, by_player: Array) -> Array:
    """By seat, table and feature."""
    seats = tables.seats
    players = games * seats + np.arange(seats)[:, None]
    spans = tables.spans.take(games, axis=0)
    ahead = tables.hands.take(players, axis=0) >> tables.fronts.take(games, axis=0) & spans
    style, counts = by_player[players], tables.counts[players].astype(np.uint8)

    reach = (1 << np.frexp(ahead.astype(np.float32))[1]) - 1
    needs = reach & ~ahead
    last = reach & ~(reach >> 1)
    ready = last * (needs == 0)
    needed = np.bitwise_or.reduce(needs)
    stock = spans & ~np.bitwise_or.reduce(ahead)
    shed = np.bitwise_or.reduce(ahead * (styles.HASTE[style] > 0.5)[..., None])
    ready_blocks = needs & np.bitwise_or.reduce(ready)
    # blocks[a, b]: on some side, the last card of a lies before the last card of b.
    blocks = (last[:, None] & needs).astype(bool).view(np.uint64)[..., 0] != 0
    run = ahead & ~(ahead + 1)
    is_rival = ~np.eye(seats, dtype=bool)[..., None]
    columns = (
        counts,
        tables.points[players] >> 3,
        (np.arange(seats)[:, None] - tables.turn[games]) % seats,
        10 * styles.HASTE[style],
        styles.SKILL[style],
        _count(needs & stock),
        _count(needs & shed),
        _count(needs & np.bitwise_or.reduce(last)),
        _count(ready_blocks),
        _count(ahead * (ready_blocks != 0)),
        _count(ahead & needed),
        _count(run & ~needed),
        _count(last & needed),
        _count(ready & needed),
        _count(np.bitwise_or.reduce(ahead) * (ready & needed != 0)),
        blocks.sum(0),
        blocks.sum(1),
        (blocks * counts[:, None]).max(0),
        (blocks * counts).max(1),
        (is_rival & ~blocks & ~blocks.swapaxes(0, 1)).sum(1),
    )
    own = np.concatenate(
        [
            hand_features(rows_of(ahead, spans, tables.long).reshape(-1, SIDES)).reshape(
                seats, len(games), -1
            ),
            np.array(columns, np.uint8).transpose(1, 2, 0),
        ],
        axis=2,
    )
    rows = np.empty((seats, len(games), FEATURES), np.float32)
    rows[..., :_OF_PLAYER] = own = own.astype(np.float32)
    rows[..., _OF_PLAYER:-_OF_TABLE] = (own.sum(0) - own) * (1 / (seats - 1))
    rows[..., -5] = seats
    rows[..., -4] = tables.stock_left[games]
    rows[..., -3] = _count(stock & 1)
    rows[..., -2] = tables.laid[games]
    rows[..., -1] = tables.rules.stops_after_draw
    return rows


def read(outputs: Array, points: Array) -> Outlook:
    """The network's outputs by seat and table, for players who hold these points by table and seat."""
    odds = np.exp(outputs[..., 0] - outputs[..., 0].max(0))
    return Outlook((odds / odds.sum(0)).T, outputs[..., 1].T * (points + POINTS_IN_RESERVE))


def outlook(tables: Tables, by_player: Array) -> Outlook:
    """For every table; exact for those that have finished."""
    points = tables.points.reshape(-1, tables.seats)
    whole = Outlook((points == 0).astype(np.float32), points.astype(np.float32))
    if len(games := np.flatnonzero(tables.winner < 0)):
        rows = features(tables, games, by_player).reshape(-1, FEATURES)
        outputs = network_for(tables.rules).activations(rows)[-1].reshape(tables.seats, -1, 2)
        whole.chances[games], whole.losses[games] = read(outputs, points[games])
    return whole
