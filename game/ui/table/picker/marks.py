"""What is drawn on the cards of the near hand: tags, and the arrow that shows the focus."""

from enum import Enum, auto
from itertools import pairwise

from game.rules.game import Card
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.table.sprites import ASPECT, Pose

_TAG = 16
_SMALL_TAG = 12
#: Where a compact card wears its tags, as shares of its width and height.
_TICK_PLACE, _PLUS_PLACE = (0.56, 0.05), (0.88, 0.05)
#: The tags of a card in a fan lie this far above its top edge.
_ABOVE_EDGE = 4
_PAIR_LABEL = (52, 20)
_PAIR_TYPE = Style(Type.FINE, "ink", "bold")
_RING_SIZE = 11
_ARROW = 32
_ARROW_ICON = 22
#: How far the arrow's middle lies below what shows of the card, or below its top edge.
_BELOW_CARD, _BELOW_EDGE = 8, 4


class Mark(Enum):
    """What help or a hint says of a card."""

    NONE = auto()
    FITS = auto()
    IN_PAIR = auto()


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


def draw_tags(canvas: Canvas, strip: Box, compact: bool, mark: Mark, new: bool) -> None:
    """A compact card wears them on its head, and is ticked where another would rise."""
    if compact:
        if mark is Mark.FITS:
            _draw_tag(canvas, "check", strip.at(*_TICK_PLACE), _SMALL_TAG)
        elif mark is Mark.IN_PAIR:
            _draw_rings(canvas, strip.at(*_TICK_PLACE))
        if new:
            _draw_tag(canvas, "plus", strip.at(*_PLUS_PLACE), _SMALL_TAG)
        return
    x, y = strip.centre[0], strip.y - _ABOVE_EDGE
    if mark is Mark.IN_PAIR:
        label = Box.around((x - new * _TAG / 2, y), *_PAIR_LABEL)
        _draw_slip(canvas, label)
        canvas.text(_("Pair"), label.inset(GAP_XS, -_ABOVE_EDGE), _PAIR_TYPE)
        x = label.right + _TAG * 0.8
    if new:
        _draw_tag(canvas, "plus", (x, y), _TAG)


def _draw_slip(canvas: Canvas, box: Box) -> None:
    canvas.plate(box.inset(-2), "ink")
    canvas.plate(box, "paper")


def _draw_rings(canvas: Canvas, at: Point) -> None:
    """Two linked rings, where the word has no room."""
    ring = Box.around(at, _RING_SIZE, _RING_SIZE)
    _draw_slip(canvas, ring.inset(-_RING_SIZE / 2, -2))
    for side in (-1, 1):
        canvas.plate(ring.moved(side * _RING_SIZE * 0.3, 0), "ink", line=2)


def draw_arrow_above(canvas: Canvas, strip: Box) -> None:
    _draw_arrow(canvas, "down", (strip.centre[0], strip.y + _BELOW_EDGE))


def draw_arrow_below(canvas: Canvas, strip: Box, in_rows: bool) -> None:
    """At the card's foot, unless another row lies there or the window ends first."""
    foot = strip.bottom if in_rows else strip.bottom + strip.h
    _draw_arrow(canvas, "up", (strip.centre[0], min(foot + _BELOW_CARD, canvas.box.bottom - _ARROW / 2)))


def draw_arrow_clear_below(canvas: Canvas, card: Box) -> None:
    """A compact card is printed to its edges."""
    _draw_arrow(canvas, "up", (card.centre[0], card.bottom + _ARROW / 2))


def _draw_arrow(canvas: Canvas, way: str, at: Point) -> None:
    badge = Box.around(at, _ARROW, _ARROW)
    canvas.plate(badge.inset(-2), "ink")
    canvas.plate(badge, "gold")
    canvas.icon(way, badge.centre, _ARROW_ICON)


def _draw_tag(canvas: Canvas, icon: str, at: Point, size: float) -> None:
    tag = Box.around(at, size, size)
    canvas.plate(tag.inset(-4), "ink")
    canvas.plate(tag.inset(-2), "gold")
    canvas.icon(icon, at, max(_SMALL_TAG, size - 2))
