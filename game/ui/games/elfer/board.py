"""The four rows: where each card lies, and the lanes and empty places under them."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from game.rules.elfer.cards import COLOURS, colour_of, number_of, span
from game.rules.game import Card
from game.ui.art import elfer_faces
from game.ui.drawing import shapes
from game.ui.drawing.box import GAP, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.table.sprites import ASPECT, Pose

_STOCK_COLUMN = 104
_STOCK_WIDTH = 82
_LANE_GAP = 5
_LANE_PADDING = 4
_WIDEST_CELL = 1.3
_NUMERAL = Style(17, "chalk_soft")


@dataclass(frozen=True, eq=False)
class Board:
    lanes: tuple[Box, ...]
    highest: int
    card_width: int
    stock: Pose

    @property
    def box(self) -> Box:
        first, last = self.lanes[0], self.lanes[-1]
        return Box(first.x, first.y, first.w, last.bottom - first.y)

    def pose(self, card: Card, face_up: bool = True, glow: str = "") -> Pose:
        return _pose(self, card, face_up, glow)


@lru_cache(maxsize=320)
def _pose(board: Board, card: Card, face_up: bool, glow: str) -> Pose:
    lane = board.lanes[COLOURS.index(colour_of(card))].inset(_LANE_PADDING, 0)
    x, y = lane.at((number_of(card) - 0.5) / board.highest, 0.5)
    return Pose(x, y, board.card_width, face_up=face_up, compact=True, glow=glow)


@lru_cache(maxsize=4)
def board_in(field: Box, highest: int) -> Board:
    room = field.cut_left(_STOCK_COLUMN, GAP / 2)[1].cut_top(GAP)[1]
    lane_height = (room.h - _LANE_GAP * (len(COLOURS) - 1)) / len(COLOURS)
    cell = (room.w - 2 * _LANE_PADDING) / highest
    width = int(min(cell - 3, (lane_height - 2 * _LANE_PADDING) / ASPECT))
    lane_height = min(lane_height, width * ASPECT * _WIDEST_CELL)
    height = lane_height * len(COLOURS) + _LANE_GAP * (len(COLOURS) - 1)
    area = room.middle(highest * width * _WIDEST_CELL + 2 * _LANE_PADDING, height)
    # The stock stays beside the rows, however wide the window is.
    stock = Pose(*field.cut_left(_STOCK_COLUMN)[0].moved(area.x - room.x, 0).at(0.46, 0.47), _STOCK_WIDTH)
    return Board(tuple(area.rows(len(COLOURS), _LANE_GAP)), highest, width, stock)


def draw(canvas: Canvas, board: Board, fitting: Collection[Card], lit: Collection[Card]) -> None:
    """The lanes, with an outline for each card that would fit; in gold where the picks would go."""
    for colour, lane in zip(COLOURS, board.lanes, strict=True):
        canvas.plate(lane, "night", 12, alpha=0.37)
        canvas.plate(lane, f"{elfer_faces.ink_role(colour)}_field", 12, alpha=0.55, line=1.5)
        for card in span(colour, 1, board.highest):
            box = board.pose(card).box
            if card in fitting or card in lit:
                role = "gold" if card in lit else "chalk_soft"
                mark = canvas.cached(("place", card, box.w, role), partial(_place, canvas, card, box, role))
            else:
                mark = canvas.lettering(card[1:], box, _NUMERAL)
            canvas.put(mark, box.centre)


def _place(canvas: Canvas, card: Card, box: Box, role: str) -> pygame.Surface:
    size, radius, ink = canvas.size(box), canvas.px(box.w * 0.1), canvas.pack.colour(role)
    surface = shapes.rounded(size, radius, pygame.Color(ink.r, ink.g, ink.b, 20))
    surface.blit(shapes.rounded(size, radius, ink, canvas.scale * (3 if role == "gold" else 1.3)))
    numeral = canvas.pack.font("title", canvas.px(box.w * 0.42)).render(card[1:], True, ink)
    symbol = elfer_faces.symbol(canvas.pack, colour_of(card), canvas.px(box.w * 0.3), role)
    surface.blit(numeral, numeral.get_rect(center=(surface.width / 2, surface.height * 0.38)))
    surface.blit(symbol, symbol.get_rect(center=(surface.width / 2, surface.height * 0.72)))
    return surface
