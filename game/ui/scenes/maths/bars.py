"""Numbered bars, for accuracies that have no second date to draw a line to."""

from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, Type
from game.ui.drawing.text import Style
from game.ui.menus import phrases

_INKS = ("red", "blue", "green", "yellow", "plum")
_WIDEST = 120
_RADIUS = 6
#: Even a bar at zero shows.
_STUB = 4
_DISC = 32
_SCORE_HEIGHT = 34


def draw_bar(canvas: Canvas, column: Box, index: int, share: float) -> None:
    """`column` is as high as a share of 1."""
    bar, above = column.inset(GAP, 0).middle(_WIDEST).cut_bottom(max(_STUB, column.h * share))
    canvas.plate(bar, _INKS[index], min(_RADIUS, bar.h / 2))
    label_height = _SCORE_HEIGHT + _DISC + GAP
    inside = bar.h >= label_height + GAP
    label = bar.moved(0, GAP).cut_top(label_height)[0] if inside else above.cut_bottom(label_height)[0]
    disc, score = label.cut_top(_DISC, GAP_S)
    bar_key(canvas, index, disc.centre)
    score = score.cut_top(_SCORE_HEIGHT)[0].inset(GAP_S, 0)
    canvas.plate(score, "paper")
    canvas.text(phrases.percent(round(100 * share)), score.inset(GAP_S, 0), Style(Type.BODY, font="title"))


def bar_key(canvas: Canvas, index: int, at: Point) -> None:
    """The number tells the bars apart for whoever cannot tell their inks."""
    disc = Box.around(at, _DISC, _DISC)
    canvas.plate(disc, _INKS[index])
    canvas.plate(disc.inset(_STUB), "paper")
    canvas.text(str(index + 1), disc, Style(Type.SMALL, font="bold"))
