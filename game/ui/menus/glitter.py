"""Small stars that fly out from something that has just been won."""

from pygame import Vector2

from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas

GLITTER_SECONDS = 0.7

_INKS = ("gold", "red", "yellow_field", "teal_field")
_SIZES = (30, 18, 24)
#: From one star to the next. It spreads any number of them evenly.
_GOLDEN_ANGLE = 137.5
_REACH_PER_STAR = 9
_FALL = 40


def glitter(canvas: Canvas, at: Point, age: float, reach: float) -> None:
    along = age / GLITTER_SECONDS
    if not 0 <= along < 1:
        return
    for index in range(round(reach / _REACH_PER_STAR)):
        way = reach * (1 - index % 5 / 12) * (1 - 0.7 * (1 - along) ** 3)
        x, y = Vector2(way, 0).rotate(index * _GOLDEN_ANGLE) + at
        size = round(_SIZES[index % len(_SIZES)] * min(1, 3 * (1 - along)) / 6) * 6
        if size:
            canvas.icon("star", (x, y + _FALL * along**2), size, _INKS[index % len(_INKS)])
