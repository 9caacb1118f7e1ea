"""What is drawn on the cards of the near hand: tags, and the arrow that shows the focus."""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.rules.game import Card
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.language import _
from game.ui.table.sprites import ASPECT, Pose

_TAG = 24
#: A compact card wears its tags to the right of its suit. Middle and size, as shares of its width.
_TICK, _PLUS = (0.7, 0.14, 0.44), (0.86, 0.39, 0.28)
#: As a share of the half of a card that shows in a row.
_UNDER_INDEX = 0.82
#: The tags of a card in a fan lie this far above its top edge.
_ABOVE_EDGE = 4
_PAIR_LABEL = (56, 24)
_PAIR_TYPE = Style(Type.FINE, "ink", "bold")
_ARROW, _ARROW_RIM = 32, 2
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


def tags(strip: Box, compact: bool, mark: Mark, new: bool, in_rows: bool) -> dict[str, Box]:
    """What a card wears, and where. In rows there is hardly room to rise, so it is ticked."""
    worn = {}
    if compact:
        if mark is not Mark.NONE:
            worn["check" if mark is Mark.FITS else "rings"] = _on_head(strip, *_TICK)
        return worn | ({"plus": _on_head(strip, *_PLUS)} if new else {})
    x, y = strip.centre[0], strip.y - _ABOVE_EDGE
    if mark is Mark.FITS and in_rows:
        worn["check"] = Box.around(strip.at(0.5, _UNDER_INDEX), _TAG, _TAG)
    if mark is Mark.IN_PAIR:
        # The label is as wide as the way to the suit, so it stands clear of the card.
        worn["pair"] = Box.around((x - new * _TAG / 2, strip.y - _PAIR_LABEL[1] / 2), *_PAIR_LABEL)
        x = worn["pair"].right + _TAG / 2
    elif strip.w > 2 * _TAG:
        x = max(x, strip.right - _TAG)
    return worn | ({"plus": Box.around((x, y), _TAG, _TAG)} if new else {})


def _on_head(card: Box, across: float, down: float, share: float) -> Box:
    size = min(_TAG, card.w * share)
    return Box.around((card.x + card.w * across, card.y + card.w * down), size, size)


def draw_tags(canvas: Canvas, strip: Box, compact: bool, mark: Mark, new: bool, in_rows: bool) -> None:
    for name, box in tags(strip, compact, mark, new, in_rows).items():
        canvas.plate(box, "ink")
        canvas.plate(box.inset(box.h / 12), "gold" if name in ("check", "plus") else "paper")
        if name == "pair":
            canvas.text(_("Pair"), box.inset(2 * GAP_XS, -GAP_XS), _PAIR_TYPE)
        elif name == "rings":
            # Two linked rings, where the word has no room.
            for side in (-1, 1):
                ring = box.inset(box.w * 0.27).moved(side * box.w * 0.13, 0)
                canvas.plate(ring, "ink", line=box.w / 11)
        else:
            canvas.icon(name, box.centre, box.w * 0.64)


class Arrow(NamedTuple):
    way: str
    at: Point

    @property
    def box(self) -> Box:
        """With its rim."""
        return Box.around(self.at, _ARROW, _ARROW).inset(-_ARROW_RIM)


def arrow_above(strip: Box) -> Arrow:
    return Arrow("down", (strip.centre[0], strip.y + _BELOW_EDGE))


def arrow_below(strip: Box, in_rows: bool, window: Box) -> Arrow:
    """At the card's foot, unless another row lies there or the window ends first."""
    foot = strip.bottom if in_rows else strip.bottom + strip.h
    return Arrow("up", (strip.centre[0], min(foot + _BELOW_CARD, window.bottom - _ARROW / 2)))


def arrow_clear_of(card: Box, above: bool) -> Arrow:
    """For a card that is printed to that edge."""
    y = card.y - _ARROW / 2 if above else card.bottom + _ARROW / 2
    return Arrow("down" if above else "up", (card.centre[0], y))


def draw_arrow(canvas: Canvas, arrow: Arrow) -> None:
    canvas.plate(arrow.box, "ink")
    canvas.plate(arrow.box.inset(_ARROW_RIM), "gold")
    canvas.icon(arrow.way, arrow.at, _ARROW_ICON)
