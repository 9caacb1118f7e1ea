"""A page of the rules, and its picture: rows of real cards on a piece of cloth."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.art import wheel
from game.ui.drawing.box import GAP, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.scenes import exhibits
from game.ui.table.sprites import ASPECT

_WIDEST_CARD = 132
_CAPTION = 32
_SPACING = 1.1
_CLOTHS = {"elfer": "green_ray", "vri": "blue_ray"}


class Wheel(NamedTuple):
    suits: tuple[str, ...]


class Icon(NamedTuple):
    name: str


#: A string is a sign between two cards, and None a free place for one.
Piece = exhibits.Exhibit | Wheel | Icon | str | None


class Row(NamedTuple):
    pieces: Sequence[Piece]
    caption: str = ""


class Page(NamedTuple):
    title: str
    points: Sequence[str]
    picture: Sequence[Row]


def draw_picture(canvas: Canvas, box: Box, game: str, rows: Sequence[Row]) -> None:
    canvas.plate(box, _CLOTHS[game], 18)
    canvas.plate(box.inset(7), "gold", 12, line=1.5)
    room = box.inset(2 * GAP, 1.6 * GAP)
    captions = _CAPTION * sum(bool(row.caption) for row in rows)
    by_height = (room.h - captions) / len(rows) / _SPACING / ASPECT
    width = min(_WIDEST_CARD, by_height, *(room.w / sum(map(_breadth, row.pieces)) for row in rows))
    height = width * ASPECT * _SPACING
    room = room.middle(h=height * len(rows) + captions)
    for row in rows:
        line, room = room.cut_top(height)
        line = line.middle(width * sum(map(_breadth, row.pieces)))
        for piece in row.pieces:
            cell, line = line.cut_left(width * _breadth(piece))
            _draw_piece(canvas, cell, piece, width)
        if row.caption:
            caption, room = room.cut_top(_CAPTION)
            canvas.text(row.caption, caption, Style(19, "chalk", "bold"), down=0.3)


def _breadth(piece: Piece) -> float:
    """In card widths."""
    if isinstance(piece, Wheel):
        return ASPECT * _SPACING
    return 0.6 if isinstance(piece, str | Icon) else _SPACING


def _draw_piece(canvas: Canvas, cell: Box, piece: Piece, width: float) -> None:
    if piece is None:
        canvas.plate(cell.middle(width, width * ASPECT), "chalk", width / 12, 0.5, line=2)
    elif isinstance(piece, str):
        canvas.text(piece, cell.inset(-GAP, 0), Style(width * 0.5, "chalk", "bold"))
    elif isinstance(piece, Icon):
        canvas.icon(piece.name, cell.centre, width * 0.4, "chalk")
    elif isinstance(piece, Wheel):
        pixels, suits = canvas.px(width * ASPECT), piece.suits
        canvas.put(
            canvas.cached(("small wheel", suits, pixels), lambda: wheel.disc(canvas.pack, suits, pixels)),
            cell.centre,
        )
    else:
        exhibits.show(canvas, piece, cell.centre, width)
