"""The four rows: where each card lies, and the lanes and empty places under them."""

from collections.abc import Collection
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.rules.elfer.cards import COLOURS, colour_of, number_of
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


class Board(NamedTuple):
    lanes: tuple[Box, ...]
    highest: int
    card_width: int

    @property
    def box(self) -> Box:
        first, last = self.lanes[0], self.lanes[-1]
        return Box(first.x, first.y, first.w, last.bottom - first.y)

    def pose(self, card: Card) -> Pose:
        lane = self.lanes[COLOURS.index(colour_of(card))].inset(_LANE_PADDING, 0)
        return Pose(*lane.at((number_of(card) - 0.5) / self.highest, 0.5), self.card_width, compact=True)


def stock_pose(field: Box) -> Pose:
    return Pose(*field.cut_left(_STOCK_COLUMN)[0].at(0.46, 0.47), _STOCK_WIDTH)


@lru_cache(maxsize=4)
def board_in(field: Box, highest: int) -> Board:
    room = field.cut_left(_STOCK_COLUMN, GAP / 2)[1].cut_top(GAP)[1]
    lane_height = (room.h - _LANE_GAP * (len(COLOURS) - 1)) / len(COLOURS)
    cell = (room.w - 2 * _LANE_PADDING) / highest
    width = int(min(cell - 3, (lane_height - 2 * _LANE_PADDING) / ASPECT))
    lane_height = min(lane_height, width * ASPECT * _WIDEST_CELL)
    height = lane_height * len(COLOURS) + _LANE_GAP * (len(COLOURS) - 1)
    area = room.middle(highest * width * _WIDEST_CELL + 2 * _LANE_PADDING, height)
    return Board(tuple(area.rows(len(COLOURS), _LANE_GAP)), highest, width)


def draw_lanes(canvas: Canvas, board: Board) -> None:
    for lane in board.lanes:
        canvas.put(
            canvas.cached(("lane", lane.w, lane.h, board.highest), lambda: _lane(canvas, board)), lane.centre
        )


def _lane(canvas: Canvas, board: Board) -> pygame.Surface:
    lane = board.lanes[0]
    shade = canvas.pack.colour("night")
    shade.a = 95
    surface = shapes.rounded(canvas.size(lane), canvas.px(12), shade)
    for number in range(1, board.highest + 1):
        pose = board.pose(f"{COLOURS[0]}{number}")
        numeral = canvas.lettering(str(number), pose.box, Style(16, "chalk_soft")).copy()
        numeral.set_alpha(190)
        surface.blit(numeral, numeral.get_rect(center=(canvas.px(pose.x - lane.x), surface.height // 2)))
    return surface


def draw_places(canvas: Canvas, board: Board, cards: Collection[Card], lit: Collection[Card]) -> None:
    """The outline of each card that would fit; in gold where the picks would go."""
    for card in dict.fromkeys((*cards, *lit)):
        box, role = board.pose(card).box, "gold" if card in lit else "chalk"
        radius = board.card_width * 0.1
        canvas.put(
            canvas.cached(("place", card, box.w, role), partial(_place, canvas, card, box, role)), box.centre
        )
        canvas.plate(box, role, radius, alpha=1 if card in lit else 0.6, line=3 if card in lit else 1.5)


def _place(canvas: Canvas, card: Card, box: Box, role: str) -> pygame.Surface:
    surface = shapes.rounded(canvas.size(box), canvas.px(box.w * 0.1), canvas.pack.colour("night"))
    numeral = canvas.pack.font("title", canvas.px(box.w * 0.44)).render(
        card[1:], True, canvas.pack.colour(role)
    )
    symbol = elfer_faces.symbol(canvas.pack, colour_of(card), canvas.px(box.w * 0.32), role)
    surface.blit(numeral, numeral.get_rect(center=(surface.width / 2, surface.height * 0.38)))
    surface.blit(symbol, symbol.get_rect(center=(surface.width / 2, surface.height * 0.72)))
    return surface
