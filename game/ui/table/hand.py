"""How the near hand lies. It has few sizes, since each new one means printing every card again."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ui.drawing.box import Box
from game.ui.drawing.scale import GAP_L, GAP_S
from game.ui.table.sprites import ASPECT, Pose

#: The height of the hand's place in the smallest window.
HEIGHT = 206
#: Room above a hand for its cards to rise into.
_HEADROOM = 24
#: One row rises further. As a share of a card's width, with its rim or its tag.
_FAN_HEADROOM = 0.34
_LEAST_OPEN_WIDTH = 84
#: The share of a card's width that shows beside its index, when it lies open.
_OPEN_SHARE = 0.5
#: The shares of a card's height that show in a row behind another, and in the front row.
_BACK_ROW = 0.5
_FRONT_ROW = 0.62
_MOST_ROWS = 3
_SIZE_STEP = 0.88
_MOST_TILT = 6.5
_SAG = 22
#: Between compact cards that lie side by side.
_SEAM = 2


class Holding(NamedTuple):
    """How a game's cards are held."""

    width: float
    #: The share of a card's width that its index takes.
    index_share: float
    #: Cards shrink to the size at which the next of these counts lies open, unless that is too small.
    capacities: tuple[int, ...]
    #: Whether the cards of a large hand may overlap. If not, they lie side by side with compact faces.
    overlaps: bool


@lru_cache(maxsize=16)
def hand_poses(count: int, area: Box, holding: Holding) -> Sequence[Pose]:
    """From the back row forwards."""
    widest, open_step = holding.width * area.h / HEIGHT, holding.index_share + _OPEN_SHARE
    capacity = next((capacity for capacity in holding.capacities if capacity >= count), math.inf)
    width = min(widest, (area.w - GAP_L) / (1 + open_step * (capacity - 1)))
    if width >= _LEAST_OPEN_WIDTH:
        return _fanned(count, area, int(width), 1, open_step)
    if not holding.overlaps:
        return _side_by_side(count, area)

    def width_with(rows: int) -> float:
        across = (area.w - GAP_L) / (1 + holding.index_share * (math.ceil(count / rows) - 1))
        down = (area.h - _HEADROOM) / ASPECT / (_FRONT_ROW + _BACK_ROW * (rows - 1))
        return _stepped(min(widest, down), across)

    # One more row has to earn its place.
    rows = max(range(1, _MOST_ROWS + 1), key=lambda rows: width_with(rows) * 0.85**rows)
    return _fanned(count, area, int(width_with(rows)), rows, open_step)


def _stepped(widest: float, most: float) -> float:
    return widest * _SIZE_STEP ** max(0, math.ceil(math.log(most / widest, _SIZE_STEP)))


def _fanned(count: int, area: Box, width: int, rows: int, open_step: float) -> list[Pose]:
    per_row = math.ceil(count / rows)
    step = min(width * open_step, (area.w - GAP_L - width) / max(per_row - 1, 1))
    top = area.y + _HEADROOM
    if rows == 1:
        # A row of small cards lies in the middle of the room.
        spare = max(0, area.h - _HEADROOM - _SAG - width * ASPECT)
        top = max(top + spare / 2, area.y + width * _FAN_HEADROOM)
    poses = []
    for index in range(count):
        row, column = divmod(index, per_row)
        offset = (column - (per_row - 1) / 2) * step
        bend = offset / (area.w / 2) if rows == 1 else 0
        y = top + width * ASPECT * (0.5 + _BACK_ROW * row) + bend**2 * _SAG
        poses.append(Pose(area.centre[0] + offset, y, width, bend * _MOST_TILT))
    return poses


def _side_by_side(count: int, area: Box) -> list[Pose]:
    room = area.inset(GAP_S, GAP_S)

    def width_with(rows: int) -> int:
        down = (room.h / rows - _SEAM) / ASPECT
        return int(_stepped(down, room.w / math.ceil(count / rows) - _SEAM))

    width = max(map(width_with, range(2, _MOST_ROWS + 2)))
    rows = rows_of(count, room.w, width)
    return in_rows(count, room.middle(h=rows * (width * ASPECT + _SEAM)), width)


def row_length(cards: int, width: float) -> float:
    return cards * (width + _SEAM)


def rows_within(height: float, width: float) -> int:
    return int(height // (width * ASPECT + _SEAM))


def rows_of(count: int, length: float, width: float) -> int:
    return max(1, math.ceil(count / max(1, length // (width + _SEAM))))


def in_rows(count: int, area: Box, width: float) -> list[Pose]:
    """Compact cards from the top of the area down, in as few rows as will do, each of them centred."""
    per_row = math.ceil(count / rows_of(count, area.w, width))
    poses = []
    for index in range(count):
        row, column = divmod(index, per_row)
        offset = column - (min(per_row, count - row * per_row) - 1) / 2
        y = area.y + (row + 0.5) * (width * ASPECT + _SEAM)
        poses.append(Pose(area.centre[0] + offset * (width + _SEAM), y, width, compact=True))
    return poses
