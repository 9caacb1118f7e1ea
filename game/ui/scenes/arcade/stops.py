"""What lies on a tour's map: a stop for each level, and the player's token."""

import pygame

from game.match.levels.level import Level
from game.ui.art import portraits
from game.ui.drawing import shapes
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import Type
from game.ui.drawing.text import Style
from game.ui.scenes.arcade import stars

STOP = 64
_LOCKED_STOP = 48
_RIM = 2.5
_BADGE = 26
_STAR = 22
_TOKEN = (46, 62)
_TOKEN_FACE = 36


def draw_stop(canvas: Canvas, at: Point, level: Level, number: int, won: int, is_open: bool) -> None:
    """A game is a disc, and a puzzle a diamond."""
    size, face = STOP if is_open else _LOCKED_STOP, level.opponents[0].portrait
    colour = "paper" if not is_open else "blue_field" if level.is_puzzle else "red_field"
    _draw_shape(canvas, (at[0], at[1] + 4), size + 2 * _RIM, "ink", level.is_puzzle)
    _draw_shape(canvas, at, size + 2 * _RIM, "ink", level.is_puzzle)
    _draw_shape(canvas, at, size, colour, level.is_puzzle)
    inner = size * (0.72 if level.is_puzzle else 0.82)
    if face in portraits.names():
        canvas.portrait(face, at, inner, "happy" if won else "calm")
    if not is_open:
        canvas.plate(Box.around(at, inner + 1, inner + 1), "paper", alpha=0.55)
    badge = Box.around((at[0] - size * 0.42, at[1] - size * 0.36), _BADGE, _BADGE)
    canvas.plate(badge.inset(-2), "ink")
    canvas.plate(badge, "paper")
    if is_open:
        canvas.text(str(number), badge, Style(Type.FINE, font="title"))
    else:
        canvas.icon("lock", badge.centre, _BADGE * 0.68)
    if won:
        ribbon = Box.around((at[0], at[1] + size / 2 + 6), _STAR * 3.2, _STAR + 2)
        canvas.plate(ribbon.inset(-2), "ink")
        canvas.plate(ribbon, "paper")
        stars.row(canvas, ribbon.centre, _STAR, won)


def _draw_shape(canvas: Canvas, at: Point, size: float, colour: str, diamond: bool) -> None:
    def make() -> pygame.Surface:
        side = canvas.px(size * 0.9)
        square = pygame.Surface((side + 4, side + 4), pygame.SRCALPHA)
        square.blit(shapes.rounded((side, side), side / 9, canvas.pack.colour(colour)), (2, 2))
        return pygame.transform.rotozoom(square, 45, 1)

    if diamond:
        canvas.put(canvas.cached(("diamond", size, colour), make), at)
    else:
        canvas.plate(Box.around(at, size, size), colour)


def draw_crown(canvas: Canvas, stop: Point) -> None:
    """The badge of the final."""
    badge = Box.around((stop[0] + STOP * 0.5, stop[1] - STOP * 0.2), _BADGE + 6, _BADGE + 6)
    canvas.plate(badge.inset(-2), "ink")
    canvas.plate(badge, "yellow_field")
    canvas.icon("crown", badge.centre, _BADGE - 3)


def draw_token(canvas: Canvas, stop: Point, portrait: str, hop: float) -> None:
    """It stands on the stop's upper edge."""
    size = canvas.px(_TOKEN[0]), canvas.px(_TOKEN[1])
    x, y = stop[0] + STOP * 0.14, stop[1] - STOP * 0.3 - hop
    canvas.put(canvas.cached("token", lambda: canvas.pack.picture("map/token", size)), (x, y), (0.5, 1))
    canvas.portrait(portrait, (x, y - _TOKEN[1] + _TOKEN[0] / 2), _TOKEN_FACE, "happy")
