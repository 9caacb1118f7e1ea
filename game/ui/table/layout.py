"""Where everything at the table lies. Pure: a window's box in, boxes and poses out."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ui.drawing.box import DESIGN_HEIGHT, TARGET, Box
from game.ui.drawing.scale import GAP, GAP_M, GAP_S, GAP_XS
from game.ui.table import hand
from game.ui.table.sprites import Pose

_MARGIN = GAP_M
_WIDEST = 1720
_TOP = 96
_ROUND_LABEL = 80
_CAPTION = 42
_SIDE = 188
_PLATE = (214, 64)
#: For a plate that is too narrow for the usual portrait, and for one above an open hand.
_NARROW_HEIGHT = 56
_SLIM_PLATE = (164, 46)
_FAN_BESIDE = 116
_LEAST_FAN = 62
_MINI_CARD = 36
_MINI_STEP = 6
#: The larger these are, the less a small fan sags and tilts.
_MINI_SAG, _MINI_TILT = 500, 4
#: The shares of a tall window's spare height that go to the near hand and to the open ones.
_HAND_SHARE = 0.22
_OPEN_SHARE = 0.3
#: Few seats have room for their open hands in one row. More need two.
_FEW_SEATS = 3
_ONE_ROW, _TWO_ROWS = 114, 160
_OPEN_WIDTHS = (84, 76, 66, 54, 44, 35, 26, 20, 14)
#: What a card is wider than this parts two open hands, so that large cards stay in clear groups.
_GROUPED_WIDTH = 42


class SeatPlace(NamedTuple):
    plate: Box
    #: Where its cards lie face down.
    fan: Box
    #: Where they lie when hands are open, and how wide each then is.
    spread: Box | None = None
    card_width: int = 0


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


@lru_cache(maxsize=8)
def lay_out(
    window: Box,
    far_seats: tuple[int, ...],
    open_counts: tuple[int, ...] = (),
    margins: tuple[float, float] = (0, 0),
) -> Layout:
    """`open_counts` has the size of every seat's hand, if the far ones lie open under their plates."""
    spare, whole = window.h - DESIGN_HEIGHT, window.middle(_WIDEST).inset(_MARGIN, 0)
    if open_counts:
        cards = (_ONE_ROW if len(open_counts) <= _FEW_SEATS else _TWO_ROWS) + spare * _OPEN_SHARE
        band, rest = whole.cut_top(GAP)[1].cut_top(_SLIM_PLATE[1] + GAP_S + cards, GAP_S)
        corner, band = band.cut_right(TARGET, GAP)
        menu, corner = corner.cut_top(TARGET, GAP)
        round_label = corner.cut_top(_PLATE[1])[0].inset(-GAP, 0).moved(GAP_XS, 0)
        places = _open_places(band, [open_counts[seat] for seat in far_seats])
    else:
        top, rest = whole.cut_top(_TOP)
        round_label, band = top.inset(0, _MARGIN).cut_left(_ROUND_LABEL, GAP)
        menu, band = band.cut_right(TARGET, GAP)
        places = [_seat_place(slot) for slot in band.columns(len(far_seats))]
    bottom, rest = rest.cut_bottom(hand.HEIGHT + spare * _HAND_SHARE)
    caption, field = rest.cut_bottom(_CAPTION, GAP_S)
    field = field.cut_top(margins[0])[1].cut_bottom(margins[1])[1]
    left, bottom = bottom.cut_left(_SIDE, GAP)
    right, near = bottom.cut_right(_SIDE, GAP)
    corners = (corner.cut_bottom(_MARGIN)[1] for corner in (left, right))
    seats = dict(zip(far_seats, places, strict=True))
    return Layout(round_label, menu.middle(h=TARGET), seats, field, caption, near, *corners)


def _seat_place(slot: Box) -> SeatPlace:
    if slot.w >= _SIDE + _LEAST_FAN:
        both = slot.middle(_PLATE[0] + _FAN_BESIDE)
        return SeatPlace(*both.cut_left(min(_PLATE[0], both.w - _LEAST_FAN), GAP_S))
    plate = slot.middle(_PLATE[0], None if slot.w >= _SIDE else _NARROW_HEIGHT)
    # With no room beside the plate, the cards go out of sight under it.
    return SeatPlace(plate, plate.middle(_MINI_CARD))


def _open_places(band: Box, counts: Sequence[int]) -> list[SeatPlace]:
    """All cards have one size, the largest that fits. A large hand takes room from the small ones."""
    plates, cards = band.cut_top(_SLIM_PLATE[1], GAP_S)

    def gap(width: int) -> float:
        return max(GAP, width - _GROUPED_WIDTH)

    def needs(width: int) -> list[float]:
        rows = hand.rows_within(cards.h, width)
        lengths = (hand.row_length(math.ceil(count / rows), width) for count in counts)
        return [max(_SLIM_PLATE[0], length) + gap(width) for length in lengths]

    fitting = (w for w in _OPEN_WIDTHS if hand.rows_within(cards.h, w) and sum(needs(w)) <= band.w)
    width = next(fitting, _OPEN_WIDTHS[-1])
    places, x = [], band.x
    for share in _levelled(needs(width), band.w):
        plate = plates._replace(x=x, w=share).inset(GAP_S, 0).middle(_SIDE)
        spread = cards._replace(x=x, w=share).inset(gap(width) / 2 - 1, 0)
        places.append(SeatPlace(plate, Box.around(spread.at(0.5, 0.25), plate.w, plate.h), spread, width))
        x += share
    return places


def _levelled(needs: Sequence[float], room: float) -> list[float]:
    """Shares that are as equal as the needs allow, so that the plates seldom move."""
    rest = sorted(needs)
    while len(rest) > 1 and rest[-1] > room / len(rest):
        room -= rest.pop()
    return [max(need, room / len(rest)) for need in needs]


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
            y + (offset * step) ** 2 / _MINI_SAG,
            _MINI_CARD,
            round(offset * step / _MINI_TILT),
            face_up=False,
        )
        for offset in offsets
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
