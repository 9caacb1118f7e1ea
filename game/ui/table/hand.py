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
MOST_ROWS = 3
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

    @property
    def open_step(self) -> float:
        return self.index_share + _OPEN_SHARE

    def widest(self, area: Box) -> float:
        return self.width * area.h / HEIGHT

    def open_width(self, count: int, area: Box) -> int:
        """The size at which so many cards lie open in one fan, or 0 if they cannot."""
        capacity = next((capacity for capacity in self.capacities if capacity >= count), math.inf)
        width = min(self.widest(area), (area.w - GAP_L) / (1 + self.open_step * (capacity - 1)))
        return int(width) if width >= _LEAST_OPEN_WIDTH else 0


@lru_cache(maxsize=16)
def hand_poses(count: int, area: Box, holding: Holding) -> Sequence[Pose]:
    """From the back row forwards."""
    if not count:
        return ()
    if width := holding.open_width(count, area):
        return _fanned(count, area, width, 1, holding.open_step)
    if not holding.overlaps:
        return _side_by_side(count, area)

    def width_with(rows: int) -> float:
        across = (area.w - GAP_L) / (1 + holding.index_share * (math.ceil(count / rows) - 1))
        return stepped(widest_in_rows(rows, area, holding), across)

    # One more row has to earn its place.
    rows = max(range(1, MOST_ROWS + 1), key=lambda rows: width_with(rows) * 0.85**rows)
    return _fanned(count, area, int(width_with(rows)), rows, holding.open_step)


def widest_in_rows(rows: int, area: Box, holding: Holding) -> float:
    return min(holding.widest(area), (area.h - _HEADROOM) / ASPECT / (_FRONT_ROW + _BACK_ROW * (rows - 1)))


def row_middle(row: int, rows: int, area: Box, width: float) -> float:
    """How far down the middle of a row's cards lies."""
    top = area.y + _HEADROOM
    if rows == 1:
        # A row of small cards lies in the middle of the room.
        spare = max(0, area.h - _HEADROOM - _SAG - width * ASPECT)
        top = max(top + spare / 2, area.y + width * _FAN_HEADROOM)
    return top + width * ASPECT * (0.5 + _BACK_ROW * row)


def stepped(widest: float, most: float) -> float:
    return widest * _SIZE_STEP ** max(0, math.ceil(math.log(most / widest, _SIZE_STEP)))


def _fanned(count: int, area: Box, width: int, rows: int, open_step: float) -> list[Pose]:
    per_row = math.ceil(count / rows)
    step = min(width * open_step, (area.w - GAP_L - width) / max(per_row - 1, 1))
    poses = []
    for index in range(count):
        row, column = divmod(index, per_row)
        offset = (column - (per_row - 1) / 2) * step
        bend = offset / (area.w / 2) if rows == 1 else 0
        y = row_middle(row, rows, area, width) + bend**2 * _SAG
        poses.append(Pose(area.centre[0] + offset, y, width, bend * _MOST_TILT))
    return poses


def _side_by_side(count: int, area: Box) -> list[Pose]:
    room = area.inset(GAP_S, GAP_S)

    def width_with(rows: int) -> int:
        down = (room.h / rows - _SEAM) / ASPECT
        return int(stepped(down, room.w / math.ceil(count / rows) - _SEAM))

    width = max(map(width_with, range(2, MOST_ROWS + 2)))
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
