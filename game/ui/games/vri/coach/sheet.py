"""The card that the table makes room for: words in its margin, and the maths beside them."""

from typing import NamedTuple

import pygame

from game.ui.drawing.box import TARGET, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, Type
from game.ui.drawing.text import Style
from game.words.text import Text

_PADDING = (GAP_L, GAP_L)
_MARGIN_SHARE = 0.3
_GUTTER = GAP_M
#: Under a button at the foot, whose shadow would else lie on the frame.
FOOT = 8
_BADGE = 44
#: The board's height on the lowest sheet, and how much larger all is set on a high one.
_LOW_BOARD = 200
_MOST_ZOOM = 1.4


class Sheet(NamedTuple):
    #: Under the title.
    margin: Box
    board: Box
    #: The board's upper right corner, for a button.
    corner: Box

    @property
    def zoom(self) -> float:
        return pygame.math.clamp(self.board.h / _LOW_BOARD, 1, _MOST_ZOOM)

    @property
    def words(self) -> Style:
        return Style(8 + 16 * self.zoom, align=0)

    def clear(self, row: Box) -> Box:
        """A row of the board, less what the corner takes of it."""
        return row.cut_right(self.corner.w, GAP_L)[1] if row.y < self.corner.bottom else row


def lay(box: Box, corner: float = TARGET) -> Sheet:
    inside = box.inset(*_PADDING)
    margin, board = inside.cut_left(inside.w * _MARGIN_SHARE, 2 * _GUTTER)
    return Sheet(margin.cut_top(TARGET, GAP_S)[1], board, board.cut_top(TARGET)[0].cut_right(corner)[0])


def draw(canvas: Canvas, box: Box, icon: str, title: Text, corner: float = TARGET) -> Sheet:
    sheet = lay(box, corner)
    canvas.panel(box)
    badge, head = sheet.margin._replace(y=sheet.board.y, h=TARGET).cut_left(_BADGE, GAP)
    canvas.plate(badge.middle(h=_BADGE), "gold")
    canvas.icon(icon, badge.centre, _BADGE * 0.62)
    canvas.text(title, head, Style(Type.LARGE, "red", "title", 0))
    canvas.plate(sheet.board.moved(-_GUTTER, 0)._replace(w=1.5).inset(0, GAP_S), "ink_soft", alpha=0.35)
    return sheet
