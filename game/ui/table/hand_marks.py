"""What is drawn on the cards of the near hand: tags, and the pointer that shows the focus."""

from itertools import pairwise

from game.rules.game import Card
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.table.sprites import ASPECT, Pose

_TAG = 16
_SMALL_TAG = 12
#: Where a compact card wears its tags, as shares of its width and height.
_TICK_PLACE, _PLUS_PLACE = (0.56, 0.05), (0.88, 0.05)
_POINTER = 32
_POINTER_ICON = 22
#: How far the pointer's middle lies below a card in a row, and above the foot of one in a fan.
_BELOW_ROW, _ABOVE_FOOT = 8, 20


def strips(poses: dict[Card, Pose], aside: set[Card]) -> dict[Card, Box]:
    """The part of each card that the next one leaves showing."""
    showing = {
        card: pose.box if pose.compact else pose.box._replace(h=pose.width * ASPECT / 2)
        for card, pose in poses.items()
    }
    in_hand = [card for card in poses if card not in aside]
    for card, following in pairwise(in_hand):
        step = poses[following].x - poses[card].x
        if step > 0:
            showing[card] = showing[card]._replace(w=min(step, poses[card].width))
    return showing


def draw_tags(canvas: Canvas, strip: Box, compact: bool, marked: bool, new: bool) -> None:
    """A compact card wears them on its head, and is ticked where another would rise."""
    if compact and marked:
        _draw_tag(canvas, "check", strip.at(*_TICK_PLACE), _SMALL_TAG)
    if new and compact:
        _draw_tag(canvas, "plus", strip.at(*_PLUS_PLACE), _SMALL_TAG)
    elif new:
        _draw_tag(canvas, "plus", (strip.centre[0], strip.y - _TAG * 0.6), _TAG)


def draw_pointer(canvas: Canvas, strip: Box, in_rows: bool) -> None:
    """At the card's foot, clear of its value, unless another row lies there."""
    foot = min(strip.bottom + strip.h, canvas.box.bottom)
    y = strip.bottom + _BELOW_ROW if in_rows else foot - _ABOVE_FOOT
    pointer = Box.around((strip.centre[0], y), _POINTER, _POINTER)
    canvas.plate(pointer.inset(-2), "ink")
    canvas.plate(pointer, "gold")
    canvas.icon("up", pointer.centre, _POINTER_ICON)


def _draw_tag(canvas: Canvas, icon: str, at: Point, size: float) -> None:
    tag = Box.around(at, size, size)
    canvas.plate(tag.inset(-4), "ink")
    canvas.plate(tag.inset(-2), "gold")
    canvas.icon(icon, at, max(_SMALL_TAG, size - 2))
