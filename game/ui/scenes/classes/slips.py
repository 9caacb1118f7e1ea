"""A class laid out on the cloth, each name on a slip of paper."""

import math

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS, Type
from game.ui.drawing.text import Style
from game.ui.menus.sheets import write

_INKS = ("red_field", "yellow_field", "green_field", "blue_field")
_TALLEST = 84
_MOST_ROWS, _LEAST_ACROSS = 7, 3
_DEPTH = 3


def slip_boxes(room: Box, count: int) -> list[Box]:
    across = max(_LEAST_ACROSS, math.ceil(count / _MOST_ROWS), round(math.sqrt(count * 0.7)))
    down = max(1, math.ceil(count / across))
    rows = room.middle(h=down * (_TALLEST + GAP_S)).rows(down, GAP_S + _DEPTH)
    return [box for row in rows for box in row.columns(across, GAP)][:count]


def draw_slip(canvas: Canvas, box: Box, name: str, number: int, laid: bool = True) -> None:
    """One that is not `laid` is only a chalk outline."""
    style = Style(Type.HEADING, "ink" if laid else "chalk_soft", "bold", elide=True)
    if laid:
        canvas.plate(box.moved(0, _DEPTH), "night", GAP, 0.5)
        canvas.plate(box, "paper", GAP)
        canvas.plate(box.inset(GAP_S + 1), _INKS[number % len(_INKS)], GAP_S, line=2)
    else:
        canvas.plate(box, "night", GAP, 0.25)
        canvas.plate(box, "chalk_soft", GAP, 0.4, 1.5)
    write(canvas, name, box.inset(GAP, GAP_XS), style)
