"""Where everything at the table lies. Pure: a window's box in, boxes and poses out."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ui.drawing.box import DESIGN_HEIGHT, GAP, TARGET, Box
from game.ui.table.sprites import ASPECT, Pose

_MARGIN = 16
_WIDEST = 1720
_TOP = 96
_ROUND_LABEL = 92
_CAPTION = 42
_HAND = 206
_SIDE = 188
_PLATE = (214, 64)
_FAN_BESIDE = 116
_LEAST_FAN = 62
_MINI_CARD = 36
_MINI_STEP = 6
#: Room above a hand for its cards to rise into.
_HEADROOM = 24
#: The shares of a card's height that show in a row behind another, and in the front row.
_BACK_ROW = 0.5
_FRONT_ROW = 0.62
_LEAST_SHRINK = 0.78
_MOST_ROWS = 3
_MOST_TILT = 6.5


class SeatPlace(NamedTuple):
    plate: Box
    #: Where its cards lie face down, and where they lie when hands are open.
    fan: Box
    spread: Box


class Layout(NamedTuple):
    round_label: Box
    menu: Box
    seats: dict[int, SeatPlace]
    #: The game's own part: the rows, or the pile.
    field: Box
    caption: Box
    hand: Box
    #: The corners beside the hand.
    left: Box
    right: Box

    @property
    def own_plate(self) -> Box:
        return self.left.cut_bottom(_PLATE[1])[0]

    def is_over_table(self, y: float) -> bool:
        return y < self.hand.y


def lay_out(
    window: Box, far_seats: Sequence[int], spread_height: float, margins: tuple[float, float] = (0, 0)
) -> Layout:
    spare = window.h - DESIGN_HEIGHT
    top, rest = window.middle(_WIDEST).inset(_MARGIN, 0).cut_top(_TOP + spread_height)
    bottom, rest = rest.cut_bottom(_HAND + spare * 0.22)
    caption, field = rest.cut_bottom(_CAPTION, GAP / 2)
    field = field.cut_top(margins[0])[1].cut_bottom(margins[1])[1]
    band = Box(top.x, top.y + _MARGIN, top.w, _PLATE[1])
    round_label, band = band.cut_left(_ROUND_LABEL, GAP)
    menu, band = band.cut_right(TARGET, GAP)
    left, bottom = bottom.cut_left(_SIDE, GAP)
    right, hand = bottom.cut_right(_SIDE, GAP)
    slots = band.columns(len(far_seats))
    seats = {seat: _seat_place(slot, spread_height) for seat, slot in zip(far_seats, slots, strict=True)}
    corners = (corner.cut_bottom(_MARGIN)[1] for corner in (left, right))
    return Layout(round_label, menu.middle(h=TARGET), seats, field, caption, hand, *corners)


def _seat_place(slot: Box, spread_height: float) -> SeatPlace:
    spread = Box(slot.x, slot.bottom + GAP / 2, slot.w, spread_height + GAP / 2).inset(GAP / 2, 0)
    if slot.w >= _SIDE + _LEAST_FAN and not spread_height:
        both = slot.middle(_PLATE[0] + _FAN_BESIDE)
        plate, fan = both.cut_left(min(_PLATE[0], both.w - _LEAST_FAN), GAP / 2)
        return SeatPlace(plate, fan, spread)
    plate = slot.middle(_PLATE[0])
    # With no room beside the plate, the cards go out of sight under it.
    return SeatPlace(plate, plate.middle(_MINI_CARD), spread)


@lru_cache(maxsize=16)
def small_fan(count: int, place: SeatPlace) -> Sequence[Pose]:
    """An opponent's cards, face down and close to their plate."""
    area = place.fan
    step = min(_MINI_STEP, (area.w - _MINI_CARD) / max(count - 1, 1))
    x, y = area.centre
    if area.x > place.plate.right:
        x = area.x + (_MINI_CARD + step * (count - 1)) / 2
    offsets = (index - (count - 1) / 2 for index in range(count))
    return [
        Pose(
            x + offset * step,
            y + (offset * step) ** 2 / 500,
            _MINI_CARD,
            round(offset * step / 4),
            face_up=False,
        )
        for offset in offsets
    ]


@lru_cache(maxsize=16)
def hand_fan(count: int, area: Box, widest: float, index_share: float) -> Sequence[Pose]:
    """The near hand, from the back row forwards. At least `index_share` of each card's width shows."""
    room = area.h - _HEADROOM
    widest *= area.h / _HAND
    open_step = index_share + 0.5
    # A half-covered value can be misread, so cards shrink a little before they overlap more.
    unfolded = (area.w - 2 * GAP) / (1 + open_step * max(count - 1, 0))
    if unfolded > widest * _LEAST_SHRINK:
        widest = min(widest, unfolded)

    def width_with(rows: int) -> float:
        across = (area.w - 2 * GAP) / (1 + index_share * (math.ceil(count / rows) - 1))
        return min(widest, across, room / ASPECT / (_FRONT_ROW + _BACK_ROW * (rows - 1)))

    # One more row has to earn its place.
    rows = max(range(1, _MOST_ROWS + 1), key=lambda rows: width_with(rows) * 0.85**rows)
    width, per_row = round(width_with(rows)), math.ceil(count / rows)
    step = min(width * open_step, (area.w - 2 * GAP - width) / max(per_row - 1, 1))
    poses = []
    for index in range(count):
        row, column = divmod(index, per_row)
        offset = (column - (per_row - 1) / 2) * step
        bend = offset / (area.w / 2) if rows == 1 else 0
        y = area.y + _HEADROOM + width * ASPECT * (0.5 + _BACK_ROW * row) + bend**2 * 22
        poses.append(Pose(area.centre[0] + offset, y, width, bend * _MOST_TILT))
    return poses


def spread(count: int, area: Box, widest: float) -> list[Pose]:
    """Open cards side by side, in as many rows as makes them largest."""

    def width_with(rows: int) -> float:
        return min(widest, area.w / max(1, math.ceil(count / rows)) / 1.05, area.h / rows / ASPECT / 1.03)

    rows = max(range(1, 2 * _MOST_ROWS), key=width_with)
    width, per_row = int(width_with(rows)), max(1, math.ceil(count / rows))
    return [
        Pose(
            area.centre[0] + (index % per_row - (per_row - 1) / 2) * width * 1.05,
            area.y + (index // per_row + 0.5) * width * ASPECT * 1.03,
            width,
            compact=True,
        )
        for index in range(count)
    ]


@lru_cache(maxsize=16)
def stacked(count: int, base: Pose) -> Sequence[Pose]:
    """A face-down stack that grows thicker by one edge for every few cards."""
    per_edge, edge = 10, base.width / 48
    return [
        base._replace(
            x=base.x - index // per_edge * edge / 2,
            y=base.y - index // per_edge * edge,
            face_up=False,
            buried=index % per_edge < per_edge - 1 and index < count - 1,
        )
        for index in range(count)
    ]
