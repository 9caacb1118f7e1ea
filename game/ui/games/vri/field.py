"""The middle of the Vri Åtter table: stock, pile, the place where a pair waits, and the wheel."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.games.vri.wheel_painter import FLAPPER
from game.ui.language import _
from game.ui.table.sprites import ASPECT, CORNER, Pose

#: How far the lower and the upper card of the last pair lie from the pile's middle, in card widths.
PAIR_SPREAD = (-0.59, 0.34)
_LARGEST = (1500, 460)
_SUM = (500, 62)
#: In a lower field the sum has no row of its own, and is written where a pair waits.
_LOW_FIELD = 300
_LARGEST_CARD = 172
_LARGEST_TRAY_CARD = 124
_LARGEST_WHEEL = 400
_WHEEL_SHARE = 0.27
_WHEEL_LABEL = 40
_ROOMY_WHEEL_SHARE, _ROOMY_WHEEL_LABEL, _ROOMY_STOCK_SHARE = 0.32, 50, 0.28
#: Of the height: tossed cards lie askew, and must stay off the sum.
_ROOMY_PILE_SHARE = 0.78
_STOCK_LABEL = 34
#: The widths that the stock and the pile with a pair on it take, in the pile's card widths,
#: and that a waiting pair takes, in its own.
_STOCK, _PILE, _TRAY = 0.85, 2.4, 2.3
_HOURGLASS = (74, 164)
_SWAP_WIDTH = 150
#: The least and the most.
_SHEET_HEIGHT = (232, 410)
_SHEET_WIDTH = 1060
#: Beside the coach's card: the room for the small stock and the small wheel, and the pile's widest card.
_SMALL_COLUMN = 108
_SMALL_STOCK = 54
_ASIDE_CARD = 140
_TRAY_TYPE = Style(Type.SMALL, "chalk", "bold")


class Field(NamedTuple):
    stock: Pose
    pile: Pose
    #: The middle of a pair that waits to be played, and the button under it.
    tray: Pose
    swap: Box
    #: Where the last pair's sum is written.
    sum_line: Box
    wheel: Box
    wheel_label: Box
    hourglass: Box
    #: Where the coach's card lies.
    sheet: Box

    @property
    def pair_box(self) -> Box:
        """The pile with a pair spread on it."""
        pile, (left, right) = self.pile, PAIR_SPREAD
        centre = pile.x + pile.width * (left + right) / 2, pile.y
        return Box.around(centre, pile.width * (1 + right - left), pile.box.h)

    @property
    def tray_places(self) -> list[Pose]:
        tray = self.tray
        return [tray._replace(x=tray.x + side * (tray.width + GAP_S) / 2) for side in (-1, 1)]

    @property
    def tray_box(self) -> Box:
        return self.tray.box.inset(-(self.tray.width + GAP) / 2, -GAP)


@lru_cache(maxsize=8)
def field_in(box: Box, timed: bool = False, aside: bool = False, roomy: bool = False) -> Field:
    """With `aside`, the stock, the pile and the wheel move over and shrink to make room for the sheet."""
    box = box if roomy else box.middle(*_LARGEST)
    glass, box = box.cut_left(_HOURGLASS[0] * timed)
    cluster_width = _SMALL_COLUMN + _ASIDE_CARD * 1.4
    cluster, sheet = box.middle(cluster_width + _SHEET_WIDTH).cut_left(cluster_width)
    # A level's goal may leave the field too low, so the sheet reaches up over that.
    sheet = sheet.middle(h=_SHEET_HEIGHT[1]).cut_bottom(pygame.math.clamp(box.h, *_SHEET_HEIGHT))[0]
    field = _spread_out(box, glass.middle(h=_HOURGLASS[1]), sheet)
    return _enlarged(field, box) if roomy else _moved_aside(field, cluster) if aside else field


def _enlarged(field: Field, box: Box) -> Field:
    """No pair waits on this table, so the pile has that room too."""
    column, box = box.cut_right(box.w * _ROOMY_WHEEL_SHARE)
    stock, box = box.cut_left(box.w * _ROOMY_STOCK_SHARE)
    under, cards = box.cut_bottom(_SUM[1])
    width = int(min(cards.w / _PILE, cards.h * _ROOMY_PILE_SHARE / ASPECT))
    pile = Pose(*cards.centre, width)
    wheel = _wheel_in(column.cut_bottom(_ROOMY_WHEEL_LABEL)[1])
    return field._replace(
        stock=Pose(*stock.at(0.5, 0.45), int(stock.w * 0.55)),
        pile=pile,
        tray=field.tray._replace(x=wheel.centre[0]),
        sum_line=Box.around((pile.x, under.centre[1]), *_SUM),
        wheel=wheel,
        wheel_label=Box(column.x, wheel.bottom + GAP_S, column.w, _ROOMY_WHEEL_LABEL),
    )


def _spread_out(box: Box, hourglass: Box, sheet: Box) -> Field:
    low = box.h < _LOW_FIELD
    column, box = box.cut_right(min(box.w * _WHEEL_SHARE, box.h * 1.1))
    under, cards = box.cut_bottom(_SUM[1], GAP_S)
    tray_width = int(min(_LARGEST_TRAY_CARD, cards.h * 0.85 / ASPECT))
    tray_room = _SUM[0] * 0.8 if low else tray_width * _TRAY
    row = box if low else cards
    across = (row.w - tray_room - 7 * GAP) / (_STOCK + _PILE)
    width = int(min(_LARGEST_CARD, across, row.h * (0.8 if low else 0.74) / ASPECT))
    gap = (row.w - tray_room - width * (_STOCK + _PILE)) / 3.5
    stock, row = row.cut_left(gap)[1].cut_left(width * _STOCK, gap)
    pile, row = row.cut_left(width * _PILE, gap)
    tray = Pose(row.x + tray_room / 2, cards.at(0, 0.52)[1], tray_width)
    # A pair reaches further to the left than to the right.
    pile_pose = Pose(*pile.at(0.5 - sum(PAIR_SPREAD) / 2 / _PILE, 0.5 if low else 0.52), width)
    sum_line = Box.around((pile_pose.x, under.centre[1]), *_SUM)
    if low:
        sum_line = Box.around((tray.x, pile_pose.y), tray_room, _SUM[1])
    label, column = column.cut_bottom(_WHEEL_LABEL)
    wheel = _wheel_in(column)
    return Field(
        Pose(*stock.at(0.5, 0.46 if low else 0.52), int(stock.w)),
        pile_pose,
        tray,
        Box.around((tray.x, under.centre[1]), _SWAP_WIDTH, TARGET),
        sum_line,
        wheel,
        label._replace(y=wheel.bottom + 4),
        hourglass,
        sheet,
    )


def _moved_aside(field: Field, cluster: Box) -> Field:
    column, place = cluster.cut_left(_SMALL_COLUMN)
    stock_height = _SMALL_STOCK * ASPECT + _STOCK_LABEL
    stock, wheel = column.cut_top(GAP)[1].middle(h=stock_height + _SMALL_COLUMN * 1.3).cut_top(stock_height)
    return field._replace(
        stock=Pose(*stock.cut_bottom(_STOCK_LABEL)[1].centre, _SMALL_STOCK),
        pile=Pose(*place.at(0.47, 0.5), min(field.pile.width, _ASIDE_CARD)),
        wheel=_wheel_in(wheel),
    )


def _wheel_in(box: Box) -> Box:
    """With room above it for the flapper."""
    diameter = min(_LARGEST_WHEEL, box.w - GAP, box.h / (1 + FLAPPER * 0.9))
    return Box.around((box.centre[0], box.centre[1] + diameter * FLAPPER * 0.4), diameter, diameter)


def draw_tray(canvas: Canvas, field: Field) -> None:
    """The place for a pair, as printed on the cloth."""
    for place in (pose.box for pose in field.tray_places):
        canvas.plate(place, "night", place.w * CORNER, alpha=0.16)
        canvas.plate(place, "chalk", place.w * CORNER, alpha=0.3, line=2)
    label = Box.around((field.tray.x, field.tray.box.bottom + 20), field.tray_box.w, 26)
    canvas.text(_("Pair"), label, _TRAY_TYPE)
