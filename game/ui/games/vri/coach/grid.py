"""Several sums in columns, with their equals signs under one another."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.games.vri import sums
from game.words.vri.inline import EQUALS, GREATER, LESS, Sum

#: Between columns and between rows, as shares of the font size.
_COLUMN_GAP, _ROW_GAP = 1.3, 0.6


class _Grid(NamedTuple):
    #: From the grid's upper left corner.
    places: list[tuple[Sum, Box]]
    width: float
    height: float


def _lead(canvas: Canvas, equation: Sum, size: float) -> float:
    """Its width up to the end of the first relation."""
    relation = next(index for index, term in enumerate(equation.terms) if term in (EQUALS, GREATER, LESS))
    return sums.extent(canvas, Sum(equation.terms[: relation + 1]), size)[0]


def _measured(canvas: Canvas, columns: Sequence[Sequence[Sum]], size: float) -> _Grid:
    extents = {each: sums.extent(canvas, each, size) for column in columns for each in column}
    height = max(height for _width, height in extents.values()) + size * _ROW_GAP
    places, x = [], 0.0
    for column in columns:
        leads = [_lead(canvas, each, size) for each in column]
        for row, (each, lead) in enumerate(zip(column, leads, strict=True)):
            places.append((each, Box(x + max(leads) - lead, row * height, extents[each][0], height)))
        x = max(box.right for _each, box in places) + size * _COLUMN_GAP
    return _Grid(places, x - size * _COLUMN_GAP, height * max(map(len, columns)))


def lay(
    canvas: Canvas, room: Box, results: Sequence[Sum], size: float
) -> tuple[float, list[tuple[Sum, Box]]]:
    """The font size, up to this one, and each sum's place, in the columns that make them largest."""

    def scale(columns: Sequence[Sequence[Sum]]) -> float:
        grid = _measured(canvas, columns, size)
        return min(1, room.w / grid.width, room.h / grid.height)

    # Adding and subtracting stay together, and so do the two ways of dividing.
    splits = (
        [results],
        [results[:3], results[3:]],
        [results[:2], results[2:3], results[3:]],
        [[each] for each in results],
    )
    columns = max(([column for column in split if column] for split in splits), key=scale)
    size *= scale(columns)
    grid = _measured(canvas, columns, size)
    corner = Box.around(room.centre, grid.width, grid.height)
    return size, [(each, box.moved(corner.x, corner.y)) for each, box in grid.places]


def draw(canvas: Canvas, room: Box, results: Sequence[Sum], size: float) -> None:
    size, places = lay(canvas, room, results, size)
    for each, box in places:
        sums.draw(canvas, [each], box._replace(w=box.w + 1), size, align=0)
