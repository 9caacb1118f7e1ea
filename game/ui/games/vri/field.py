"""The middle of the Vri Åtter table: stock, pile, the place where a pair waits, and the wheel."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.art import wheel as wheel_art
from game.ui.drawing import shapes
from game.ui.drawing.box import GAP, TARGET, Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.games.vri.wheel import Wheel
from game.ui.table.sprites import ASPECT, Pose

_WIDEST = 1400
_SUM_HEIGHT = 62
#: In a low field the pile may take more of the height, up to this.
_LOW_PILE = 190
_LARGEST_CARD = 190
_LARGEST_WHEEL = 400
_HOURGLASS = (74, 164)
_SHEET_HEIGHT = 372
_HUB = 0.2
_FLAPPER = 0.17
#: Faster than this, in radians a second, the eye cannot tell rough rotation from smooth.
_BLUR_SPEED = 0.15


class Field(NamedTuple):
    stock: Pose
    pile: Pose
    #: The middle of a pair that waits to be played, and the button under it.
    tray: Pose
    swap: Box
    #: Where the last pair's sum is written.
    sum_line: Box
    wheel: Box
    wheel_label: Box
    hourglass: Box
    #: Where the coach's card lies.
    sheet: Box


@lru_cache(maxsize=4)
def field_in(box: Box) -> Field:
    box = box.middle(_WIDEST, 520)
    under, cards = box.cut_bottom(_SUM_HEIGHT, GAP / 2)
    width = int(min(_LARGEST_CARD, max(cards.h * 0.74, min(cards.h * 0.92, _LOW_PILE)) / ASPECT))
    pile = Pose(*cards.at(0.355, 0.52), width)
    tray = Pose(*cards.at(0.61, 0.5), int(min(width * 0.85, 124)))
    label, column = box.cut_right(box.w * 0.27)[0].cut_bottom(40)
    diameter = min(_LARGEST_WHEEL, column.w - GAP, column.h / (1 + _FLAPPER * 0.9))
    wheel = Box.around((column.centre[0], column.centre[1] + diameter * _FLAPPER * 0.4), diameter, diameter)
    stock = Pose(*cards.at(0.135, 0.52), int(width * 0.85))
    beside_pile = box.cut_left(pile.x - box.x + width * 0.95, GAP)[1]
    return Field(
        stock,
        pile,
        tray,
        Box.around((tray.x + GAP, under.centre[1]), 150, TARGET),
        Box.around((pile.x, under.centre[1]), 500, _SUM_HEIGHT),
        wheel,
        label._replace(y=wheel.bottom + 4),
        Box.around(((box.x + stock.box.x) / 2 - GAP / 2, stock.y + 2 * GAP), *_HOURGLASS),
        # Open hands leave the field too low, so it reaches up over them.
        beside_pile.middle(h=_SHEET_HEIGHT).cut_bottom(_SHEET_HEIGHT)[0],
    )


class WheelPainter:
    def __init__(self, suits: Sequence[str]) -> None:
        self._suits = tuple(suits)
        self._turned: tuple[object, pygame.Surface] | None = None

    def draw(self, canvas: Canvas, box: Box, wheel: Wheel, glowing: bool) -> None:
        pixels = canvas.px(box.w)
        disc = canvas.cached(
            ("wheel", self._suits, pixels), lambda: wheel_art.disc(canvas.pack, self._suits, pixels)
        )
        canvas.plate(box.moved(4, 9), "night", alpha=0.55)
        if glowing:
            canvas.plate(box.inset(-9), "paper")
        degrees, smooth = round(wheel.degrees % 360, 1), wheel.speed < _BLUR_SPEED
        if self._turned is None or self._turned[0] != (disc, degrees, smooth):
            turned = _rotated(disc, degrees, smooth)
            # Turning a square pads it, and a disc needs none of that.
            circle = disc.get_rect(center=turned.get_rect().center).clip(turned.get_rect())
            self._turned = (disc, degrees, smooth), turned.subsurface(circle)
        canvas.put(self._turned[1], box.centre)
        canvas.put(canvas.cached(("hub", pixels), lambda: _hub_of(disc)), box.centre)
        self._draw_flapper(canvas, (box.centre[0], box.y - box.h * 0.07), box.h * _FLAPPER, wheel)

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


def _rotated(surface: pygame.Surface, degrees: float, smooth: bool) -> pygame.Surface:
    if smooth and degrees % 90:
        return pygame.transform.rotozoom(surface, -degrees, 1)
    return pygame.transform.rotate(surface, -degrees)
