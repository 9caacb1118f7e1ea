"""A page of the rules, and its picture: rows of real cards on a piece of cloth."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.ui.art import icons, wheel
from game.ui.drawing.box import GAP, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.language import school_sign
from game.ui.menus import exhibits
from game.ui.menus.sheets import write
from game.ui.table.sprites import ASPECT

_WIDEST_CARD = 132
_CAPTION = 32
_SPACING = 1.1
_SIGN = 0.6
_CLOTHS = {"elfer": "green_ray", "vri": "blue_ray"}


class Wheel(NamedTuple):
    suits: tuple[str, ...]


class Arrow(NamedTuple):
    """With a shaft: between two values, a bare head would read as "greater than"."""

    up: bool = False


#: A string is a sign between two cards, and None a free place for one.
Piece = exhibits.Exhibit | Wheel | Arrow | str | None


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
            write(canvas, row.caption, caption, Style(19, "chalk", "bold"), down=0.3)


def _breadth(piece: Piece) -> float:
    """In card widths."""
    if isinstance(piece, Wheel):
        return ASPECT * _SPACING
    return _SIGN if isinstance(piece, str) or piece == Arrow() else _SPACING


def _arrow(canvas: Canvas, pixels: int, up: bool) -> pygame.Surface:
    def make() -> pygame.Surface:
        return pygame.transform.rotate(icons.icon(canvas.pack, "back", pixels, "chalk"), -90 if up else 180)

    return canvas.cached(("arrow", pixels, up), make)


def _draw_piece(canvas: Canvas, cell: Box, piece: Piece, width: float) -> None:
    if piece is None:
        canvas.plate(cell.middle(width, width * ASPECT), "chalk", width / 12, 0.5, line=2)
    elif isinstance(piece, str):
        write(canvas, school_sign(piece), cell.inset(-GAP, 0), Style(width * 0.5, "chalk", "bold"))
    elif isinstance(piece, Arrow):
        canvas.put(_arrow(canvas, canvas.px(width * 0.45), piece.up), cell.centre)
    elif isinstance(piece, Wheel):
        pixels, suits = canvas.px(width * ASPECT), piece.suits
        canvas.put(
            canvas.cached(("small wheel", suits, pixels), lambda: wheel.disc(canvas.pack, suits, pixels)),
            cell.centre,
        )
    else:
        exhibits.show(canvas, piece, cell.centre, width)
