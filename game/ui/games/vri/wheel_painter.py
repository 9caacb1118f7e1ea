"""Draws the wheel as it is turned, with its hub and its flapper."""

from collections.abc import Sequence

import pygame

from game.ui.art import wheel as wheel_art
from game.ui.drawing import shapes
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.games.vri.wheel import Wheel
from game.ui.table.painter import turns_smoothly

#: As shares of the wheel's diameter.
FLAPPER = 0.17
_HUB = 0.2
#: Faster than this, in radians a second, the eye cannot tell rough rotation from smooth.
_BLUR_SPEED = 0.15
#: Faster than this, it cannot tell half the pixels from all.
_WHIRL_SPEED = 2.0


class WheelPainter:
    def __init__(self, suits: Sequence[str]) -> None:
        self._suits = tuple(suits)
        self._turned: tuple[object, pygame.Surface] | None = None

    def draw(self, canvas: Canvas, box: Box, wheel: Wheel, glowing: bool) -> None:
        pixels = canvas.px(box.w)
        disc = canvas.cached(
            ("wheel", self._suits, pixels), lambda: wheel_art.disc(canvas.pack, self._suits, pixels)
        )
        canvas.plate(box.moved(box.w / 75, box.h / 33), "night", alpha=0.55)
        if glowing:
            canvas.plate(box.inset(-9), "paper")
        degrees, smooth = round(wheel.degrees % 360, 1), wheel.speed < _BLUR_SPEED
        if self._turned is None or self._turned[0] != (disc, degrees, smooth):
            if wheel.speed > _WHIRL_SPEED and not turns_smoothly(canvas):
                half = canvas.cached(("half", disc), lambda: pygame.transform.smoothscale_by(disc, 0.5))
                turned = pygame.transform.scale(_turned_disc(half, degrees, smooth), disc.size)
            else:
                turned = _turned_disc(disc, degrees, smooth)
            self._turned = (disc, degrees, smooth), turned
        canvas.put(self._turned[1], box.centre)
        canvas.put(canvas.cached(("hub", pixels), lambda: _hub_of(disc)), box.centre)
        self._draw_flapper(canvas, (box.centre[0], box.y - box.h * 0.07), box.h * FLAPPER, wheel)

    def _draw_flapper(self, canvas: Canvas, pivot: Point, height: float, wheel: Wheel) -> None:
        pixels, degrees = canvas.px(height), round(wheel.flapper_degrees / 2) * 2

        def make() -> pygame.Surface:
            return _rotated(wheel_art.flapper(canvas.pack, pixels), degrees, smooth=True)

        # The art's pivot lies an eighth of the way down, and a surface turns about its middle.
        middle = pygame.Vector2(0, height * 3 / 8).rotate(degrees)
        canvas.put(
            canvas.cached(("flapper", pixels, degrees), make), (pivot[0] + middle.x, pivot[1] + middle.y)
        )


def _hub_of(disc: pygame.Surface) -> pygame.Surface:
    """It stays upright: an 8 on its side would read as infinity."""
    place = disc.get_rect().scale_by(_HUB)
    hub = shapes.rounded(place.size, place.w, pygame.Color("white"))
    hub.blit(disc, (0, 0), place, pygame.BLEND_RGBA_MULT)
    return hub


def _turned_disc(disc: pygame.Surface, degrees: float, smooth: bool) -> pygame.Surface:
    """Turning a square pads it, and a disc needs none of that."""
    turned = _rotated(disc, degrees, smooth)
    return turned.subsurface(disc.get_rect(center=turned.get_rect().center).clip(turned.get_rect()))


def _rotated(surface: pygame.Surface, degrees: float, smooth: bool) -> pygame.Surface:
    if smooth and degrees % 90:
        return pygame.transform.rotozoom(surface, -degrees, 1)
    return pygame.transform.rotate(surface, -degrees)
