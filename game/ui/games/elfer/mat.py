"""What lies under the rows: the lamp's pool, a gilt print on the cloth, and the places that are open."""

from collections.abc import Collection
from functools import lru_cache, partial

import pygame

from game.rules.elfer.cards import COLOURS, colour_of, number_of, span
from game.rules.game import Card
from game.ui.art import elfer_faces, inks
from game.ui.art.pack import Pack
from game.ui.drawing import shapes
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.games.elfer.board import Board
from game.ui.table.sprites import ASPECT

#: Light has no detail to lose, so the pool is drawn this small in any window.
_POOL_PIXELS = (640, 220)
_FRAME_RADIUS = 16
_FRAME_LINE, _FRAME_ALPHA = 1.6, 120
_CORNER = 44
#: In card widths.
_PLACE_WIDTH, _PIP, _END_NUMBER = 0.86, 0.2, 0.27
_PIP_ALPHA = 0.75


def draw(
    canvas: Canvas, board: Board, turned: Collection[Card], fitting: Collection[Card], lit: Collection[Card]
) -> None:
    """A pip for each card to come, and a place for each that would fit; in gold where the picks would go."""
    frame = board.frame
    # The light falls on the usual centre, which is half a place to the right of the middle.
    shift = board.pitch * (len(board.roots) < 2)
    canvas.put(
        canvas.cached(("mat", frame.w, frame.h, shift), partial(_print, canvas, frame, shift)), frame.centre
    )
    # The position is shown only once a side has been turned over, so its last place may still be listed.
    places = [card for card in dict.fromkeys((*fitting, *lit)) if card not in turned]
    reach = (-1, 0, 1) if board.overlap > 1 else (0,)
    for colour in COLOURS:
        row = span(colour, 1, board.highest)
        covered = [number_of(card) + side for card in places if card in row for side in reach]
        printed = tuple(card for card in row if card not in turned and number_of(card) not in covered)
        pips = canvas.cached(("pips", board, printed), partial(_pips, canvas, board, printed))
        canvas.put(pips, (board.box.x, board.place(row[0])[1]), (0, 0.5))
    for card in places:
        share = 1 if number_of(card) in board.roots else _PLACE_WIDTH
        width, is_lit = round(board.card_width * share), card in lit
        place = canvas.cached(("place", card, width, is_lit), partial(_place, canvas, card, width, is_lit))
        canvas.put(place, board.opening(card))


def _print(canvas: Canvas, frame: Box, shift: float) -> pygame.Surface:
    pack, size = canvas.pack, canvas.size(frame)
    mat = pygame.Surface(size, pygame.SRCALPHA)
    pool = mat.subsurface(canvas.px(shift), 0, size[0] - canvas.px(shift), size[1])
    pygame.transform.smoothscale(pack.stretched("elfer/pool", _POOL_PIXELS), pool.size, pool)
    gilt = pack.colour("gold")
    gilt.a = _FRAME_ALPHA
    mat.blit(shapes.rounded(size, canvas.px(_FRAME_RADIUS), gilt, canvas.scale * _FRAME_LINE))
    corner = pack.stretched("elfer/corner", (canvas.px(_CORNER),) * 2)
    for right in (False, True):
        for low in (False, True):
            at = (size[0] - corner.width) * right, (size[1] - corner.height) * low
            mat.blit(pygame.transform.flip(corner, right, low), at)
    return mat


def _pips(canvas: Canvas, board: Board, cards: Collection[Card]) -> pygame.Surface:
    """One picture for a row, since each costs time in every frame. Only the ends are numbered."""
    width = board.card_width
    strip = pygame.Surface((canvas.px(board.box.w), canvas.px(width * _END_NUMBER)), pygame.SRCALPHA)
    for card in cards:
        colour, end = colour_of(card), card[1:] * (number_of(card) in (1, board.highest))
        pip = _pip(canvas.pack, colour, end, canvas.px(width))
        strip.blit(
            pip, pip.get_rect(center=(canvas.px(board.place(card)[0] - board.box.x), strip.height / 2))
        )
    return strip


@lru_cache(maxsize=12)
def _pip(pack: Pack, colour: str, number: str, card_pixels: int) -> pygame.Surface:
    if number:
        return inks.numeral(pack, number, (card_pixels, int(card_pixels * _END_NUMBER)), _chalk_role(colour))
    pip = elfer_faces.symbol(pack, colour, round(card_pixels * _PIP), _chalk_role(colour))
    pip.fill((255, 255, 255, round(255 * _PIP_ALPHA)), special_flags=pygame.BLEND_RGBA_MULT)
    return pip


def _chalk_role(colour: str) -> str:
    """The row's ink as it shows on a dark cloth."""
    return f"{elfer_faces.ink_role(colour)}_chalk"


def _place(canvas: Canvas, card: Card, width: int, lit: bool) -> pygame.Surface:
    pack, colour = canvas.pack, colour_of(card)
    size, role = (canvas.px(width), canvas.px(width * ASPECT)), "gold" if lit else _chalk_role(colour)
    place = inks.blank(pack, "elfer/place-lit" if lit else "elfer/place", size, thread=role).copy()
    box = pack.box("elfer_place", size)
    inks.put(place, inks.numeral(pack, card[1:], box.size, "gold" if lit else "chalk"), box)
    box = pack.box("elfer_place_shape", size)
    inks.put(place, elfer_faces.symbol(pack, colour, box.width, role), box)
    return place
