"""The four rows: where each card lies, and the bands and empty places under them."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from game.rules.elfer.cards import COLOURS, colour_of, number_of, span
from game.rules.game import Card
from game.ui.art import elfer_faces
from game.ui.art.pack import Pack
from game.ui.drawing import shapes
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_S
from game.ui.table.sprites import ASPECT, Pose

_STOCK_COLUMN = 104
_STOCK_WIDTH = 82
_LANE_GAP = GAP_S
_LANE_PADDING = GAP_S
_WIDEST_CELL = 1.3
_LANE_RADIUS = 10
_RIM = 2
#: Grey levels. Yellow turns brown unless it is light, and green must be lighter than the felt.
_BAND_LIGHTNESS = {"R": 70, "Y": 160, "G": 88, "B": 74}
_WELL_LIGHTNESS = 40
_KEYLINE_LIGHTNESS = 195
#: How far an emblem goes from the colour of its band to that of the numerals.
_EMBLEM_STRENGTH = 0.6
#: Where a place has its number and its emblem, as shares of its height.
_NUMBER_AT, _EMBLEM_AT = 0.36, 0.74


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
    back_ink = elfer_faces.ink_role(colour_of(card))
    return Pose(x, y, board.card_width, face_up=face_up, compact=True, glow=glow, back_ink=back_ink)


@lru_cache(maxsize=4)
def board_in(field: Box, highest: int) -> Board:
    room = field.cut_left(_STOCK_COLUMN, GAP_S)[1].cut_top(GAP)[1]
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
    """The bands, with a sunken place for each card that would fit; in gold where the picks would go."""
    for colour, lane in zip(COLOURS, board.lanes, strict=True):
        key = ("band", colour, lane.w, lane.h, board.highest, board.card_width)
        canvas.put(canvas.cached(key, partial(_band, canvas, board, colour, lane)), lane.centre)
    for card in dict.fromkeys((*fitting, *lit)):
        box, role = board.pose(card).box, "gold" if card in lit else "chalk"
        canvas.put(
            canvas.cached(("place", card, box.w, role), partial(_place, canvas, card, box, role)), box.centre
        )


def tint(pack: Pack, colour: str, lightness: int) -> pygame.Color:
    """A row's ink, darkened or lightened to a grey level."""
    ink = pack.colour(f"{elfer_faces.ink_role(colour)}_field")
    own = ink.grayscale().r
    # The dark ink is mixed in first, since yellow with black alone turns olive.
    dark = pack.colour(elfer_faces.ink_role(colour))
    for towards in (pygame.Color("white"),) if lightness > own else (dark, pygame.Color("black")):
        if distance := towards.grayscale().r - own:
            ink = ink.lerp(towards, pygame.math.clamp((lightness - own) / distance, 0, 1))
            own = ink.grayscale().r
    return ink


def band_inks(pack: Pack, colour: str) -> tuple[pygame.Color, pygame.Color]:
    """The colours of a band and of its numerals."""
    ink = elfer_faces.ink_role(colour)
    # Never lighter than the ink itself, whose contrast the pack answers for.
    lightness = min(_BAND_LIGHTNESS[colour], pack.colour(f"{ink}_field").grayscale().r)
    return tint(pack, colour, lightness), pack.colour(f"on_{ink}")


def _band(canvas: Canvas, board: Board, colour: str, lane: Box) -> pygame.Surface:
    """A row as it is printed on the cloth, with a number and the emblem at every place."""
    pack, size, radius = canvas.pack, canvas.size(lane), canvas.px(_LANE_RADIUS)
    ground, figures = band_inks(pack, colour)
    band, rim = shapes.rounded(size, radius, pack.colour("night")), canvas.px(_RIM)
    inside = band.get_rect().inflate(-2 * rim, -2 * rim)
    for ink, line in ((ground, 0), (tint(pack, colour, _KEYLINE_LIGHTNESS), canvas.scale * 1.5)):
        band.blit(shapes.rounded(inside.size, radius - rim, ink, line), inside)
    emblem = elfer_faces.symbol(pack, colour, canvas.px(board.card_width * 0.28), "chalk").copy()
    emblem.fill(ground.lerp(figures, _EMBLEM_STRENGTH), special_flags=pygame.BLEND_RGB_MULT)
    font = pack.font("title", canvas.px(board.card_width * 0.36 * pack.measure("text_scale")))
    for card in span(colour, 1, board.highest):
        place = canvas.rect(board.pose(card).box.moved(-lane.x, -lane.y))
        _print_place(band, place, font.render(card[1:], True, figures), emblem)
    return band


def _place(canvas: Canvas, card: Card, box: Box, role: str) -> pygame.Surface:
    size, radius, ink = canvas.size(box), canvas.px(box.w * 0.1), canvas.pack.colour(role)
    surface = shapes.rounded(size, radius, tint(canvas.pack, colour_of(card), _WELL_LIGHTNESS))
    surface.blit(shapes.rounded(size, radius, ink, canvas.scale * (3 if role == "gold" else 1.8)))
    numeral = canvas.pack.font("title", canvas.px(box.w * 0.38)).render(card[1:], True, ink)
    symbol = elfer_faces.symbol(canvas.pack, colour_of(card), canvas.px(box.w * 0.3), role)
    _print_place(surface, surface.get_rect(), numeral, symbol)
    return surface


def _print_place(
    onto: pygame.Surface, place: pygame.Rect, numeral: pygame.Surface, emblem: pygame.Surface
) -> None:
    for mark, down in ((numeral, _NUMBER_AT), (emblem, _EMBLEM_AT)):
        onto.blit(mark, mark.get_rect(center=(place.centerx, place.y + place.h * down)))
