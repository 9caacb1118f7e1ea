"""The cabinet itself: a walnut sideboard with a lit showcase on top, and where things stand in it."""

from typing import NamedTuple

import pygame

from game.ui.art import tables
from game.ui.drawing import shapes
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_L, GAP_M, GAP_S, GAP_XL

_SHELVES = 4
_LARGEST = (1680, 1024)
_HEAD = 88
_SHOWCASE_SHARE = 0.73
_SIDEBOARD_SHARE = 0.2
_LEGS, _TOP, _CORNICE, _SIDE, _BOARD = 24, 12, 14, 14, 9
_GLOW_STEPS = 12


class Furniture(NamedTuple):
    showcase: Box
    #: The room above each board.
    shelves: list[Box]
    sideboard: Box
    drawers: list[Box]
    #: A picture frame that stands beside the showcase.
    frame: Box


def lay_out(window: Box) -> Furniture:
    room = window.middle(*_LARGEST).cut_top(_HEAD)[1].inset(GAP_M, 0).cut_bottom(_LEGS)[1]
    sideboard, above = room.cut_bottom(room.h * _SIDEBOARD_SHARE)
    showcase, beside = above.inset(GAP_M, 0).cut_left(above.w * _SHOWCASE_SHARE, GAP_L)
    inside = showcase.cut_top(_CORNICE + GAP_S)[1].inset(_SIDE, 0)
    shelves = [row.cut_bottom(_BOARD)[1] for row in inside.rows(_SHELVES, 0)]
    drawers = sideboard.cut_top(_TOP)[1].inset(GAP_M, GAP).columns(2, GAP_M)
    frame = beside.cut_bottom(min(beside.h - GAP_XL, beside.w * 1.7))[0]
    return Furniture(showcase, shelves, sideboard, drawers, frame)


def draw(canvas: Canvas, furniture: Furniture) -> None:
    showcase, sideboard = furniture.showcase, furniture.sideboard
    floor = canvas.box.cut_top(sideboard.bottom + _LEGS / 2)[1]
    canvas.plate(floor, "night", 0, 0.55)
    for across in (0.06, 0.5, 0.94):
        foot = Box.around(sideboard.at(across, 1), GAP_L, 2 * _LEGS - GAP_S)
        canvas.plate(foot, "brown_ray", GAP_S)
        canvas.plate(foot.cut_bottom(GAP)[0], "gold", 3)
    canvas.plate(showcase.moved(GAP, GAP).cut_bottom(GAP)[1], "night", GAP, 0.35)
    _wood(canvas, showcase, 0)
    _wood(canvas, showcase.cut_top(_CORNICE)[0].inset(-GAP, 0), GAP_S)
    for shelf in furniture.shelves:
        _niche(canvas, shelf)
        canvas.plate(Box(shelf.x, shelf.bottom, shelf.w, 2), "gold", 0)
    _wood(canvas, sideboard.inset(GAP_S, 0), GAP)
    _wood(canvas, sideboard.cut_top(_TOP)[0], GAP_S)
    for drawer in furniture.drawers:
        canvas.plate(drawer.inset(-2), "gold", GAP_S + 2)
        canvas.plate(drawer, "plum_ray", GAP_S)
        canvas.plate(drawer.cut_top(GAP)[0], "night", GAP_S, 0.3)
    frame = furniture.frame
    canvas.plate(frame.moved(GAP, GAP).cut_bottom(GAP)[1], "night", GAP, 0.35)
    _wood(canvas, frame, GAP_S)
    canvas.plate(frame.inset(GAP - 2), "gold", 3)
    canvas.plate(frame.inset(GAP), "paper", 2)


def _wood(canvas: Canvas, box: Box, radius: float) -> None:
    swatch(canvas, box, "walnut", radius, edge="ink")


def swatch(canvas: Canvas, box: Box, design: str, radius: float, edge: str) -> None:
    """An evenly lit piece of a table."""
    size, corner = canvas.size(box), radius * canvas.scale

    def make() -> pygame.Surface:
        board = shapes.rounded(size, corner, pygame.Color("white"))
        board.blit(tables.cloth(canvas.pack, design, size), special_flags=pygame.BLEND_RGB_MULT)
        board.blit(shapes.rounded(size, corner, canvas.pack.colour(edge), 1.5 * canvas.scale))
        return board

    canvas.put(canvas.cached(("swatch", design, size, radius, edge), make), (box.x, box.y), (0, 0))


def _niche(canvas: Canvas, box: Box) -> None:
    """Lit from below, and in the shadow of the board above."""
    size = canvas.size(box)

    def make() -> pygame.Surface:
        dark, light = canvas.pack.colour("night"), canvas.pack.colour("teal_field")
        glow = pygame.Surface((1, _GLOW_STEPS), depth=32)
        for step in range(_GLOW_STEPS):
            glow.set_at((0, step), dark.lerp(light, 0.2 + 0.65 * (step / _GLOW_STEPS) ** 0.6))
        return pygame.transform.smoothscale(glow, size)

    canvas.put(canvas.cached(("niche", size), make), (box.x, box.y), (0, 0))
