"""Place cards for everyone in a race, be they two or a whole class."""

import math

from game.match.seats import Seat
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S, GAP_XS
from game.ui.drawing.text import Style

_HIGHEST = 76
#: The shape that suits a face with a name and a score beside it.
_WIDTH_TO_HEIGHT = 3.1


def tiles_for(room: Box, count: int) -> list[Box]:
    """In as many columns as make them largest."""

    def height(across: int) -> float:
        return min(room.h / math.ceil(count / across), room.w / across / _WIDTH_TO_HEIGHT, _HIGHEST)

    if not count:
        return []
    across = max(range(1, count + 1), key=height)
    down = math.ceil(count / across)
    rows = room.middle(h=down * _HIGHEST).rows(down, GAP_S)
    return [tile for row in rows for tile in row.columns(across, GAP_S)][:count]


def draw_entrant(canvas: Canvas, tile: Box, seat: Seat, figure: str, ink: str, glow: str = "") -> None:
    """`glow` is the ink of a rim that cheers them."""
    if glow:
        canvas.plate(tile.inset(-GAP_XS - 1), glow, GAP)
    canvas.plate(tile.inset(GAP_XS if glow else 0), ink, GAP - GAP_XS)
    size = min(tile.h, tile.w / _WIDTH_TO_HEIGHT)
    face, words = tile.inset(GAP_XS, 0).cut_left(size, GAP_XS)
    canvas.portrait(seat.portrait, face.centre, size - GAP_S, "happy" if glow else "calm")
    name, score = words.inset(GAP_XS).rows(2, 0)
    canvas.text(
        seat.name, name if figure else words, Style(round(name.h * 0.8), "ink", "bold", 0, elide=True)
    )
    if figure:
        canvas.text(figure, score, Style(round(score.h * 0.74), "red", "title", 0, elide=True))
