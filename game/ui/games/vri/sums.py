"""Draws equations, each as one picture that is made to fit its box."""

from collections.abc import Sequence

import pygame

from game.ui.art import inks
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.inline.catalogue import picture_of
from game.words.text import joined
from game.words.vri.inline import Sum

#: The gap between sums, as a share of the font size.
_APART = 1.3
_UNBOUNDED = Box(0, 0, 10_000, 10_000)


def picture(canvas: Canvas, sums: Sequence[Sum], box: Box, size: float, role: str = "ink") -> pygame.Surface:
    """Side by side, at this font size or as near to it as the box allows."""
    room = canvas.size(box)

    def set_in(pixels: int) -> pygame.Surface:
        parts = [picture_of(each, canvas.pack, pixels, role) for each in sums]
        line = inks.row(parts, round(pixels * _APART), canvas.pack.colour(role))
        return line.subsurface(0, 0, line.get_bounding_rect().right, line.height)

    def make() -> pygame.Surface:
        line = set_in(canvas.px(size * canvas.pack.measure("text_scale")))
        scale = min(room[0] / line.width, room[1] / line.height)
        return line if scale >= 1 else pygame.transform.smoothscale_by(line, scale)

    return canvas.cached((*sums, room, size, role), make)


def extent(canvas: Canvas, equation: Sum, size: float) -> tuple[float, float]:
    """Its width and height at this font size."""
    free = picture(canvas, [equation], _UNBOUNDED, size)
    return free.width / canvas.scale, free.height / canvas.scale


def draw(
    canvas: Canvas, sums: Sequence[Sum], box: Box, size: float, align: float = 0.5, role: str = "ink"
) -> None:
    if sums:
        canvas.put(picture(canvas, sums, box, size, role), box.at(align, 0.5), (align, 0.5))
        canvas.written.append((joined(((each,) for each in sums), ", "), box))
