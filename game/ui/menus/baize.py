"""A piece of the table in a menu: lamplit cloth in a wooden rim, and the paper labels that lie on it."""

import pygame

from game.ui.art import tables
from game.ui.drawing import shapes
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scale import GAP, GAP_XL
from game.ui.drawing.text import Style, growth_in

_RADIUS = 16
_RIM = 6
_LABEL_DEPTH = 3


def baize(canvas: Canvas, box: Box, design: str) -> Box:
    """Returns the room inside the rim."""
    size, rim, radius = canvas.size(box), canvas.px(_RIM), _RADIUS * canvas.scale

    def make() -> pygame.Surface:
        inner = size[0] - 2 * rim, size[1] - 2 * rim
        cloth = shapes.rounded(inner, radius - rim, pygame.Color("white"))
        cloth.blit(tables.table(canvas.pack, design, inner), special_flags=pygame.BLEND_RGB_MULT)
        tray = shapes.rounded(size, radius, canvas.pack.colour("brown"))
        tray.blit(shapes.rounded(size, radius, canvas.pack.colour("ink"), rim / 4))
        inlay = inner[0] + 2 * (rim // 3), inner[1] + 2 * (rim // 3)
        tray.blit(
            shapes.rounded(inlay, radius - rim * 2 / 3, canvas.pack.colour("gold")), (rim - rim // 3,) * 2
        )
        tray.blit(cloth, (rim, rim))
        return tray

    canvas.put(canvas.cached(("baize", design, size), make), (box.x, box.y), (0, 0))
    return box.inset(_RIM)


def label(canvas: Canvas, text: str, room: Box, style: Style, paper: str = "paper") -> Box:
    """A slip of paper as high as the room and as wide as its text. Returns where it lies."""
    style, line = style._replace(growth=growth_in(canvas.box)), room.inset(GAP, 0)
    slip = room.middle(canvas.lettering(text, line, style).width / canvas.scale + GAP_XL)
    canvas.plate(slip.moved(0, _LABEL_DEPTH), "night", GAP, 0.5)
    canvas.plate(slip, paper, GAP)
    canvas.text(text, line, style)
    return slip
