"""The eight sides of the table, and what one hand holds along a side as a row in a look-up table.

Side 2c runs down colour c and side 2c + 1 runs up it. A card's step is its number on the way up and
21 less its number on the way down, so every side is played from low steps to high. What a hand has
ahead of it on a side is a bit pattern, the next card in bit 0.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.rules.elfer.cards import BIT, COLOURS, HIGHEST, STRIDE
from game.rules.game import Card

Array = NDArray[Any]

SIDES = 2 * len(COLOURS)
#: Longer sides, which only some options have, are shortened in the middle.
LONGEST = 12
_NEAR, _FAR = 7, 4
_PATTERNS = 2 << LONGEST
_FIRST_ROW = (np.arange(SIDES) % 2 * _PATTERNS + 1).astype(np.int32)


def codes_of(cards: Iterable[Card]) -> Array:
    """Cards as the positions of their bits in the engine's masks."""
    return np.array([BIT[card].bit_length() - 1 for card in cards], np.intp)


def _steps_by_code() -> Array:
    colours, numbers = np.divmod(codes := np.arange(len(COLOURS) * STRIDE), STRIDE)
    steps = np.zeros((len(codes), SIDES), np.int32)
    steps[codes, 2 * colours] = 1 << (STRIDE - numbers)
    steps[codes, 2 * colours + 1] = 1 << numbers
    return steps


#: For each card, its bit on each side.
STEPS = _steps_by_code()


def rows_of(ahead: Array, spans: Array, long: bool) -> Array:
    """The table rows for patterns by side. A span has a one for each card left on its side."""
    if long:
        far = np.maximum(np.bitwise_count(spans).astype(np.int32) - _FAR, _NEAR)
        middle = (ahead & ((1 << far) - 1)) >> _NEAR != 0
        short = ahead & ((1 << _NEAR) - 1) | middle.astype(np.int32) << _NEAR | ahead >> far << (_NEAR + 1)
        ahead = np.where(spans >> LONGEST, short, ahead)
        spans = spans & ((1 << LONGEST) - 1)
    rows: Array = ahead + spans + _FIRST_ROW
    return rows


def _traits() -> dict[str, Array]:
    upward, marked = np.divmod(np.arange(2 * _PATTERNS)[:, None], _PATTERNS)
    place = np.arange(LONGEST)
    there = marked >> (place + 1) > 0
    mine = there & (marked >> place & 1 > 0)
    other = there & ~mine
    length = there.sum(1)
    number = np.where(upward, HIGHEST + 1 - length[:, None] + place, length[:, None] - place)
    others_before = other.cumsum(1)
    mine_from, others_from = (cards[:, ::-1].cumsum(1)[:, ::-1] for cards in (mine, other))
    key = mine & np.roll(other, -1, 1) & (place < LONGEST - 1)
    keys_before = key.cumsum(1) - key
    run = (mine & (others_before == 0)).sum(1)
    gaps = (other & (mine_from > 0)).sum(1)
    tail = (other & (mine_from == 0)).sum(1) * mine.any(1)
    held = mine[:, 0]
    return {
        # Summed over the sides, and compared between them.
        "mine": mine.sum(1),
        "run": run,
        "gaps": gaps,
        "tail": tail,
        "keys": key.sum(1),
        "spare": run - (held & other.any(1)),
        "held": held,
        "blocks": held & (gaps == 0) & (tail > 0),
        "blocked": (held & (gaps == 0)) * tail,
        "shut": held * other.sum(1),
        "waits": gaps > 0,
        "own_gaps": held * gaps,
        "open": (other & (others_before == place + 1)).sum(1),
        "tip": (mine & (others_from == 0)).sum(1) * (gaps > 0),
        "lock": (key * (others_from - mine_from + 2)).max(1).clip(0),
        "stuck_points": (mine * (others_before > 0) * number).sum(1) // 8,
        # Of the side that a move is on.
        "length": length,
        "number": number[:, 0] * (length > 0),
        "run_points": (mine * (others_before == 0) * number).sum(1) // 2,
        "first_gap": (other & (keys_before == 1)).sum(1),
        "second_run": (mine & (keys_before == 1)).sum(1),
        "opens": key[:, 0],
        "opens_gaps": key[:, 0] * gaps,
        "opens_tail": key[:, 0] * tail,
        # For the rules of thumb.
        "others": other.sum(1),
        "burden": (mine * others_before * (1 + number / 10)).sum(1),
    }


TRAITS = {name: values.astype(np.float32) for name, values in _traits().items()}
