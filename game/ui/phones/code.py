"""The QR code that lets a phone in."""

import pygame

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas

#: In modules. The standard asks for this much paper on every side.
_QUIET_ZONE = 4
_ROUNDING = 0.04


def draw_code(canvas: Canvas, box: Box, url: str) -> None:
    """On a square of paper."""
    pixels = canvas.px(box.w)

    def make() -> pygame.Surface:
        import segno

        rows = segno.make_qr(url, error="m").matrix
        modules = pygame.Surface((len(rows), len(rows)))
        modules.fill(canvas.pack.colour("paper"))
        for y, row in enumerate(rows):
            for x in (x for x, dark in enumerate(row) if dark):
                modules.set_at((x, y), canvas.pack.colour("night"))
        side = pixels * len(rows) // (len(rows) + 2 * _QUIET_ZONE)
        return pygame.transform.scale(modules, (side, side))

    canvas.plate(box, "paper", box.w * _ROUNDING)
    canvas.put(canvas.cached(("code", url, pixels), make), box.centre)
