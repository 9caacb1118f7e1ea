"""Stars, won and not yet won."""

from game.match.levels.level_format import STARS
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP_XS
from game.ui.drawing.text import Style
from game.ui.language import _


def star(canvas: Canvas, at: Point, size: float, won: bool, hollow: str = "ink_soft") -> None:
    if won:
        canvas.icon("star", at, size, "ink")
        canvas.icon("star", (at[0], at[1] + size / 100), size * 0.8, "yellow_field")
    else:
        canvas.icon("star-empty", at, size * 0.8, hollow)


def row(canvas: Canvas, at: Point, size: float, count: int) -> None:
    for index in range(STARS):
        star(canvas, (at[0] + (index - (STARS - 1) / 2) * size * 0.92, at[1]), size, index < count)


def in_words(won: int, levels: int = 1) -> str:
    return _("Stars: {won} of {most}").format(won=won, most=levels * STARS)


def total(canvas: Canvas, box: Box, won: int, levels: int) -> None:
    """Such as "12/66", beside a star."""
    sign, figures = box.cut_left(box.h, GAP_XS)
    star(canvas, sign.centre, box.h, True)
    canvas.text(f"{won}/{levels * STARS}", figures, Style(box.h * 0.62, font="title", align=0))
